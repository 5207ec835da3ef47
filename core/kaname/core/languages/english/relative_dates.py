"""English dates that count from the article's own, and the day that each means where that is sure."""

import datetime
import re

from kaname.core.languages.english.calendar import MONTH, MONTH_AND_DAY, MONTHS, WEEKDAY, WEEKDAYS, month_and_day
from kaname.core.languages.english.date_wording import in_place
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import ADJECTIVE, NOUN, PLURAL_NOUN
from kaname.core.languages.english.tense import Timing, timing
from kaname.core.languages.english.tokens import tokenize
from kaname.core.languages.parts import RelativeDate
from kaname.core.languages.speech import is_in_speech
from kaname.core.languages.timeline import LONGEST_DATED, DateSide, countable, date_of, months_later, nearest

_DAYS = {
    "the day before yesterday": -2, "yesterday": -1, "last": -1, "today": 0, "tonight": 0, "this": 0, "tomorrow": 1,
    "the day after tomorrow": 2,
}  # fmt: skip
STEPS = {"last": -1, "this past": -1, "this": 0, "next": 1, "this coming": 1}
_RELATIVE = re.compile(
    rf"""\b(?=[A-Z\dtylne])(?:
        (?:{MONTH_AND_DAY}(?:[ ]of)?[ ](?=\w+[ ]year))?
        (?P<step>[Ll]ast|[Tt]his|[Nn]ext)[ ](?P<unit>year|month|week(?:end)?)(?![ ]of\b)
      | (?:
            (?:(?:[Ee]arlier|[Ll]ater)[ ](?=today))?
            (?P<word>(?:[Tt]he[ ]day[ ]before[ ])?[Yy]esterday | [Tt]oday | [Tt]onight
              | (?:[Tt]he[ ]day[ ]after[ ])?[Tt]omorrow
              | [Ll]ast(?=[ ]night) | [Tt]his(?=[ ](?:morning|afternoon|evening)))
          | (?:(?P<which>[Ll]ast|[Nn]ext|[Tt]his(?:[ ]past|[ ]coming)?)[ ])?(?P<weekday>{WEEKDAY})
        )(?:[ ](?P<part>morning|afternoon|evening|night))?
    )\b(?P<possessive>['’]s\b)?""",
    re.VERBOSE,
)
_IS_DATED = re.compile(rf",? \(?(?:{MONTH} \d|(?:the )?\d\d?(?:st|nd|rd|th)\b|\d\d? {MONTH})")
_FOLLOWS_ITS_DATE = re.compile(rf"(?:{MONTH} \d\d?(?:, \d{{4}})?|\d {MONTH}), $")
_NO_DATE = re.compile(r"\b(?:every|each|any|an?|one|other|his|her|its|their|my|our|the|first|second|third) $", re.I)
_FEASTS = frozenset("Easter Maundy Shrove Whit Ash Palm Cyber Mothering Remembrance".split())
_CAPITAL_BEFORE = re.compile(r"([A-Z]\w+ )?([A-Z]\w+) $")
_PAPER_ON_SUNDAY = re.compile(r"\b[Tt]he (?:[A-Z]\w+ ){1,2}on Sunday$")
# The day is counted from, or belongs to another week than the article's.
_COUNTED_FROM = re.compile(
    r"\b(?:(?:week|fortnight|month|year|day)s? (?:ago|from|after|before)|a week(?: on)?"
    r"|the (?:following|previous|preceding)|same|final|(?:^|on |by |until )that) $",
    re.IGNORECASE,
)
_OTHER_WEEK = re.compile(
    r"\b(?:last|next|of this|that|following|previous|same) week|\bweeks? (?:ago|earlier|later)", re.I
)
_NOWADAYS = re.compile(
    r"(?:\b(?:than|still|even|now|ago|once|(?:in|since|from) \d{4}|\d{4}s)\b[^,;]*"
    r"|(?<![\d:])\d[\d,.]*%?(?: \w+ion| percent)?|\b(?:to|until|till|(?<!as )of)) $"
)
_ANOTHER_DAY = re.compile(rf"\b(?:(?<!of )(?:yesterday|tomorrow)|(?:[Oo]n|until) {WEEKDAY})\b(?!['’])")
_JUST_DONE = re.compile(r"\bha(?:s|ve) (?:been )?(?!chang|evolv|increas|declin|improv|develop)\w+ed\b[^,;]*$")
_AS_IT_IS_NOW = re.compile(r" (?:as|than|is|are|remains?|have|has)\b")
_DROPPED_PLAN = re.compile(r"\b(?:had|but|originally|initially|instead|until then)\b")
_WRITTEN = re.compile(rf"\b(?:(?P<weekday>{WEEKDAY}),? )?{MONTH_AND_DAY}(?:,? (?P<year>[12]\d{{3}}))?")
_YEAR_OR_MONTH = re.compile(rf"\b[Ii]n (?:{MONTH}|(?:19|20)\d\d)\b")
_JOINED = re.compile(r",? (?:and|or|to|through|until|into) |, ")
_SPEECH = re.compile(r"\b(?:said|told|wrote|announced|warned|promised)\b")
# In characters: about two sentences.
_LOOK_BACK = 300


