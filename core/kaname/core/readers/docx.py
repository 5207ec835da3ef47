"""Word documents, as they read with every tracked change accepted."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from kaname.core.base.messages import KanameError
from kaname.core.model.document import Document
from kaname.core.readers.articles import articles_in
from kaname.core.readers.formats import COMPOUND, OFFICE, documents_in, format_of
from kaname.core.readers.formulas import on_one_line, spaced
from kaname.core.readers.package import Package
from kaname.core.readers.paragraphs import Kind, Paragraph, as_notes, raised, table_row
from kaname.core.readers.source import Source
from kaname.core.readers.word_fields import (
    in_symbol_font,
    is_contents_style,
    kind_of_style,
    level_of_style,
    shown_by_code,
    symbol,
)
from kaname.core.readers.xml_trees import Element, attribute, child, descendant, tag_of, text_in

_NOT_TEXT = {"del", "moveFrom", "rt", "pPr", "rPr", "sdtPr", "sectPr", "tblPr", "trPr", "tcPr", "binData", "delText"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_DEFAULT_SIZE = 10.5
_PARAGRAPHS_PER_CHECKPOINT = 500


class _Look(NamedTuple):
    kind: Kind = Kind.BODY
    size: float = _DEFAULT_SIZE
    is_hidden: bool = False
    is_raised: bool = False
    is_lifted: bool = False
    is_struck: bool = False
    is_bold: bool = False
    is_in_capitals: bool = False
    is_symbol: bool = False
    level: int = 1


def _value(element: Element | None, path: str) -> str:
    return attribute(child(element, path), "val")


def _with_properties(look: _Look, properties: Element | None) -> _Look:
    for each in () if properties is None else properties:
        tag = tag_of(each)
        is_on = attribute(each, "val") not in ("0", "false", "off")
        if tag == "vanish":
            look = look._replace(is_hidden=is_on)
        elif tag == "b":
            look = look._replace(is_bold=is_on)
        # Writers set both of a pair, one of them off.
        elif tag in ("strike", "dstrike"):
            look = look._replace(is_struck=is_on or (tag == "dstrike" and look.is_struck))
        elif tag in ("caps", "smallCaps"):
            look = look._replace(is_in_capitals=is_on or (tag == "smallCaps" and look.is_in_capitals))
        elif tag == "rFonts" and (font := attribute(each, "ascii") or attribute(each, "hAnsi")):
            look = look._replace(is_symbol=font == "Symbol")
        elif tag == "vertAlign":
            look = look._replace(is_raised=attribute(each, "val") == "superscript")
        elif tag == "position":
            look = look._replace(is_lifted=attribute(each, "val")[:1] in set("123456789"))
        elif tag == "sz" and (half_points := attribute(each, "val")).isdecimal():
            look = look._replace(size=int(half_points) / 2)
    return look


def _with_outline(look: _Look, properties: Element | None) -> _Look:
    """A paragraph's place among the headings, or in a list."""
    if look.kind is Kind.BODY and (depth := _value(properties, "outlineLvl")) in set("012345678"):
        return look._replace(kind=Kind.HEADING, level=int(depth) + 1)
    is_numbered = child(properties, "numPr") is not None and _value(properties, "numPr/numId") != "0"
    if look.kind in (Kind.BODY, Kind.ITEM) and is_numbered:
        depth = _value(properties, "numPr/ilvl")
        return look._replace(kind=Kind.ITEM, level=max(look.level * (look.kind is Kind.ITEM), int(depth or 0) + 1))
    return look


@dataclass
class _Line:
    """A paragraph being gathered."""

    pieces: list[str] = field(default_factory=list)
    size: float = 0
    is_bold: bool = True
    has_words: bool = False
    has_formula: bool = False
    # Text boxes follow the paragraph that they are anchored in, so as not to cut its sentence.
    boxes: list[Paragraph] = field(default_factory=list)


