"""When a sentence's event happened, and how a list writes that."""

import datetime

from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.parts import EventDate

BULLET = "・"


def date_label(date: EventDate, with_year: bool) -> str:
    parts = ((date.year if with_year else None, "年"), (date.month, "月"), (date.day, "日"))
    return "".join(f"{number}{unit}" for number, unit in parts if number) + "\u3000"


def event_date(sentence: ParsedSentence, published: datetime.date | None) -> EventDate | None:
    return None