def _is_relative(sentence: TaggedSentence, found: re.Match[str]) -> bool:
    """False for a name, a habit, a length of time, and a day that has its date."""
    before, after = sentence.bare[max(found.start() - 40, 0) : found.start()], sentence.plain[found.end() :]
    if _NO_DATE.search(before) and not (found["weekday"] and before.lower().endswith("the ") and after[1:2].islower()):
        return False
    if found["unit"]:
        return True
    if _IS_DATED.match(after) or _FOLLOWS_ITS_DATE.search(before):
        return False
    if found["word"]:
        return found[0][0].islower() or not re.search(r"\w $", before)
    name = None if found["which"] else _CAPITAL_BEFORE.search(before)
    if name and (
        name[2] in _FEASTS or (_common_tag(name[2]) == ADJECTIVE and name[2] not in ("Late", "Early", "Earlier"))
    ):
        return False
    return not re.match(" [A-Z]", after) or bool(re.search(r"(?:\b[Oo]n|[a-z]d) $", before))


def _common_tag(word: str) -> str:
    return tokenize(word.lower())[0].tag


def _may_be_a_name(sentence: TaggedSentence, found: re.Match[str]) -> bool:
    """ "On Sunday Politics", "on Giving Tuesday", "told the Mail on Sunday"."""
    before = sentence.bare[max(found.start() - 40, 0) : found.start()]
    runs_on = re.match(" [A-Z]", sentence.bare[found.end() :]) and before != "On " and not found["possessive"]
    is_titled = re.search(r"\b(?:[Oo]n|[Ss]ince|[Uu]ntil|[Bb]efore|[Aa]fter|[Ll]ast|[Nn]ext) [A-Z]\w+ $", before)
    return bool(runs_on or is_titled or _PAPER_ON_SUNDAY.search(before + found[0]))


def _is_of_another_time(
    sentence: TaggedSentence, found: re.Match[str], day: datetime.date, published: datetime.date
) -> bool:
    """Whether the article has gone on to another week, where the weekday may belong."""
    place = sentence.span.start + found.start()
    is_the_news = 0 <= (published - day).days <= 1
    for written in _WRITTEN.finditer(sentence.text, max(place - _LOOK_BACK, 0), sentence.span.end):
        month, number = month_and_day(written)
        date = date_of(int(written["year"]), month, number) if written["year"] else nearest(published, month, number)
        if written["weekday"] == found["weekday"] and date != day:
            return True
        is_far_that_way = date and abs(date - published).days > 7 and (date < published) == (day < published)
        if is_far_that_way and not is_the_news and written.start() < place:
            return True
    clause = re.split("[,;] (?!on )", sentence.bare[: found.start()])[-1] + sentence.bare[found.end() :][:18]
    if _OTHER_WEEK.search(clause):
        return True
    return not is_the_news and bool(_OTHER_WEEK.search(sentence.bare) or _YEAR_OR_MONTH.search(clause))


def _possessive_timing(sentence: TaggedSentence, found: re.Match[str]) -> Timing:
    """The verb says nothing of "Tuesday's vote", but the preposition may."""
    before, clause = sentence.bare[max(found.start() - 40, 0) : found.start()].lower(), timing(sentence, *found.span())
    if before.endswith(("ahead of ", "eve of ")):
        return Timing(DateSide.PLANNED, 2)
    if clause.side is DateSide.PAST:
        return clause.within(5 if before.endswith(("after ", "following ", "since ")) else 1)
    return Timing(DateSide.UNKNOWN)


def _days_to_weekday(sentence: TaggedSentence, found: re.Match[str], published: datetime.date) -> int | None:
    weekday = WEEKDAYS.index(found["weekday"])
    back, ahead = (published.weekday() - weekday) % 7, (weekday - published.weekday()) % 7
    # Within the article's own week, "last Monday" and "next Friday" are each used for two days.
    if step := STEPS[(found["which"] or "this").lower()]:
        days = (ahead if step > 0 else back) or 7
        return step * days if days >= 3 and step * (published.weekday() - weekday) >= 0 else None
    side, reach, _ = _possessive_timing(sentence, found) if found["possessive"] else timing(sentence, *found.span())
    if side is DateSide.UNKNOWN and sentence.bare[: found.start()].lower().endswith("as of "):
        side, reach = DateSide.PAST, 1
    # Six days off is also one day off the other way, for a writer in another time zone.
    if side is DateSide.PAST:
        return -back if back <= min(reach, 5) else None
    if side is DateSide.UNKNOWN or (side is DateSide.PLANNED and _DROPPED_PLAN.search(sentence.bare)):
        return None
    # "Will resume Tuesday", said on a Tuesday, may be a week off.
    return ahead if 0 < ahead <= min(reach, 5) else None


