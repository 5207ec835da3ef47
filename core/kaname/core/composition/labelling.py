"""A speaker's label or a list's mark, for a sentence that does not start with the one that it needs."""

from collections.abc import Sequence

from kaname.core.analysis.roles import opens_an_item, voice_of
from kaname.core.analysis.story import Story
from kaname.core.model.edits import Change, Span

LABELS = ("speaker", "list_mark")


def opening_of(story: Story, sentence: int) -> Span:
    """The label or the mark that it starts with in its article, which may be none."""
    return Span(story.span(sentence).start, story.parsed(sentence).span.start)


def _list_mark(story: Story, sentence: int, opening: Span, is_nested: bool) -> Change | None:
    """A number stays, since the text may refer to it. Within a list form, a bullet would pass for the form's own."""
    language, written = story.language(sentence), opening.of(story.analysis(sentence).text)
    if any(map(str.isalnum, written)) or (written and not is_nested):
        return None
    mark = ("– " if language.SPACE else "－") if is_nested else language.BULLET
    return None if mark == written else Change(opening, "list_mark", (), mark)


def label_for(story: Story, sentence: int, previous: int | None = None, is_nested: bool = False) -> Change | None:
    """`previous` is the sentence that a reader takes it to go on from."""
    voice, is_an_item = voice_of(story, sentence), opens_an_item(story, sentence)
    if not voice and not is_an_item:
        return None
    opening = opening_of(story, sentence)
    if not voice:
        return _list_mark(story, sentence, opening, is_nested)
    is_beside = previous is not None and previous >= 0 and story.article(previous) == story.article(sentence)
    goes_on = previous is not None and is_beside and voice_of(story, previous) == voice
    return None if goes_on or opening.start < opening.end else Change(opening, "speaker", (), voice.label)


def label_among(changes: Sequence[Change]) -> Change | None:
    return next((each for each in changes if each.reason in LABELS), None)
