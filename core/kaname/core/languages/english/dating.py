"""When a sentence's event happened, and how a list writes that."""

import datetime
import re

from kaname.core.languages.english import rules
from kaname.core.languages.english.calendar import MONTHS, WEEKDAY
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.event_dates import calendar_dates
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.parts import EventDate
from kaname.core.model.edits import Change, Span

BULLET = "• "
_BEFORE = re.compile(
    rf"(?P<part>\b(?:[Ee]arly|[Ll]ate|[Ee]arlier|[Ll]ater) )?(?P<on>\b(?:[Oo]n|[Ii]n) )?(?:{WEEKDAY},? )?$"
)
_AFTER = re.compile(r"(?: \([^()]{0,20}\))?(?P<part> (?:morning|afternoon|evening|night))?")
_MONTH_BEFORE = re.compile(rf"({'|'.join(MONTHS)})(?: of|,)? $")
_PART_AT_THE_END = re.compile(r" (?:morning|afternoon|evening|night)$")
_BY_ITSELF = re.compile(rf"(?:on |in )|{WEEKDAY}|yesterday|today|last |this ", re.IGNORECASE)
# After these the date bounds a time, or describes a noun.
_GOVERNED = re.compile(
    r"(?:\b(?:since|until|till|by|from|before|after|for|of|to|through|between|and|than|the|an?|its|as)|[-–]) ?$",
    re.IGNORECASE,
)
_ABOUT_A_THING = re.compile(r"\b(?:of|over|into|for|about|after|since|with) (?:the|an?|his|her|its|their) ")
_NEWS = datetime.timedelta(days=7)
_RANGE = re.compile(r"['’]s|[-–/]| (?:and|to|or) (?:\d|\w+day)")


def date_label(date: EventDate, with_year: bool) -> str:
    month = MONTHS[date.month - 1] if date.month else ""
    if date.day:
        return f"{month} {date.day}, {date.year}: " if with_year else f"{month} {date.day}: "
    return f"{month} {date.year}: ".lstrip()


def _parse(text: str) -> ParsedSentence:
    return TaggedSentence(text, Span(0, len(text)), rules)


def _dates_the_main_verb(sentence: ParsedSentence, start: int, is_long_ago: bool) -> bool:
    """A date goes with the last verb before it, or else with the first.

    But one of long ago goes rather with the noun in "an inquiry into the seizure in March".
    """
    before = [each for each in sentence.predicates if each.span.start < sentence.span.start + start]
    since = before[-1].span.end - sentence.span.start if before else 0
    if is_long_ago and _ABOUT_A_THING.search(sentence.plain, since, start):
        return False
    return before[-1].is_main if before else not start or all(each.is_main for each in sentence.predicates[:1])


def _in_its_place(sentence: ParsedSentence, start: int, end: int, words: str) -> Change:
    return Change(sentence.at(start, end), "date", (), words if start else words.capitalize())


def _without(sentence: ParsedSentence, start: int, end: int) -> Change:
    """With its space, and a comma that only set it off."""
    plain = sentence.plain
    has_a_comma = plain[end : end + 1] == ","
    if not start:
        return Change(sentence.at(0, end + has_a_comma + 1), "date")
    is_set_off = plain[:start].endswith(", ")
    has_a_verb_before = any(each.span.start < sentence.span.start + start for each in sentence.predicates)
    closes_its_year = "," in plain[start:end] and not has_a_verb_before
    first = start - 1 - (is_set_off and plain[end : end + 1] == ".")
    return Change(sentence.at(first, end + (has_a_comma and (is_set_off or closes_its_year))), "date")


def _the_date_alone(plain: str, start: int, end: int, date: EventDate) -> tuple[int, int, EventDate]:
    """With the month before a year, and without the part of the day."""
    if not date.month and (month := _MONTH_BEFORE.search(plain, max(start - 14, 0), start)):
        return month.start(), end, date._replace(month=MONTHS.index(month[1]) + 1)
    part = _PART_AT_THE_END.search(plain, start, end)
    return start, part.start() if part else end, date


def event_dates(sentence: ParsedSentence, published: datetime.date | None) -> list[EventDate]:
    plain, found = sentence.plain, []
    for opening, closing, written, is_first in calendar_dates(sentence, published, _parse):
        start, end, date = _the_date_alone(plain, opening, closing, written)
        before, after = _BEFORE.search(plain, max(start - 24, 0), start), _AFTER.match(plain, end)
        if not before or not after:
            continue
        first, last, cut = before.start(), after.end(), None
        has_on = before["on"] or plain[start:end].lower().startswith(("on ", "in "))
        is_governed = not has_on and _GOVERNED.search(plain, max(first - 9, 0), first)
        says_when = (has_on or _BY_ITSELF.match(plain, start)) and not is_governed and not _RANGE.match(plain, last)
        if says_when and (before["part"] or after["part"]):
            words = f"{(before['part'] or '').lower()}that{after['part'] or ' day'}"
            cut = _in_its_place(sentence, first, last, words) if is_first and date.day else None
        elif says_when and (not first or plain[first - 1] == " ") and (first or last + 2 < len(plain)):
            cut = _without(sentence, first, last)
        elif is_first and date.day and plain[end : end + 2] in ("'s", "’s"):
            cut = _in_its_place(sentence, start, end, "that day")
        is_long_ago = bool(published and date.when < (published - _NEWS).timetuple()[:3])
        is_main = bool(says_when) and _dates_the_main_verb(sentence, first, is_long_ago)
        found.append(date._replace(cut=cut, is_main=is_main))
    return found
