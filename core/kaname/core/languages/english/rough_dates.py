"""English dates that have no exact wording, for a reader on another day."""

import datetime
import re

from kaname.core.languages.english.calendar import MONTHS
from kaname.core.languages.english.date_wording import in_place
from kaname.core.languages.english.relative_dates import STEPS, dates_an_event
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tense import timing
from kaname.core.languages.parts import RelativeDate
from kaname.core.languages.speech import is_in_speech
from kaname.core.languages.timeline import DateSide, countable
from kaname.core.model.edits import Span

_WEEK = re.compile(r"(last|this|next) week(end)?")
# Only a day is followed by these, and never "nowadays".
_IS_AN_OCCASION = re.compile(r" (?:marks|is the (?:[\w-]+ ){1,2}(?:anniversary|day)|is the deadline)\b")
_BEFORE_A_DAY = re.compile(r"\b(?:from|by|\d\d?[:.]\d\d|[ap]\.?m\.?|noon|later|earlier|early|late) $", re.IGNORECASE)
_BEFORE_AN_EVENT = re.compile(r"\b(?:on|after|during|following|before|ahead of) $", re.IGNORECASE)
_IS_AN_ADVERB = re.compile(r"(?<!\bof)(?<!\bfrom)(?<!\buntil)(?<!\bby)(?<!\bfor)(?<!ier)(?<!ter)(?<=[^\W_]) $")
_PART_OF_THE_DAY = re.compile(r" (?:early |late )?(?:morning|afternoon|evening|hours)(?=[,.]| (?:in|at|on|the)\b)")
_AFTER_A_FIGURE = re.compile(r"\d%? $")
_SATURDAY, _SUNDAY = 5, 6


def _written(day: datetime.date) -> str:
    return f"{MONTHS[day.month - 1]} {day.day}"


def _week_meant(found: re.Match[str], published: datetime.date) -> tuple[str, datetime.date] | None:
    """By its Monday, or a weekend by its Saturday. A Sunday belongs to either week."""
    step, monday = STEPS[found[1]], published - datetime.timedelta(published.weekday())
    if not found[2]:
        return None if published.weekday() == _SUNDAY else ("the week of ", monday + datetime.timedelta(7 * step))
    is_sure = step < 0 and published.weekday() < _SATURDAY
    return ("the weekend of ", monday - datetime.timedelta(2)) if is_sure else None


def _is_the_day(sentence: TaggedSentence, start: int, end: int) -> bool:
    words, before = sentence.bare[start:end].lower(), sentence.bare[max(start - 20, 0) : start]
    if words in ("today's", "today’s"):
        return bool(_BEFORE_AN_EVENT.search(before))
    side, _, is_perfect = timing(sentence, start, end)
    return words == "today" and bool(
        _IS_AN_OCCASION.match(sentence.bare, end)
        or _BEFORE_A_DAY.search(before)
        or (_AFTER_A_FIGURE.search(before) and side is DateSide.PAST and not is_perfect)
    )


def roughly(sentence: TaggedSentence, date: RelativeDate, published: datetime.date | None) -> RelativeDate:
    """In an undated article, a "today" that only dates what happened goes."""
    start, end = date.span.start - sentence.span.start, date.span.end - sentence.span.start
    words = sentence.bare[start:end]
    if is_in_speech(sentence, start):
        return date
    if not published:
        can_go = words == "today" and _IS_AN_ADVERB.search(sentence.bare, 0, start)
        is_spare = can_go and dates_an_event(sentence, start, end)
        return RelativeDate(Span(date.span.start - 1, date.span.end), "") if is_spare else date
    if not countable(published):
        return date
    if _is_the_day(sentence, start, end):
        if words.endswith("s") and (part := _PART_OF_THE_DAY.match(sentence.bare, end)):
            return RelativeDate(sentence.at(start, part.end()), f"the{part[0]} of {_written(published)}", published)
        return RelativeDate(date.span, in_place(sentence, start, end, _written(published), "on"), published)
    if (found := _WEEK.fullmatch(words.lower())) and (week := _week_meant(found, published)):
        name, day = week
        return RelativeDate(
            date.span, in_place(sentence, start, end, name + _written(day), "on" if found[2] else "in"), day
        )
    return date


def report_note(published: datetime.date, with_year: bool) -> str:
    return f" (reported {_written(published)}" + f", {published.year}" * with_year + ")"
