"""The year and month first, and then only when they change."""

import datetime
from collections.abc import Iterator

from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.languages.parts import WrittenDate
from kaname.core.model.edits import Change


class Calendar:
    """The year and month that a reader of the summary takes a shortened date to be in: those of the last date."""

    def __init__(self) -> None:
        self._year: int | None = None
        self._month: int | None = None
        # The last day, for as long as every sentence has had a full date, in order and in one year.
        self._diary: tuple[int, ...] | None = ()

    def _goes_on_as_a_diary(self, drafted: DraftSentence) -> bool:
        """Only then is a bare day in an undated article sure not to be read as one of the present year."""
        dates = drafted.parsed.dates
        if not dates:
            self._diary = None
        for date in dates:
            day, last = (date.year or 0, date.month or 0, date.day or 0), self._diary
            follows = last is not None and all(day) and last <= day and last[:1] in ((), day[:1])
            self._diary = day if follows else None
        return self._diary is not None

    def shorten(self, drafted: DraftSentence, published: datetime.date | None) -> None:
        is_sure = self._goes_on_as_a_diary(drafted) or published
        if not is_sure or any(change.reason == "absolute_date" for change in drafted.changes):
            self._year = self._month = None
            return
        # "From June 5 to August 4, 2011" would be read as one summer.
        has_one_year = len({date.year for date in drafted.parsed.dates} - {None}) <= 1
        for date, meant in _days_meant(drafted, published):
            if not drafted.shows(date.span):
                # The editor's own words may hold any date.
                if any(change.replacement and change.touches(date.span) for change in drafted.changes):
                    self._year = self._month = None
                continue
            # Any other year, once cut, would be taken for the article's own.
            is_another_year = date.year and published and date.year != published.year
            if (
                has_one_year
                and not is_another_year
                and self._year
                and self._year == (date.year or (meant and meant.year))
            ):
                words = (date.month == self._month and date.month_words) or date.year_words
                drafted.make(words and Change(words, "date"))
            self._read(date, meant)

    def _read(self, date: WrittenDate, meant: datetime.date | None) -> None:
        if date.year:
            self._year, self._month = date.year, date.month if date.day else None
        elif meant and meant.year == self._year:
            self._month = meant.month if date.month or meant.month == self._month else None
        else:
            self._year = self._month = None


def _days_meant(
    drafted: DraftSentence, published: datetime.date | None
) -> Iterator[tuple[WrittenDate, datetime.date | None]]:
    """Each date, with its day if it has no year and the day is sure."""
    dates = drafted.parsed.dates
    has_a_bare_day = any(date.day and not date.month for date in dates)
    days = {each.span: each.day for each in drafted.parsed.relative_dates(published)} if has_a_bare_day else {}
    for date in dates:
        if published and date.span in drafted.parsed.year_clues:
            yield date, drafted.parsed.day_meant(date, published)
        else:
            yield date, days.get(date.span) if date.day else None
