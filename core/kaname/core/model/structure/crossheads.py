"""Crossheads: a few words that end no sentence, and stand above prose."""

import re

from kaname.core.model.structure.lines import Line
from kaname.core.model.structure.lists import MARK
from kaname.core.model.wrapping import columns

_NUMBERED = re.compile(
    r"""(?P<dotted>[0-9０-９]{1,2}(?:[.．-][0-9０-９]{1,2})*)[.．]?(?:\s+(?=[^a-z\s\d])|(?<=[.．])(?=[^\x00-\x7f]))
      | 第\s?[0-9０-９一二三四五六七八九十]+\s?(?P<part>[部章節項])(?![ぁ-ん])
      | (?P<word>Part|Chapter|Section|Appendix)\ \w+ | (?P<roman>[IVX]{1,4}|[Ⅰ-Ⅻ])[.．\u3000]
      | (?P<bracket>[【＜<〈《])[^】＞>〉》]+[】＞>〉》]$ | (?P<hashes>\#{1,6}|={2,6})\ """,
    re.VERBOSE,
)
# A byline, a date, an address, a field, an aside, a quotation, or a sentence that breaks off.
_SOMETHING_ELSE = re.compile(
    r"""^(?:[a-z(（\[“"'‘>]|By\s) | [,;:、，：…]$ | [。@\t]|://|[a-z]{2}[.!?]\s|^\w{1,12}[:：]\s?\S*\d
      | \b\d{3}-\d{4}\b | \d{4}\s?[-/.年]\s?\d | \d,?\ \d{4}\b | \b(?:the|an?|of|and|or|to)$""",
    re.VERBOSE,
)
# Typed without its full stop.
_A_SENTENCE = re.compile(r"[はが].*(?:た|だ|です|ます|ません|いる|ある|する|ない|という)$|、.*、")
_WIDEST, _WIDEST_MARKED, _MOST_WORDS = 64, 100, 10
_MOST_STACKED = 3


def _style(line: Line) -> str:
    """Crossheads of one level share it."""
    if found := _NUMBERED.match(line.text):
        name = found.lastgroup or ""
        if name == "dotted":
            return f"number {len(re.split('[.．-]', found[name]))}"
        return name if name == "roman" else found[name]
    found = MARK.match(line.text)
    return (found["sign"] or ("number 1" if found["number"] else found.lastgroup) or "") if found else ""


def _could_be_one(line: Line) -> bool:
    text = line.text
    if not line.is_open and not (text[-1] in "」』?？" and MARK.match(text)):
        return False
    if line.kind or len(text) > _WIDEST_MARKED or not any(map(str.isalpha, text)):
        return False
    if style := _style(line):
        text = text.partition(" ")[2] if style.startswith("number") and text.isascii() else text.lstrip("(（")
        return columns(line.text) <= _WIDEST_MARKED and not _SOMETHING_ELSE.search(text)
    is_short = columns(text) <= _WIDEST and text.count(" ") < _MOST_WORDS
    return is_short and not _SOMETHING_ELSE.search(text) and not _A_SENTENCE.search(text)


def _found(lines: list[Line]) -> list[Line]:
    found: list[Line] = []
    stacked: list[Line] = []
    for line in lines:
        if _could_be_one(line):
            stacked.append(line)
        elif stacked:
            has_text = not line.is_open or line.kind or line.text.endswith((":", "："))
            # A sentence may break off into a formula, whether it is long or short.
            has_text = has_text or (columns(line.text) > _WIDEST_MARKED and bool(_style(stacked[-1])))
            stacked = stacked[:-1] if line.kind == "formula" and not _style(stacked[-1]) else stacked
            # More bare lines than two are a list, an address or verse.
            is_bare_run = sum(not _style(each) for each in stacked) >= _MOST_STACKED
            if has_text and line.kind != "licence":
                found += [each for each in stacked if _style(each) or not is_bare_run]
            stacked = []
    return found


def mark(lines: list[Line]) -> None:
    found = _found(lines)
    known = [line for line in lines if line.kind == "crosshead"]
    if not found and not known:
        return
    opening = next((line.start for line in lines if not line.is_open or line.kind == "item"), 0)
    # Bare words above all prose are a byline or a place, unless other sections follow, or they head a list.
    if not any(line.start > opening for line in found + known):
        heads_a_list = any(line.kind == "item" and line.start == opening for line in lines)
        found = [line for line in found if _style(line) or heads_a_list]
    # A file that marks its crossheads means its other short lines for something else.
    if len(known) > 2:
        found = [line for line in found if _style(line)]
    ranks = sorted({line.level for line in known})
    for line in known:
        line.level = ranks.index(line.level) + 1
    styles = list(dict.fromkeys(filter(None, map(_style, found))))
    for line in found:
        line.kind, style = "crosshead", _style(line)
        line.level = styles.index(style) + 1 if style else max(1, len(ranks))
    # Numbers say more than the size of the type does.
    for line in known + found:
        if (style := _style(line)).startswith("number") and (style != "number 1" or line.is_known) and len(ranks) < 2:
            line.level = max(line.level, int(style.split()[1]))
