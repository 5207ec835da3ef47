"""A page's lines in reading order, by cutting it at its gutters again and again.

A table has gutters too. What tells it from columns is the order of drawing, row by row, or its narrow cells.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from math import inf
from operator import attrgetter
from statistics import median

from kaname.core.model.wrapping import FULL_STOP, UNSPACED, unfinished
from kaname.core.readers.paragraphs import raised
from kaname.core.readers.pdf.pages import Page
from kaname.core.readers.pdf.pieces import Flow, Piece

_Interval = tuple[float, float]
_Band = list[Piece]

_ITEM_MARK = re.compile(r"\W|\(?\w{1,3}[.)）]|[\d.]{1,6}|\[\w{1,8}\]|[①-⑳]")
_HIRAGANA = re.compile("[ぁ-ん]")
_BY_START, _BY_MIDDLE = attrgetter("start"), attrgetter("middle")
_OPEN = [(-inf, inf)]
# In ems.
_NARROWEST_GUTTER = 0.7
_NARROWEST_COLUMN = 7
_CELL_GAP = 1.8


@dataclass(slots=True)
class Line:
    text: str
    start: float
    end: float
    middle: float
    size: float
    is_bold: bool
    is_row: bool
    # Lines of one column share this object.
    column: object
    # The column's edges around this line, and the usual distance between its page's lines, in ems.
    left: float = 0
    right: float = 0
    pitch: float = 0


def _bands(pieces: list[Piece]) -> list[_Band]:
    """From the top down, with clear space across the whole width between them."""
    bands: list[_Band] = []
    reach = -inf
    for piece in sorted(pieces, key=_BY_MIDDLE):
        half = 0.3 * piece.size
        if piece.middle - half > reach:
            bands.append([piece])
        else:
            bands[-1].append(piece)
        if piece.middle + half > reach:
            reach = piece.middle + half
    return bands


def _left_free(free: list[_Interval], band: _Band, narrowest: float) -> list[_Interval]:
    for piece in band:
        remaining = []
        for interval in free:
            start, end = interval
            if piece.start >= end or piece.end <= start:
                remaining.append(interval)
                continue
            if piece.start - start >= narrowest:
                remaining.append((start, piece.start))
            if end - piece.end >= narrowest:
                remaining.append((piece.end, end))
        free = remaining
    return free


def _is_aside(piece: Piece, band: _Band) -> bool:
    return piece.start > band[0].end or piece.end < band[0].start


def _zones(bands: list[_Band], em: float) -> list[tuple[list[_Band], list[_Interval]]]:
    """Runs of bands, each with the gutters that pass through all of it."""
    narrowest = _NARROWEST_GUTTER * em
    zones: list[tuple[list[_Band], list[_Interval]]] = []
    for band in bands:
        # Both margins are free as well, so a third interval is a gutter.
        if zones and len(zones[-1][1]) > 2 and len(free := _left_free(zones[-1][1], band, narrowest)) > 2:
            zones[-1][0].append(band)
            zones[-1] = zones[-1][0], free
        elif len(free := _left_free(_OPEN, band, narrowest) if len(band) > 1 else []) > 2 or not zones:
            zones.append(([band], free))
        elif len(zones[-1][1]) > 2:
            zones.append(([band], []))
        elif (
            _is_aside(band[0], last := zones[-1][0][-1]) and len(free := _left_free(_OPEN, last + band, narrowest)) > 2
        ):
            # The lines of two columns need not be level with each other.
            zones.append(([zones[-1][0].pop(), band], free))
        else:
            zones[-1][0].append(band)
    # Columns begin with the first lines that keep clear of their gutter, though these may not show it yet.
    zones = [each for each in zones if each[0]]
    for number in range(len(zones) - 1, 0, -1):
        (above, above_free), (zone, free) = zones[number - 1 : number + 1]
        while zone and above and len(free) > 2 and (len(above_free) <= 2 or len(above) < len(zone)):
            if len(narrowed := _left_free(free, above[-1], narrowest)) < len(free):
                break
            zone.insert(0, above.pop())
            zones[number] = zone, (free := narrowed)
    return [(zone, free[1:-1]) for zone, free in zones if zone]


def _is_running_text(side: list[Piece], em: float) -> bool:
    """Wide lines, most of which reach the same edge in mid-sentence."""
    rows = _bands(side)
    if len(rows) < 3:
        return False
    left, right = min(map(_BY_START, side)), max(piece.end for piece in side)
    widths = [sum(piece.end - piece.start for piece in row) for row in rows]
    ends = [max(row, key=_BY_START).text for row in rows]
    is_broken = 2 * sum(map(unfinished, ends)) > len(ends)
    # A table's cells start with capitals, and the lines of a sentence do not.
    is_cased = all(min(row, key=_BY_START).text[0].isupper() for row in rows)
    return is_broken and not is_cased and median(widths) > max(0.75 * (right - left), 1.4 * _NARROWEST_COLUMN * em)


def _are_columns(pieces: list[Piece], gutters: list[_Interval], em: float) -> bool:
    """Of prose, although they are drawn across the page like a table's rows."""
    edges = pairwise([-inf, *(start for start, _ in gutters), inf])
    strips = [[piece for piece in pieces if left <= piece.start < right] for left, right in edges]
    has_sentences = any(FULL_STOP.search(piece.text) for piece in pieces)
    # The last column may hold only what is left over.
    is_even = all(_is_running_text(strip, em) for strip in strips[:-1])
    return has_sentences and is_even and any(piece.end - piece.start > _NARROWEST_COLUMN * em for piece in strips[-1])


