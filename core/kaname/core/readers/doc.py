"""Binary Word documents, as they read with every tracked change accepted."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import office_oxide
import olefile

from kaname.core.model.document import Document
from kaname.core.readers.articles import articles_in
from kaname.core.readers.doc_runs import with_runs_as_shown
from kaname.core.readers.paragraphs import Kind, Paragraph, as_notes, raised, table_row
from kaname.core.readers.source import Source
from kaname.core.readers.word_fields import shown_by_code

_Node = dict[str, Any]

_WORD_97 = 0xC0
_ENCRYPTED = 0x0100
# A field with a code and no result, in UTF-16 and in single bytes.
_BARE_FIELDS = {
    "utf-16-le": re.compile(rb"\x13\0((?: \0)*(?:E\0Q\0|S\0Y\0M\0)(?:(?![\x13-\x15]\0)..){5,1000})\x15\0", re.DOTALL),
    "cp1252": re.compile(rb"\x13( *(?:EQ|SYM)[^\x13-\x15\0]{5,1000})\x15"),
}


def _with_results(stream: bytes) -> bytes:
    """Word keeps ruby's base text in a field's code, which the library drops. Here it becomes the field's result."""
    for encoding, pattern in _BARE_FIELDS.items():

        def with_result(found: re.Match[bytes], encoding: str = encoding) -> bytes:
            result = f"\x14{shown_by_code(found[1].decode(encoding, 'replace'))}\x15".encode(encoding, "replace")
            start, space = "\x13".encode(encoding), " ".encode(encoding)
            return start + space * ((len(found[0]) - len(start) - len(result)) // len(space)) + result

        stream = pattern.sub(with_result, stream)
    return stream


class _Body:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.notes: list[Paragraph] = []

    def _run(self, node: _Node) -> str:
        text: str = node.get("text") or "\n" * (node["type"] == "line_break")
        if node.get("strikethrough") and text.strip():
            self._source.note("struck_out_text")
            return ""
        text = text.upper() if node.get("all_caps") or node.get("small_caps") else text
        return raised(text) if node.get("vertical_align") == "superscript" else text

    def _items(self, node: _Node, level: int) -> Iterator[Paragraph]:
        for item in node["items"]:
            yield from (each._replace(kind=Kind.ITEM, level=level) for each in self.paragraphs(item["content"]))
            yield from self._items(item["nested"], level + 1) if item.get("nested") else ()

    def paragraphs(self, nodes: list[_Node]) -> Iterator[Paragraph]:
        for node in nodes:
            kind = node["type"]
            if kind in ("paragraph", "heading"):
                self._source.count(len(text := "".join(map(self._run, node["content"]))))
                is_bold = all(run.get("bold") for run in node["content"] if run.get("text", "").strip())
                yield Paragraph(
                    text, Kind.HEADING if kind == "heading" else Kind.BODY, 0, node.get("level", 1), is_bold
                )
            elif kind == "list":
                yield from self._items(node, 1)
            elif kind == "table":
                for row in node["rows"]:
                    yield from table_row([list(self.paragraphs(cell["content"])) for cell in row["cells"]])
            elif kind in ("footnote", "endnote"):
                self.notes += as_notes(self.paragraphs(node["content"])) if node.get("marker") != "comment" else ()
            elif isinstance(content := node.get("content"), list):
                yield from self.paragraphs(content)


def word_articles(file: olefile.OleFileIO, data: BytesIO, source: Source) -> list[Document]:
    """`file` is open on `data`, a copy in memory."""
    stream = file.openstream("WordDocument").read()
    version, flags = (int.from_bytes(stream[at : at + 2], "little") for at in (2, 10))
    if flags & _ENCRYPTED:
        raise source.error("password_needed")
    # The library gives no error for Word 6 and 95, only wrong text.
    if version < _WORD_97:
        raise source.error("old_office_format")
    if any(len(path) > 1 and path[0] == "ObjectPool" for path in file.listdir()):
        source.note("unread_objects")
    table = file.openstream(f"{flags >> 9 & 1}Table").read()
    if (mended := _with_results(with_runs_as_shown(stream, table, source))) != stream:
        file.write_stream("WordDocument", mended)
    found = office_oxide.Document.from_bytes(data.getvalue(), "doc").to_ir()
    body = _Body(source)
    paragraphs = [each for section in found["sections"] for each in body.paragraphs(section["elements"])]
    return articles_in(paragraphs, body.notes, "", source)
