"""Copy that is fit to send: headlines, text and sources, with nothing of how they were made."""

import datetime
import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from kaname.core.analysis.roles import kind_of
from kaname.core.base.messages import Notice
from kaname.core.base.translation import translate
from kaname.core.composition.styling import date_in_style
from kaname.core.exporters.blocks import Block, Style
from kaname.core.exporters.characters import shortened
from kaname.core.exporters.job import main_language
from kaname.core.exporters.voice import Voice
from kaname.core.languages.parts import EventDate
from kaname.core.review.backing import articles_behind
from kaname.core.review.summary import Summary

_STYLES: dict[str, Style] = {"paragraphs": "body", "bullets": "bullet", "timeline": "dated"}
_BULLET, _TYPED_BULLET = "• ", re.compile(r"[-*+] +")
_NAME_LENGTH = 40


class Line(NamedTuple):
    """A paragraph, a bullet or a line of a timeline."""

    # As the summary has it: an indent, a bullet's mark, or a date and what follows that.
    opening: str
    text: str


class Source(NamedTuple):
    outlet: str | None
    date: str | None
    headline: str | None


class CopyStory(NamedTuple):
    headline: str | None
    language: str
    form: str
    lines: tuple[Line, ...]
    sources: tuple[Source, ...]

    @classmethod
    def of(cls, summary: Summary) -> "CopyStory":
        language, form = main_language(summary).CODE, summary.options.form
        nothing_new = Line("", Notice.of("nothing_new").worded(partial(translate, language=language)))
        lines = (nothing_new,) if summary.says_nothing_new else tuple(_lines(summary))
        return cls(summary.headline, language, form, lines, _sources(summary))

    @property
    def name(self) -> str:
        """Its headline, or else its first words."""
        return self.headline or shortened(" ".join(line.text for line in self.lines[:1]), _NAME_LENGTH)


class Copy(NamedTuple):
    """With a title or several stories, each headline is a heading. Several stories have a list of contents."""

    stories: tuple[CopyStory, ...]
    title: str | None = None
    # As it is to be written.
    date: str | None = None

    @property
    def name(self) -> str:
        """The title in a file's properties."""
        return self.title or "".join(story.name for story in self.stories[:1])


def written_date(summary: Summary, day: datetime.date) -> str:
    """In the summary's language and house style."""
    language = main_language(summary)
    date = language.date_label(EventDate(day.year, day.month, day.day), True).rstrip(": \u3000")
    return date_in_style(summary.story, language, date, summary.options.style)


def _lines(summary: Summary) -> Iterator[Line]:
    rows = iter(summary.text.split("\n"))
    for paragraph in summary.paragraphs:
        row = next(each.rstrip() for each in rows if each.rstrip().endswith(paragraph.text))
        opening, mark = row.removesuffix(paragraph.text), _TYPED_BULLET.match(paragraph.text)
        is_an_item = (
            mark
            and not opening
            and not (first := paragraph.sentences[0]).is_own
            and kind_of(summary.story, first.number) == "item"
        )
        yield Line(_BULLET, paragraph.text[mark.end() :]) if mark and is_an_item else Line(opening, paragraph.text)


def headline_article(summary: Summary) -> int | None:
    """The one that gave the headline, if any did. Of several that have it, one that gave other words too."""
    if not (headline := summary.headline) or summary.headline_is_own:
        return None
    articles = (*(sentence.document for sentence in summary.sourced), *summary.story.foreground)
    written = {article: summary.documents[article].headline or "" for article in articles}
    # A proposed headline may be only a part of its article's.
    having = [article for article, words in written.items() if headline in words]
    return min(having, key=lambda article: written[article] != headline, default=None)


def _sources(summary: Summary) -> tuple[Source, ...]:
    """Oldest first. An article that is known only by its file is not named."""
    articles = articles_behind(summary)
    headlining = headline_article(summary)
    documents = [summary.documents[each] for each in summary.story.counted if each in articles or each == headlining]
    sources = (
        Source(each.outlet, written_date(summary, each.date) if each.date else None, each.headline)
        for each in sorted(documents, key=lambda each: each.date or datetime.date.max)
    )
    return tuple(dict.fromkeys(filter(any, sources)))


def story_blocks(story: CopyStory, voice: Voice) -> Iterator[Block]:
    for opening, text in story.lines:
        if opening.strip():
            yield Block.of("bullet" if opening == _BULLET else _STYLES[story.form], text, label=opening)
        else:
            yield Block.of("body", opening, text)
    if story.sources:
        yield Block.of("sources", voice.say("Sources") if len(story.sources) > 1 else voice.say("Source"))
    comma, colon = (translate(mark, story.language) for mark in (", ", ": "))
    for outlet, date, headline in story.sources:
        origin = comma.join(filter(None, (outlet, date)))
        yield Block.of("source", colon.join(filter(None, (origin, headline))))


def copy_blocks(copy: Copy, voice: Voice) -> list[Block]:
    """An "entry" of the contents has the number of its "story" as its label."""
    is_one = len(copy.stories) == 1
    title = copy.title or (copy.stories[0].headline if is_one else None)
    blocks = [Block.of("headline", title or ""), Block.of("date", copy.date or "")]
    numbered = [(f"{number}.", story) for number, story in enumerate(copy.stories, 1)]
    if len(numbered) > 1:
        blocks.append(Block.of("contents", voice.say("Contents")))
        blocks += (Block.of("entry", story.name, label=number) for number, story in numbered)
    for number, story in numbered:
        if copy.title or not is_one:
            blocks.append(Block.of("story", story.name, label=number))
        blocks += story_blocks(story, voice)
    return [block for block in blocks if block.runs]