def _stacked(zone: list[_Band], gutter: float) -> list[list[_Band]]:
    """The zone, cut wherever the drawing has been to the right side and finishes all above before going on."""
    latest = list(accumulate((max(piece.index for piece in band) for band in zone), max))
    earliest = list(accumulate((min(piece.index for piece in band) for band in reversed(zone)), min))[::-1]
    has_left = list(accumulate((any(each.start < gutter for each in band) for band in reversed(zone)), max))[::-1]
    parts: list[list[_Band]] = [[]]
    has_right = False
    for number, band in enumerate(zone):
        if has_right and has_left[number] and latest[number - 1] < earliest[number]:
            parts.append([])
            has_right = False
        parts[-1].append(band)
        has_right = has_right or any(piece.start > gutter for piece in band)
    return parts


def _line(row: list[Piece], column: object) -> Line:
    main = row[0]
    text, end, is_row = main.text, main.end, False
    if len(row) > 1:
        row.sort(key=_BY_START)
        main = max(row, key=lambda piece: (piece.end - piece.start) * (3 if _HIRAGANA.search(piece.text) else 1))
        text, end = row[0].text, max(piece.end for piece in row)
        gaps = [(piece.start - before.end) / main.size for before, piece in pairwise(row)]
        for gap, (before, piece) in zip(gaps, pairwise(row), strict=True):
            is_wide = UNSPACED.search(before.text[-1] + piece.text[0])
            is_mark = before is row[0] and _ITEM_MARK.fullmatch(before.text)
            # A justified line with few words is stretched evenly.
            is_stretched = len(gaps) > 1 and gap < 4 and max(gaps) - min(gaps) < 0.25 and " " not in before.text
            if gap > _CELL_GAP and not is_mark and not is_stretched and piece.text[0] != "\u3000":
                text, is_row = text + "\t", True
            elif gap > (0.95 if is_wide else 0.12) and not (is_wide and before.text[-1] in "、。，．」）"):
                text += " " * (piece.text[0] != "\u3000")
            is_raised = piece.size < 0.85 * main.size and main.middle - piece.middle > 0.15 * main.size
            text += raised(piece.text) if is_raised else piece.text
    is_row = is_row or ". . . . ." in text or "......" in text
    return Line(
        text,
        row[0].start,
        end,
        main.middle,
        main.size,
        main.is_bold and row[0].is_bold and row[-1].is_bold,
        is_row,
        column,
    )


def _rows(bands: Sequence[_Band], column: object) -> Iterator[Line]:
    for band in bands:
        row = [anchor := band[0]]
        for piece in band[1:]:
            if piece.middle - anchor.middle > 0.55 * max(piece.size, anchor.size):
                yield _line(row, column)
                row, anchor = [], piece
            row.append(piece)
            anchor = piece if piece.size > anchor.size else anchor
        yield _line(row, column)


def _runs_on(band: _Band, below: _Band, gutter: _Interval, em: float) -> bool:
    """Whether a sentence reaches the gutter in this band, and goes on in the band below."""
    last = max((piece for piece in band if piece.end <= gutter[0]), key=_BY_START, default=None)
    if last is None or last.end < gutter[0] - 1.5 * em or last.end - last.start < _NARROWEST_COLUMN * em:
        return False
    is_prose = 6 * len(_HIRAGANA.findall(last.text)) > len(last.text) and unfinished(last.text)
    return is_prose and any(-1.5 * em < piece.start - last.start < 0.5 * em for piece in below)


def _is_cells(band: _Band, gutter: float, em: float) -> bool:
    is_narrow = all(piece.end - piece.start < _NARROWEST_COLUMN * em and unfinished(piece.text) for piece in band)
    return is_narrow and any(each.start < gutter for each in band) and any(each.start > gutter for each in band)


