"""Dates that an English sentence writes out."""

import datetime
import re

from kaname.core.languages.english.calendar import MONTH_AND_DAY, MONTHS, WEEKDAY, WEEKDAYS, month_and_day
from kaname.core.languages.english.relative_dates import relative_dates
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tense import timing
from kaname.core.languages.parts import RelativeDate, WrittenDate
from kaname.core.languages.timeline import YearClues
from kaname.core.model.edits import Change, Span

__all__ = ["dates", "relative_dates", "with_year", "year_clues"]

_OTHER_YEAR = r"""(?:[Ll]ast|[Nn]ext|[Tt]hat|following|previous|same)[ ]year
    | (?:year|decade)s?[ ](?:later|earlier|ago|before|after)"""
_DATE = re.compile(
    rf"""\b(?=[A-Z\dlntymfwdps])(?:
        {MONTH_AND_DAY}(?P<year_words>,?[ ](?P<year>[12]\d{{3}})\b)?
      | (?P<only_year>(?:19|20)\d\d)\b
      | {_OTHER_YEAR} | [Tt]his[ ]year | (?:[Ll]ast|[Nn]ext|[Tt]his)[ ](?:month|week)
      | months?[ ](?:later|earlier|ago|before|after) | [Tt]oday | [Yy]esterday | [Tt]omorrow
      | {WEEKDAY}(?!,?[ ](?:\d|[A-Z][a-z.]+[ ]\d))
    )""",
    re.VERBOSE,
)
_PREPOSITION = re.compile(rf"\b(?:on|by|until|from|since)(?: {WEEKDAY},?)? $", re.IGNORECASE)
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_NOT_THE_ARTICLES_YEAR = re.compile(rf"{_OTHER_YEAR} | \b(?:[Ee]very|[Ee]ach|annual|anniversary|born\b)", re.VERBOSE)
# In characters: about a sentence, which is how long a year that was given holds.
_LOOK_BACK = 200


def year_clues(sentence: TaggedSentence, date: Span) -> YearClues | None:
    nearby = sentence.text[max(sentence.span.start - _LOOK_BACK, 0) : sentence.span.end]
    if _NOT_THE_ARTICLES_YEAR.search(nearby):
        return None
    return YearClues(timing(sentence, *sentence.offsets(date)).side, frozenset(map(int, _YEAR.findall(nearby))))


def dates(sentence: TaggedSentence) -> list[WrittenDate]:
    found = []
    for match in _DATE.finditer(sentence.plain):
        month, day = month_and_day(match)
        year = int(match["year"] or match["only_year"] or 0)
        before, after = sentence.bare[: match.start()], sentence.bare[match.end() :]
        # The comma after a year stays, which is right only after an opening phrase.
        opener = _PREPOSITION.search(before)
        can_shorten = match["year"] and opener and (not after.startswith(",") or opener.start() == 0)
        year_words = sentence.where(match, "year_words") if can_shorten and "." not in match[0] else None
        span, is_yearless = sentence.where(match), bool(day and not year)
        found.append(WrittenDate(span, year or None, month or None, day or None, year_words, is_yearless=is_yearless))
    return found


def spelled_out(date: datetime.date) -> str:
    return f"{WEEKDAYS[date.weekday()]}, {MONTHS[date.month - 1]} {date.day}, {date.year}"


def with_year(written: str, date: datetime.date, following: str) -> str:
    if written[0].isdigit() or not written[-1].isdigit():
        return f"{written} {date.year}"
    return f"{written}, {date.year}" + "," * (following == " ")


def in_a_known_month(text: str, date: RelativeDate, is_same_day: bool) -> Change | None:
    """A day that has just been given goes, if it only dates the verb."""
    start, end = date.span
    is_plain = re.fullmatch(rf"(on )?{MONTH_AND_DAY}", date.absolute or "")
    before = " on " if text.endswith(" on ", 0, start) else " " if is_plain and is_plain[1] else ""
    can_go = (
        is_same_day and is_plain and before and text[start - len(before) - 1].isalpha() and text[end : end + 1] in " ,."
    )
    return (
        Change(Span(start - len(before), end), "date")
        if can_go and not re.match(" (?:and|or|at) ", text[end : end + 5])
        else None
    )
