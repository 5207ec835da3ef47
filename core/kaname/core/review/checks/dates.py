"""Dates that meant something only on the day of their article."""

import datetime
from collections.abc import Iterator, Sequence

from kaname.core.base.messages import Notice
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.languages.parts import RelativeDate
from kaname.core.model.decisions import Accept, Pin
from kaname.core.model.edits import Change, Span
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import as_drafted, offers_for
from kaname.core.review.plain_summary import PlainSummary


class _Months:
    """The month that a reader takes a bare day to be in: that of the last date shown."""

    def __init__(self) -> None:
        self._year: int | None = None
        self._month: int | None = None
        # The article whose bare day was last flagged with no month to offer. One such flag is enough.
        self._asked: int | None = None

    def clear_days(self, drafted: DraftSentence, relative: Sequence[RelativeDate]) -> Iterator[Span]:
        for date in drafted.parsed.dates:
            if any(change.span.holds(date.span) and not change.replacement for change in drafted.changes):
                continue
            found = next((each for each in relative if each.span.overlaps(date.span)), None)
            day = found.day if found else None
            is_bare = bool(date.day and not date.month and found and found.span == date.span)
            if is_bare and (self._is_in_the_month(day) if day else self._asked == drafted.article):
                yield date.span
            if day:
                self._year, self._month, self._asked = day.year, day.month, None
            elif found or not date.day or date.month:
                self._year, self._month, self._asked = date.year, date.month, drafted.article if is_bare else None

    def _is_in_the_month(self, day: datetime.date) -> bool:
        return self._month == day.month and self._year in (None, day.year)


def relative_dates(summary: PlainSummary) -> Iterator[Flag]:
    """A bare day is flagged only where its month is not the last that was given, or asked for."""
    months = _Months()
    with_year = {
        (each.sentence.number, each.change.span): each.change for each in offers_for(summary) if each.change.replacement
    }
    for sentence in summary.sentences:
        drafted, published = as_drafted(summary, sentence), summary.documents[sentence.document].date
        relative = drafted.parsed.relative_dates(published)
        is_clear = set(months.clear_days(drafted, relative))
        for span, absolute, _ in relative:
            if span in is_clear or not drafted.shows_the_sense_of(span):
                continue
            words = span.of(drafted.source)
            change = with_year.get((sentence.number, span), Change(span, "absolute_date", (), absolute or ""))
            if absolute:
                remedy = Pin(*sentence.place), Accept(sentence.place.document, change)
                yield Flag(
                    "relative_date",
                    Notice.of("date_meant", words=words, date=change.replacement),
                    sentence,
                    span,
                    (),
                    remedy,
                )
            else:
                yield Flag("relative_date", Notice.of("date_relative", words=words), sentence, span)
