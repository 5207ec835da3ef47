"""Blocks flowed onto A4 pages."""

from itertools import pairwise
from typing import NamedTuple

from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from kaname.core.exporters.blocks import ACCENT, COLOURS, INK, PAPER, RULE, WARNING, WARNING_PAPER, Block, Run, Style
from kaname.core.exporters.characters import is_wide
from kaname.core.exporters.fonts import JAPANESE
from kaname.core.exporters.pdf_type import Piece, draw_line, font_name, set_lines

# In points.
_MARGIN, _PADDING = 60, 6
_WIDTH, _TOP = A4[0] - 2 * _MARGIN, A4[1] - _MARGIN
_LEADING = 1.6
# A paragraph of no more lines than this is not split between pages.
_KEPT_LINES = 8
# In ems. A Japanese line that lacks no more than this is spread to the margin.
_MOST_SLACK = 3


class _Look(NamedTuple):
    size: float
    space_before: float
    indent: float = 0
    colour: str = INK
    # A bar down the left, and a tint behind.
    edge: str | None = None
    paper: str | None = None
    is_strong: bool = False
    leading: float = _LEADING


_LOOKS: dict[Style, _Look] = {
    "title": _Look(17, 0, colour=ACCENT, is_strong=True, leading=1.4),
    "heading": _Look(12.5, 18, colour=ACCENT, is_strong=True),
    "summary": _Look(11, 0, 12, edge=ACCENT, paper=PAPER),
    "notice": _Look(9, 4, 12, edge=WARNING, paper=WARNING_PAPER),
    "note": _Look(8.5, 3, colour=COLOURS["quiet"]),
    "figure": _Look(8.5, 3, colour=COLOURS["quiet"]),
    "item": _Look(10, 7, 28),
    "detail": _Look(8.5, 1, 28),
    "quote": _Look(8.5, 3, 36, edge=RULE),
    "option": _Look(9, 0, 170),
    "headline": _Look(16, 0, is_strong=True, leading=1.45),
    "date": _Look(10, 4, colour=COLOURS["quiet"]),
    "contents": _Look(8.5, 12, colour=COLOURS["quiet"], is_strong=True),
    "entry": _Look(10, 1, 28),
    "story": _Look(13, 24, 28, is_strong=True, leading=1.45),
    "body": _Look(11, 8, leading=1.7),
    "bullet": _Look(11, 8, 15, leading=1.7),
    "dated": _Look(11, 8, leading=1.7),
    "sources": _Look(8.5, 20, colour=COLOURS["quiet"], is_strong=True),
    "source": _Look(8.5, 1, colour=COLOURS["quiet"]),
}
# These stay on the page of what follows them.
_HEADINGS = ("heading", "contents", "story", "sources")


def _width(line: list[Piece]) -> float:
    return sum(piece.width for piece in line)


def _label_line(block: Block) -> list[Piece]:
    label = "•" if block.style == "bullet" else block.label.strip() or "•"
    return set_lines([Run(label, "strong" if block.style in ("dated", "story") else "quiet")], _WIDTH)[0]


