"""A Word file of paragraphs that are given as XML."""

import io
import re
import zipfile
from copy import deepcopy
from typing import Any
from xml.sax.saxutils import escape

import docx
from docx.document import Document
from docx.enum.section import WD_SECTION
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, Mm, Twips

from kaname.core.exporters.characters import legible
from kaname.core.exporters.word_styles import COLUMN_GAP, LINE_WIDTH, NUMBERING

_PAGE = (210, 297)
TEXT_WIDTH = Twips(LINE_WIDTH)
_MARGIN = Emu((Mm(_PAGE[0]) - TEXT_WIDTH) // 2)
_BREAKS = {"\n": "<w:br/>", "\t": "<w:tab/>"}
_BREAK = re.compile("([\n\t])")
# Without it Word sets “ ” … ※ ① in the Latin font, and at half their width.
_EAST_ASIAN = '<w:rFonts w:hint="eastAsia"/>'


def run(text: str, is_wide: bool, properties: str = "", tag: str = "t") -> str:
    properties = _EAST_ASIAN * is_wide + properties
    parts = (
        _BREAKS.get(part) or f'<w:{tag} xml:space="preserve">{escape(part)}</w:{tag}>'
        for part in _BREAK.split(text)
        if part
    )
    return f"<w:r>{properties and f'<w:rPr>{properties}</w:rPr>'}{''.join(parts)}</w:r>"


def field(instruction: str, shown: str, properties: str = "") -> str:
    """`shown` stands until the word processor works it out."""
    begin, separate, end = (
        f'<w:r><w:rPr>{properties}</w:rPr><w:fldChar w:fldCharType="{each}"/></w:r>'
        for each in ("begin", "separate", "end")
    )
    return (
        begin + run(f" {instruction} ", False, properties, "instrText") + separate + run(shown, False, properties) + end
    )


def paragraph(style_id: str, content: str, properties: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style_id}"/>{properties}</w:pPr>{content}</w:p>'


def _elements(xml: str) -> list[Any]:
    return list(parse_xml(f"<w:body {nsdecls('w')}>{xml}</w:body>"))


def blank(title: str, language: str, styles: str) -> Document:
    """The library's template, less all that it says of its own making."""
    document = docx.Document()
    relations = document.part.package.rels
    for key, relation in list(relations.items()):
        if relation.reltype in (RELATIONSHIP_TYPE.THUMBNAIL, RELATIONSHIP_TYPE.EXTENDED_PROPERTIES):
            del relations[key]
    properties = document.core_properties
    del properties._element[:]
    # The library refuses a longer one.
    properties.title, properties.language = legible(title)[:255], language
    document.styles.element[:] = _elements(styles)
    document.part.numbering_part.element[:] = _elements(NUMBERING)
    for setting in document.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")
    section = document.sections[0]
    section.page_width, section.page_height = map(Mm, _PAGE)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = _MARGIN
    return document


def number_pages(document: Document) -> None:
    document.sections[0].footer._element[:] = _elements(paragraph("Footer", field("PAGE", "1")))


def append(document: Document, paragraphs: str) -> None:
    """The library searches the whole body to add each paragraph, which is too slow for thousands."""
    end = document.element.body.sectPr
    for element in _elements(paragraphs):
        end.addprevious(element)


def append_section(document: Document, paragraphs: str, columns: int) -> None:
    """It goes on from where the last one ended. What follows the last such section opens a page."""
    append(document, paragraphs)
    end = document.element.body.sectPr
    section = deepcopy(end)
    section.start_type = WD_SECTION.CONTINUOUS
    section.find(qn("w:cols")).attrib.update({qn("w:num"): str(columns), qn("w:space"): str(COLUMN_GAP)})
    end.getprevious().set_sectPr(section)


def saved(document: Document) -> bytes:
    """With no dates, so that the same summary gives the same bytes."""
    package, result = io.BytesIO(), io.BytesIO()
    document.save(package)
    with zipfile.ZipFile(package) as dated, zipfile.ZipFile(result, "w") as undated:
        for name in dated.namelist():
            undated.writestr(zipfile.ZipInfo(name), dated.read(name), zipfile.ZIP_DEFLATED)
    return result.getvalue()
