"""Dates in a Japanese sentence."""

import datetime
import re

from kaname.core.languages.folding import widen
from kaname.core.languages.passage import Passage
from kaname.core.languages.structure import RelativeDate, WrittenDate
from kaname.core.languages.timeline import months_later, nearest

# 3日間 and 4日ぶり count days, and 1日当たり is a rate.
_COUNTS = "[間目後前分中]|ぶり|振り|連続|以[上内]|[当あ]たり|平均|おき|ごと|程度|ほど|近く|余り|足らず|かけ|遅|早"
_DAY = rf"(?P<day>\d\d?)日(?!{_COUNTS})"
_DATE = re.compile(
    rf"""(?<![\d.,第])(?=[\d昨去前翌来今同先再平令昭きあ本明年半数一二三四五])(?:
        (?:(?P<year>[12]\d{{3}})年)?(?P<month>\d\d?)月(?:(?P<of_month>\d\d?)日)?
      | (?P<only_year>[12]\d{{3}})年
      | {_DAY}
      | (?:[昨去前翌来今同先]|再来|(?:平成|令和|昭和)[\d元]+)[年月](?:\d\d?月)?(?:\d\d?日)?
      | [昨今本明]日 | きょう | きのう | あす | 年[明末始] | [\d半数一二三四五]+(?:年|[かカヶ]月|週間)[前後]
    )""",
    re.VERBOSE,
)
_AFTER_A_DAY = re.compile(r"[、,。(午朝昼夕夜未]|[早深][朝夜]|に(?![\d数]+[回本便度])|から|まで")
_DAYS = {
    "一昨日": -2,
    "おととい": -2,
    "昨日": -1,
    "きのう": -1,
    "今日": 0,
    "きょう": 0,
    "本日": 0,
    "明日": 1,
    "あす": 1,
}
_TIMES = {"昨夜": (-1, "夜"), "昨晩": (-1, "夜"), "今朝": (0, "朝"), "けさ": (0, "朝"), "今夜": (0, "夜")}
_STEPS = {"一昨": -2, "昨": -1, "去": -1, "先々": -2, "先": -1, "今": 0, "来": 1, "再来": 2}
_RELATIVE = re.compile(
    rf"""(?P<word>{"|".join([*_DAYS, *_TIMES])})(?!香|的|では|まで[にの]?至|だい|\d)
      | (?<![以従将本未外由元伝出])(?P<step>{"|".join(_STEPS)})(?P<unit>[年月週])(?![\d]+年|[(])
      | (?<![\d.,第月年~〜・\-同翌約])(?<!から)(?<![日)][、,と]){_DAY}(?!に?[\d数]+[回本便人件個台往])""",
    re.VERBOSE,
)
_HAS_MONTH = re.compile(r"[\d先今来同]月")
_DURATION = re.compile("[のを]?(?:うち|延長|短縮|休|停止|拘留|勾留)|で[^、。]{0,6}[\\d終]")
# 平年より近畿は11日、北陸は8日遅かった: every figure of the list is a difference.
_COMPARED = re.compile("(?<!に)より|比べ")
_DIFFERENCE = re.compile(r"(?:[、,][^、,]{0,16}?\d日)*[、,]?(?:それぞれ|いずれも)?(?:[遅早長短多]|少な)[いくかれま]")


def _number(written: str | None) -> int | None:
    return int(written) if written else None


def dates(sentence: Passage) -> list[WrittenDate]:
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
        found.append(WrittenDate(sentence.where(match), year, month, day, year_words, month_words))
    return found


def _like(model: str, date: str) -> str:
    """In the width of the digits around it."""
    return widen(date) if re.search("[０-９]", model) and not re.search("[0-9]", model) else date


def with_year(written: str, date: datetime.date) -> str:
    return _like(written, f"{date.year}年" + f"{date.month}月" * ("月" not in written)) + written


def _absolute(found: re.Match[str], published: datetime.date) -> str | None:
    if word := found["word"]:
        days, time = _TIMES.get(word) or (_DAYS[word], "")
        date = published + datetime.timedelta(days)
        return f"{date.month}月{date.day}日{time}"
    if found["day"]:
        meant = nearest(published, None, int(found["day"]))
        return f"{meant.month}月{meant.day}日" if meant else None
    step = _STEPS[found["step"]]
    if found["unit"] == "月":
        year, month = months_later(published, step)
        return f"{month}月" if year == published.year else f"{year}年{month}月"
    # The year of 今年度 turns in April.
    is_fiscal = found.string.startswith("度", found.end())
    return f"{published.year + step - (is_fiscal and published.month < 4)}年" if found["unit"] == "年" else None


def _is_relative(found: re.Match[str]) -> bool:
    if not found["day"]:
        return True
    text, (start, end) = found.string, found.span()
    counts_days = _DURATION.match(text, end) or (_COMPARED.search(text, 0, start) and _DIFFERENCE.match(text, end))
    return 1 <= int(found["day"]) <= 31 and not _HAS_MONTH.search(text, 0, start) and not counts_days


def relative_dates(sentence: Passage, published: datetime.date | None) -> list[RelativeDate]:
    relative = []
    for found in filter(_is_relative, _RELATIVE.finditer(sentence.bare)):
        absolute = _absolute(found, published) if published else None
        relative.append(
            RelativeDate(sentence.where(found), absolute and _like(sentence.span.of(sentence.text), absolute))
        )
    return relative
