"""A digest as copy."""

from kaname.core.digesting import Digest
from kaname.core.exporters.clean_copy import Copy, CopyStory, Line, written_date
from kaname.core.exporters.voice import Voice


def title_of(digest: Digest, voice: Voice) -> str:
    return digest.source.title or voice.say("News digest")


def _date(digest: Digest, voice: Voice) -> str | None:
    """As a story in the file's language writes it."""
    if (date := digest.date) is None:
        return None
    summary = next((each for each in digest.stories if voice.language == each.story.language(0).CODE), None)
    return written_date(summary, date) if summary else date.isoformat()


def copy_of(digest: Digest, voice: Voice) -> Copy:
    """The stories with nothing new close it, a line each."""
    stories = [CopyStory.of(each) for each in digest.stories if not each.says_nothing_new]
    pairs = zip(digest.stories, digest.names, strict=True)
    quiet = tuple(Line("• ", name) for summary, name in pairs if summary.says_nothing_new)
    if quiet or digest.says_nothing_new:
        stories.append(CopyStory(voice.say("Nothing new"), voice.language, "bullets", quiet, ()))
    return Copy(tuple(stories), title_of(digest, voice), _date(digest, voice))