class Pages:
    def __init__(self, canvas: Canvas, blocks: list[Block], picture: ImageReader | None) -> None:
        self._canvas, self._blocks, self._picture, self._y = canvas, blocks, picture, _TOP
        width, height = picture.getSize() if picture else (1, 0)
        self._picture_height = _WIDTH * height / width
        # A timeline's dates stand in a column as wide as the longest.
        widest = max((_width(_label_line(block)) for block in blocks if block.style == "dated"), default=0)
        self._looks = _LOOKS | {"dated": _LOOKS["dated"]._replace(indent=(widest + 1) * _LOOKS["dated"].size)}
        # Among several stories a rule parts one from the next, and not a story from its sources.
        self._ruled = "story" if any(block.style == "entry" for block in blocks) else "sources"
        if self._ruled == "story":
            self._looks["sources"] = _LOOKS["sources"]._replace(space_before=5)

    def _turn(self) -> None:
        canvas = self._canvas
        canvas.addLiteral("/Artifact BMC")
        canvas.setFont(font_name(JAPANESE), 8)
        canvas.setFillColor(COLOURS["quiet"])
        canvas.drawCentredString(A4[0] / 2, _MARGIN / 2, str(canvas.getPageNumber()))
        canvas.addLiteral("EMC")
        canvas.showPage()
        self._y = _TOP

    def _make_room(self, height: float) -> None:
        if self._y - height < _MARGIN and self._y < _TOP:
            self._turn()

    def _descend(self, look: _Look, height: float) -> None:
        self._y -= height
        left = _MARGIN if look.paper else _MARGIN + look.indent - 8
        for colour, width in ((look.paper, _WIDTH), (look.edge, 3 if look.paper else 1.5)):
            if colour:
                self._canvas.setFillColor(colour)
                # A little more, so that a viewer shows no seam between two lines.
                self._canvas.rect(left, self._y - 0.4, width, height + 0.4, stroke=0, fill=1)

    def _kept_height(self, block: Block, lines: list[list[Piece]]) -> float:
        look = self._looks[block.style]
        text = look.size * look.leading * (len(lines) if len(lines) <= _KEPT_LINES else 2)
        return (
            look.space_before
            + text
            + 2 * _PADDING * bool(look.paper)
            + self._picture_height * (block.style == "figure")
        )

    def _lines(self, block: Block) -> list[list[Piece]]:
        look = self._looks[block.style]
        runs = [Run(block.text, "strong")] if look.is_strong else block.runs
        return set_lines(runs, (_WIDTH - look.indent - 10 * bool(look.paper)) / look.size)

    def flow(self) -> None:
        paragraphs = [(block, self._lines(block)) for block in self._blocks]
        for (block, lines), (following, its_lines) in pairwise([*paragraphs, *paragraphs[:1]]):
            is_tied = block.style in _HEADINGS or (block.style == "item" and following.style in ("detail", "quote"))
            # What is tied to it may be tied to something more in its turn.
            spare = 50 * (block.style == "heading" and following.style == "item") + 15 * (following.style == "sources")
            is_tied = is_tied or following.style == "sources"
            self._make_room(self._kept_height(block, lines) + is_tied * self._kept_height(following, its_lines) + spare)
            self._draw(block, lines)
        # A single page needs no number.
        if self._canvas.getPageNumber() > 1:
            self._turn()
        else:
            self._canvas.showPage()

    def _draw(self, block: Block, lines: list[list[Piece]]) -> None:
        canvas, look = self._canvas, self._looks[block.style]
        self._y -= look.space_before
        if block.style == self._ruled:
            self._rule(self._y + look.space_before / 2 if block.style == "story" else self._y + _PADDING / 2)
        if block.style == "figure" and self._picture:
            self._y -= self._picture_height
            canvas.drawImage(self._picture, _MARGIN, self._y, _WIDTH, self._picture_height)
        if look.paper:
            self._descend(look, _PADDING / 2)
        is_flush = block.style in ("body", "bullet", "dated") and is_wide(block.text)
        for number, line in enumerate(lines):
            self._make_room(look.size * look.leading)
            self._descend(look, look.size * look.leading)
            baseline = self._y + 0.45 * look.size
            if number == 0 and block.style in ("item", "option", "entry", "story", "bullet", "dated"):
                self._label(block, baseline)
            slack = (_WIDTH - look.indent) / look.size - _width(line)
            is_spread = is_flush and number + 1 < len(lines) and 0 < slack <= _MOST_SLACK
            draw_line(canvas, line, _MARGIN + look.indent, baseline, look.size, look.colour, slack * is_spread)
            if block.style == "entry":
                area = _MARGIN, self._y, _MARGIN + _WIDTH, self._y + look.size * look.leading
                canvas.linkAbsolute("", block.label, area, thickness=0)
        if look.paper:
            self._descend(look, _PADDING / 2)
        if block.style in ("heading", "story"):
            key = block.label or block.text
            canvas.bookmarkHorizontalAbsolute(key, self._y + (len(lines) * look.leading + 0.4) * look.size)
            canvas.addOutlineEntry(block.text, key)
        if block.style == "heading":
            self._rule(self._y)
        if block.style in ("heading", "headline"):
            self._y -= _PADDING

    def _rule(self, y: float) -> None:
        self._canvas.setFillColor(RULE)
        self._canvas.rect(_MARGIN, y, _WIDTH, 0.6, stroke=0, fill=1)

    def _label(self, block: Block, baseline: float) -> None:
        look, line = self._looks[block.style], _label_line(block)
        left = look.indent - _PADDING - look.size * _width(line) if block.style in ("item", "entry") else 0
        draw_line(self._canvas, line, _MARGIN + left, baseline, look.size, look.colour)
