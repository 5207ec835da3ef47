"""A page's pieces, sorted by the way that they run, and without ruby."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from kaname.core.model.wrapping import UNSPACED
from kaname.core.readers.pdf.pieces import Box, Flow, Piece, turned

_READING = re.compile(r"[ぁ-ゖァ-ヺーゝゞ・﹅﹆•●◦\s]+")
_HAS_BASE = re.compile(r"[^ぁ-ゖ\s]")


@dataclass
class Page:
    # Left, top, right, bottom, as the pieces' boxes are.
    box: Box
    # The way that most of the text runs, and the size of most of its type.
    flow: Flow
    size: float
    pieces: list[Piece]


def usual_size(pieces: Iterable[Piece]) -> float:
    sizes: Counter[float] = Counter()
    for piece in pieces:
        sizes[piece.size] += len(piece.text)
    return max(sizes, key=sizes.__getitem__, default=1.0)


def _is_ruby(piece: Piece, pieces: list[Piece]) -> bool:
    """Small kana that lie against the upper side of larger type, which on a vertical line is its right."""
    for base in pieces:
        if piece.size < 0.68 * base.size:
            start, top, end, bottom = turned(piece.box, base.flow or Flow.RIGHT)
            distance = base.middle - (top + bottom) / 2
            is_beside = start < base.end and end > base.start and end - start < base.end - base.start + 2 * base.size
            if is_beside and 0.3 * base.size < distance < 1.1 * base.size and _HAS_BASE.search(base.text):
                return True
    return False


def _with_drop_capitals(pieces: list[Piece]) -> list[Piece]:
    kept: list[Piece] = []
    for piece in pieces:
        capital = kept[-1] if kept else piece
        is_large = (
            len(capital.text.lstrip('“"‘')) == 1 and capital.text[-1].isalpha() and capital.size > 1.9 * piece.size
        )
        is_beside = -piece.size < piece.start - capital.end < 1.5 * piece.size
        if is_large and is_beside and 0 < capital.middle - piece.middle + piece.size < capital.size:
            piece.text, piece.start = kept.pop().text + piece.text, capital.start
        kept.append(piece)
    return kept


def page_of(pieces: list[Piece], box: Box) -> Page:
    lengths = [0] * len(Flow)
    for piece in pieces:
        if piece.flow is not None:
            lengths[piece.flow] += len(piece.text)
    flow = Flow(lengths.index(max(lengths)))
    pieces = [each for piece in pieces for each in (piece.pair if piece.pair and piece.flow is not flow else [piece])]
    for piece in pieces:
        # Two or three digits set upright across a vertical line belong to that line.
        is_short = len(piece.text) <= 3 and flow is not Flow.RIGHT and not UNSPACED.search(piece.text)
        if piece.flow is None or is_short:
            piece.flow = flow
        piece.place(piece.flow)
    largest = max((piece.size for piece in pieces), default=0)
    ruby = {
        piece
        for piece in pieces
        if piece.size < 0.68 * largest and _READING.fullmatch(piece.text) and _is_ruby(piece, pieces)
    }
    pieces = _with_drop_capitals([piece for piece in pieces if piece not in ruby])
    return Page(box, flow, usual_size(pieces), pieces)
