"""Which reader a file needs. Its first bytes decide before its suffix does, since suffixes lie."""

import re
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from kaname.core.base.files import printable_name
from kaname.core.base.limits import MOST_CHARACTERS
from kaname.core.base.messages import KanameError
from kaname.core.model.document import Document
from kaname.core.readers.source import Source, TooLong


class Format(NamedTuple):
    # A module of this package with a `read(source)`. It is imported on first use, and its library with it.
    module: str
    label: str


TEXT = Format("text", "text")
MARKDOWN = Format("markdown", "Markdown")
OFFICE = Format("office", "a word processor's document")
COMPOUND = Format("compound", "a Word document or an Outlook message")
CUES = Format("cues", "subtitles")
CLIPPINGS = Format("clippings", "a clipping list")
RTF = Format("rtf", "RTF")
PDF = Format("pdf", "PDF")
WEB = Format("web", "a web page")
MAIL = Format("mail", "mail or a saved page")
XML = Format("xml_kinds", "XML")

READERS: dict[str, Format] = {
    **dict.fromkeys((".txt", ".text", ""), TEXT),
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd"), MARKDOWN),
    **dict.fromkeys((".docx", ".docm", ".dotx", ".odt", ".ott"), OFFICE),
    **dict.fromkeys((".doc", ".dot", ".msg"), COMPOUND),
    **dict.fromkeys((".vtt", ".srt"), CUES),
    **dict.fromkeys((".csv", ".tsv"), CLIPPINGS),
    ".rtf": RTF,
    ".pdf": PDF,
    **dict.fromkeys((".html", ".htm", ".xhtml", ".shtml"), WEB),
    **dict.fromkeys((".eml", ".mbox", ".mbx", ".mhtml", ".mht"), MAIL),
    **dict.fromkeys((".xml", ".nitf", ".newsml", ".nml", ".rss", ".rdf", ".atom", ".fodt"), XML),
}

_COMPOUND_SIGNATURE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0|....ftyp(?:hei|avif|mif)", re.DOTALL
)
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp", ".webp", ".heic")
_PROLOG = re.compile(rb"(?:\s+|<\?.*?\?>|<!--.*?-->)*+", re.DOTALL)
_PAGE = re.compile(rb"<(?:!doctype\s+html|html|head|body|meta)[\s>]", re.IGNORECASE)
_FRAGMENT = re.compile(rb"<(?:p|div|h[1-6]|article|section|table|title)[\s>].*</\w+>", re.IGNORECASE | re.DOTALL)
_KNOWN_ROOT = re.compile(
    rb"<(?:!DOCTYPE\s+)?(?:\w+:)?(?:rss|feed|RDF|nitf|NewsML|newsItem|newsMessage|wordDocument|package)[\s>\[]"
)
_HEADER = re.compile(rb"(?:From .*\n)?(?:[\w.-]+:.*\n(?:[ \t].*\n)*)+")
_MAIL_FIELD = re.compile(
    rb"^(?:mime-version|received|message-id|content-type):|\AFrom \S+ .*\d:\d\d", re.IGNORECASE | re.MULTILINE
)


def _by_content(opening: bytes, claimed: Format | None) -> Format | None:
    if opening.startswith(b"PK\3\4"):
        return OFFICE
    if opening.startswith(_COMPOUND_SIGNATURE):
        return COMPOUND
    # The marks looked for are all ASCII, which UTF-16 pads with zeros.
    start = opening.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if start.startswith(b"%PDF-"):
        return PDF
    if start.startswith(b"{\\rtf"):
        return RTF
    if claimed is MARKDOWN:
        return None
    root = _PROLOG.sub(b"", start, count=1)
    if _PAGE.match(root) or (claimed not in (None, XML) and _FRAGMENT.match(root)):
        return WEB
    if _KNOWN_ROOT.match(root) or (start.startswith(b"<?xml") and claimed not in (None, WEB)):
        return XML
    header = _HEADER.match(start)
    return MAIL if header and header[0].count(b"\n") > 1 and _MAIL_FIELD.search(header[0]) else None


def format_of(opening: bytes, path: Path) -> Format:
    name, suffix = printable_name(path), path.suffix.lower()
    claimed = READERS.get(suffix)
    if _PICTURE.match(opening) or suffix in _PICTURE_SUFFIXES:
        raise KanameError("picture", name=name)
    found = _by_content(opening, claimed)
    # Spreadsheets, slides and archives are packed as documents are, and their suffix says more.
    if found in (OFFICE, COMPOUND) and not claimed and suffix != ".zip":
        found = None
    # Word saves plain text under these suffixes too.
    is_plain = (claimed is RTF and not opening.startswith(b"{")) or (claimed is COMPOUND and opening[:1] != b"\xd0")
    kind = found or (TEXT if is_plain else claimed)
    if kind is None:
        raise KanameError("unsupported_format", name=name, suffix=printable_name(Path(path.suffix)))
    if not opening:
        raise KanameError("no_text", name=name)
    return kind


def documents_in(source: Source, kind: Format) -> list[Document]:
    # The window lists the formats without waiting for it.
    from kaname.core.readers.doubts import doubts_about, marks_in_headlines

    reader = import_module(f"kaname.core.readers.{kind.module}")
    try:
        first, *rest = reader.read(source)
    except (KanameError, ImportError):
        raise
    except TooLong:
        raise source.error("text_too_long", limit=MOST_CHARACTERS) from None
    # The parsers document no complete list of what damaged input makes them raise.
    except Exception as error:
        raise source.error("damaged_file", kind=kind.label) from error
    if sum(len(document.text) for document in (first, *rest)) > MOST_CHARACTERS:
        raise source.error("text_too_long", limit=MOST_CHARACTERS)
    said = {notice.code for notice in source.notices}
    has_a_marked_end = "partly_damaged" in said or kind not in (TEXT, MARKDOWN, MAIL, CLIPPINGS)
    doubts = [each for each in marks_in_headlines([first, *rest], source.name) if each.code not in said]
    doubts += doubts_about([first, *rest], source.name, has_a_marked_end)
    return [first.amended(notices=tuple(dict.fromkeys((*source.notices, *first.notices, *doubts)))), *rest]
