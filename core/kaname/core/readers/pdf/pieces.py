"""A page's text in pieces, each a stretch of one line with its place.

PDFium's own lines are right for most horizontal text, and a box for every character would cost several times
the extraction. So only a line whose rectangles show a step, a gap or a turn is looked into.
"""

import ctypes
import math
import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

import pypdfium2.raw as pdfium

from kaname.core.model.wrapping import UNSPACED
from kaname.core.readers.paragraphs import raised

# Left, top, right, bottom, with y growing downwards.
Box = tuple[float, float, float, float]

# PDFium ends a line with U+FFFE (U+0002 as a single character) in place of a hyphen.
_LINE = re.compile(r"[^\r\n\ufffe\x02 \u3000](?:[^\r\n\ufffe\x02]*[^\r\n \u3000])?")
_SPACE_BY_WIDE = re.compile(f" (?:(?={UNSPACED.pattern})|(?<={UNSPACED.pattern} ))")
_NUMBER_AFTER_A_WORD = re.compile(r"[0-9](?<=[^\n0-9(\[/$–-].)[0-9]?(?![0-9])")
_KANA = re.compile("[ぁ-ん]")
_BOLD = re.compile(rb"Bold|Black|Heavy|Medi(?!um)|CMBX")
# In ems. Wider than a space between words, narrower than a gutter.
WIDEST_SPACE = 0.9


class Flow(IntEnum):
    """The way that a line runs on the unrotated page. Vertical Japanese and a turned page are alike in this."""

    RIGHT = 0
    DOWN = 1
    LEFT = 2
    UP = 3


def turned(box: Box, flow: Flow) -> Box:
    """The box on the page turned so that lines of this flow run rightwards, each below the last."""
    left, top, right, bottom = box
    if flow is Flow.RIGHT:
        return box
    if flow is Flow.DOWN:
        return top, -right, bottom, -left
    return (-right, -bottom, -left, -top) if flow is Flow.LEFT else (-bottom, left, -top, right)


@dataclass(slots=True, eq=False)
class Piece:
    text: str
    box: Box
    size: float
    # None for a character alone, or a few set across a vertical line.
    flow: Flow | None
    # Its place in the page's text, which is mostly the order of drawing.
    index: int
    font: bytes = b""
    is_bold: bool = False
    is_unmapped: bool = False
    # Of a piece gathered from just two characters, these two: they may be neighbours on two vertical lines.
    pair: "tuple[Piece, Piece] | None" = None
    # Along its line and across it, once the page is turned.
    start: float = 0
    end: float = 0
    middle: float = 0

    def place(self, flow: Flow) -> None:
        self.start, top, self.end, bottom = turned(self.box, flow)
        self.middle = (top + bottom) / 2


def _union(one: Box, other: Box) -> Box:
    # Without min and max, since this runs for every character of some pages.
    left, top, right, bottom = one
    a, b, c, d = other
    return a if a < left else left, b if b < top else top, c if c > right else right, d if d > bottom else bottom


def _flow(one: Box, other: Box) -> Flow:
    across, down = other[0] + other[2] - one[0] - one[2], other[1] + other[3] - one[1] - one[3]
    if abs(across) >= abs(down):
        return Flow.RIGHT if across >= 0 else Flow.LEFT
    return Flow.DOWN if down > 0 else Flow.UP


