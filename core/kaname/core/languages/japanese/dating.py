"""When a sentence's event happened, and how a list writes that."""

import datetime
import re

from kaname.core.languages.event_dates import calendar_dates
from kaname.core.languages.japanese import rules
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.parts import EventDate
from kaname.core.model.edits import Change, Span

BULLET = "・"
_BEFORE = re.compile(r"(?:(?:現地|日本|[ァ-ー]{2,8}|[米英]国?(?:東部)?)時間[のでは]?|この|さる|去る|[翌昨今])?$")
_ZONE = r"(?:\([^()]{0,24}\))?"
_HOUR = re.compile(rf"{_ZONE}の?(?=午[前後]|正午|未明|早朝|朝(?![刊日鮮])|昼|夕方?(?!刊)|深夜|夜|\d{{1,2}}[時:])")
# After it the date says when. After any other particle or suffix it bounds a time, or describes a noun.
_WHEN = re.compile(
    rf"{_ZONE}(?:に(?![はもかま]|な[るっり]|予定)[、,]?|[、,]|(?=[^\d(ぁ-ゖ期付現時以中頃前後末間目度版号分初上下・~〜–-]))"
)
_BOUNDED = re.compile(r"(?:[\d~〜・–-]|から|と)$")
_UNTIL = re.compile(r"[^、。]{0,12}?(?:から|まで|以[降来])")


def date_label(date: EventDate, with_year: bool) -> str:
    parts = ((date.year if with_year else None, "年"), (date.month, "月"), (date.day, "日"))
    return "".join(f"{number}{unit}" for number, unit in parts if number) + "\u3000"


def _parse(text: str) -> ParsedSentence:
    return PhrasedSentence(text, Span(0, len(text)), rules)


def _dates_the_main_verb(sentence: ParsedSentence, start: int, end: int) -> bool:
    """県は3日、 does, whatever follows. Any other date goes with the first verb after it."""
    following = next((each for each in sentence.predicates if each.span.start >= sentence.span.start + end), None)
    follows_the_topic = sentence.plain[:start].rstrip("、,").endswith("は") and sentence.plain[end - 1] in "、,"
    return follows_the_topic or following is None or following.is_main


def event_dates(sentence: ParsedSentence, published: datetime.date | None) -> list[EventDate]:
    plain, found = sentence.plain, []
    for start, end, date, is_first in calendar_dates(sentence, published, _parse):
        before = _BEFORE.search(plain, max(start - 12, 0), start)
        opening, hour = before.start() if before else start, _HOUR.match(plain, end)
        when = None if hour else _WHEN.match(plain, end)
        # A month or a year just before a noun is part of it: 3月決算.
        when = when if when and (date.day or when[0]) else None
        cut, is_main = None, False
        if _BOUNDED.search(plain, max(opening - 2, 0), opening):
            pass
        elif hour and date.day:
            # The hour keeps its zone.
            has_a_zone = "時間" in plain[opening:start]
            cut = (
                None
                if hour[0].startswith("(")
                else Change(sentence.at(start if has_a_zone else opening, hour.end()), "date")
            )
            is_main = not _UNTIL.match(plain, hour.end()) and _dates_the_main_verb(sentence, opening, hour.end())
        elif when:
            cut, is_main = (
                Change(sentence.at(opening, when.end()), "date"),
                _dates_the_main_verb(sentence, opening, when.end()),
            )
            # 3日に行われた選挙 would be left with a verb that describes nothing.
            if not is_main and any(each.span.start == sentence.span.start + when.end() for each in sentence.predicates):
                cut = None
        if not cut and is_first and date.day and opening == start and not _BOUNDED.search(plain[:start][-2:]):
            cut = Change(sentence.at(start, end), "date", (), "同日")
        found.append(date._replace(cut=cut, is_main=is_main))
    return found
