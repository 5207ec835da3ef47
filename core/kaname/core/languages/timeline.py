"""Which day is meant by a date that leaves something out."""

import datetime
from contextlib import suppress


def nearest(published: datetime.date, month: int | None, day: int) -> datetime.date | None:
    """The date with this day, and month if one is given, that is nearest the article's own.

    None if it is so far off that the next nearest is as likely.
    """
    dates = []
    for step in (-1, 0, 1):
        months = 12 * (published.year + step) + month - 1 if month else 12 * published.year + published.month - 1 + step
        with suppress(ValueError):
            dates.append(datetime.date(months // 12, months % 12 + 1, day))
    if not dates:
        return None
    date = min(dates, key=lambda each: abs(each - published))
    return date if abs(date - published).days <= (120 if month else 10) else None


def months_later(date: datetime.date, months: int) -> tuple[int, int]:
    year, month = divmod(12 * date.year + date.month - 1 + months, 12)
    return year, month + 1
