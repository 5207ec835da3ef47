"""Running heads and page numbers: what stands apart at a page's edge, and is a number or comes again."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from kaname.core.model.wrapping import UNSPACED, unfinished
from kaname.core.readers.pdf.pages import Page, usual_size
from kaname.core.readers.pdf.pieces import Flow, Piece, turned

# What a browser prints above and below a page: the time of printing, the address, and "1/1".
_ADDRESS = re.compile(r"(?:^|\s)(?:https?|file)://\S+")
_PAGE_COUNTER = re.compile(r"(?:^|\s)(?:\d+ ?/ ?\d+(?: ?ページ)?|(?:Page )?\d+ of \d+)(?:\s|$)")
_TIME_OF_PRINTING = re.compile(
    r"\d{1,4}[/.-]\d\d?[/.-]\d{1,4}(?:,? (?:午[前後] ?)?\d\d?:\d\d)?"
    r"|(?:\d ?月 ?\d\d? ?日|[A-Z][a-z]+ (?:\d\d?, )?\d{4}).{1,6}\d:\d\d"
)
_BROWSER_MARGIN = 0.07
_PAGE_NUMBER = re.compile(
    r"[-–—−‐－―(（\[\s]*(?:(?i:page|p\.)\s*)?(?:\d{1,4}|[ivx]{1,5}|[〇一二三四五六七八九十]{1,3})"
    r"(?:\s*(?:/|／|of)\s*\d{1,4})?\s*(?:ページ|頁)?[-–—−‐－―)）\]\s]*"
)
_NUMBER = re.compile(r"\d+")
_OUTER_NUMBER = re.compile(r"^\d{1,4}(?= )|(?<= )\d{1,4}$")
# As shares of the page. TeX's standard classes set the page number far in.
_MARGIN, _NUMBER_MARGIN = 0.14, 0.2
_SEARCHED = 0.35
_MOST_ROWS = 3


class _Row(NamedTuple):
    pieces: list[Piece]
    text: str
    # The edge, and roughly how far in from it.
    place: tuple[Flow, int]
    depth: float
    is_set_off: bool


def _rows_at(page: Page, edge: Flow, among: list[Piece]) -> Iterator[_Row]:
    """The outermost rows at the top of the page, when it is turned for this flow."""
    _, page_top, _, page_bottom = turned(page.box, edge)
    height = (page_bottom - page_top) or 1
    spans = []
    limit = page_top + _SEARCHED * height
    for piece in among:
        _, top, _, bottom = piece.box if edge is Flow.RIGHT else turned(piece.box, edge)
        if top < limit:
            spans.append((top, piece.index, bottom, piece))
    rows: list[tuple[float, float, list[Piece]]] = []
    for top, _, bottom, piece in sorted(spans):
        # Boxes are taller than their letters, and those of close lines overlap.
        slack = max(0, min(bottom - top - 0.7 * piece.size, 0.8 * piece.size)) / 2
        top, bottom = top + slack, bottom - slack
        if rows and top < rows[-1][1]:
            rows[-1] = rows[-1][0], max(bottom, rows[-1][1]), [*rows[-1][2], piece]
        elif len(rows) > 2 * _MOST_ROWS + 2:
            break
        else:
            rows.append((top, bottom, [piece]))
    gaps = [below[0] - above[1] for above, below in pairwise(rows)]
    leading = median_low(gaps[1:]) if len(gaps) > 2 else 0.6 * page.size
    outermost = []
    for (top, bottom, pieces), gap in zip(rows[:_MOST_ROWS], [*gaps, height], strict=False):
        size = max(piece.size for piece in pieces)
        if bottom - page_top > _NUMBER_MARGIN * height or bottom - top > 2 * size:
            break
        pieces.sort(key=lambda piece: piece.start)
        text = " ".join(piece.text.strip() for piece in pieces)
        is_set_off = gap > leading + 0.6 * page.size or size < 0.93 * page.size
        is_set_off = is_set_off or (pieces[0].flow is not page.flow and len(text) > 3)
        outermost.append(
            _Row(pieces, text, (edge, round((top - page_top) / 12)), (bottom - page_top) / height, is_set_off)
        )
    # A head of two lines is set off below its second.
    for number, row in enumerate(outermost):
        is_above_gap = any(each.is_set_off and each.depth < _MARGIN for each in outermost[number:])
        yield row._replace(is_set_off=True) if is_above_gap else row


def _edges(page: Page) -> Iterator[list[_Row]]:
    strays = [piece for piece in page.pieces if piece.flow is not page.flow]
    is_vertical = page.flow is not Flow.RIGHT and any(UNSPACED.search(piece.text) for piece in page.pieces[:20])
    for edge in Flow if is_vertical else (page.flow, Flow((page.flow + 2) % len(Flow))):
        yield list(_rows_at(page, edge, page.pieces))
    # What runs across the text's own lines is apart from it, however near.
    for edge in Flow if strays else ():
        yield list(_rows_at(page, edge, strays))


def _marks(row: _Row, page_number: int) -> set[tuple[object, ...]]:
    """What a running head shares with those on other pages: its words, or a number that keeps step with the page."""
    if not row.is_set_off and not _PAGE_NUMBER.fullmatch(row.text):
        return set()
    marks: set[tuple[object, ...]] = {(row.place, "words", row.text)}
    masked = _NUMBER.sub("#", row.text)
    for found in _NUMBER.finditer(row.text[:200]):
        marks.add((row.place, "numbered", masked, int(found[0]) - page_number))
    for number in _OUTER_NUMBER.findall(row.text):
        marks.add((row.place, "folio", int(number) - page_number))
    return marks


def _printed_by_a_browser(edges: Sequence[list[_Row]]) -> list[_Row]:
    """On a single page, nothing else shows that these lines are not the article's."""
    outermost = [edge[0] for edge in edges if edge and edge[0].depth < _BROWSER_MARGIN]
    apart = [row for row in outermost if row.is_set_off and unfinished(row.text)]
    addresses, counters = ([row for row in apart if sign.search(row.text)] for sign in (_ADDRESS, _PAGE_COUNTER))
    printed = addresses + counters
    for row in outermost:
        time = _TIME_OF_PRINTING.search(row.text)
        # A letterhead has a date and an address too, but no hour.
        if time and ((addresses and counters) or (":" in time[0] and (printed or len(row.pieces) > 1))):
            printed.append(row)
    # The page's title may have the upper margin to itself.
    return printed + [row for row in apart if addresses and counters and row.depth < _BROWSER_MARGIN / 2]


