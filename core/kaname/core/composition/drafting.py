"""A set of sentences as it would read: ordered, edited and joined."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.story import Story
from kaname.core.analysis.subtopics import subtopics, unrelated_groups
from kaname.core.composition.context import Context
from kaname.core.composition.dates import Calendar
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.full_dates import DateReader
from kaname.core.composition.hindsight import cut_stale_clauses, put_into_the_past
from kaname.core.composition.mentions import Mentions
from kaname.core.composition.ordering import rearranged
from kaname.core.composition.policy import Policy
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


def link(draft: Sequence[DraftSentence]) -> None:
    """Tell each sentence how it hangs together with the next."""
    for drafted, following in pairwise(draft):
        following.follows_on = following.number == drafted.number + 1 and following.article == drafted.article
        pointer = following.parsed.pointer
        drafted.is_leaned_on = pointer is not None and pointer.start < pointer.end
        drafted.lends_its_source = following.follows_on and following.parsed.is_hearsay


class Drafter:
    def __init__(self, story: Story, options: Options, choices: EditorChoices) -> None:
        policy = Policy.of(options)
        self.policy = policy = policy if choices.settled is None else policy.once_settled()
        self.context = Context(story, policy)
        self._story, self._options, self._choices = story, options, choices
        self._trimmer = Trimmer(story, policy, self.context)
        groups = subtopics(story, options.subtopic_distance)
        self._subtopic = {article: number for number, group in enumerate(groups) for article in group}
        if policy.seeks_readability:
            places = story.once(Chronology).places
            groups = tuple(tuple(sorted(group, key=places.__getitem__)) for group in unrelated_groups(story))
        self._section = {article: number for number, group in enumerate(groups) for article in group}
        self._place = {article: place for place, article in enumerate(self._section)}

    def start(self, sentence: int) -> DraftSentence:
        return DraftSentence(self._story, sentence, self._choices, self._options.style.never_cut)

    def alone(self, sentence: int, is_short: bool) -> DraftSentence:
        """The sentence with only the changes that do not depend on the rest of the summary."""
        drafted = self.start(sentence)
        self._trim(drafted, is_short)
        return drafted

    def _trim(self, drafted: DraftSentence, is_short: bool, draft: Sequence[DraftSentence] = ()) -> None:
        # First, so that no smaller cut within a stale clause stands in its way.
        if self.policy.has_hindsight:
            cut_stale_clauses(self._story, drafted)
        self._trimmer.edit(drafted, is_short, draft)

    def _ordered(self, chosen: Iterable[int]) -> list[int]:
        story, context = self._story, self.context
        ordered = sorted(chosen, key=lambda sentence: (self._place[story.article(sentence)], sentence))
        if self.policy.cuts_repetitions:
            ordered = context.without_copies(ordered, self._choices.pinned)
        if self.policy.seeks_readability and (lead := next(filter(context.is_lead, ordered), None)) is not None:
            # Only a lead is written to stand first, so older background waits for it.
            ordered.sort(key=lambda sentence: story.article(sentence) != story.article(lead))
        if self._options.order == "latest" and ordered:
            places = story.once(Chronology).of_sentences
            newest = places[ordered].max()
            ordered.sort(key=lambda sentence: bool(places[sentence] != newest))
        return rearranged(ordered, self._choices.order)

    def _edit(self, draft: Sequence[DraftSentence], short: Set[int]) -> None:
        story, policy = self._story, self.policy
        link(draft)
        repetitions, mentions, calendar = Repetitions(story, policy.tightens), Mentions(story, draft), Calendar()
        dates = DateReader(story) if policy.has_hindsight and story.once(Chronology).has_several_days else None
        for drafted in draft:
            self._trim(drafted, drafted.number in short or self._choices.settled is not None, draft)
            if policy.cuts_repetitions and len(draft) > 1:
                repetitions.edit(drafted)
            if dates:
                for date in list(dates.read(drafted)):
                    drafted.make(date.remedy)
                put_into_the_past(story, drafted)
            if policy.tightens:
                mentions.edit(drafted)
                calendar.shorten(drafted, story.documents[drafted.article].date)
            drafted.repair_opening()
            drafted.repair_closing()
        apply_style(story, draft, self._options.style)

    def _opens_a_paragraph(self, previous: DraftSentence, drafted: DraftSentence, words: int) -> bool:
        """`words` are those of the paragraph so far."""
        if self._choices.settled is not None:
            return drafted.number in self._choices.paragraphs
        if self._section[previous.article] != self._section[drafted.article]:
            return True
        if self._subtopic[previous.article] != self._subtopic[drafted.article]:
            return words >= _SHORT_PARAGRAPH or not self.context.is_lead(drafted.number)
        runs_on = (
            previous.article == drafted.article and drafted.source.find("\n", previous.span.end, drafted.span.start) < 0
        )
        return not runs_on and (words >= _LONG_PARAGRAPH or (drafted.follows_on and not self.policy.seeks_readability))

    def _separators(self, draft: Sequence[DraftSentence], texts: Sequence[str]) -> Iterator[str]:
        yield ""
        words = 0
        for (previous, drafted), text in zip(pairwise(draft), texts, strict=False):
            words += self._story.word_count(previous.number)
            can_run_on = drafted.language is previous.language and _FULL_STOP.search(text[-8:])
            if not can_run_on or self._opens_a_paragraph(previous, drafted, words):
                words = 0
                yield "\n"
            else:
                yield " " if drafted.follows_on and drafted.source[previous.span.end] == " " else drafted.language.SPACE

    def draft(self, chosen: Iterable[int], short: Set[int] = frozenset()) -> Draft:
        """`short` are the sentences that lose their asides and appositions."""
        draft = list(map(self.start, self._ordered(chosen)))
        self._edit(draft, short)
        texts = [drafted.text for drafted in draft]
        sentences = tuple(
            SummarySentence(
                drafted.article,
                *drafted.span,
                text,
                drafted.edits,
                tuple(sorted(drafted.changes)),
                drafted.number,
                separator,
                self._story.place(drafted.number),
            )
            for drafted, text, separator in zip(draft, texts, self._separators(draft, texts), strict=False)
        )
        return Draft(sentences, "".join(each.separator + each.text for each in sentences))
