"""Which day is meant by a date that leaves something out."""

import datetime
from enum import Enum, auto
from typing import NamedTuple

# In characters. A longer sentence is a table or a run-on, whose clauses cannot be followed.
LONGEST_DATED = 3000
# In days. Further off than this, a date without its year needs a tense to say which side of the article it is on.
_NEAR, _NEAR_IN_THE_SAME_YEAR = 45, 120


class DateSide(Enum):
    """Which side of the article's date a clause puts its own."""

    PAST = auto()
    FUTURE = auto()
    # "Was to sign", 予定だった: ahead of some earlier day, which may be either side of this one.
    PLANNED = auto()
    UNKNOWN = auto()

    def agrees_with(self, days_ahead: int) -> bool:
        return (self is DateSide.PAST and days_ahead <= 0) or (self is DateSide.FUTURE and days_ahead >= 0)

    def rules_out(self, days_ahead: int) -> bool:
        """A day's grace, since the writer may be in another time zone than the article's date."""
        return (self is DateSide.PAST and days_ahead > 1) or (self is DateSide.FUTURE and days_ahead < -1)


class YearClues(NamedTuple):
    """What the words around a month and day say of the year, which is left to the article's date."""

    side: DateSide
    years_nearby: frozenset[int]

    def day_meant(self, month: int, day: int, published: datetime.date) -> datetime.date | None:
        date = nearest(published, month, day)
        if not date or self.years_nearby - {date.year}:
            return None
        ahead = (date - published).days
        if self.side.agrees_with(ahead):
            return date if date.year == published.year or abs(ahead) <= _NEAR_IN_THE_SAME_YEAR else None
        is_near = abs(ahead) <= (_NEAR_IN_THE_SAME_YEAR if date.year == published.year else _NEAR)
        return date if is_near and not self.side.rules_out(ahead) else None


def countable(published: datetime.date | None) -> datetime.date | None:
    """The calendar has no day before its first year, or after its last."""
    return published if published and datetime.MINYEAR + 2 < published.year < datetime.MAXYEAR - 2 else None


def date_of(year: int, month: int, day: int) -> datetime.date | None:
    try:
        return datetime.date(year, month, day)
    except ValueError:
        return None


def nearest(published: datetime.date, month: int | None, day: int) -> datetime.date | None:
    """The date with this day, and month if one is given, that is nearest the article's own."""
    months = [(published.year + step, month) if month else months_later(published, step) for step in (-1, 0, 1)]
    dates = filter(None, (date_of(*each, day) for each in months))
    return min(dates, key=lambda each: abs(each - published), default=None)


def months_later(date: datetime.date, months: int) -> tuple[int, int]:
    year, month = divmod(12 * date.year + date.month - 1 + months, 12)
    return year, month + 1
