"""The month of a bare 18日: the article's own, or one that its text has just given."""

import datetime
import re
from typing import NamedTuple

from kaname.core.languages.folding import narrow
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.tense import final_side, side_at
from kaname.core.languages.timeline import DateSide, date_of, months_later, nearest

YEAR_STEPS = {"一昨": -2, "昨": -1, "去": -1, "今": 0, "本": 0, "来": 1, "再来": 2}
MONTH_STEPS = {"先々": -2, "先": -1, "今": 0, "来": 1, "再来": 2}
_GIVEN = re.compile(
    rf"""(?=[\d同翌前毎元{"".join([*YEAR_STEPS, *MONTH_STEPS])}])(?:
        (?:(?:(?P<year>[12]\d{{3}})|(?P<year_step>{"|".join(YEAR_STEPS)})|(?P<other_year>[同翌前毎\d元]))年の?)?
        (?P<month>\d\d?)月(?:の?(?P<day>\d\d?)日)?
      | (?:(?P<step>{"|".join(MONTH_STEPS)})|[翌前毎])月(?!比)(?:の?(?P<step_day>\d\d?)日)?
    )""",
    re.VERBOSE,
)
_UP_TO_A_DATE = re.compile(r"(?:から|[~〜-])(?P<month>\d\d?)月(?P<day>\d\d?)日")
_WEEKDAY = re.compile(r"\(?([月火水木金土日])[)曜]")
# In characters: how long a month that was given may hold.
_LOOK_BACK = 600
# In days: how far an account runs on from a date without naming the month again.
_RUNS_ON = 14
# In days from the article's date. The same day of any other month is then about twice as far off.
_NEAR = 10


class Given(NamedTuple):
    """A month that the text has named."""

    # Its first day if it has no day. None if the month or its year is unknown.
    date: datetime.date | None
    day: int | None
    sentences_back: int


def _given(found: re.Match[str], published: datetime.date) -> Given:
    day = int(found["day"] or found["step_day"] or 0)
    date = None
    if found["step"]:
        date = date_of(*months_later(published, MONTH_STEPS[found["step"]]), day or 1)
    elif found["year"] or found["year_step"]:
        year = int(found["year"] or published.year + YEAR_STEPS[found["year_step"]])
        date = date_of(year, int(found["month"]), day or 1)
    elif found["month"] and not found["other_year"] and int(found["month"]):
        date = nearest(published, int(found["month"]), day or 1)
    return Given(date, day or None, found.string.count("。", found.end()))


def _by_the_articles_date(
    sentence: PhrasedSentence, date: datetime.date | None, side: DateSide, published: datetime.date
) -> datetime.date | None:
    """`date` is the nearest with the day."""
    if not date:
        return None
    ahead = (date - published).days
    if date.month == published.month and not side.rules_out(ahead):
        return date if abs(ahead) <= _NEAR or side.agrees_with(ahead) else None
    if date.month != published.month:
        # A day of another month is written bare only while it is near.
        if abs(ahead) <= 7 and side.agrees_with(ahead):
            return date
        if side is DateSide.UNKNOWN and abs(ahead) <= 3 and final_side(sentence).agrees_with(ahead):
            return date
        if side is DateSide.PAST and ahead == 1:
            return date
        own = date_of(published.year, published.month, date.day)
        return own if own and abs(ahead) > _NEAR and side.agrees_with((own - published).days) else None
    return None


def _following(date: datetime.date, day: int) -> datetime.date | None:
    """The first date with this day, from that one on."""
    return date_of(*months_later(date, day < date.day), day)


def _runs_on_from(given: Given, day: int) -> bool:
    return given.day is not None and (day - given.day) % 31 <= _RUNS_ON


def _in_the_month_of(given: Given, day: int) -> datetime.date | None:
    if given.date and _runs_on_from(given, day):
        return _following(given.date, day)
    return given.date and date_of(given.date.year, given.date.month, day)


def _choose(
    own: datetime.date | None, day: int, side: DateSide, given: list[Given], published: datetime.date
) -> datetime.date | None:
    """Between the reading by the article's date, and those by the months given."""
    age = (published - own).days if own and side is not DateSide.FUTURE else -1
    is_the_news = 0 <= age <= (2 if side is DateSide.PAST else 1)
    for each in reversed(given):
        is_last, is_same_day = each is given[-1], each.day == day
        if not is_last and not is_same_day:
            continue
        rival = _in_the_month_of(each, day)
        if rival and rival == own:
            return own
        runs_on = is_same_day or (_runs_on_from(each, day) and each.sentences_back <= 2)
        if rival and side.rules_out((rival - published).days):
            # An account of past days is often told in the present.
            if runs_on and side is DateSide.FUTURE and each.sentences_back <= 1:
                return None
            continue
        if runs_on:
            is_fresh = is_same_day or (each.sentences_back <= 1 and each.day is not None and day > each.day)
            is_alone = not own or abs((own - published).days) > _NEAR
            return rival if is_fresh and is_alone else None
        is_near = own and abs((published - own).days) <= (7 if each.sentences_back < 4 else _RUNS_ON)
        if not is_the_news and not (is_near and each.sentences_back >= 2):
            return None
    return own


def day_meant(sentence: PhrasedSentence, start: int, end: int, published: datetime.date) -> datetime.date | None:
    """For the number and 日 between these offsets. None unless it is sure."""
    day, place = int(sentence.plain[start : end - 1]), sentence.span.start + start
    before = narrow(sentence.text[max(place - _LOOK_BACK, 0) : place])
    given = [_given(found, published) for found in _GIVEN.finditer(before)]
    near = nearest(published, None, day)

    def read_as(side: DateSide) -> datetime.date | None:
        return _choose(_by_the_articles_date(sentence, near, side, published), day, side, given, published)

    # Finding the tense takes the sentence's phrases, and around the article's own day it seldom matters.
    readings = set(map(read_as, DateSide)) if near and abs((near - published).days) <= 1 else set()
    date = readings.pop() if len(readings) == 1 else read_as(side_at(sentence, start, end))
    if date and (last := _UP_TO_A_DATE.match(sentence.plain, end)):
        return date if int(last["month"]) in (date.month, date.month % 12 + 1) else None
    weekday = _WEEKDAY.match(sentence.plain, end)
    return None if date and weekday and weekday[1] != "月火水木金土日"[date.weekday()] else date
