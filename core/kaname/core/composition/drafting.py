"""A set of sentences as it would read: ordered, edited and joined."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.roles import kind_of
from kaname.core.analysis.story import Story
from kaname.core.composition.context import Context
from kaname.core.composition.dates import Calendar
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.forms import FORMS
from kaname.core.composition.forms.form import ends_a_sentence
from kaname.core.composition.framing import Framing, parts_from
from kaname.core.composition.full_dates import DateReader
from kaname.core.composition.hindsight import cut_stale_clauses, put_into_the_past
from kaname.core.composition.holding import Holding
from kaname.core.composition.labelling import label_for
from kaname.core.composition.mentions import Mentions
from kaname.core.composition.policy import Policy
from kaname.core.composition.repetitions import Repetitions
from kaname.core.composition.sources import vary_credits
from kaname.core.composition.styling import apply_style
from kaname.core.composition.trimming import Trimmer
from kaname.core.model.options import Options
from kaname.core.model.summary_sentence import SummarySentence, own_sentence


class Draft(NamedTuple):
    # Those from the articles.
    sentences: tuple[SummarySentence, ...]
    text: str
    # With the editor's own.
    all_sentences: tuple[SummarySentence, ...]
    ending: str


def link(draft: Sequence[DraftSentence]) -> None:
    """Tell each sentence how it hangs together with the next."""
    for drafted, following in pairwise(draft):
        following.follows_on = following.number == drafted.number + 1 and following.article == drafted.article
        drafted.is_leaned_on |= following.parsed.points_by_a_word and not following.parsed.points_at_the_event
        drafted.lends_its_source = following.follows_on and following.parsed.is_hearsay


class Drafter:
    def __init__(self, story: Story, options: Options, choices: EditorChoices) -> None:
        policy = Policy.of(options)
        self.policy = policy = policy if choices.settled is None else policy.once_settled()
        self.context = Context(story, policy)
        self._story, self._options, self._choices = story, options, choices
        self._trimmer = Trimmer(story, policy, self.context)
        self.holding = Holding(story, options, choices)
        own = {number: choices.held[number].changes[-1].replacement for number in self.holding.own}
        self.form = FORMS[options.form](story, options, policy, self.context, own)
        self._own = {
            number: change.replacement if self.holding.keeps_wording else self.form.own_text(number)
            for number, change in self.holding.own.items()
        }
        self._framing = Framing(story, choices, self.holding, self.form.HAS_SECTIONS)

    def start(self, sentence: int) -> DraftSentence:
        return DraftSentence(self._story, sentence, self._choices, self._options.style.never_cut)

    def alone(self, sentence: int, is_short: bool) -> DraftSentence:
        """The sentence with only the changes that do not depend on the rest of the summary."""
        drafted = self.start(sentence)
        self._trim(drafted, is_short)
        self._trimmer.shorten_names(drafted)
        drafted.label(label_for(self._story, sentence))
        return drafted

    def _trim(self, drafted: DraftSentence, is_short: bool, draft: Sequence[DraftSentence] = ()) -> None:
        if not drafted.is_prose:
            return
        # First, so that no smaller cut within a stale clause stands in its way.
        if self.policy.has_hindsight:
            cut_stale_clauses(self._story, drafted)
        self._trimmer.edit(drafted, is_short, draft)

    def _ordered(self, chosen: Iterable[int], with_crossheads: bool) -> list[int]:
        ordered = self.form.by_article(chosen)
        if self.policy.cuts_repetitions:
            ordered = self.context.without_copies(ordered, self._choices.pinned | self.holding.sentences)
        if self._framing.is_needed:
            ordered = self.form.by_article(self._framing.framed(ordered, with_crossheads))
        return self.holding.ordered(ordered, self.form, self.context)

    def _date_reader(self) -> DateReader | None:
        # A digest is read under its own date, and beside stories of other days.
        is_needed = self._story.is_in_a_digest or self._story.once(Chronology).has_several_days
        is_wanted = self.policy.has_hindsight and is_needed
        return DateReader(self._story, is_labelled=self.form.TELLS_EACH_STEP) if is_wanted else None

    def _edit(self, draft: Sequence[DraftSentence], breaks: Sequence[bool], short: Set[int]) -> None:
        story, policy, form = self._story, self.policy, self.form
        repetitions, mentions = Repetitions(story, policy.tightens and form.CARRIES_NAMES), Mentions(story, draft)
        calendar, dates, previous = Calendar(), self._date_reader(), -1
        for drafted, opens_a_line in zip(draft, breaks, strict=True):
            if not drafted.is_prose:
                continue
            # What a speaker or an item says is not said for the next.
            if self._parts(previous, drafted.number):
                repetitions = Repetitions(story, policy.tightens and form.CARRIES_NAMES)
            previous = drafted.number
            if opens_a_line and not form.CARRIES_NAMES:
                drafted.follows_on, mentions = False, Mentions(story, draft)
            if opens_a_line and form.IS_A_LIST:
                calendar, dates = Calendar(), self._date_reader()
            self._trim(drafted, drafted.number in short or self._choices.settled is not None, draft)
            if policy.cuts_repetitions and len(draft) > 1 and not story.is_a_brief:
                repetitions.edit(drafted)
            form.edit(drafted, opens_a_line)
            if dates:
                for date in list(dates.read(drafted)):
                    drafted.make(date.remedy)
                put_into_the_past(story, drafted)
            if policy.tightens:
                mentions.edit(drafted)
                calendar.shorten(drafted, story.documents[drafted.article].date)
            drafted.repair()
        if policy.tightens:
            vary_credits(draft, breaks)
        for drafted in draft:
            self._trimmer.shorten_names(drafted)
        apply_style(story, draft, self._options.style)

    def _parts(self, previous: int, number: int) -> bool:
        if not self._framing.is_needed:
            return False
        if min(previous, number) < 0:
            return max(previous, number) >= 0 and kind_of(self._story, max(previous, number)) is not None
        return parts_from(self._story, previous, number)

    def _breaks(self, draft: Sequence[DraftSentence]) -> list[bool]:
        breaks = self.form.breaks(draft)
        for place, (previous, drafted) in enumerate(pairwise(draft) if self._framing.is_needed else (), 1):
            # The sentences of an item share its line.
            is_an_item = kind_of(self._story, drafted.number) == "item"
            breaks[place] = self._parts(previous.number, drafted.number) or (breaks[place] and not is_an_item)
        return breaks

    def _label(self, order: Sequence[int], draft: Sequence[DraftSentence], breaks: Sequence[bool]) -> None:
        """In a list, each line names its speaker."""
        before, is_a_list = dict(zip(order, [None, *order], strict=False)), self.form.IS_A_LIST
        for drafted, opens_a_line in zip(draft, breaks, strict=True):
            number, previous = drafted.number, before[drafted.number]
            goes_on_from = None if opens_a_line and is_a_list else previous
            usual = label_for(self._story, number, goes_on_from, self.form.nests(number))
            drafted.label(self.holding.label(previous, drafted, usual))

    def _opens_a_line(self, previous: int, above: int | None, number: int, usually: bool) -> bool:
        if self._parts(previous, number):
            return True
        held = self.holding.opens_a_paragraph(previous, number)
        if self.form.TELLS_EACH_STEP and number < 0 and not self.form.rank(number):
            return not self.holding.shared_a_line(previous, number)
        if self.form.IS_A_LIST:
            return usually or bool(held) or min(previous, number) < 0
        if held is None and self._choices.settled is not None:
            return number in self._choices.paragraphs
        if held is not None or above is None:
            return bool(held)
        # Older news that follows a held opening must not read as its sequel.
        is_new = self.holding.keeps_sentences and number >= 0 and number not in self.holding.sentences
        if is_new and len(self._story.counted) > 1 and self.context.antecedent(number) == previous:
            return False
        goes_back = is_new and (self.form.rank(number) or ()) < (self.form.rank(above) or ())
        return goes_back or (usually and (previous >= 0 or is_new))

    def _space(self, previous: int, number: int) -> str | None:
        """What stands between two sentences on one line. None if they are in two languages."""
        story = self._story
        languages = {story.language(each) for each in (previous, number) if each >= 0} or {story.language(0)}
        if len(languages) > 1:
            return None
        follows_on = 0 <= previous == number - 1 and story.article(previous) == story.article(number)
        is_spaced = follows_on and story.analysis(number).text[story.span(previous).end] == " "
        return " " if is_spaced else languages.pop().SPACE

    def _separators(self, order: Sequence[int], breaks: Mapping[int, bool], texts: Mapping[int, str]) -> Iterator[str]:
        previous = above = None
        for number in order:
            separator = self.holding.separator(previous, number)
            if (
                separator is None
                and previous is not None
                and ends_a_sentence(texts[previous])
                and not self._opens_a_line(previous, above, number, breaks.get(number, False))
            ):
                separator = self._space(previous, number)
            opens_a_line = separator is not None and (previous is None or "\n" in separator)
            if separator is not None and opens_a_line and not (self.holding.keeps_wording or self.form.IS_A_LIST):
                # Another house style may have another indent.
                separator = separator.rstrip("\u3000") + self.form.line_opening(number, above)
            if separator is None:
                mark = self.form.line_opening(number, above, self.holding.opening(number))
                separator = "\n" * (previous is not None) + mark
            yield separator
            previous, above = (
                number,
                number if number >= 0 or (self.form.TELLS_EACH_STEP and self.form.rank(number)) else above,
            )

    def draft(
        self,
        chosen: Iterable[int],
        short: Set[int] = frozenset(),
        *,
        with_crossheads: bool = True,
        without: Set[int] = frozenset(),
    ) -> Draft:
        """`short` are the sentences that lose their asides and appositions. It is `without` these of the editor's."""
        story, holding = self._story, self.holding
        order = [each for each in self._ordered(chosen, with_crossheads) if each not in without]
        draft = [self.start(number) for number in order if number >= 0]
        link(draft)
        breaks = self._breaks(draft)
        if not holding.words_all_of(draft):
            self._edit(draft, breaks, short | holding.short)
        holding.keep_wording(draft)
        if self._framing.is_needed:
            self._label(order, draft, breaks)
        texts = dict(self._own)
        texts |= {drafted.number: drafted.text for drafted in draft}
        opening = {drafted.number: opens for drafted, opens in zip(draft, breaks, strict=True)}
        separators = dict(zip(order, self._separators(order, opening, texts), strict=True))
        made = {
            each.number: SummarySentence(
                each.article,
                *each.span,
                texts[each.number],
                each.edits,
                tuple(sorted(each.changes)),
                each.number,
                separators[each.number],
                story.place(each.number),
            )
            for each in draft
        }
        sentences = tuple(
            made.get(number) or own_sentence(number, texts[number], separators[number], story.counted[0])
            for number in order
        )
        ending = holding.ending(order[-1] if order else None)
        text = "".join(each.separator + each.text for each in sentences) + ending
        return Draft(tuple(made.values()), text, sentences, ending)
