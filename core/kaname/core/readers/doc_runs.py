"""What the library for binary Word files does not see: the Symbol font, and the formats of character styles.

Each changes what a run says, so the run's characters are rewritten in place before the library reads them.
"""

import re
from collections.abc import Iterator

from kaname.core.readers.source import Source
from kaname.core.readers.word_fields import in_symbol_font

# By the code of each property, its operand.
_Properties = dict[int, bytes]

# Where the file's header gives the place and the length of each table.
_STYLES, _RUNS, _FONTS, _PIECES = 0xA2, 0xFA, 0x112, 0x1A2
_FONT, _STYLE, _INSERTED_SYMBOL = 0x4A4F, 0x4A30, 0x6A09
_STRUCK, _CAPITALS, _HIDDEN = (0x0837, 0x2A53), (0x083A, 0x083B), (0x083C,)
_OPERAND_LENGTHS = (1, 1, 2, 4, 2, 2, 0, 3)
_PAGE, _IN_SINGLE_BYTES, _CHARACTER_STYLE = 512, 1 << 30, 2
_PRINTED = re.compile("[^\0-\x1f]")
# Cleaning removes it.
_OPTIONAL_HYPHEN = "\xad"


def _number(data: bytes, at: int, length: int = 4) -> int:
    return int.from_bytes(data[at : at + length], "little")


def _properties(data: bytes) -> _Properties:
    found, at = {}, 0
    while at + 2 < len(data):
        code = _number(data, at, 2)
        end = at + 2 + (_OPERAND_LENGTHS[code >> 13] or data[at + 2] + 1)
        found[code], at = data[at + 2 : end], end
    return found


def _symbol_fonts(fonts: bytes) -> set[bytes]:
    found, at, number = set(), 4, 0
    while at < len(fonts):
        if fonts.startswith("Symbol\0".encode("utf-16-le"), at + 40):
            found.add(number.to_bytes(2, "little"))
        at, number = at + fonts[at] + 1, number + 1
    return found


def _character_styles(sheet: bytes) -> dict[bytes, _Properties]:
    styles: dict[bytes, _Properties] = {}
    at = 2 + _number(sheet, 0, 2)
    for number in range(_number(sheet, 2, 2)):
        style = sheet[at + 2 : at + 2 + _number(sheet, at, 2)]
        at += 2 + len(style) + len(style) % 2
        base, kind = divmod(_number(style, 2, 2), 16)
        if kind == _CHARACTER_STYLE:
            name = _number(sheet, 4, 2)
            start = name + 2 * _number(style, name, 2) + 6
            own = _properties(style[start : start + _number(style, start - 2, 2)])
            styles[number.to_bytes(2, "little")] = styles.get(base.to_bytes(2, "little"), {}) | own
    return styles


def _runs(stream: bytes, index: bytes) -> Iterator[tuple[int, int, _Properties]]:
    """A page opens with the places of its runs, and ends with their count."""
    for place in range(len(index) // 2 + 2, len(index), 4):
        start = _PAGE * _number(index, place)
        page = stream[start : start + _PAGE]
        count = _number(page, _PAGE - 1, 1)
        for run in range(count):
            if at := 2 * _number(page, 4 * count + 4 + run, 1):
                own = _properties(page[at + 1 : at + 1 + _number(page, at, 1)])
                yield _number(page, 4 * run), _number(page, 4 * run + 4), own


def _pieces(table: bytes) -> Iterator[tuple[int, int, str]]:
    """Each stretch of the stream that holds text, with its encoding."""
    at = 0
    while table[at : at + 1] == b"\1":
        at += 3 + _number(table, at + 1, 2)
    table = table[at + 5 :]
    count = (len(table) - 4) // 12
    for piece in range(count):
        length = _number(table, 4 * piece + 4) - _number(table, 4 * piece)
        start = _number(table, 4 * count + 8 * piece + 6)
        if start & _IN_SINGLE_BYTES:
            start = (start - _IN_SINGLE_BYTES) // 2
            yield start, start + length, "cp1252"
        else:
            yield start, start + 2 * length, "utf-16-le"


def _is_on_by_style(codes: tuple[int, ...], style: _Properties, own: _Properties) -> bool:
    return any(style.get(code) in (b"\1", b"\x81") and own.get(code, b"\x80") == b"\x80" for code in codes)


def with_runs_as_shown(stream: bytes, table: bytes, source: Source) -> bytes:
    sheet, index, fonts, text_table = (
        table[_number(stream, at) :][: _number(stream, at + 4)] for at in (_STYLES, _RUNS, _FONTS, _PIECES)
    )
    styles, symbol_fonts, pieces = _character_styles(sheet), _symbol_fonts(fonts), list(_pieces(text_table))
    mended = bytearray(stream)
    for run_start, run_end, own in _runs(stream, index):
        style, inserted = styles.get(own.get(_STYLE, b""), {}), own.get(_INSERTED_SYMBOL, b"")
        is_symbol = (inserted[:2] or (style | own).get(_FONT)) in symbol_fonts
        is_struck, is_hidden, is_capital = (_is_on_by_style(each, style, own) for each in (_STRUCK, _HIDDEN, _CAPITALS))
        for start, end, encoding in pieces if is_symbol or is_struck or is_hidden or is_capital else ():
            start, end = max(start, run_start), min(end, run_end)
            text = stream[start:end].decode(encoding, "replace")
            if is_struck and text.strip():
                source.note("struck_out_text")
            if is_struck or is_hidden:
                text = _PRINTED.sub(_OPTIONAL_HYPHEN, text)
            elif is_symbol:
                text = in_symbol_font(text.replace("(", chr(_number(inserted, 2, 1))) if inserted else text)
            else:
                text = "".join(each.upper() if len(each.upper()) == 1 else each for each in text)
            # Single bytes have the micro sign, and few of the other signs.
            written = (text.replace("μ", "µ").replace("−", "-") if encoding == "cp1252" else text).encode(
                encoding, "replace"
            )
            if is_symbol and written.decode(encoding).count("?") > text.count("?"):
                source.note("symbols_in_doc")
            if len(written) == end - start:
                mended[start:end] = written
    return bytes(mended)
