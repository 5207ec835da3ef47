"""Lists: their items, how deep each is, and the lead-in that says what they are a list of."""

import re

from kaname.core.model.edits import Span
from kaname.core.model.structure.lines import Line
from kaname.core.model.wrapping import columns

MARK = re.compile(
    r"""(?: (?P<bullet>[•‣◦▪·]|[・･](?![・･])|[-*+–—－](?=\s))
          | (?P<sign>[●○◎■□◆◇▽▼▲△▶►★☆])(?![●○◎■□◆◇▽▼▲△★☆])
          | (?P<number>[0-9０-９]{1,2}(?:[.)](?=\s|[^\x00-\x7f０-９])|[．）、](?![0-9０-９])))
          | (?P<bracketed>[(（](?:[0-9０-９]{1,2}|[一二三四五六七八九十])[)）])
          | (?P<letter>[(（](?:[a-zア-オ]|[ivx]{2,4})[)）]|[a-z][.)](?=\s))
          | (?P<kana>[アイウエオカキクケコロハニホ](?:[.．)）]|(?=\s)))
          | (?P<circled>[①-⑳]) | (?P<one>一、)
        )\s*(?=\S)""",
    re.VERBOSE,
)
ANNOUNCES = re.compile(
    r"[:：]$|\b(?:the following|as follows|below)\b|\b[Tt]hese(?: \w+){0,2}\.$|(?:次|以下|下記)の|以下[をはに]"
)
# Not the stop of "Mr." or "U.S."
_NEXT_SENTENCE = re.compile(r"[。．！？](?![^「]*」)\s*(?=\S)|(?<=[a-z\d]{3})(?<!Prof)[.!?][\"”]? +(?=[A-Z])")
_WIDEST_ENTRY = 80


def _style(line: Line) -> str:
    """Items of one list share it."""
    found = MARK.match(line.text) if line.kind in (None, "item") else None
    if not found:
        return ""
    return found["sign"] or found.lastgroup or ""


def _is_short(line: Line) -> bool:
    return line.is_open and columns(line.text) <= _WIDEST_ENTRY


def _announces(line: Line) -> bool:
    return bool(ANNOUNCES.search(line.text[-60:]))


def mark(lines: list[Line]) -> None:
    styles = ["", *map(_style, lines), ""]
    if not any(styles) and not any(line.is_open for line in lines):
        return
    # The indent and the style of each list that is open, outermost first.
    open_lists: list[tuple[int, str]] = []
    for number, line in enumerate(lines):
        before, style, after = styles[number : number + 3]
        above = lines[number - 1] if number else None
        if line.kind or not above:
            is_item = not line.kind and bool(style) and style in ("bullet", after)
        elif style:
            is_led = above.kind != "item" and _announces(above)
            # Alone, ■ or "2." before a few words opens a section.
            is_item = style in ("bullet", before, after) or (line.indent, style) in open_lists[:-1]
            is_item = is_item or is_led or (bool(before or after) and not _is_short(line))
        else:
            is_item = _is_bare_item(lines, number, open_lists)
        if not is_item:
            open_lists.clear()
            continue
        place = line.indent, style
        if place in open_lists:
            del open_lists[open_lists.index(place) + 1 :]
        elif style or not open_lists:
            is_announced = above is not None and above.text.endswith((":", "："))
            while open_lists and open_lists[-1][0] >= line.indent and not is_announced:
                open_lists.pop()
            open_lists.append(place)
        line.kind, line.level = "item", len(open_lists)


def _is_bare_item(lines: list[Line], number: int, open_lists: list[tuple[int, str]]) -> bool:
    """Short lines under a lead-in are a list without marks. An indented line goes on with the item above it."""
    if not open_lists and not lines[number].is_open:
        return False
    above, line, *below = lines[number - 1 : number + 2]
    if line.text.endswith((":", "：")):
        return False
    if open_lists and open_lists[-1][1]:
        return line.indent > open_lists[-1][0] and line.text[0].isascii()
    if not _is_short(line):
        return False
    # Lines that go on in lower case are a paragraph that was wrapped.
    if any(each.text[0].islower() != line.text[0].islower() for each in below if _is_short(each)):
        return False
    return bool(open_lists) or (_announces(above) and any(_is_short(each) and not _style(each) for each in below))


def _lead_in(line: Line) -> Span:
    """The sentence that announces the list, or else the last before it."""
    starts = [0, *(found.end() for found in _NEXT_SENTENCE.finditer(line.text))]
    sentences = list(zip(starts, [*starts[1:], len(line.text)], strict=True))
    start, end = next((each for each in sentences[::-1] if ANNOUNCES.search(line.text, *each)), sentences[-1])
    return Span(line.start + start, line.start + len(line.text[:end].rstrip()))


def give_lead_ins(lines: list[Line]) -> None:
    """An inner item's lead-in is the item above it."""
    introduction = lead_in = None
    outer: list[Line] = []
    for line in lines:
        if line.kind == "item":
            while outer and outer[-1].level >= line.level:
                outer.pop()
            if introduction:
                lead_in = introduction.span if introduction.kind == "crosshead" else _lead_in(introduction)
                introduction = None
            line.head = outer[-1].span if outer else lead_in
            outer.append(line)
        elif line.kind in (None, "crosshead", "turn"):
            introduction = line
            outer.clear()
