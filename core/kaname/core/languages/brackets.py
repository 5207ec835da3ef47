"""Pairing brackets and quotation marks, as carelessly as they are really typed."""

import re
from collections import deque
from collections.abc import Iterable

from kaname.core.model.edits import Span

_OPENER_OF = dict(zip("」』｣）)】〕］]》〉”〟", "「『「((【〔[[《〈“〝", strict=True)) | {"''": "“"}
_SAME_OPENER = {"（": "(", "［": "[", "｢": "「", "``": "“", '"': "“", "＂": "“", "'": "‘", "`": "‘"}
# A search skips quickly to a pattern's first character only if that is a literal or a set, or each choice's a literal.
_MARK = re.compile("[「『｢（(【〔［\\[《〈“‘〝」』｣）)】〕］\\]》〉”’〟\"＂'`\n](?:(?<=`)`|(?<=')')?")
_OPEN_OR_CLOSE = frozenset(["'", "’", '"', "＂"])
_BEFORE_OPENING = frozenset('([{“‘"—–-/')
_QUOTATION_MARKS = frozenset("「『｢“‘〝\"＂'`")
# An opener whose closer is further off than this was left open by mistake.
_LONGEST = 1200


def _opener_closed_by(mark: str, before: str, after: str, is_open: bool) -> str | None:
    """The kind of opener that the mark closes: None if it opens one, and "" for an apostrophe."""
    opens = (not before.strip() or before in _BEFORE_OPENING) and bool(after.strip())
    if mark in ("'", "’"):
        if opens and mark == "'":
            return "" if after.isdigit() else None
        return "" if after.isalnum() else "‘"
    unspaced_opening = not is_open and after.isalnum() and not before.isdigit()
    return None if (opens and not (is_open and before == "—")) or unspaced_opening else "“"


def pair(text: str) -> tuple[list[Span], list[int]]:
    """The outermost pairs, marks included, and the places of marks without a partner. No pair spans lines."""
    pairs: list[Span] = []
    strays: list[int] = []
    stack: deque[tuple[str, int]] = deque()
    # How many of each kind the stack holds, so that no mark has to search it.
    depth: dict[str, int] = {}
    for found in _MARK.finditer(text):
        mark, (start, end) = found[0], found.span()
        while stack and (mark == "\n" or start - stack[0][1] > _LONGEST):
            kind, place = stack.popleft()
            depth[kind] -= 1
            strays.append(place)
        if mark == "\n":
            continue
        if mark in _OPEN_OR_CLOSE:
            closes = _opener_closed_by(mark, text[start - 1 : start], text[end : end + 1], bool(depth.get("“")))
        else:
            closes = _OPENER_OF.get(mark)
        if closes is None:
            kind = _SAME_OPENER.get(mark, mark)
            depth[kind] = depth.get(kind, 0) + 1
            stack.append((kind, start))
        elif depth.get(closes):
            while (opener := stack.pop())[0] != closes:
                depth[opener[0]] -= 1
                strays.append(opener[1])
            depth[closes] -= 1
            while pairs and pairs[-1].start > opener[1]:
                pairs.pop()
            pairs.append(Span(opener[1], end))
        elif closes not in ("", "‘"):
            strays.append(start)
    return pairs, sorted(strays + [start for _, start in stack]) if strays or stack else []


def is_quoted(text: str, span: Span) -> bool:
    return text[span.start] in _QUOTATION_MARKS


def overwritten(text: str, spans: Iterable[tuple[int, int]], filler: str) -> str:
    """A copy of the same length, in which patterns cannot see what the spans held."""
    pieces: list[str] = []
    position = 0
    for start, end in spans:
        pieces += text[position:start], filler * (end - start)
        position = end
    return "".join(pieces) + text[position:]
