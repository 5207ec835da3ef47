"""A dated line for each development."""

import datetime
import re
from collections.abc import Sequence
from itertools import pairwise

from kaname.core.analysis.roles import head_of
from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.forms.form import Form, Opening, Rank
from kaname.core.composition.notating import in_notation
from kaname.core.composition.own_words import without_its_date
from kaname.core.composition.prose import first_prose
from kaname.core.languages.folding import widen
from kaname.core.languages.parts import EventDate
from kaname.core.languages.timeline import countable, date_of
from kaname.core.model.edits import Change, Edit, Span, edited, edits_of, pieces

_DAYS_OF_NEWS, _LONGEST_DATE = 3, 16
_COMMA = re.compile("[、，]")
# A few words with a figure in them, and then a colon or a wide space.
_LABEL = re.compile(r"(?=[^:\u3000]*\d)(\w[^:\u3000。、\n]{0,23})(?:: |\u3000)")


def _dates(story: Story, sentence: int) -> list[EventDate]:
    published = countable(story.documents[story.article(sentence)].date)
    return story.language(sentence).event_dates(story.parsed(sentence), published)


def own_date(story: Story, sentence: int) -> EventDate | None:
    """A day that is still to come is that of a plan, and the development is that the plan was made."""
    day = story.documents[story.article(sentence)].date or datetime.date.max
    past = (each for each in story.once(_dates, sentence) if each.when <= (day.year, day.month, day.day))
    # The article's own year says less than its day does.
    return next((each for each in past if each.is_main and (each.month or each.year != day.year)), None)


def _date_of_the_news(story: Story, article: int) -> EventDate | None:
    """What has no date of its own goes on from the lead, which may tell of the days before."""
    if not (day := story.documents[article].date):
        return None
    told = story.once(own_date, story.once(first_prose, article))
    told_day = told and told.month and told.day and date_of(told.year, told.month, told.day)
    is_the_news = told_day and (day - told_day).days <= _DAYS_OF_NEWS
    return told if is_the_news else EventDate(day.year, day.month, day.day)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()


def _writes_digits_wide(story: Story) -> bool:
    text = "".join(story.documents[article].text[:2000] for article in story.counted[:20])
    return len(re.findall("[０-９]{2}", text)) > len(re.findall("[0-9]{2}", text))


