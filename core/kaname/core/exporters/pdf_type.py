"""Setting a paragraph's lines in a PDF. reportlab's own paragraphs end lines in 「, and drop what a font lacks."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from kaname.core.exporters.blocks import COLOURS, Mark, Run
from kaname.core.exporters.characters import is_wide, stand_in
from kaname.core.exporters.fonts import JAPANESE, WESTERN, draws
from kaname.core.exporters.line_breaking import lines_of

# The heights of a mark's lines above the baseline, in ems.
_LINES: dict[Mark, tuple[float, ...]] = {
    "cut": (0.33,),
    "own_cut": (0.24, 0.42),
    "added": (-0.17,),
    "own": (-0.16, -0.29),
}


class Glyph(NamedTuple):
    # None if neither font has the character.
    font: str | None
    # In ems.
    width: float


class Piece(NamedTuple):
    text: str
    font: str | None
    mark: Mark
    width: float


_BEYOND_FOUR_DIGITS = re.compile("(?<=> <)[0-9A-F]{5,6}(?=>)")


class _Font(TTFont):
    def addObjects(self, doc: Any) -> None:
        """reportlab writes a code point where a PDF wants UTF-16, so that 𠮟 would be copied as ₹."""
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = _BEYOND_FOUR_DIGITS.sub(lambda code: _utf16(chr(int(code[0], 16))), stream.content)


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()


@cache
def font_name(path: Path) -> str:
    name = f"Kaname-{path.stem}"
    pdfmetrics.registerFont(_Font(name, str(path)))
    return name


@cache
def glyph(character: str, is_western: bool = False) -> Glyph:
    if character in "\n\t":
        return Glyph(font_name(JAPANESE), 0) if character == "\n" else glyph(" ")
    # A Japanese font gives quotation marks and dashes a whole em.
    is_too_wide = is_western and unicodedata.east_asian_width(character) == "A" and not character.isalpha()
    for path in (WESTERN, JAPANESE) if is_too_wide else (JAPANESE, WESTERN):
        if draws(path, character):
            return Glyph(font_name(path), pdfmetrics.stringWidth(character, font_name(path), 1))
    return Glyph(None, pdfmetrics.stringWidth(stand_in(character), font_name(JAPANESE), 1))


def set_lines(runs: Iterable[Run], ems: float) -> list[list[Piece]]:
    text, glyphs, marks = "", list[Glyph](), list[Mark]()
    for run in runs:
        is_western = not is_wide(run.text)
        text += run.text
        glyphs += [glyph(character, is_western) for character in run.text]
        marks += [run.mark] * len(run.text)
    widths, lines = [each.width for each in glyphs], list[list[Piece]]()
    for start, end in lines_of(text, widths, ems):
        lines.append([])
        for (font, mark), group in groupby(
            zip((each.font for each in glyphs[start:end]), marks[start:end], strict=True)
        ):
            stop = start + len(list(group))
            if words := text[start:stop].replace("\n", "").replace("\t", " "):
                lines[-1].append(Piece(words, font, mark, sum(widths[start:stop])))
            start = stop
    return lines


def draw_line(
    canvas: Canvas, line: list[Piece], x: float, y: float, size: float, colour: str, slack: float = 0
) -> None:
    """`slack` ems are shared among the gaps between its characters."""
    gap = slack * size / max(sum(len(piece.text) for piece in line) - 1, 1)
    for piece in line:
        ink = colour if piece.mark in ("plain", "strong") else COLOURS[piece.mark]
        canvas.setFillColor(ink)
        canvas.setFont(piece.font or font_name(JAPANESE), size)
        if piece.mark == "strong" or piece.mark in _LINES:
            canvas.setStrokeColor(ink)
            canvas.setLineWidth(size / (36 if piece.mark == "strong" else 18))
        # What is copied is the character, though its code is what is drawn.
        if piece.font is None:
            canvas.addLiteral(f"/Span <</ActualText <FEFF{_utf16(piece.text)}>>> BDC")
        # The font has no bold, so its letters are outlined as well as filled.
        shown = piece.text if piece.font else "".join(map(stand_in, piece.text))
        canvas.saveState()
        canvas.drawString(x, y, shown, mode=2 if piece.mark == "strong" else None, charSpace=gap)
        canvas.restoreState()
        if piece.font is None:
            canvas.addLiteral("EMC")
        for height in _LINES.get(piece.mark, ()):
            canvas.line(x, y + height * size, x + piece.width * size, y + height * size)
        x += piece.width * size + gap * len(piece.text)
