"""Which day is meant by a date that leaves something out."""

import datetime
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto

from kaname.core.languages.parts import WrittenDate

# In characters. A longer sentence is a table or a run-on, whose clauses cannot be followed.
LONGEST_DATED = 3000
# In days. Further off than this, a date without its year needs a tense to say which side of the article it is on.
_NEAR, _NEAR_IN_THE_SAME_YEAR = 45, 120


class Tense(Enum):
    """Where a clause puts its date, seen from the article's."""

    PAST = auto()
    FUTURE = auto()
    # "Was to sign", 予定だった: ahead of some earlier day, which may be either side of this one.
    PLANNED = auto()
    UNKNOWN = auto()

    def agrees_with(self, days_ahead: int) -> bool:
        return (self is Tense.PAST and days_ahead <= 0) or (self is Tense.FUTURE and days_ahead >= 0)

    def rules_out(self, days_ahead: int) -> bool:
        """A day's grace, since the writer may be in another time zone than the article's date."""
        return (self is Tense.PAST and days_ahead > 1) or (self is Tense.FUTURE and days_ahead < -1)


class YearlessDate(WrittenDate):
    """A month and day whose year is left to the article's date, with what the words around it say."""

    tense = Tense.UNKNOWN
    years_nearby: frozenset[int] = frozenset()

    @classmethod
    def of(cls, date: WrittenDate, tense: Tense, years_nearby: Iterable[int]) -> "YearlessDate":
        yearless = cls(*date)
        yearless.tense, yearless.years_nearby = tense, frozenset(years_nearby)
        return yearless

    def meant(self, published: datetime.date) -> datetime.date | None:
        date = nearest(published, self.month, self.day) if self.month and self.day else None
        if not date or self.years_nearby - {date.year}:
            return None
        ahead = (date - published).days
        if self.tense.agrees_with(ahead):
            return date if date.year == published.year or abs(ahead) <= _NEAR_IN_THE_SAME_YEAR else None
        is_near = abs(ahead) <= (_NEAR_IN_THE_SAME_YEAR if date.year == published.year else _NEAR)
        return date if is_near and not self.tense.rules_out(ahead) else None


def countable(published: datetime.date | None) -> datetime.date | None:
    """The calendar has no day before its first year, or after its last."""
    return published if published and datetime.MINYEAR + 2 < published.year < datetime.MAXYEAR - 2 else None


def date_of(year: int, month: int, day: int) -> datetime.date | None:
    with suppress(ValueError):
        return datetime.date(year, month, day)
    return None


def nearest(published: datetime.date, month: int | None, day: int) -> datetime.date | None:
    """The date with this day, and month if one is given, that is nearest the article's own."""
    months = [(published.year + step, month) if month else months_later(published, step) for step in (-1, 0, 1)]
    dates = filter(None, (date_of(*each, day) for each in months))
    return min(dates, key=lambda each: abs(each - published), default=None)


def months_later(date: datetime.date, months: int) -> tuple[int, int]:
    year, month = divmod(12 * date.year + date.month - 1 + months, 12)
    return year, month + 1