class _Body:
    def __init__(self, source: Source, styles: Element | None, package: Package | None, parts: dict[str, str]) -> None:
        self._source, self._package, self._parts = source, package, parts
        found = () if styles is None else styles.iter("{*}style")
        self._styles = {attribute(style, "styleId"): style for style in found}
        self._default = _with_properties(_Look(), child(styles, "docDefaults/rPrDefault/rPr"))
        self._looks: dict[tuple[_Look, str], _Look] = {}
        # The code of each open field, or None once its result has begun.
        self._fields: list[list[str] | None] = []
        self._done, self._total = 0, 1
        self.cited: dict[tuple[str, str], None] = {}
        self.inline_notes: list[Paragraph] = []

    def _styled(self, look: _Look, style_id: str) -> _Look:
        if (key := (look, style_id)) not in self._looks:
            chain: list[Element] = []
            while (style := self._styles.get(style_id)) is not None and style not in chain:
                chain.append(style)
                style_id = _value(style, "basedOn")
            if key[1] and look.kind is Kind.BODY:
                look = look._replace(kind=kind_of_style(key[1]), level=level_of_style(key[1]))
            for style in reversed(chain):
                name = _value(style, "name")
                look = _with_properties(look, child(style, "rPr"))
                look = look._replace(is_hidden=look.is_hidden or is_contents_style(name))
                if (kind := kind_of_style(name)) is not Kind.BODY:
                    look = look._replace(kind=kind, level=level_of_style(name))
                else:
                    look = _with_outline(look, child(style, "pPr"))
            self._looks[key] = look
        return self._looks[key]

    def _children(self, element: Element) -> Iterator[tuple[str, Element]]:
        """Through the wrappers that only mark their content, and without what is deleted or stored twice."""
        for each in element:
            tag = tag_of(each)
            if tag == "AlternateContent":
                version = next((one for one in each if descendant(one, "t") is not None), next(iter(each), each))
                yield from self._children(version)
            elif tag not in _NOT_TEXT and not (tag == "sdt" and child(each, "sdtPr/showingPlcHdr") is not None):
                yield tag, each

    def _within(self, element: Element, wanted: str) -> Iterator[Element]:
        for tag, each in self._children(element):
            yield from [each] if tag == wanted else self._within(each, wanted)

    def _blocks(self, element: Element) -> Iterator[tuple[str, Element]]:
        for tag, each in self._children(element):
            yield from [(tag, each)] if tag in ("p", "tbl", "altChunk") else self._blocks(each)

    def read(self, body: Element) -> list[Paragraph]:
        self._done, self._total = 0, sum(1 for _ in body.iter("{*}p")) + 1
        return self.paragraphs(body)

    def paragraphs(self, container: Element) -> list[Paragraph]:
        found: list[Paragraph] = []
        line = _Line()
        for tag, element in self._blocks(container):
            if tag != "p":
                found += self._close(line, _Look())
                found += self._table(element) if tag == "tbl" else self._chunk(element)
                continue
            self._done += 1
            if self._done % _PARAGRAPHS_PER_CHECKPOINT == 0:
                self._source.checkpoint(min(self._done, self._total), self._total)
            properties = child(element, "pPr")
            look = self._styled(self._default, _value(properties, "pStyle"))
            # A style that sets whole paragraphs in capitals is only design.
            self._gather(element, look._replace(is_in_capitals=False), line)
            mark = child(properties, "rPr")
            # Deleting a paragraph's end joins it to the next.
            if child(mark, "del") is None and child(mark, "moveFrom") is None:
                found += self._close(line, _with_outline(look, properties))
        return found + self._close(line, _Look())

    def _close(self, line: _Line, look: _Look) -> list[Paragraph]:
        kind = Kind.FORMULA if line.has_formula and not line.has_words else look.kind
        found = [Paragraph(spaced("".join(line.pieces)), kind, line.size, look.level, line.is_bold), *line.boxes]
        self._source.count(len(found[0].text))
        vars(line).update(vars(_Line()))
        return found if found[0].text or len(found) == 1 else found[1:]

    def _table(self, table: Element) -> Iterator[Paragraph]:
        for row in self._within(table, "tr"):
            if child(row, "trPr/del") is None:
                cells = (cell for cell in self._within(row, "tc") if child(cell, "tcPr/cellDel") is None)
                yield from table_row([self.paragraphs(cell) for cell in cells])

    def _chunk(self, element: Element) -> list[Paragraph]:
        """A page or an RTF file that a generator has put in whole, for Word to convert on opening."""
        name = self._parts.get(attribute(element, "id"), "")
        try:
            if self._package and name in self._package:
                data = self._package.data(name)
                # A package within a package could nest without end.
                if (kind := format_of(data[:8192], Path(name))) not in (OFFICE, COMPOUND):
                    documents = documents_in(replace(self._source, data=data), kind)
                    return [Paragraph(text) for each in documents for text in (each.headline, each.text) if text]
        except KanameError:
            pass
        self._source.note("unread_objects")
        return []

    def _write(self, text: str, look: _Look, line: _Line) -> None:
        if code := next((each for each in reversed(self._fields) if each is not None), None):
            code.append(text)
        elif look.is_struck and text.strip():
            self._source.note("struck_out_text")
        elif not look.is_hidden:
            is_raised = look.is_raised or (look.is_lifted and look.size < line.size)
            line.pieces.append(raised(text) if is_raised else text)
            if text.strip():
                line.size, line.is_bold = line.size or look.size, line.is_bold and look.is_bold
                line.has_words = line.has_words or any(map(str.isalpha, text))

    def _field_mark(self, mark: str, look: _Look, line: _Line) -> None:
        if mark == "begin":
            self._fields.append([""])
        elif self._fields:
            code = self._fields.pop()
            self._write(shown := shown_by_code("".join(code or ())), look, line)
            if mark == "separate":
                # A result beside such a code would repeat it.
                self._fields.append(["repeated"] if shown else None)

    def _gather(self, element: Element, look: _Look, line: _Line) -> None:
        for tag, each in self._children(element):
            if tag == "r":
                properties = child(each, "rPr")
                run = look if properties is None else self._styled(look, _value(properties, "rStyle"))
                self._gather(each, _with_properties(run, properties), line)
            elif tag == "t":
                text = (each.text or "").replace("\n", " ")
                self._write(
                    in_symbol_font(text) if look.is_symbol else text.upper() if look.is_in_capitals else text,
                    look,
                    line,
                )
            elif tag == "oMath":
                has_words = line.has_words
                self._write(on_one_line(each), look, line)
                line.has_words, line.has_formula = has_words, True
            elif tag == "instrText":
                if self._fields and self._fields[-1] is not None:
                    self._fields[-1].append(each.text or "")
            elif tag in _CHARACTERS:
                self._write(_CHARACTERS[tag], look, line)
            elif tag == "sym":
                is_symbol = attribute(each, "font") == "Symbol"
                self._write(symbol(int(attribute(each, "char"), 16)) if is_symbol else " ", look, line)
            elif tag == "fldChar":
                self._field_mark(attribute(each, "fldCharType"), look, line)
            elif tag == "fldSimple" and (shown := shown_by_code(attribute(each, "instr"))):
                self._write(shown, look, line)
            elif not look.is_hidden or tag not in ("drawing", "pict", "footnoteReference", "endnoteReference"):
                self._gather_apart(tag, each, look, line)

    def _gather_apart(self, tag: str, element: Element, look: _Look, line: _Line) -> None:
        if tag in ("footnoteReference", "endnoteReference"):
            self.cited[tag.removesuffix("Reference"), attribute(element, "id")] = None
        elif tag in ("footnote", "endnote"):
            self.inline_notes += self.paragraphs(element)
        elif tag in ("txbxContent", "txBody"):
            line.boxes += self.paragraphs(element)
        elif tag == "textpath":
            line.boxes.append(Paragraph(attribute(element, "string")))
        elif tag == "relIds" and self._package:
            diagram = self._package.tree(self._parts.get(attribute(element, "dm"), ""))
            line.boxes += [] if diagram is None else self.paragraphs(diagram)
        elif tag in ("chart", "OLEObject"):
            self._source.note("unread_objects")
        elif tag != "annotation" or attribute(element, "type") not in ("Word.Comment", "Word.Deletion"):
            self._gather(element, look, line)

    def articles(self, body: Element, notes: list[Element | None], title: str) -> list[Document]:
        paragraphs = self.read(body)
        if any(code is not None for code in self._fields):
            self._source.note("partly_damaged")
        stored = {(tag_of(note), attribute(note, "id")): note for part in notes if part is not None for note in part}
        # Only those still cited: a note goes with its deleted mark.
        cited = [each for key in list(self.cited) if key in stored for each in self.paragraphs(stored[key])]
        return articles_in(paragraphs, as_notes(self.inline_notes + cited), title, self._source)