def dates_an_event(sentence: TaggedSentence, start: int, end: int) -> bool:
    """Whether the "today" between these offsets does, as against meaning "nowadays"."""
    before, (side, reach, is_perfect) = sentence.bare[:start], timing(sentence, start, end)
    is_reported = sentence.bare.startswith(" that ", end)
    # "Today it has become…" looks back over years, where "has announced a plan today" does not.
    is_perfect = is_perfect and not _JUST_DONE.search(before)
    is_an_event = (side is DateSide.PAST and (is_reported or not is_perfect)) or (side is DateSide.FUTURE and reach > 2)
    return is_an_event and not (_NOWADAYS.search(before[-80:]) or _AS_IT_IS_NOW.match(sentence.bare, end))


def _days_to_word(sentence: TaggedSentence, found: re.Match[str]) -> int | None:
    word, before = found["word"].lower(), sentence.bare[: found.start()]
    if word == "today" and not found[0].lower().startswith(("earlier", "later")):
        # Beside another day, it cannot mean "nowadays".
        if before.lower().endswith("as of ") or _ANOTHER_DAY.search(sentence.bare):
            return 0
        return 0 if dates_an_event(sentence, *found.span()) and not found["possessive"] else None
    # "The leaders of tomorrow", "tomorrow's technology", "yesterday's man".
    if not found["part"] and word in ("tomorrow", "yesterday"):
        if re.search(r"(?<![Aa]s )\b(?:of|no|better|brighter) $", before[-20:]):
            return None
        noun = sentence.word_at(found.end())
        if found["possessive"] and sentence.outer_tags[noun : noun + 1] in (PLURAL_NOUN, NOUN):
            return None
    return _DAYS[word]


def _day_meant(sentence: TaggedSentence, found: re.Match[str], published: datetime.date) -> datetime.date | None:
    if _COUNTED_FROM.search(sentence.bare[max(found.start() - 30, 0) : found.start()]):
        return None
    if found["weekday"] and _may_be_a_name(sentence, found):
        return None
    days = _days_to_weekday(sentence, found, published) if found["weekday"] else _days_to_word(sentence, found)
    if days is None:
        return None
    day = published + datetime.timedelta(days)
    if found["weekday"]:
        return None if _is_of_another_time(sentence, found, day, published) else day
    # "He said on Monday that he would leave tomorrow" may count from Monday.
    spoken = set(re.findall(WEEKDAY, sentence.bare[: found.start()])) - {WEEKDAYS[published.weekday()]}
    return None if spoken and _SPEECH.search(sentence.bare, 0, found.start()) else day


def _of_a_period(sentence: TaggedSentence, found: re.Match[str], published: datetime.date) -> RelativeDate:
    span, step = sentence.where(found), STEPS[found["step"].lower()]
    month, day = month_and_day(found)
    if day:
        date = date_of(published.year + step, month, day)
        written = found[0][: found.start("step") - found.start()].removesuffix(" ").removesuffix(" of")
        # A year after a comma is closed by one.
        closes = "," * bool(found["month"] and re.match(r" \w", sentence.bare[found.end() :]))
        words = f"{written}{',' * bool(found['month'])} {published.year + step}{closes}"
        return RelativeDate(span, words if date and not found["possessive"] else None, date)
    year, month = months_later(published, step)
    period = {"year": str(published.year + step), "month": f"{MONTHS[month - 1]} {year}"}.get(found["unit"])
    # What "this month" has seen by its first day was written the night before.
    has_just_turned = published.day == 1 and (found["unit"] == "month" or published.month == 1)
    if not period or (has_just_turned and step == 0 and timing(sentence, *found.span()).side is not DateSide.FUTURE):
        return RelativeDate(span, None)
    return RelativeDate(span, in_place(sentence, *found.span(), period, "in"))


def _resolved(sentence: TaggedSentence, found: re.Match[str], published: datetime.date | None) -> RelativeDate:
    if not published or is_in_speech(sentence, found.start()):
        return RelativeDate(sentence.where(found), None)
    if found["unit"]:
        return _of_a_period(sentence, found, published)
    day = _day_meant(sentence, found, published)
    if not day:
        return RelativeDate(sentence.where(found), None)
    part = found["part"] or ("night" if found[0].lower().startswith("tonight") else "")
    words = f"the {part} of " * bool(part) + f"{MONTHS[day.month - 1]} {day.day}"
    return RelativeDate(sentence.where(found), in_place(sentence, *found.span(), words, "on"), day)


def relative_dates(sentence: TaggedSentence, published: datetime.date | None) -> list[RelativeDate]:
    matches = [found for found in _RELATIVE.finditer(sentence.bare) if _is_relative(sentence, found)]
    known = countable(published) if len(sentence.plain) <= LONGEST_DATED else None
    dates = [_resolved(sentence, found, known) for found in matches]
    # "Monday and Tuesday" are dated together and in order, or not at all.
    for number in range(1, len(dates)):
        one, other = dates[number - 1 : number + 1]
        is_joined = _JOINED.fullmatch(sentence.text, one.span.end, other.span.start)
        is_in_order = one.absolute and other.absolute and one.day and other.day and one.day <= other.day
        if is_joined and matches[number]["weekday"] and not is_in_order:
            dates[number - 1 : number + 1] = RelativeDate(one.span, None), RelativeDate(other.span, None)
    return dates
