"""The report and the copy as PDF, with their fonts embedded."""

import io
import threading

from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from kaname.core.exporters.blocks import Block
from kaname.core.exporters.characters import legible
from kaname.core.exporters.clean_copy import Copy, copy_blocks
from kaname.core.exporters.fonts import JAPANESE
from kaname.core.exporters.job import Job
from kaname.core.exporters.pdf_pages import Pages
from kaname.core.exporters.pdf_type import font_name, glyph
from kaname.core.exporters.report import report
from kaname.core.exporters.voice import Voice

# reportlab keeps its fonts for the whole process, and reads each through one cursor.
_LOCK = threading.Lock()


def _lacking(blocks: list[Block]) -> set[str]:
    return {each for each in set("".join(block.label + block.text for block in blocks)) if glyph(each).font is None}


def _file(blocks: list[Block], title: str, language: str, maker: str = "", picture: ImageReader | None = None) -> bytes:
    file = io.BytesIO()
    canvas = Canvas(file, A4, invariant=True, initialFontName=font_name(JAPANESE), lang=language)  # type: ignore[arg-type]
    canvas.setTitle(legible(title))
    canvas.setAuthor(maker)
    canvas.setCreator(maker)
    canvas.setSubject("")
    Pages(canvas, blocks, picture).flow()
    canvas.save()
    return file.getvalue()


def render(job: Job) -> bytes:
    # The copy has no graph, and need not wait for matplotlib's figures.
    from kaname.core.exporters import png

    return render_report(report(job), job, ImageReader(io.BytesIO(png.picture(job))))


def render_report(blocks: list[Block], voice: Voice, picture: ImageReader | None = None) -> bytes:
    with _LOCK:
        voice.lacking |= _lacking(blocks)
        # Under the title, where nobody can miss it.
        blocks[2:2] = [Block.of("notice", notice.worded(voice.translate)) for notice in voice.shortcomings]
        return _file(blocks, blocks[0].text, voice.language, "Kaname", picture)


def render_copy(copy: Copy, voice: Voice) -> bytes:
    blocks = copy_blocks(copy, voice)
    with _LOCK:
        voice.lacking |= _lacking(blocks)
        return _file(blocks, copy.name, voice.language)