class Timeline(Form):
    IS_A_LIST, HAS_SECTIONS, TELLS_EACH_STEP = True, False, True

    @staticmethod
    def opening(line: str) -> Opening:
        return Opening(label.end(), label[1]) if (label := _LABEL.match(line)) else Opening()

    def _date(self, sentence: int) -> EventDate | None:
        """That of its event, or of the event that it points back to, or else of its article."""
        story = self._story
        if sentence < 0:
            return self._date_of_own(sentence)
        # A list stays with its lead-in, and an answer with its question.
        while (head := head_of(story, sentence)) is not None:
            sentence = head
        while not (date := story.once(own_date, sentence)):
            if (earlier := self._context.antecedent(sentence)) is None:
                return story.once(_date_of_the_news, story.article(sentence))
            sentence = earlier
        return date

    def _when(self, sentence: int) -> tuple[int, int, int]:
        date = self._date(sentence)
        return date.when if date else (datetime.MAXYEAR + 1, 0, 0)

    def rank(self, sentence: int) -> Rank | None:
        date = self._date(sentence)
        return date and tuple(-each if self.opens_with_the_latest else each for each in date.when)

    def refuses(self, sentence: int) -> bool:
        """Dates would part it from the sentence that it points back to."""
        earlier = self._leans_on(sentence)
        return earlier is not None and self._when(earlier) != self._when(sentence)

    def arranged(self, by_article: list[int]) -> list[int]:
        dated = sorted(filter(self._date, by_article), key=self._when, reverse=self._options.order == "latest")
        return dated + [each for each in by_article if not self._date(each)]

    def breaks(self, draft: Sequence[DraftSentence]) -> list[bool]:
        """What one article tells of one day is one development."""
        return [True] * bool(draft) + [
            before.article != each.article or self._when(before.number) != self._when(each.number)
            for before, each in pairwise(draft)
        ]

    def edit(self, drafted: DraftSentence, opens_a_line: bool) -> None:
        if self.nests(drafted.number):
            return
        changes, text = list(drafted.changes), drafted.text
        wanted = without_its_date(self._story, text, self._when(drafted.number)) if drafted.own else text
        # A change of the editor's that only puts the date in is set aside.
        for aside in (None, *drafted.own):
            drafted.changes = [each for each in changes if each != aside]
            self._cut_the_date(drafted)
            if wanted == text or _letters(drafted.text) == _letters(wanted):
                return
        drafted.changes = changes
        for change in (each for each in changes if each.reason == "editor" and each.replacement):
            if shorter := self._less_its_date(drafted, change, wanted):
                drafted.changes = [*(each for each in changes if each != change), *shorter]
                return

    def _less_its_date(self, drafted: DraftSentence, change: Change, wanted: str) -> list[Change]:
        """A phrase of the editor's as the `wanted` text has it. The date may run on into the source's words."""
        edits = edits_of(each for each in drafted.changes if each != change)
        head, tail = (
            edited(drafted.source, part, (each for each in edits if part.holds(each.span)))
            for part in (Span(drafted.span.start, change.span.start), Span(change.span.end, drafted.span.end))
        )
        for length in range(min(_LONGEST_DATE, len(tail))):
            rest = Span(change.span.end, change.span.end + length)
            words = wanted[len(head) : len(wanted) - len(tail) + length]
            if words and head + words + tail[length:] == wanted and (not length or drafted.shows(rest)):
                return [change._replace(replacement=words), *[Change(rest, "date")] * bool(length)]
        return []

    def own_text(self, sentence: int) -> str:
        return without_its_date(self._story, self._own[sentence], self._when(sentence))

    def _as_it_now_stands(self, drafted: DraftSentence, cut: Change) -> Change:
        """Other cuts may have left a date that only needed other words at the opening, where it can go altogether."""
        if not cut.replacement or any(each.span != cut.span and each.touches(cut.span) for each in drafted.changes):
            return cut
        others = edits_of(each for each in drafted.changes if not each.touches(cut.span))
        rest = [each for each in pieces(drafted.span, others) if isinstance(each, Span) or each.replacement]
        if len(rest) < 2 or not isinstance(comma := rest[1], Span) or rest[0] != cut.span:
            return cut
        if not (mark := _COMMA.match(drafted.source, *comma)):
            return cut
        return Change(cut.span, "date", (Edit(*mark.span(), "", "repair"),))

    def _cut_the_date(self, drafted: DraftSentence) -> None:
        for date in self._story.once(_dates, drafted.number):
            if date.cut and date.when == self._when(drafted.number):
                # The hour stays, since the particle after it would be left with nothing.
                hours = [each for each in drafted.changes if each.reason == "time" and each not in drafted.own]
                drafted.changes = [each for each in drafted.changes if each not in hours]
                drafted.leave_to_the_label(self._as_it_now_stands(drafted, date.cut))

    def _label(self, date: EventDate, with_year: bool) -> str:
        language, digits = self._story.language(0), self._options.style.digits
        label = in_notation(self._story, language, language.date_label(date, with_year), self._options.style)
        is_wide = digits == "full" or (digits in ("majority", "keep") and self._story.once(_writes_digits_wide))
        pattern = "" if language.SPACE else r"\d+" if is_wide else r"(?<!\d)\d(?!\d)" if digits == "single" else ""
        return re.sub(pattern, lambda found: widen(found[0]), label) if pattern else label

    def mark(self, sentence: int, above: int | None, written: str = "") -> str:
        if not (date := self._date(sentence)):
            return written if self.opening(written).label else ""
        before = None if above is None else self._date(above)
        full, short = (self._label(date, with_year) for with_year in (True, not date.day))
        # A date that the editor has corrected stays.
        if self.opening(written).label and written not in (full, short):
            return written
        return short if before and before.year == date.year else full
