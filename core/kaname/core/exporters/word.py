"""The report as a Word file, in whose summary each edit is a tracked change."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import count, pairwise
from typing import Any
from xml.sax.saxutils import escape

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm

from kaname.core.exporters import png
from kaname.core.exporters.blocks import ADDITIONS, CUTS, Block, Run, Style
from kaname.core.exporters.job import Job
from kaname.core.exporters.report import report
from kaname.core.exporters.word_styles import MARKS, style_id, styles

_PAGE, _MARGIN = (210, 297), 22
_BREAKS = {"\n": "<w:br/>", "\t": "<w:tab/>"}
_BREAK = re.compile("([\n\t])")


def _run(text: str, properties: str = "", tag: str = "t") -> str:
    parts = (
        _BREAKS.get(part) or f'<w:{tag} xml:space="preserve">{escape(part)}</w:{tag}>'
        for part in _BREAK.split(text)
        if part
    )
    return f"<w:r>{properties and f'<w:rPr>{properties}</w:rPr>'}{''.join(parts)}</w:r>"


def _tracked(job: Job, run: Run, numbers: Iterator[int]) -> str:
    if run.mark not in CUTS + ADDITIONS:
        return _run(run.text)
    tag, text_tag = ("del", "delText") if run.mark in CUTS else ("ins", "t")
    author = job.say("Editor") if run.mark in ("own", "own_cut") else "Kaname"
    return f'<w:{tag} w:id="{next(numbers)}" w:author="{author}">{_run(run.text, tag=text_tag)}</w:{tag}>'


def _paragraph(job: Job, block: Block, following: Style, numbers: Iterator[int]) -> str:
    """Only the summary is tracked. The marks under the sources are a record, which outlasts accepting."""
    if block.style == "summary":
        runs = [_tracked(job, run, numbers) for run in block.runs]
    else:
        runs = [_run(run.text, MARKS[run.mark]) for run in block.runs]
    if block.style in ("item", "option"):
        runs.insert(0, _run(f"{block.label or '•'}\t", MARKS["quiet"]))
    keep = "<w:keepNext/>" if block.style == "item" and following in ("detail", "quote") else ""
    return f'<w:p><w:pPr><w:pStyle w:val="{style_id(block.style)}"/>{keep}</w:pPr>{"".join(runs)}</w:p>'


def _elements(xml: str) -> list[Any]:
    return list(parse_xml(f"<w:body {nsdecls('w')}>{xml}</w:body>"))


def _blank(job: Job, title: str) -> Document:
    """The library's template, less all that it says of its own making."""
    document = docx.Document()
    relations = document.part.package.rels
    for key, relation in list(relations.items()):
        if relation.reltype in (RELATIONSHIP_TYPE.THUMBNAIL, RELATIONSHIP_TYPE.EXTENDED_PROPERTIES):
            del relations[key]
    properties = document.core_properties
    del properties._element[:]
    properties.title, properties.author, properties.language = title, "Kaname", job.language
    document.styles.element[:] = _elements(styles())
    for setting in document.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")
    section = document.sections[0]
    section.page_width, section.page_height = map(Mm, _PAGE)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(_MARGIN)
    number = f'<w:fldSimple w:instr="PAGE">{_run("1")}</w:fldSimple>'
    section.footer._element[:] = _elements(f'<w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr>{number}</w:p>')
    return document


def _undated(package: io.BytesIO) -> bytes:
    """The same summary gives the same bytes."""
    result = io.BytesIO()
    with zipfile.ZipFile(package) as dated, zipfile.ZipFile(result, "w") as undated:
        for name in dated.namelist():
            undated.writestr(zipfile.ZipInfo(name), dated.read(name), zipfile.ZIP_DEFLATED)
    return result.getvalue()


def render(job: Job) -> bytes:
    blocks, numbers = report(job, keeps_edits=True), count(1)
    document = _blank(job, blocks[0].text)
    # The library searches the whole body to add a paragraph, which is too slow for thousands.
    end = document.element.body.sectPr
    for block, following in pairwise([*blocks, blocks[0]]):
        if block.style == "figure":
            paragraph = document.add_paragraph()
            paragraph.paragraph_format.keep_with_next = True
            picture = paragraph.add_run().add_picture(io.BytesIO(png.picture(job)), Mm(_PAGE[0] - 2 * _MARGIN))
            picture._inline.docPr.set("descr", job.say("Graph"))
        end.addprevious(*_elements(_paragraph(job, block, following.style, numbers)))
    package = io.BytesIO()
    document.save(package)
    return _undated(package)