class _Page:
    def __init__(self, handle: Any) -> None:
        self._handle = handle
        self._rectangle, self._matrix = pdfium.FS_RECTF(), pdfium.FS_MATRIX()
        self._sides = [ctypes.c_double() for _ in range(4)]
        self._font = ctypes.create_string_buffer(128)
        self.text = self._characters()
        self.pieces: list[Piece] = []
        # The last piece, while it is being gathered character by character, and where its text ends.
        self._open: Piece | None = None
        self._open_end = 0

    def _characters(self) -> str:
        """One for each of PDFium's indices."""
        count = max(0, pdfium.FPDFText_CountChars(self._handle))
        units = (ctypes.c_ushort * (2 * count + 1))()
        written = pdfium.FPDFText_GetText(self._handle, 0, count, units) if count else 1
        text = bytes(units)[: 2 * max(0, written - 1)].decode("utf-16-le", "surrogatepass")
        if len(text) == count:
            return text
        codes = (pdfium.FPDFText_GetUnicode(self._handle, index) for index in range(count))
        return "".join(chr(code) if 0 < code < 0x110000 else "\ufffd" for code in codes)

    def _box(self, index: int) -> Box:
        found = self._rectangle
        pdfium.FPDFText_GetLooseCharBox(self._handle, index, found)
        return found.left, -found.top, found.right, -found.bottom

    def _size(self, index: int) -> float:
        pdfium.FPDFText_GetMatrix(self._handle, index, self._matrix)
        scale = math.hypot(self._matrix.c, self._matrix.d)
        return abs(pdfium.FPDFText_GetFontSize(self._handle, index)) * scale or 1.0

    def _font_name(self, index: int) -> bytes:
        pdfium.FPDFText_GetFontInfo(self._handle, index, self._font, len(self._font), None)
        return self._font.value

    def _piece(self, start: int, stop: int, box: Box, size: float, flow: Flow | None) -> Piece:
        has_error = pdfium.FPDFText_HasUnicodeMapError
        is_unmapped = has_error(self._handle, start) == 1 and all(
            has_error(self._handle, self._inked(at)) == 1 for at in ((start + stop) // 2, stop - 1)
        )
        font = self._font_name(start)
        is_bold = bool(_BOLD.search(font) and _BOLD.search(self._font_name(stop - 1)))
        text = self.text[start:stop]
        if " " in text and not text.isascii():
            # PDFium takes the room left between Japanese and Latin letters for a space.
            is_generated = pdfium.FPDFText_IsGenerated
            text = _SPACE_BY_WIDE.sub(lambda space: " " * (not is_generated(self._handle, start + space.start())), text)
        indent = "\u3000" * (self.text[start - 1 : start] == "\u3000")
        self.pieces.append(piece := Piece(indent + text, box, size, flow, start, font, is_bold, is_unmapped))
        return piece

    def _add_run(self, start: int, stop: int, size: float, has_marks: bool = False) -> None:
        while start < stop and self.text[start].isspace():
            start += 1
        while start < stop and self.text[stop - 1].isspace():
            stop -= 1
        if start == stop:
            return
        first, last = self._box(start), self._box(stop - 1)
        box = _union(first, last)
        if stop - start <= 4 and max(box[2] - box[0], box[3] - box[1]) < 1.6 * size:
            self._add_character(start, stop, box)
            return
        if has_marks:
            self._raise_marks(start, stop, size)
        self._open = None
        self._piece(start, stop, box, size, _flow(first, last))

    def _raise_marks(self, start: int, stop: int, size: float) -> None:
        for number in _NUMBER_AFTER_A_WORD.finditer(self.text, start, stop):
            at = number.start()
            if self._size(at) < 0.85 * size and self._box(at)[3] < self._box(self._inked(at - 1))[3] - 0.15 * size:
                self.text = self.text[:at] + raised(number[0]) + self.text[number.end() :]

    def _add_character(self, start: int, stop: int, box: Box) -> None:
        """It lengthens the open piece, if it comes next on that piece's line."""
        piece = self._open
        if piece:
            flow = _flow(piece.box, box) if piece.flow is None else piece.flow
            _, top, end, bottom = turned(piece.box, flow)
            begin, upper, finish, lower = turned(box, flow)
            size = piece.size
            is_next = -0.6 * size < begin - end < WIDEST_SPACE * size and finish > end
            is_next = is_next and abs(upper + lower - top - bottom) < 0.7 * size
            if is_next and (piece.flow is not None or abs(self._size(start) - size) < 0.3 * size):
                self._lengthen(piece, start, stop, box, (begin - end) / size)
                if piece.flow is None and max(piece.box[2] - piece.box[0], piece.box[3] - piece.box[1]) > 1.6 * size:
                    piece.flow = flow
                return
        self._open, self._open_end = self._piece(start, stop, box, self._size(start), None), stop

    def _lengthen(self, piece: Piece, start: int, stop: int, box: Box, gap: float) -> None:
        text = self.text[start:stop]
        is_second = len(piece.text) == 1
        piece.pair = (replace(piece), replace(piece, text=text, box=box, index=start)) if is_second else None
        if text.isdigit() and self._size(start) < 0.8 * piece.size and self._is_raised(piece, box):
            text = raised(text)
        if (between := self.text[self._open_end : start]) and between != "\r\n":
            text = self._space(between, piece.text[-1] + text, gap) + text
        piece.text += text
        piece.box, self._open_end = _union(piece.box, box), stop

    def _is_raised(self, piece: Piece, box: Box) -> bool:
        _, top, _, bottom = turned(piece.box, piece.flow or Flow.RIGHT)
        _, upper, _, lower = turned(box, piece.flow or Flow.RIGHT)
        return top + bottom - upper - lower > 0.25 * piece.size

    def _space(self, between: str, around: str, gap: float) -> str:
        if "\u3000" in between:
            return "\u3000"
        return " " if " " in between and gap > 0.1 and not UNSPACED.search(around) and around[0] not in "-~" else ""

    def _add_each(self, start: int, stop: int) -> None:
        for index in range(start, stop):
            if not self.text[index].isspace():
                self._add_character(index, index + 1, self._box(index))

    def add_line(self, start: int, stop: int) -> None:
        if stop - start == 2 and self.text[start:stop].isascii():
            self._add_run(start, stop, self._size(start))
            return
        if stop - start <= 2:
            self._add_each(start, stop)
            return
        count = pdfium.FPDFText_CountRects(self._handle, start, stop - start)
        middle = self._inked((start + stop) // 2)
        size = self._size(middle)
        if count <= 1:
            self._add_run(start, stop, size)
            return
        _, upper, _, lower = self._box(middle)
        left, top, right, bottom = self._sides
        gaps, reach = [], None
        for number in range(count):
            pdfium.FPDFText_GetRect(self._handle, number, left, top, right, bottom)
            is_level = upper - 0.1 * size < -(top.value + bottom.value) / 2 < lower + 0.1 * size
            if not is_level or top.value - bottom.value > 2 * size or (reach and left.value < reach - size):
                self._add_each(start, stop)
                return
            if reach and left.value - reach > WIDEST_SPACE * size:
                gaps.append((left.value + reach) / 2)
            reach = right.value
        for gap in gaps:
            cut = bisect_left(range(stop), 2 * gap, start, key=self._double_centre)
            self._add_run(start, cut, self._usual_size(start, cut), has_marks=True)
            start = cut
        self._add_run(start, stop, self._usual_size(start, stop), has_marks=True)

    def _usual_size(self, start: int, stop: int) -> float:
        """Of three characters, since any one may be a note's mark or a word in another font."""
        # TeX sets Latin letters larger than the Japanese around them.
        if kana := _KANA.search(self.text, (start + stop) // 2, stop) or _KANA.search(self.text, start, stop):
            return self._size(kana.start())
        first, last = (self._size(self._inked(at)) for at in (min(start + 1, stop - 1), stop - 1))
        return first if first == last else sorted((first, last, self._size(self._inked((start + stop) // 2))))[1]

    def _inked(self, index: int) -> int:
        """A space that PDFium has added has no size of its own."""
        index = min(index, len(self.text) - 1)
        while index and self.text[index] == " ":
            index -= 1
        return index

    def _double_centre(self, index: int) -> float:
        left, _, right, _ = self._box(self._inked(index))
        return left + right


def pieces_of(text_page: Any) -> list[Piece]:
    page = _Page(text_page)
    for line in _LINE.finditer(page.text):
        page.add_line(*line.span())
    return page.pieces
