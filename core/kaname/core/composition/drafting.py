"""A set of sentences as it would read: ordered, edited and joined."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from kaname.core.analysis.story import Story
from kaname.core.composition.context import Context
from kaname.core.composition.dates import Calendar
from kaname.core.composition.instructions import Instructions
from kaname.core.composition.line import Line
from kaname.core.composition.mentions import Mentions
from kaname.core.composition.ordering import rearranged, separate_stories, subtopics
from kaname.core.composition.repetitions import Repetitions
from kaname.core.composition.styling import apply_style
from kaname.core.composition.trimming import Trimmer
from kaname.core.model.options import Options
from kaname.core.model.summary_sentence import SummarySentence

# Without one, two sentences would run together.
_FULL_STOP = re.compile(r"[。．｡.!?！？][\"'”’」』）)\]]*$")
# In words and marks. After the first a paragraph ends with its sub-topic, after the second where the source's does.
_SHORT_PARAGRAPH, _LONG_PARAGRAPH = 40, 110


class Draft(NamedTuple):
    sentences: tuple[SummarySentence, ...]
    text: str


def link(lines: Sequence[Line]) -> None:
    """Tell each line how it hangs together with the next."""
    for line, following in pairwise(lines):
        following.follows_on = following.sentence == line.sentence + 1 and following.article == line.article
        pointer = following.structure.pointer
        line.is_leaned_on = pointer is not None and pointer.start < pointer.end
        line.lends_its_source = following.follows_on and following.structure.is_hearsay


class Drafter:
    def __init__(self, story: Story, options: Options, instructions: Instructions) -> None:
        if instructions.settled is not None:
            # The settled changes stay, whatever the options become.
            options = replace(options, method="coverage", shorten=True, tighten=True)
            options = replace(options, cut_quotations=True, cut_repetitions=True)
        self.context = Context(story, options)
        self._story, self._options, self._instructions = story, options, instructions
        self._trimmer = Trimmer(story, options, self.context)
        groups = subtopics(story, options.subtopic_distance)
        self._subtopic = {article: number for number, group in enumerate(groups) for article in group}
        # A running story returns to its sub-topics, and reads wrongly unless it is told by date.
        if options.seeks_readability:
            groups = separate_stories(story)
        self._section = {article: number for number, group in enumerate(groups) for article in group}
        self._place = {article: place for place, article in enumerate(self._section)}

    def line(self, sentence: int) -> Line:
        return Line(self._story, sentence, self._instructions, self._options.style.never_cut)

    def alone(self, sentence: int, is_short: bool) -> Line:
        """The sentence with only the changes that do not depend on the rest of the summary."""
        line = self.line(sentence)
        self._trimmer.edit(line, is_short)
        return line

    def _ordered(self, chosen: Iterable[int]) -> list[int]:
        story, context = self._story, self.context
        ordered = sorted(chosen, key=lambda sentence: (self._place[story.article(sentence)], sentence))
        if self._options.cut_repetitions:
            ordered = context.without_copies(ordered, self._instructions.pinned)
        if self._options.seeks_readability and (lead := next(filter(context.is_lead, ordered), None)) is not None:
            # Only a lead is written to stand first, so older background waits for it.
            ordered.sort(key=lambda sentence: story.article(sentence) != story.article(lead))
        return rearranged(ordered, self._instructions.order)

    def _edit(self, lines: Sequence[Line], short: Set[int]) -> None:
        story, options = self._story, self._options
        link(lines)
        repetitions, mentions, calendar = Repetitions(story, options.tightens), Mentions(story, lines), Calendar()
        for line in lines:
            self._trimmer.edit(line, line.sentence in short or self._instructions.settled is not None, lines)
            if options.cut_repetitions and len(lines) > 1:
                repetitions.edit(line)
            if options.tightens:
                mentions.edit(line)
                calendar.shorten(line, story.documents[line.article].date)
            line.repair_opening()
        apply_style(story, lines, options.style)

    def _opens_a_paragraph(self, previous: Line, line: Line, words: int) -> bool:
        """`words` are those of the paragraph so far."""
        if self._instructions.settled is not None:
            return line.sentence in self._instructions.paragraphs
        if self._section[previous.article] != self._section[line.article]:
            return True
        if self._subtopic[previous.article] != self._subtopic[line.article]:
            return words >= _SHORT_PARAGRAPH or not self.context.is_lead(line.sentence)
        runs_on = previous.article == line.article and line.source.find("\n", previous.span.end, line.span.start) < 0
        return not runs_on and (words >= _LONG_PARAGRAPH or (line.follows_on and not self._options.seeks_readability))

    def _separators(self, lines: Sequence[Line], texts: Sequence[str]) -> Iterator[str]:
        yield ""
        words = 0
        for (previous, line), text in zip(pairwise(lines), texts, strict=False):
            words += self._story.word_count(previous.sentence)
            can_run_on = line.language is previous.language and _FULL_STOP.search(text[-8:])
            if not can_run_on or self._opens_a_paragraph(previous, line, words):
                words = 0
                yield "\n"
            else:
                yield " " if line.follows_on and line.source[previous.span.end] == " " else line.language.SPACE

    def draft(self, chosen: Iterable[int], short: Set[int] = frozenset()) -> Draft:
        """`short` are the sentences that lose their asides and appositions."""
        lines = list(map(self.line, self._ordered(chosen)))
        self._edit(lines, short)
        texts = [line.text for line in lines]
        sentences = tuple(
            SummarySentence(
                line.article,
                *line.span,
                text,
                line.edits,
                tuple(sorted(line.changes)),
                line.sentence,
                separator,
                self._story.place(line.sentence),
            )
            for line, text, separator in zip(lines, texts, self._separators(lines, texts), strict=False)
        )
        return Draft(sentences, "".join(each.separator + each.text for each in sentences))
