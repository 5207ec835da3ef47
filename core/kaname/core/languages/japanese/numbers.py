"""The numbers of a Japanese text, in digits, in kanji or in both."""

import re

from kaname.core.languages.folding import narrow
from kaname.core.languages.numbers import Number, Phrases
from kaname.core.model.edits import Span

_DIGITS = "〇一二三四五六七八九"
_MULTIPLES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "億": 10**8, "兆": 10**12}
_COUNTER = "[人名円件棟戸台本隻便社校頭羽個回票席歳勝敗点位年月日時分秒%]|世帯|[かカヶケ][所月国]"
# Kanji make a number only before a counter: 八戸 and 千葉 are places, and 一部 is "some".
_NUMBER = re.compile(
    rf"""(?=[\d{_DIGITS}十百千])(?P<number>\d+(?:,\d{{3}}(?!\d))*(?:\.\d+)?(?:[十百千万億兆]+(?:\d+(?:,\d{{3}}(?!\d))*)?)*
        | (?<![数何])[{_DIGITS}十百千][{_DIGITS}十百千万億兆]{{0,15}}(?=[人円件棟台隻便頭票歳年月日%]|ドル|世帯))
    (?P<unit>(?:時間|[日年分]間|議席|{_COUNTER}|[A-Za-z]+|[ァ-ー]+)?)
    (?P<over>以上|余り?|あまり|近く|前後|程度|ほど|超|を超え)?""",
    re.VERBOSE,
)
_ROUGH = tuple(
    about + in_all for about in ("約", "およそ", "少なくとも") for in_all in ("", "計", "合計", "合わせて", "あわせて")
)
_OF_TIME = ("月", "日", "時", "分")
_EDGE = re.compile(r"[、。()\n]|,(?!\d)")


def _value(written: str) -> float:
    if written.isdecimal():
        return float(written)
    digits = written.translate(str.maketrans(_DIGITS, "0123456789", ","))
    total = group = 0.0
    for number, multiple in re.findall(r"(?=.)(\d+(?:\.\d+)?)?([十百千万億兆]?)", digits):
        if _MULTIPLES.get(multiple, 0) > 1000:
            total, group = total + ((group + float(number or 0)) or 1) * _MULTIPLES[multiple], 0
        else:
            group += float(number or bool(multiple)) * _MULTIPLES.get(multiple, 1)
    return round(total + group, 6)


def numbers(text: str) -> list[Number]:
    plain, found = narrow(text), []
    phrases = Phrases(plain, _EDGE)
    for match in _NUMBER.finditer(plain):
        span, value, unit = Span(*match.span("number")), _value(match["number"]), match["unit"].replace("名", "人")
        before = plain[max(span.start - 10, 0) : span.start]
        is_clock = before.endswith((":", "UTC+", "UTC-")) or plain.startswith(":", span.end)
        is_year = unit == "年" and (value > 1000 or before.endswith(("和", "平成", "大正", "明治")))
        is_rough = bool(match["over"] or before.endswith(_ROUGH))
        is_time = is_clock or is_year or unit in _OF_TIME
        found.append(Number(span, value, unit, is_rough, is_time, phrases))
    return found