def remove_running_heads(pages: Sequence[Page]) -> None:
    body_size = usual_size(piece for page in pages[:20] for piece in page.pieces)
    rows = [list(_edges(page)) for page in pages]
    marks = {id(row): _marks(row, n) for n, edges in enumerate(rows) for edge in edges for row in edge}
    counts = Counter(mark for edges in rows for mark in {m for edge in edges for row in edge for m in marks[id(row)]})
    enough = 2 if len(pages) <= 5 else 3

    def is_running(row: _Row, page: Page) -> bool:
        size = max(piece.size for piece in row.pieces)
        if len(row.pieces) == len(page.pieces) and not _PAGE_NUMBER.fullmatch(row.text):
            return size < 0.93 * body_size and any(counts[mark] >= enough for mark in marks[id(row)])
        if _PAGE_NUMBER.fullmatch(row.text) and size < 1.3 * body_size:
            return row.is_set_off or any(counts[mark] >= enough for mark in marks[id(row)])
        if not row.is_set_off or row.depth > _MARGIN or not any(map(str.isalnum, row.text)):
            return False
        repeated = {mark[1] for mark in marks[id(row)] if counts[mark] >= enough}
        if size > 1.1 * body_size:
            # The first is the headline, and numbered ones are chapters.
            return "words" in repeated and page is not pages[0]
        # In the text's own type, a sentence is text, unless it stands out in the margin.
        return bool(repeated) and (size < 0.93 * body_size or unfinished(row.text) or row.depth < _MARGIN / 2)

    for page, edges in zip(pages, rows, strict=True):
        dropped = {piece for row in _printed_by_a_browser(edges) for piece in row.pieces}
        for edge in edges:
            for row in edge:
                if not is_running(row, page):
                    break
                dropped.update(row.pieces)
        page.pieces = [piece for piece in page.pieces if piece not in dropped]
