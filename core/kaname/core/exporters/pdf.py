"""The report as a PDF on A4 pages, with its fonts embedded."""

import io
import threading
from itertools import pairwise
from typing import NamedTuple

from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from kaname.core.exporters import png
from kaname.core.exporters.blocks import ACCENT, COLOURS, INK, PAPER, RULE, WARNING, WARNING_PAPER, Block, Run, Style
from kaname.core.exporters.fonts import JAPANESE
from kaname.core.exporters.job import Job
from kaname.core.exporters.pdf_type import Piece, draw_line, font_name, glyph, set_lines
from kaname.core.exporters.report import report

# In points.
_MARGIN, _PADDING = 60, 6
_WIDTH, _TOP = A4[0] - 2 * _MARGIN, A4[1] - _MARGIN
_LEADING = 1.6
# A paragraph of no more lines than this is not split between pages.
_KEPT_LINES = 8
# reportlab keeps its fonts for the whole process, and reads each through one cursor.
_LOCK = threading.Lock()


class _Look(NamedTuple):
    size: float
    space_before: float
    indent: float = 0
    colour: str = INK
    # A bar down the left, and a tint behind.
    edge: str | None = None
    paper: str | None = None


_LOOKS: dict[Style, _Look] = {
    "title": _Look(20, 0, colour=ACCENT),
    "heading": _Look(12.5, 18, colour=ACCENT),
    "summary": _Look(11, 0, 12, edge=ACCENT, paper=PAPER),
    "notice": _Look(9, 4, 12, edge=WARNING, paper=WARNING_PAPER),
    "note": _Look(8.5, 3, colour=COLOURS["quiet"]),
    "figure": _Look(8.5, 3, colour=COLOURS["quiet"]),
    "item": _Look(10, 7, 28),
    "detail": _Look(8.5, 1, 28),
    "quote": _Look(8.5, 3, 36, edge=RULE),
    "option": _Look(9, 0, 170),
}


class _Pages:
    def __init__(self, canvas: Canvas, picture: ImageReader) -> None:
        self._canvas, self._picture, self._y = canvas, picture, _TOP
        width, height = picture.getSize()
        self._picture_height = _WIDTH * height / width

    def turn(self) -> None:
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
            self.turn()

    def _descend(self, look: _Look, height: float) -> None:
        self._y -= height
        left = _MARGIN if look.paper else _MARGIN + look.indent - 8
        for colour, width in ((look.paper, _WIDTH), (look.edge, 3 if look.paper else 1.5)):
            if colour:
                self._canvas.setFillColor(colour)
                # A little more, so that a viewer shows no seam between two lines.
                self._canvas.rect(left, self._y - 0.4, width, height + 0.4, stroke=0, fill=1)

    def _kept_height(self, block: Block, lines: list[list[Piece]]) -> float:
        look = _LOOKS[block.style]
        text = look.size * _LEADING * (len(lines) if len(lines) <= _KEPT_LINES else 2)
        return (
            look.space_before
            + text
            + 2 * _PADDING * bool(look.paper)
            + self._picture_height * (block.style == "figure")
        )

    def flow(self, blocks: list[Block]) -> None:
        paragraphs = [(block, _lines(block)) for block in blocks]
        for (block, lines), (following, its_lines) in pairwise([*paragraphs, paragraphs[0]]):
            is_tied = block.style == "heading" or (block.style == "item" and following.style in ("detail", "quote"))
            # A heading's item may be tied to a detail in its turn.
            spare = 50 * (block.style == "heading" and following.style == "item")
            self._make_room(self._kept_height(block, lines) + is_tied * self._kept_height(following, its_lines) + spare)
            self._draw(block, lines)

    def _draw(self, block: Block, lines: list[list[Piece]]) -> None:
        canvas, look = self._canvas, _LOOKS[block.style]
        self._y -= look.space_before
        if block.style == "figure":
            self._y -= self._picture_height
            canvas.drawImage(self._picture, _MARGIN, self._y, _WIDTH, self._picture_height)
        if look.paper:
            self._descend(look, _PADDING / 2)
        for number, line in enumerate(lines):
            self._make_room(look.size * _LEADING)
            self._descend(look, look.size * _LEADING)
            baseline = self._y + 0.45 * look.size
            if number == 0 and block.style in ("item", "option"):
                self._label(block, baseline)
            draw_line(canvas, line, _MARGIN + look.indent, baseline, look.size, look.colour)
        if look.paper:
            self._descend(look, _PADDING / 2)
        if block.style == "heading":
            canvas.bookmarkHorizontalAbsolute(block.text, self._y + 2 * look.size)
            canvas.addOutlineEntry(block.text, block.text)
            canvas.setFillColor(RULE)
            canvas.rect(_MARGIN, self._y, _WIDTH, 0.6, stroke=0, fill=1)
            self._y -= _PADDING

    def _label(self, block: Block, baseline: float) -> None:
        look = _LOOKS[block.style]
        (line,) = set_lines([Run(block.label or "•", "quiet")], _WIDTH)
        width = look.size * sum(piece.width for piece in line)
        left = _MARGIN + (look.indent - _PADDING - width if block.style == "item" else 0)
        draw_line(self._canvas, line, left, baseline, look.size, look.colour)


def _lines(block: Block) -> list[list[Piece]]:
    look = _LOOKS[block.style]
    runs = [Run(block.text, "strong")] if block.style in ("title", "heading") else block.runs
    return set_lines(runs, (_WIDTH - look.indent - 10 * bool(look.paper)) / look.size)


def render(job: Job) -> bytes:
    blocks, picture = report(job), ImageReader(io.BytesIO(png.picture(job)))
    with _LOCK:
        job.lacking |= {each for each in set("".join(block.text for block in blocks)) if glyph(each).font is None}
        # Under the title, where nobody can miss it.
        blocks[2:2] = [Block.of("notice", notice.worded(job.translate)) for notice in job.shortcomings]
        file = io.BytesIO()
        font = font_name(JAPANESE)
        canvas = Canvas(file, A4, invariant=True, initialFontName=font, lang=job.language)  # type: ignore[arg-type]
        canvas.setTitle(blocks[0].text)
        canvas.setAuthor("Kaname")
        canvas.setCreator("Kaname")
        canvas.setSubject("")
        pages = _Pages(canvas, picture)
        pages.flow(blocks)
        pages.turn()
        canvas.save()
    return file.getvalue()
