"""A set of sentences as it would read: ordered, edited and joined."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.story import Story
from kaname.core.composition.context import Context
from kaname.core.composition.dates import Calendar
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.forms import FORMS
from kaname.core.composition.forms.form import ends_a_sentence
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
        self.form = FORMS[options.form](story, options, policy, self.context)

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
        ordered = self.form.by_article(chosen)
        if self.policy.cuts_repetitions:
            ordered = self.context.without_copies(ordered, self._choices.pinned)
        return rearranged(self.form.arranged(ordered), self._choices.order)

    def _date_reader(self) -> DateReader | None:
        is_needed = self.policy.has_hindsight and self._story.once(Chronology).has_several_days
        return DateReader(self._story) if is_needed else None

    def _edit(self, draft: Sequence[DraftSentence], breaks: Sequence[bool], short: Set[int]) -> None:
        story, policy, form = self._story, self.policy, self.form
        repetitions, mentions = Repetitions(story, policy.tightens and form.CARRIES_NAMES), Mentions(story, draft)
        calendar, dates = Calendar(), self._date_reader()
        for drafted, opens_a_line in zip(draft, breaks, strict=True):
            if opens_a_line and not form.CARRIES_NAMES:
                drafted.follows_on, mentions = False, Mentions(story, draft)
            if opens_a_line and not form.CARRIES_DATES:
                calendar, dates = Calendar(), self._date_reader()
            self._trim(drafted, drafted.number in short or self._choices.settled is not None, draft)
            if policy.cuts_repetitions and len(draft) > 1:
                repetitions.edit(drafted)
            form.edit(drafted, opens_a_line)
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

    def _separators(
        self, draft: Sequence[DraftSentence], breaks: Sequence[bool], texts: Sequence[str]
    ) -> Iterator[str]:
        above = None
        for position, (drafted, opens_a_line) in enumerate(zip(draft, breaks, strict=True)):
            previous = draft[position - 1]
            if position and self._choices.settled is not None and self._options.form == "paragraphs":
                opens_a_line = drafted.number in self._choices.paragraphs
            if opens_a_line or drafted.language is not previous.language or not ends_a_sentence(texts[position - 1]):
                yield "\n" * bool(position) + self.form.mark(drafted.number, above)
                above = drafted.number
            else:
                yield " " if drafted.follows_on and drafted.source[previous.span.end] == " " else drafted.language.SPACE

    def draft(self, chosen: Iterable[int], short: Set[int] = frozenset()) -> Draft:
        """`short` are the sentences that lose their asides and appositions."""
        draft = list(map(self.start, self._ordered(chosen)))
        link(draft)
        breaks = self.form.breaks(draft)
        self._edit(draft, breaks, short)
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
            for drafted, text, separator in zip(draft, texts, self._separators(draft, breaks, texts), strict=False)
        )
        return Draft(sentences, "".join(each.separator + each.text for each in sentences))