def _tiers(zone: list[_Band], gutters: list[_Interval], em: float) -> float | None:
    """The gutter between two tiers of Japanese prose, however they are drawn and whatever tables stand beside them.

    A table's cell may hold sentences too, but none of them runs on from one row into the next.
    """
    for gutter in gutters:
        middle = sum(gutter) / 2
        running = [_runs_on(band, below, gutter, em) for band, below in pairwise(zone)]
        if sum(running) < 2 or not any(FULL_STOP.search(piece.text) for band in zone for piece in band):
            continue
        beyond = [piece for band in zone for piece in band if piece.start > middle]
        if not any(piece.end - piece.start > _NARROWEST_COLUMN * em for piece in beyond):
            continue
        ends = list(accumulate(map(len, _stacked(zone, middle))))[:-1]
        in_prose = [end for end in ends if not _is_cells(zone[end - 1], middle, em)]
        if (ends and not in_prose) or sum(running[end - 1] for end in in_prose) >= max(2, len(in_prose) / 4):
            return middle
        if not ends and _is_cells(zone[0], middle, em):
            return middle
    return None


def _by_tiers(zone: list[_Band], gutter: float, em: float, column: object) -> Iterator[Line]:
    """A table across both tiers stands apart from them."""
    groups = [(is_cells, list(bands)) for is_cells, bands in groupby(zone, lambda band: _is_cells(band, gutter, em))]
    for is_table, parts in groupby(groups, lambda group: group[0] and len(group[1]) > 1):
        bands = [band for _, part in parts for band in part]
        if is_table:
            yield from _rows(bands, column)
            continue
        for is_first in (True, False):
            if side := [piece for band in bands for piece in band if (piece.start < gutter) is is_first]:
                yield from _ordered(side, em, object())


def _ordered(pieces: list[Piece], em: float, column: object) -> Iterator[Line]:
    for zone, gutters in _zones(_bands(pieces), em):
        if not gutters or (len(zone) == 1 and zone[0][-1].middle - zone[0][0].middle < 0.5 * em):
            yield from _rows(zone, column)
            continue
        if (tiers := _tiers(zone, gutters, em)) is not None:
            yield from _by_tiers(zone, tiers, em, column)
            continue
        inside = [piece for band in zone for piece in band]
        centre = (min(map(_BY_START, inside)) + max(piece.end for piece in inside)) / 2
        gutter = min(((start + end) / 2 for start, end in gutters), key=lambda place: abs(place - centre))
        left = [piece for piece in inside if piece.start < gutter]
        right = [piece for piece in inside if piece.start > gutter]
        parts = _stacked(zone, gutter)
        if len(parts) > 1 and not (len(parts) > len(zone) / 3 and _are_columns(inside, gutters, em)):
            for part in parts:
                yield from _ordered([piece for band in part for piece in band], em, column)
        elif _is_table(left, right, em):
            yield from _rows(zone, column)
        else:
            yield from _ordered(left, em, object())
            yield from _ordered(right, em, object())


def _is_table(left: list[Piece], right: list[Piece], em: float) -> bool:
    """One side is narrow cells, items' marks or a single row, each level with a line of the other."""
    is_one_row = len(_bands(right)) == 1
    # A column's last line may be all that is carried over to the next.
    if is_one_row and right[0].middle < left[0].middle + em and _is_running_text(left, em):
        return False
    return any(
        ((side is right and is_one_row) or all(piece.end - piece.start < _NARROWEST_COLUMN * em for piece in side))
        and all(any(abs(piece.middle - each.middle) < 0.5 * em for each in other) for piece in side)
        for side, other in ((left, right), (right, left))
    )


def lines_of(page: Page) -> tuple[list[Line], list[Line], list[Line]]:
    """Lines that run another way than the text and stand above it, the text's own, and the other strays."""
    flows = {flow: [piece for piece in page.pieces if piece.flow is flow] for flow in Flow}
    main = flows.pop(page.flow)
    top = min((piece.box[1] for piece in main), default=inf)
    above: list[Line] = []
    others: list[Line] = []
    for pieces in flows.values():
        # A horizontal headline over vertical text, or a vertical one beside horizontal text.
        leading = [piece for piece in pieces if piece.box[3] <= top + piece.size / 2 or piece.size > 1.3 * page.size]
        for lines, group in ((above, leading), (others, [piece for piece in pieces if piece not in leading])):
            lines += _ordered(group, page.size, object()) if group else ()
    return above, list(_ordered(main, page.size, object())), others
