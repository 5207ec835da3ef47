"""Rich Text Format, as it reads with every tracked change accepted."""

import codecs
import re
from dataclasses import dataclass, field, replace

from kaname.core.model.document import Document
from kaname.core.readers.articles import articles_in
from kaname.core.readers.formulas import fraction, power, spaced
from kaname.core.readers.paragraphs import Kind, Paragraph, as_notes, raised, table_row
from kaname.core.readers.source import Source
from kaname.core.readers.word_fields import is_contents_style, kind_of_style, level_of_style, shown_by_code, symbol

_TOKEN = re.compile(rb"\\([a-zA-Z]+)(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2})+)|\\(.)|([{}])|([^\\{}\r\n]+)|[\r\n]+", re.S)
_CHARACTERS = {
    "tab": "\t",
    "line": "\n",
    "emdash": "—",
    "endash": "–",
    "bullet": "•",
    "~": " ",
    "_": "-",
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
    "emspace": " ",
    "enspace": " ",
}
_NOT_TEXT = set(
    "colortbl header headerl headerr headerf footer footerl footerr footerf pict nonshppict shprslt listtext pntext "
    "annotation atnid atnauthor xe tc sn nonesttables objdata ftnsep ftnsepc aftnsep aftnsepc listtable revtbl "
    "NeXTGraphic mmathPict mfPr mctrlPr msSupPr mdPr mradPr mnaryPr moMathParaPr".split()
)
# Groups that are read although \* marks them as safe to skip.
_STARRED_TEXT = {"fldinst", "footnote", "shpinst", "do", "ud", "nesttableprops", "cs", "moMath", "moMathPara"}
_FORMULA_PARTS = ("mnum", "mden", "msup")
_SWITCHES = {
    "intbl": "is_in_table",
    "v": "is_hidden",
    "ls": "is_item",
    "b": "is_bold",
    **dict.fromkeys(("deleted", "mvf"), "is_deleted"),
    **dict.fromkeys(("super", "up", "nosupersub"), "is_raised"),
    **dict.fromkeys(("strike", "striked"), "is_struck"),
    **dict.fromkeys(("caps", "scaps"), "is_in_capitals"),
}
_CHARSETS = {77: "mac_roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "cp950", 161: "cp1253", 162: "cp1254"}
_CHARSETS |= {0: "cp1252", 2: "symbol", 78: "cp932", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251"}
_CHARSETS |= {222: "cp874", 238: "cp1250"}
_DEEPEST_GROUP = 10_000
_TOKENS_PER_CHECKPOINT = 50_000


@dataclass
class _Story:
    """Where text goes: the body, a note, a text box, a field's code, a style's name."""

    paragraphs: list[Paragraph] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    size: float = 0
    is_bold: bool = True
    cell: list[Paragraph] = field(default_factory=list)
    cells: list[list[Paragraph]] = field(default_factory=list)
    boxes: list[Paragraph] = field(default_factory=list)

    def take(self) -> str:
        text, self.pieces = "".join(self.pieces), []
        # \u gives a character beyond 16 bits in two halves.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def end_paragraph(self, kind: Kind, is_in_table: bool, level: int = 1) -> None:
        if not is_in_table:
            self.end_row()
        paragraph = Paragraph(spaced(self.take()), kind, self.size, level, self.is_bold)
        (self.cell if is_in_table else self.paragraphs).extend([paragraph, *self.boxes])
        self.size, self.is_bold, self.boxes = 0, True, []

    def end_row(self) -> None:
        if self.cells or self.cell:
            self.paragraphs += table_row([*self.cells, self.cell])
            self.cells, self.cell = [], []

    def close(self) -> list[Paragraph]:
        self.end_paragraph(Kind.BODY, is_in_table=False)
        return self.paragraphs


@dataclass
class _Group:
    story: _Story
    destination: str = ""
    is_skipped: bool = False
    is_deleted: bool = False
    is_hidden: bool = False
    is_raised: bool = False
    is_in_table: bool = False
    is_item: bool = False
    is_struck: bool = False
    is_bold: bool = False
    is_in_capitals: bool = False
    level: int = 1
    font: int | None = None
    style: int = 0
    size: float = 12
    fallback_length: int = 1


class _Parser:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.body, self.title = _Story(), ""
        self.notes: list[Paragraph] = []
        self._group = _Group(self.body)
        self._outer: list[_Group] = []
        self._fonts: dict[int | None, str] = {}
        self._styles: dict[int, str] = {}
        self._codepage = "cp1252"
        self._default_font: int | None = None
        # Gathered until they end, since a character's two bytes may be written in two ways.
        self._bytes = bytearray()
        self._to_skip = 0
        self._is_starred = False

    def parse(self) -> None:
        data = self._source.data
        position, count = data.index(b"{\\rtf"), 0
        while token := _TOKEN.match(data, position):
            position = token.end()
            if (count := count + 1) % _TOKENS_PER_CHECKPOINT == 0:
                self._source.checkpoint(position, len(data))
            word, number, escaped, mark, brace, text = token.groups()
            if word == b"bin":
                position += max(0, int(number or 0))
            elif brace:
                self._brace(brace)
                if not self._outer:
                    if b"\\par" in data[position:]:
                        self._source.note("partly_damaged")
                    return
            elif self._group.is_skipped:
                continue
            elif text or escaped or mark in (b"\\", b"{", b"}"):
                written = text or mark or bytes.fromhex(escaped.replace(b"\\'", b"").decode())
                self._bytes += written[self._to_skip :]
                self._to_skip = max(0, self._to_skip - len(written))
            elif word or mark:
                self._flush()
                self._control((word or mark).decode("latin-1"), None if number is None else int(number))
        raise ValueError("the file ends inside a group")

    def _flush(self) -> None:
        if not self._bytes:
            return
        data, self._bytes = bytes(self._bytes), bytearray()
        # LibreOffice gives this font a Western charset.
        if self._group.destination == "fonttbl" and data.strip(b" ;") == b"Symbol":
            self._fonts[self._group.font] = "symbol"
        encoding = self._fonts.get(self._default_font if self._group.font is None else self._group.font)
        if encoding == "symbol":
            self._write("".join(map(symbol, data)))
            return
        # Some writers leave Japanese in a Western font, and rely on the document's code page.
        if encoding is None or (encoding == "cp1252" and self._codepage != "cp1252" and _fits(data, self._codepage)):
            encoding = self._codepage
        self._write(data.decode(encoding, "replace"))

    def _write(self, text: str) -> None:
        group = self._group
        if group.is_struck and text.strip() and group.destination not in ("stylesheet", "fldinst"):
            self._source.note("struck_out_text")
        elif group.destination == "stylesheet" or not (group.is_deleted or group.is_hidden):
            story = group.story
            self._source.count(len(text) if story is self.body else 0)
            # A style that sets whole paragraphs in capitals is only design.
            if (
                group.is_in_capitals
                and story is self.body
                and kind_of_style(self._styles.get(group.style, "")) is Kind.BODY
            ):
                text = text.upper()
            story.pieces.append(raised(text) if group.is_raised else text)
            if text.strip():
                story.size, story.is_bold = story.size or group.size, story.is_bold and group.is_bold

    def _brace(self, brace: bytes) -> None:
        self._flush()
        self._to_skip, self._is_starred = 0, False
        if brace == b"{":
            if len(self._outer) > _DEEPEST_GROUP:
                raise ValueError("groups nest without end")
            self._outer.append(self._group)
            self._group = self._group if self._group.is_skipped else replace(self._group)
            return
        ended, self._group = self._group, self._outer.pop()
        if not self._outer:
            self._end_paragraph(ended)
        elif ended.destination == "stylesheet" and ended.story.pieces:
            self._styles.setdefault(ended.style, ended.story.take().partition(";")[0])
        elif ended.story is not self._group.story:
            self._deliver(ended)

    def _deliver(self, ended: _Group) -> None:
        if ended.destination == "footnote":
            self.notes += as_notes(ended.story.close())
        elif ended.destination in ("shptxt", "dptxbxtext"):
            # Text boxes follow the paragraph that they are anchored in, so as not to cut its sentence.
            self._group.story.boxes += ended.story.close()
        elif ended.destination in _FORMULA_PARTS:
            self._write_formula_part(ended.destination, ended.story.take())
        elif ended.destination == "title":
            self.title = ended.story.take()
        elif ended.destination == "fldinst" and (shown := shown_by_code(ended.story.take())):
            self._write(shown)
            # The rest of the field is its result, which would repeat the text.
            self._group.is_skipped = self._group.destination == "field"
        elif ended.destination in ("shpinst", "do"):
            self._group.story.boxes += ended.story.boxes

    def _write_formula_part(self, part: str, text: str) -> None:
        pieces = self._group.story.pieces
        if part == "mden" and pieces:
            text = fraction(pieces.pop(), text)
        self._write(power(text) if part == "msup" else text)

    def _end_paragraph(self, group: _Group, is_in_table: bool = False) -> None:
        name = self._styles.get(group.style, "")
        if is_contents_style(name):
            group.story.pieces.clear()
        kind = kind_of_style(name)
        level = group.level if kind is Kind.BODY else level_of_style(name)
        group.story.end_paragraph(Kind.ITEM if group.is_item and kind is Kind.BODY else kind, is_in_table, level)

    def _control(self, word: str, number: int | None) -> None:
        group, is_starred = self._group, self._is_starred
        self._is_starred, self._to_skip = word == "*", 0
        if word in _NOT_TEXT or (is_starred and word not in _STARRED_TEXT):
            group.is_skipped = True
            if word == "objdata":
                self._source.note("unread_objects")
        elif word == "u" and number is not None:
            code = number % 0x10000
            self._write(symbol(code) if 0xF020 <= code <= 0xF0FF else chr(code))
            self._to_skip = group.fallback_length
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif word in ("par", "\n", "\r", "sect", "page"):
            if not group.is_deleted and not group.is_hidden:
                self._end_paragraph(group, group.is_in_table)
        elif word == "cell":
            self._end_paragraph(group, is_in_table=True)
            group.story.cells.append(group.story.cell)
            group.story.cell = []
        elif word == "row":
            group.story.end_row()
        elif word in ("nestcell", "nestrow"):
            self._write(" ")
        elif word in ("footnote", "shptxt", "dptxbxtext", "fldinst", "shpinst", "do", "title", "info", "upr"):
            group.destination, group.story, group.is_in_table = word, _Story(), False
            group.is_skipped = group.is_deleted or (group.is_hidden and word != "fldinst")
        elif word in ("fonttbl", "stylesheet", *_FORMULA_PARTS):
            group.destination, group.story = word, _Story()
        elif word == "ud" and len(self._outer) > 1:
            # The same text again, this time in Unicode.
            group.story = self._outer[-2].story
        elif word == "field":
            group.destination = word
        else:
            self._format(word, number, group)

    def _format(self, word: str, number: int | None, group: _Group) -> None:
        if word == "f":
            group.font = number
        elif word == "fs":
            group.size = (number or 24) / 2
        elif word == "plain":
            group.is_deleted = group.is_hidden = group.is_raised = False
            group.is_struck = group.is_bold = group.is_in_capitals = False
            group.font, group.size = None, 12
        elif word == "pard":
            group.is_in_table, group.is_item, group.style, group.level = False, False, 0, 1
        elif word == "ilvl":
            group.level = (number or 0) + 1
        elif word == "s" or (word == "cs" and group.destination == "stylesheet"):
            group.style = number or 0
        elif word in _SWITCHES:
            setattr(group, _SWITCHES[word], number != 0 and word != "nosupersub")
        elif word == "uc":
            group.fallback_length = max(0, number or 0)
        elif word == "fcharset" and number in _CHARSETS:
            self._fonts[group.font] = _CHARSETS[number]
        elif word == "deff":
            self._default_font = number
        elif word == "mac":
            self._codepage = "mac_roman"
        elif word == "ansicpg" and number:
            self._codepage = codecs.lookup({10000: "mac_roman", 10001: "cp932"}.get(number, f"cp{number}")).name


def _fits(data: bytes, codepage: str) -> bool:
    """Whether the bytes are Japanese or the like in the code page, and not a Western word with an accent."""
    text = data.decode(codepage, "replace")
    wide = sum(not each.isascii() for each in text)
    return (
        "\ufffd" not in text and len(text) < len(data) and bool(re.search("[ぁ-ヿ、。]", text) or 2 * wide > len(text))
    )


def read(source: Source) -> list[Document]:
    parser = _Parser(source)
    parser.parse()
    return articles_in(parser.body.close(), parser.notes, parser.title, source)
