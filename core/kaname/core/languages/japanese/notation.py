"""2万7000 or 27,000, and the width of brackets."""

import re
from collections.abc import Iterator, Mapping

from kaname.core.languages.folding import narrow, widen
from kaname.core.languages.notation import ADDRESS, Notation, Rewrite, Wording, outside_quotations
from kaname.core.model.edits import Span

_MYRIADS = {"兆": 10**12, "億": 10**8, "万": 10**4, "": 1}
# All that may belong to a number, so that no part of one is taken for the whole.
_RUN = r"\d(?:[\d十百千万億兆]|[,.](?=\d))*"
_TO = "[〜~\\-‐–―−ー]|から|ないし"
_SERIES = re.compile(f"{_RUN}(?:(?:{_TO}|[、・/:対]){_RUN})*")
_ONE_OR_A_RANGE = re.compile(f"({_RUN})(?:(?:{_TO})({_RUN}))?")
_GROUP = r"(?:[1-9],\d{3}|[1-9]\d{0,3}|[1-9]千)"
_IN_MYRIADS = re.compile(f"(?=.*[万億兆])(?:({_GROUP})兆)?(?:({_GROUP})億)?(?:({_GROUP})万)?({_GROUP})?")
_IN_FIGURES = re.compile(r"[1-9]\d{0,2}(?:,\d{3}){1,4}|[1-9]\d{3,14}")
# Bare digits are an amount only before one of these. Otherwise they may be a year, a model or a telephone number.
_COUNTER = re.compile(
    """[人名円件棟戸台本隻頭羽匹個枚冊票席社校店通食床発点歩倍株] | 世帯 | 部(?!隊) | 回(?!線)
      | [かカヶケ箇][所国] | 時間 | 平方 | 立方
      | ドル | ユーロ | ウォン | ポンド | ルピー | ルーブル | 元(?!年) | トン(?!ネル)
      | キロ | メートル | ヘクタール | リットル | グラム
      | (?:k?m|kg|ha|kW)(?![A-Za-z])""",
    re.VERBOSE,
)
_NO_AMOUNT_BEFORE = re.compile(
    r"(?:[A-Za-z第〒#№数何十百千万億兆〇一二三四五六七八九.\-‐−_/]|No\. |分の|番号[はが:]?)$"
)
_NO_AMOUNT_AFTER = re.compile("[号番系形型条便数何余〇一二三四五六七八九]|分の|[A-Z](?![a-zW])")
_YEAR_AND_NAME = re.compile(r"(?:19|20)\d\d(?!世帯|時間|平方|立方|.[以余超前程近分規])[一-鿿]{2}")
_PARTNERS = {")": "(", "]": "["}
_BRACKET = re.compile(r"[()\[\]]")
# f(x), and "Help (Live) Tour".
_WITHIN_LATIN = re.compile(r"[a-z]\([a-z, ]+\)|[A-Za-z] \([ -~]+\) [A-Za-z]")


def _value(written: str) -> int | None:
    """None for a decimal, a code with a leading zero, or an amount in other units, such as 1,200百万."""
    if _IN_FIGURES.fullmatch(written):
        return int(written.replace(",", ""))
    if not (found := _IN_MYRIADS.fullmatch(written)):
        return None
    groups = (int(each.replace(",", "").replace("千", "000")) for each in found.groups("0"))
    return sum(group * size for group, size in zip(groups, _MYRIADS.values(), strict=True))


def _written(value: int, style: str) -> str:
    """From 1億 on the units stay in either style, since nobody reads 3,000,000,000,000円."""
    separator = "," if style == "commas" else ""
    if separator and value < _MYRIADS["億"]:
        return f"{value:,}"
    groups = ((value // size % 10**4, unit) for unit, size in _MYRIADS.items())
    return "".join(f"{group:{separator}}{unit}" for group, unit in groups if group)


def _is_counted(text: str, amount: re.Match[str]) -> bool:
    """A year before a name only seems to be: 2005名古屋, 2006台湾."""
    return bool(_COUNTER.match(text, amount.end())) and not _YEAR_AND_NAME.match(text, amount.start())


def _amounts(text: str) -> Iterator[list[tuple[Span, int]]]:
    """Each alone, or with the other end of its range."""
    for series in _SERIES.finditer(text):
        found = _ONE_OR_A_RANGE.fullmatch(text, *series.span())
        if (
            not found
            or _NO_AMOUNT_BEFORE.search(text[: found.start()][-4:])
            or _NO_AMOUNT_AFTER.match(text, found.end())
        ):
            continue
        spans = [Span(*found.span(group)) for group in (1, 2) if found[group]]
        values = [value for span in spans if (value := _value(span.of(text)))]
        if len(values) < len(spans) or values != sorted(values):
            continue
        # In 2000〜3000万円 the last unit serves both ends, and 2000〜30,000人 must not come to look so.
        is_clear = values[0] >= _MYRIADS["万"] or values[-1] < _MYRIADS["万"]
        if is_clear and (not any(span.of(text).isdigit() for span in spans) or _is_counted(text, found)):
            yield list(zip(spans, values, strict=True))


def _numerals(wording: Wording, style: str) -> Iterator[Rewrite]:
    for amounts in _amounts(outside_quotations(narrow(wording.text))):
        rewrite = []
        for span, value in amounts:
            old, new = span.of(wording.text), _written(value, style)
            if new != narrow(old):
                rewrite.append((span, new if re.search("[0-9]", old) else widen(new)))
        yield rewrite


def _brackets(wording: Wording, width: str) -> Iterator[Rewrite]:
    text = wording.text
    plain, opened = narrow(text), list[int]()
    spared = [Span(*found.span()) for pattern in (ADDRESS, _WITHIN_LATIN) for found in pattern.finditer(text)]
    groups = []
    for found in _BRACKET.finditer(plain):
        if found[0] not in _PARTNERS:
            opened.append(found.start())
        elif opened and plain[opened[-1]] == _PARTNERS[found[0]]:
            groups.append([opened.pop(), found.start()])
        else:
            groups.append([found.start()])
    for places in (*groups, *([place] for place in opened)):
        # A bracket around an address is no part of it.
        if not any(span.start < places[0] < span.end - 1 for span in spared):
            marks = ((place, widen(plain[place]) if width == "full" else plain[place]) for place in places)
            yield [(Span(place, place + 1), mark) for place, mark in marks if mark != text[place]]


NOTATIONS: Mapping[str, Notation] = {"japanese_numerals": Notation(_numerals), "brackets": Notation(_brackets)}
