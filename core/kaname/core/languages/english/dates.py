"""Dates in an English sentence."""

import datetime
import re

from kaname.core.languages.english.parse import Parse
from kaname.core.languages.structure import RelativeDate, WrittenDate
from kaname.core.languages.timeline import months_later

_MONTHS = "January February March April May June July August September October November December".split()
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_MONTH = rf"(?:{'|'.join(_MONTHS)}|(?:Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.)"
_DATE = re.compile(
    rf"""\b(?=[A-Z\dlntymfwd])(?:
        (?:(?P<month>{_MONTH})[ ](?P<day>\d\d?)(?:st|nd|rd|th)?\b
          | (?P<early_day>\d\d?)(?:st|nd|rd|th)?[ ](?P<late_month>{_MONTH}))
        (?P<year_words>,?[ ](?P<year>[12]\d{{3}})\b)?
      | (?P<only_year>(?:19|20)\d\d)\b
      | (?:[Ll]ast|[Nn]ext|[Tt]his|[Tt]hat|following)[ ]year
      | (?:year|month|decade)s?[ ](?:later|earlier|ago|before|after) | [Tt]oday | [Yy]esterday
    )""",
    re.VERBOSE,
)
_PREPOSITION = re.compile(rf"\b(?:on|by|until|from|since)(?: (?:{'|'.join(_WEEKDAYS)}),?)? $", re.IGNORECASE)
_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_STEPS = {"last": -1, "this": 0, "next": 1}
_RELATIVE = re.compile(
    rf"""(?<!USA[ ])(?<!Russia[ ])(?<!\bthe[ ])(?<![Ee]very[ ])(?<![Ee]ach[ ])\b(?:
        (?P<word>[Yy]esterday|[Tt]oday|[Tt]omorrow|[Tt]onight|[Ll]ast[ ]night|[Tt]his[ ](?:morning|afternoon|evening))
      | (?P<step>[Ll]ast|[Tt]his|[Nn]ext)[ ](?P<unit>year|month|week(?:end)?)(?![ ]of\b)
      | (?<![A-Z][a-z]{{3}}[ ])(?<![A-Z][a-z]{{4}}[ ])(?P<weekday>{"|".join(_WEEKDAYS)})(?!,?[ ](?:\d|[A-Z]|the[ ]\d))
    )\b""",
    re.VERBOSE,
)
_TAKES_A_BARE_DATE = re.compile(r"\b(?:on|by|until|till|from|since|of|for|before|after) $", re.IGNORECASE)
_NO_ROOM_FOR_A_DATE = re.compile(r"\b(?:earl(?:y|ier)|later?|last|next|this|every|each|a|as of) $", re.IGNORECASE)
_FUTURE = re.compile(r"\b(?:will|would|shall|due|scheduled|expected|plans?|set to|is to|are to|until|by)\b")


def dates(sentence: Parse) -> list[WrittenDate]:
    found = []
    for match in _DATE.finditer(sentence.plain):
        name = match["month"] or match["late_month"]
        month = next((number for number, each in enumerate(_MONTHS, 1) if name and each[:3] == name[:3]), 0)
        year, day = (match[one] or match[other] for one, other in (("year", "only_year"), ("day", "early_day")))
        before, after = sentence.bare[: match.start()], sentence.bare[match.end() :]
        # The comma after a year stays, which is right only after an opening phrase.
        opener = _PREPOSITION.search(before)
        can_shorten = match["year"] and opener and (not after.startswith(",") or opener.start() == 0)
        year_words = sentence.where(match, "year_words") if can_shorten and not name.endswith(".") else None
        found.append(
            WrittenDate(sentence.where(match), int(year or 0) or None, month or None, int(day or 0) or None, year_words)
        )
    return found


def with_year(written: str, date: datetime.date) -> str:
    return f"{written} {date.year}" if written[0].isdigit() else f"{written}, {date.year}"


def _day_meant(sentence: Parse, found: re.Match[str], published: datetime.date) -> datetime.date | None:
    if word := found["word"]:
        return published + datetime.timedelta(_DAYS[word.lower()]) if word.lower() in _DAYS else None
    back = (published.weekday() - _WEEKDAYS.index(found["weekday"])) % 7
    verb = sentence.finite_verb(0, len(sentence.tokens))
    if back and (_FUTURE.search(sentence.bare, 0, found.start()) or verb is None or not sentence.is_past(verb)):
        is_future = re.search(r"\bwill\b", sentence.bare[: found.start()])
        return published + datetime.timedelta(7 - back) if is_future else None
    return published - datetime.timedelta(back)


def _absolute(sentence: Parse, found: re.Match[str], published: datetime.date) -> str | None:
    before, after = sentence.bare[: found.start()], sentence.bare[found.end() :]
    if _NO_ROOM_FOR_A_DATE.search(before) or re.match("['’]s| (?:night|morning|afternoon|evening)", after):
        return None
    if found["step"]:
        step = _STEPS[found["step"].lower()]
        year, month = months_later(published, step)
        words = {"year": str(published.year + step), "month": f"{_MONTHS[month - 1]} {year}"}.get(found["unit"])
    else:
        date = _day_meant(sentence, found, published)
        words = f"{_MONTHS[date.month - 1]} {date.day}" if date else None
    if not words or _TAKES_A_BARE_DATE.search(before):
        return words
    preposition = "in" if found["step"] else "on"
    return f"{preposition if before else preposition.title()} {words}"


def relative_dates(sentence: Parse, published: datetime.date | None) -> list[RelativeDate]:
    matches = _RELATIVE.finditer(sentence.bare)
    return [
        RelativeDate(sentence.where(found), _absolute(sentence, found, published) if published else None)
        for found in matches
    ]
