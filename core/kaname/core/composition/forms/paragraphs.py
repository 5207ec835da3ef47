"""Running text."""

from collections.abc import Sequence
from itertools import pairwise

from kaname.core.analysis.chronology import Chronology
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.forms.form import Form
from kaname.core.composition.report_dates import says_when

# In words and marks. After the first a paragraph ends with its sub-topic, after the second where the source's does.
_SHORT_PARAGRAPH, _LONG_PARAGRAPH = 40, 110


class Paragraphs(Form):
    def _opens_a_paragraph(self, previous: DraftSentence, drafted: DraftSentence, words: int) -> bool:
        """`words` are those of the paragraph so far."""
        if self._section[previous.article] != self._section[drafted.article]:
            return True
        # What led up to a digest's top news must not read as its sequel.
        if self._story.is_in_a_digest and self._place[drafted.article] < self._place[previous.article]:
            return True
        # A later day's news that has no date would be read as of the day before it.
        ages = self._story.once(Chronology).ages
        is_a_later_day = self._policy.seeks_readability and ages[drafted.article] < ages[previous.article]
        if is_a_later_day and not self._story.once(says_when, drafted.number):
            return True
        if self._subtopic[previous.article] != self._subtopic[drafted.article]:
            return words >= _SHORT_PARAGRAPH or not self._context.is_lead(drafted.number)
        runs_on = (
            previous.article == drafted.article and drafted.source.find("\n", previous.span.end, drafted.span.start) < 0
        )
        keeps_the_sources = len(self._story.counted) == 1 or (drafted.follows_on and not self._policy.seeks_readability)
        return not runs_on and (words >= _LONG_PARAGRAPH or keeps_the_sources)

    def breaks(self, draft: Sequence[DraftSentence]) -> list[bool]:
        breaks, words = [True] * bool(draft), 0
        for previous, drafted in pairwise(draft):
            words += self._story.word_count(previous.number)
            breaks.append(self._opens_a_paragraph(previous, drafted, words))
            words *= not breaks[-1]
        return breaks

    def mark(self, sentence: int, above: int | None, written: str = "") -> str:
        style, language = self._options.style, self._story.language(max(sentence, 0))
        return "\u3000" * style.indent * (style.written_indent and not language.SPACE)
