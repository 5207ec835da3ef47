"""PDF. A page holds characters at places, so lines, columns and paragraphs are all found by geometry."""

import threading
from collections.abc import Sequence
from contextlib import closing
from itertools import groupby
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from kaname.core.model.document import Document
from kaname.core.model.wrapping import unfinished
from kaname.core.readers.databases import exported_articles
from kaname.core.readers.heading import article_of
from kaname.core.readers.paragraphs import Paragraph, as_notes
from kaname.core.readers.pdf.characters import Hyphenation, garbled, ordinary
from kaname.core.readers.pdf.columns import Line, lines_of
from kaname.core.readers.pdf.fonts import lend_japanese_font
from kaname.core.readers.pdf.margins import remove_running_heads
from kaname.core.readers.pdf.pages import Page, page_of, usual_size
from kaname.core.readers.pdf.pieces import pieces_of
from kaname.core.readers.pdf.prose import measure, paragraphs_of, take_footnotes
from kaname.core.readers.pdf.streams import check_streams, is_cut_short
from kaname.core.readers.pdf.watermarks import hide_watermarks
from kaname.core.readers.source import Source, listed

# PDFium may be in use on one thread only, whatever the document.
_PDFIUM = threading.Lock()
# A scan may carry a stamp, a running head or a caption as text.
_MOST_CHARACTERS_ON_A_SCAN = 200
_TYPED_TEXT = {pdfium.FPDF_ANNOT_WIDGET: b"V", pdfium.FPDF_ANNOT_FREETEXT: b"Contents"}
# In a longer file, large type opens a chapter.
_MOST_PAGES_OF_CUTTINGS = 4
_FEWEST_OUTLINED_LETTERS = 50


def _spans(numbers: Sequence[int]) -> str:
    """2, 5–7"""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def _is_scanned(page: Any, characters: int) -> bool:
    """Whether a page with little text shows a large picture, or letters drawn as shapes."""
    if characters > _MOST_CHARACTERS_ON_A_SCAN:
        return False
    objects = (pdfium.FPDFPage_GetObject(page.raw, n) for n in range(pdfium.FPDFPage_CountObjects(page.raw)))
    if all(pdfium.FPDFPageObj_GetType(each) == pdfium.FPDF_PAGEOBJ_TEXT for each in objects):
        return False
    width, height = page.get_size()
    covered, strokes = 0.0, 0
    for drawn in page.get_objects():
        if drawn.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            # A picture within a form is measured in the form's own units.
            while drawn.container is not None:
                drawn = drawn.container
            left, bottom, right, top = drawn.get_bounds()
            covered += (right - left) * (top - bottom)
        elif drawn.type == pdfium.FPDF_PAGEOBJ_PATH:
            strokes += pdfium.FPDFPath_CountSegments(drawn)
    is_outlined = strokes > 20 * max(_FEWEST_OUTLINED_LETTERS, 5 * characters) or (not characters and strokes > 100)
    return is_outlined or covered > (0.15 if characters > 20 else 0.02 if characters else 0) * width * height


def _has_typed_text(page: Any) -> bool:
    """In a form's field or a box that was added to the page, which are no part of the page's own text."""
    for number in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, number)
        key = _TYPED_TEXT.get(pdfium.FPDFAnnot_GetSubtype(annotation))
        # Its length in UTF-16, which for a box that is ticked or not is a few bytes.
        length = pdfium.FPDFAnnot_GetStringValue(annotation, key, None, 0) if key else 0
        pdfium.FPDFPage_CloseAnnot(annotation)
        if length > 2 * len("Off\0"):
            return True
    return False


def _has_several_headlines(paragraphs: list[Paragraph]) -> bool:
    """As a newspaper's page has: type far larger than the text's, with prose above and below it."""
    prose = [number for number, each in enumerate(paragraphs) if not unfinished(each.text)]
    size = max(paragraphs, key=lambda each: len(each.text)).size
    inner = paragraphs[prose[0] : prose[-1]] if prose else []
    return any(each.size > 1.65 * size and len(each.text) > 4 and unfinished(each.text) for each in inner)


def _pages(document: Any, source: Source) -> list[Page]:
    pages: list[Page] = []
    scanned: list[int] = []
    unreadable: list[int] = []
    for number in range(1, len(document) + 1):
        source.checkpoint(number - 1, len(document) + 1)
        with closing(document[number - 1]) as page:
            hide_watermarks(page.raw)
            with closing(page.get_textpage()) as text_page:
                pieces = pieces_of(text_page.raw)
            source.count(characters := sum(len(piece.text) for piece in pieces))
            if _is_scanned(page, characters):
                scanned.append(number)
            if _has_typed_text(page.raw):
                source.note("unread_fields")
            left, bottom, right, top = page.get_bbox()
        for piece in pieces:
            piece.text = ordinary(piece.text)
        if lost := garbled(pieces):
            unreadable.append(number)
        # A cropped page keeps the text that was cut away, and a printer's marks.
        shown = [
            piece
            for piece in pieces
            if piece.box[2] > left and piece.box[0] < right and piece.box[3] > -top and piece.box[1] < -bottom
        ]
        pages.append(page_of([piece for piece in shown if piece not in lost], (left, -top, right, -bottom)))
    remove_running_heads(pages)
    if not any(page.pieces for page in pages) and (scanned or unreadable):
        raise source.error("garbled_pdf" if unreadable else "scanned_pdf")
    for code, numbers in (("scanned_pages", scanned), ("garbled_pages", unreadable)):
        if numbers:
            source.note(code, pages=_spans(numbers))
    return pages


def _paragraphs(pages: list[Page], source: Source) -> list[Paragraph]:
    body_size = usual_size(piece for page in pages for piece in page.pieces)
    text: list[Line] = []
    notes: list[Line] = []
    strays: list[Line] = []
    for page in pages:
        source.checkpoint(len(pages), len(pages) + 1)
        above, lines, others = lines_of(page)
        for group in (above, lines, others):
            measure(group)
        notes += take_footnotes(lines, body_size)
        strays += others
        text += above + lines
    hyphenation = Hyphenation([line.text for line in text])
    body, footnotes, rest = (paragraphs_of(group, hyphenation, body_size) for group in (text, notes, strays))
    return body + rest + as_notes(footnotes)


def read(source: Source) -> list[Document]:
    if is_cut_short(source.data):
        raise source.error("damaged_file", kind="PDF")
    check_streams(source)
    with _PDFIUM:
        lend_japanese_font()
        try:
            document = pypdfium2.PdfDocument(source.data)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                raise source.error("password_needed") from error
            raise
        with closing(document):
            if attached := [document.get_attachment(n).get_name() for n in range(document.count_attachments())]:
                source.note("unread_attachments", files=listed(attached))
            pages = _pages(document, source)
            title = document.get_metadata_value("Title")
    paragraphs = _paragraphs(pages, source)
    if not paragraphs and any(notice.code == "partly_damaged" for notice in source.notices):
        raise source.error("damaged_file", kind="PDF")
    if exported := exported_articles(paragraphs, source):
        return exported
    if paragraphs and len(pages) <= _MOST_PAGES_OF_CUTTINGS and _has_several_headlines(paragraphs):
        source.note("many_articles")
    return [article_of(paragraphs, source.path, title=title)]
