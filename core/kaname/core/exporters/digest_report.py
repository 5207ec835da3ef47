"""A digest for whoever checks it, and for programs. docs/formats.md describes both."""

from collections.abc import Iterator, Sequence

from kaname.core.base.messages import Notice
from kaname.core.digesting import Digest
from kaname.core.exporters.blocks import Block
from kaname.core.exporters.digest_copy import title_of
from kaname.core.exporters.job import Job
from kaname.core.exporters.json_record import encoded, record_of, worded
from kaname.core.exporters.report import story_report
from kaname.core.exporters.voice import Voice

_VERSION = 1


def _stories(digest: Digest, voice: Voice, keeps_edits: bool) -> Iterator[Block]:
    for number, (summary, name) in enumerate(zip(digest.stories, digest.names, strict=True), 1):
        yield Block.of("heading", f"{number}. {name}")
        yield from story_report(Job(summary, voice.language), keeps_edits)


def digest_report(digest: Digest, voice: Voice, notices: Sequence[Notice], keeps_edits: bool) -> list[Block]:
    """It opens with the stories that have open checks, which is where the work is."""
    checks = [len(each.checks) for each in digest.stories]
    facts = (
        digest.date.isoformat() if digest.date else "",
        voice.say("Stories: {count}", count=len(digest.stories)),
        voice.say("Articles: {count}", count=sum(len(each.story.counted) for each in digest.stories)),
        voice.say("Open checks: {count}", count=sum(checks)),
    )
    return [
        Block.of("title", title_of(digest, voice)),
        Block.of("note", " · ".join(filter(None, facts))),
        *(Block.of("notice", each.worded(voice.translate)) for each in notices),
        *(
            Block.of("item", f"{name} · ", voice.say("Open checks: {count}", count=count), label=f"{number}.")
            for number, (name, count) in enumerate(zip(digest.names, checks, strict=True), 1)
            if count
        ),
        *_stories(digest, voice, keeps_edits),
    ]


def digest_json(digest: Digest, voice: Voice, notices: Sequence[Notice]) -> bytes:
    return encoded(
        {
            "version": _VERSION,
            "title": title_of(digest, voice),
            "date": digest.date and digest.date.isoformat(),
            "notices": list(map(worded, notices)),
            "contents": digest.names,
            "stories": [record_of(Job(each)) for each in digest.stories],
        }
    )
