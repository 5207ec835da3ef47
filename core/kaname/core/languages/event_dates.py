"""The dates of a sentence, as points of the calendar. Each language says what part they play in it."""

import datetime
from collections.abc import Callable, Iterator

from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.parts import EventDate, WrittenDate
from kaname.core.languages.sentence_text import HIDDEN
from kaname.core.languages.timeline import date_of, nearest
from kaname.core.model.edits import Span

_RECENT_DAYS = 14


def _of_day(day: datetime.date) -> EventDate:
    return EventDate(day.year, day.month, day.day)


def _as_written(date: WrittenDate) -> EventDate | None:
    is_real = date.year and (not date.day or (date.month and date_of(date.year, date.month, date.day)))
    return EventDate(date.year, date.month, date.day) if date.year and is_real else None


def _day_meant(sentence: ParsedSentence, date: WrittenDate, published: datetime.date) -> datetime.date | None:
    """Other years in the article leave a year unsure, but not for a day just before the article's own."""
    if day := sentence.day_meant(date, published):
        return day
    day = nearest(published, date.month, date.day) if date.is_yearless and date.month and date.day else None
    is_recent = day and 0 <= (published - day).days <= _RECENT_DAYS
    return day if day and is_recent and all(each.year in (None, day.year) for each in sentence.dates) else None


def _found(
    sentence: ParsedSentence, published: datetime.date | None, parse: Callable[[str], ParsedSentence]
) -> Iterator[tuple[Span, EventDate | None]]:
    relative = sentence.relative_dates(published)
    for span, absolute, day in relative:
        # "Last December" has no single day, but its words in full say what it has.
        spelled = parse(absolute).dates if absolute and not day else ()
        yield span, _of_day(day) if day else _as_written(spelled[0]) if len(spelled) == 1 else None
    for date in (each for each in sentence.dates if not any(each.span.overlaps(other.span) for other in relative)):
        day = _day_meant(sentence, date, published) if published and not date.year else None
        yield date.span, _of_day(day) if day else _as_written(date)


def calendar_dates(
    sentence: ParsedSentence, published: datetime.date | None, parse: Callable[[str], ParsedSentence]
) -> Iterator[tuple[int, int, EventDate, bool]]:
    """Those that are sure, outside quotations and asides: their offsets, and whether no other is before."""
    earlier: set[EventDate | None] = set()
    for span, date in sorted(_found(sentence, published, parse), key=lambda each: each[0]):
        start, end = sentence.offsets(span)
        if sentence.bare[start] != HIDDEN:
            yield from [(start, end, date, earlier <= {date})] if date else ()
            earlier.add(date)
