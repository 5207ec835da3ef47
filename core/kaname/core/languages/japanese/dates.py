"""Dates that a Japanese sentence writes out."""

import datetime
import re

from kaname.core.languages.folding import narrow
from kaname.core.languages.japanese.day_counts import COUNTS
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.relative_dates import in_the_width_of, relative_dates
from kaname.core.languages.japanese.tense import side_at
from kaname.core.languages.parts import RelativeDate, WrittenDate
from kaname.core.languages.timeline import YearClues
from kaname.core.model.edits import Change, Span

__all__ = ["dates", "relative_dates", "with_year", "year_clues"]

_DAY = rf"(?P<day>\d\d?)日(?!{COUNTS})"
_DATE = re.compile(
    rf"""(?<![\d.,第泊])(?=[\d昨去前翌来今同先再平令昭きあ本明年半数一二三四五])(?:
        (?:(?P<year>[12]\d{{3}})年)?(?P<month>\d\d?)月(?:(?P<of_month>\d\d?)日)?
      | (?P<only_year>[12]\d{{3}})年
      | {_DAY}
      | (?:[昨去前翌来今同先]|再来|(?:平成|令和|昭和)[\d元]+)[年月](?:\d\d?月)?(?:\d\d?日)?
      | [昨今本明]日 | きょう | きのう | あす | 年[明末始] | [\d半数一二三四五]+(?:年|[かカヶ]月|週間)[前後]
    )""",
    re.VERBOSE,
)
_AFTER_A_DAY = re.compile(r"[、,。(午朝昼夕夜未]|[早深][朝夜]|に(?![\d数]+[回本便度])|から|まで")
_YEAR = re.compile(r"(?<!\d)([12]\d{3})年")
_NOT_THE_ARTICLES_YEAR = re.compile(
    r"[昨去前翌来同毎例]年|(?:平成|令和|昭和|大正)[\d元]|(?<!\d)\d\d?年[前後\d]|周年|旧暦"
)
# In characters: about a sentence, which is how long a year that was given holds.
_LOOK_BACK = 80


def _number(written: str | None) -> int | None:
    return int(written) if written else None


def year_clues(sentence: PhrasedSentence, date: Span) -> YearClues | None:
    nearby = narrow(sentence.text[max(sentence.span.start - _LOOK_BACK, 0) : date.end])
    if _NOT_THE_ARTICLES_YEAR.search(nearby):
        return None
    return YearClues(side_at(sentence, *sentence.offsets(date)), frozenset(map(int, _YEAR.findall(nearby))))


def dates(sentence: PhrasedSentence) -> list[WrittenDate]:
    found = []
    for match in _DATE.finditer(sentence.plain):
        year, month = _number(match["year"] or match["only_year"]), _number(match["month"])
        day = _number(match["of_month"] or match["day"])
        # 2008年11月23日号 and 2008年11月23日生まれ are names of a kind.
        can_shorten = (
            match["of_month"]
            and sentence.bare[match.start()] != "\0"
            and not re.match("号|生|付|施行|現在|時点", sentence.plain[match.end() :])
            and not sentence.plain.endswith((")", "年", "暦", "この", "来る", "去る"), 0, match.start())
        )
        year_words = sentence.at(match.start(), match.start("month")) if can_shorten and year else None
        # 1日の利用者 and 30日以内 would count days.
        is_a_day = can_shorten and _AFTER_A_DAY.match(sentence.plain, match.end())
        month_words = sentence.at(match.start(), match.start("of_month")) if is_a_day else None
        # 今年5月3日 would not take a second year.
        is_yearless = month and day and not year and not sentence.plain.endswith(("年", "年の"), 0, match.start())
        found.append(WrittenDate(sentence.where(match), year, month, day, year_words, month_words, bool(is_yearless)))
    return found


def spelled_out(date: datetime.date) -> str:
    return f"{date.year}年{date.month}月{date.day}日"


def with_year(written: str, date: datetime.date, following: str) -> str:
    return in_the_width_of(written, f"{date.year}年" + f"{date.month}月" * ("月" not in written)) + written


def in_a_known_month(text: str, date: RelativeDate, is_same_day: bool) -> Change | None:
    found = re.match(r"\d+月(?=\d+日)", date.absolute or "")
    return Change(date.span, "absolute_date", (), found.string[found.end() :]) if found else None
