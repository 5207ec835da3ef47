"""Clock times, zones and weekdays that an English sentence can do without."""

import re
from collections.abc import Iterator

from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.phrase_offers import MONTH, WEEKDAY
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import MAIN_VERBS, NOMINALS
from kaname.core.model.edits import Change

_HOUR = r"(?:\d\d?(?:[:.]\d\d)? ?(?i:[ap]\.m\.|[ap]m\b)|\d\d?:\d\d(?: noon)?|\d{4}(?= (?:GMT|UTC)))"
_ZONE = r"(?:local time|[A-Z]{1,3}T|UTC|(?:[A-Z][a-z]+ ){1,3}[Tt]ime)"
_CONVERSION = rf"\((?:{_HOUR} ?)?{_ZONE}(?: ?[-+−]\d\d?(?::\d\d)?)?\)"
_ROUGHLY = "(?:(?:about|around|approximately|roughly|just (?:after|before|gone)) )?"
_CLOCK = re.compile(rf"(?:^At| at) {_ROUGHLY}{_HOUR}(?: {_ZONE}\b)?(?: {_CONVERSION})?")
_LOCAL_TIME = re.compile(rf"{_HOUR}(?: local time)(?P<cut> {_CONVERSION})")
_ZONED_HOUR = re.compile(rf"{_HOUR} (?:[A-Z]{{1,3}}T|UTC)\b")
_DAY = re.compile(rf"\b(?:{WEEKDAY}|{MONTH} \d|\d {MONTH}|[Tt]oday|[Yy]esterday|this (?:morning|afternoon|evening))")
_HOUR_IS_NEWS = any_of(
    r"""(?:hour|minute|second)s? earl(?:y|ier|iest) later? delay\w* schedul\w+ due deadline curfew expected planned
    until again another first last same then by_which will would"""
)
_COUNTS_FROM_IT = re.compile(r"(?:hours?|minutes?) (?:later|earlier|after|before)|(?:that|the same) time")
# After any other word it may be part of a name: Good Friday, April 6.
_WEEKDAY_BY_ITS_DATE = re.compile(
    rf"(?:(?<=\b[Oo]n )|(?<=\bsince )|(?<=\buntil )|(?<=\bfrom )){WEEKDAY},? (?={MONTH} \d|\d\d? {MONTH})"
)


def _clock_time(sentence: TaggedSentence) -> Iterator[Change]:
    """A past event's only hour, where the sentence says more than when it was."""
    found = _CLOCK.search(sentence.unquoted)
    if not found or sentence.bare[found.start()] == "\0":
        return
    before, after = sentence.bare[: found.start()], sentence.bare[found.end() :]
    verb = sentence.finite_verb(0, len(sentence.tokens))
    if verb is None or not sentence.is_past(verb) or re.search(_HOUR, before + after) or after.startswith(" \0"):
        return
    # The zone would be left without its hour.
    if re.search(rf"\b{_ZONE}\b", after):
        return
    if _HOUR_IS_NEWS.search(before + after) or _COUNTS_FROM_IT.search(sentence.sequel):
        return
    if not _DAY.search(before + after) and not re.match(" (?:at|in|near) (?:the )?[A-Z]", after):
        return
    if not before:
        comma = re.match(",? ", after)
        if comma and not re.match(",? (?:and|or|to) ", after):
            yield Change(sentence.at(0, found.end() + comma.end()), "time")
        return
    last = sentence.word_at(found.start()) - 1
    follows_a_day = any(day.end() >= len(before) - 3 for day in _DAY.finditer(before))
    # "It began at 8 p.m. on Friday" has no other news.
    has_more = len(re.findall(r"\w+", before + after)) >= 8 and not re.match(r"(?:It|This|That) ", before)
    closes_up = (follows_a_day and re.match(r"\.$|, ", after)) or re.match(
        r" (?:on|in|at|near|off|today|yesterday|this|[A-Z][a-z]+day)\b", after
    )
    ends_it = after == "." and sentence.tags[last] in NOMINALS
    if has_more and (closes_up or ends_it) and (follows_a_day or sentence.tags[last] in NOMINALS + MAIN_VERBS):
        yield Change(sentence.where(found), "time")


def needless_times(sentence: TaggedSentence) -> Iterator[Change]:
    """An hour comes before the zone that it holds."""
    if not re.search(r"\d", sentence.bare):
        return
    yield from _clock_time(sentence)
    for found in _LOCAL_TIME.finditer(sentence.unquoted):
        # Beside another zone, it says which is which.
        rest = sentence.plain[: found.start()] + sentence.plain[found.end() :]
        # "p.m." would be left with two stops.
        is_last = sentence.plain[found.end() :] == "." and sentence.plain[found.start("cut") - 1] == "."
        has_another = re.search(rf"\b{_ZONE}\b", rest) or _ZONED_HOUR.search(
            re.sub(r"\(.*?\)", "", sentence.surroundings)
        )
        # The day that follows may be the bracket's.
        is_dated_by_it = _DAY.match(sentence.plain, found.end() + len(" on "))
        if sentence.bare[found.start()] != "\0" and not (has_another or is_last or is_dated_by_it):
            yield Change(sentence.where(found, "cut"), "time")
    yield from (Change(sentence.where(found), "time") for found in _WEEKDAY_BY_ITS_DATE.finditer(sentence.bare))
