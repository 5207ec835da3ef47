"""A summary as it was composed, which is all that the checks, offers and reasons work from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.story import Story
from kaname.core.base.messages import Notice
from kaname.core.composition.budget import Budget
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.forms import FORMS
from kaname.core.methods.ranking import Ranking
from kaname.core.model.decisions import Decision
from kaname.core.model.document import Document
from kaname.core.model.edits import Span
from kaname.core.model.options import Options
from kaname.core.model.paragraph import Paragraph
from kaname.core.model.summary_sentence import SummarySentence


@dataclass(frozen=True)
class PlainSummary:
    sentences: tuple[SummarySentence, ...]
    options: Options = field(repr=False)
    decisions: tuple[Decision, ...] = field(repr=False)
    ranking: Ranking = field(repr=False, compare=False)
    # The event term that chose each sentence, by the sentence's number.
    terms: Mapping[int, str] = field(repr=False, compare=False)
    # Beside those of the story and the ranking.
    own_notices: tuple[Notice, ...] = field(default=(), repr=False, compare=False)

    @cached_property
    def text(self) -> str:
        return "".join(sentence.separator + sentence.text for sentence in self.sentences)

    @cached_property
    def places(self) -> tuple[Span, ...]:
        """Where each sentence stands in `text`."""
        ends = accumulate(len(each.separator) + len(each.text) for each in self.sentences)
        return tuple(Span(end - len(each.text), end) for each, end in zip(self.sentences, ends, strict=True))

    @cached_property
    def paragraphs(self) -> tuple[Paragraph, ...]:
        """One for each paragraph, bullet or line of a timeline."""
        found, ends = [], [place.end for place in self.places]
        for line in re.finditer(".+", self.text):
            length, label = FORMS[self.options.form].opening(line[0])
            if words := line[0][length:].strip():
                start = self.text.index(words, line.start() + length)
                end = start + len(words)
                numbers = range(bisect_right(ends, start), min(bisect_left(ends, end) + 1, len(ends)))
                parts = (
                    self.sentences[each].part(start - self.places[each].start, end - self.places[each].start)
                    for each in numbers
                )
                found.append(Paragraph(label, tuple(parts), words))
        return tuple(found)

    @property
    def headline(self) -> str | None:
        """A source's, or the editor's. It is not in `text`, and is not counted."""
        newest_first = reversed(self.story.once(Chronology).articles)
        return next(filter(None, (self.documents[article].headline for article in newest_first)), None)

    @property
    def headline_is_own(self) -> bool:
        return self.headline is not None and all(each.headline != self.headline for each in self.documents)

    @cached_property
    def by_number(self) -> Mapping[int, SummarySentence]:
        return {sentence.number: sentence for sentence in self.sentences}

    @property
    def story(self) -> Story:
        return self.ranking.story

    @property
    def documents(self) -> tuple[Document, ...]:
        return self.story.documents

    @property
    def notices(self) -> tuple[Notice, ...]:
        return self.story.notices + self.ranking.notices + self.own_notices

    @cached_property
    def choices(self) -> EditorChoices:
        return EditorChoices(self.story, self.decisions)

    @cached_property
    def budget(self) -> Budget:
        return Budget.of(self.story, self.options)

    @property
    def length(self) -> int:
        return self.budget.length

    @property
    def unit(self) -> str:
        return self.budget.unit

    @cached_property
    def count(self) -> int:
        return self.budget.in_units(self.budget.size(self.text, len(self.sentences)))

    @property
    def overflow(self) -> int:
        """By how much the editor's decisions exceed the length."""
        return max(self.count - self.length, 0)