def _relations(package: Package, part: str) -> dict[str, str]:
    """The parts that a part refers to, by their id and by their type."""
    folder, name = posixpath.split(part)
    relations = package.tree(posixpath.join(folder, "_rels", name + ".rels"))
    found = {}
    for each in () if relations is None else relations:
        target = posixpath.normpath(posixpath.join("/", folder, each.get("Target", ""))).lstrip("/")
        found[each.get("Id", "")] = found[each.get("Type", "").rpartition("/")[2]] = target
    return found


def packed_articles(package: Package, source: Source) -> list[Document]:
    main = _relations(package, "").get("officeDocument", "word/document.xml")
    root = package.tree(main)
    if root is None:
        raise ValueError("the package has no document")
    body = child(root, "body")
    if body is None:
        raise source.error("unsupported_archive")
    parts = _relations(package, main)
    styles, *notes = (package.tree(parts.get(name, f"word/{name}.xml")) for name in ("styles", "footnotes", "endnotes"))
    title = text_in(child(package.tree("docProps/core.xml"), "title"))
    return _Body(source, styles, package, parts).articles(body, notes, title)


def flat_articles(root: Element, source: Source) -> list[Document]:
    """Word's single-file XML."""
    notes = [descendant(root, "footnotes"), descendant(root, "endnotes")]
    return _Body(source, descendant(root, "styles"), None, {}).articles(next(root.iter("{*}body")), notes, "")
