"""When a sentence's event happened, and how a list writes that."""

import datetime

from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.parts import EventDate

BULLET = "• "
_MONTHS = "January February March April May June July August September October November December".split()


def date_label(date: EventDate, with_year: bool) -> str:
    month = _MONTHS[date.month - 1] if date.month else ""
    if date.day:
        return f"{month} {date.day}, {date.year}: " if with_year else f"{month} {date.day}: "
    return f"{month} {date.year}: ".lstrip()


def event_date(sentence: ParsedSentence, published: datetime.date | None) -> EventDate | None:
    return None
