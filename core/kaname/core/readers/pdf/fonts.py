"""A Japanese font for PDFium, which drops without a word the text of a font that it can neither find nor replace."""

import ctypes
from functools import cache
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from kaname.resources import JAPANESE_FONT

_HANDLE = 1
_font = cache(JAPANESE_FONT.read_bytes)


class _ShippedFont(pypdfium2.PdfSysfontBase):  # type: ignore[misc]
    """It stands in for every Japanese font that a file does not embed, so that all machines read the file alike."""

    def MapFont(self, this: Any, weight: int, is_italic: int, charset: int, *rest: Any) -> Any:
        is_japanese = charset == pdfium.FXFONT_SHIFTJIS_CHARSET
        return _HANDLE if is_japanese else super().MapFont(this, weight, is_italic, charset, *rest)

    def GetFontData(self, this: Any, handle: int, table: int, buffer: Any, size: int) -> Any:
        if handle != _HANDLE:
            return super().GetFontData(this, handle, table, buffer, size)
        data = b"" if table else _font()
        if buffer and size >= len(data):
            ctypes.memmove(buffer, data, len(data))
        return len(data)

    def GetFaceName(self, this: Any, handle: int, *rest: Any) -> Any:
        return 0 if handle == _HANDLE else super().GetFaceName(this, handle, *rest)

    def GetFontCharset(self, this: Any, handle: int) -> Any:
        return pdfium.FXFONT_SHIFTJIS_CHARSET if handle == _HANDLE else super().GetFontCharset(this, handle)

    def DeleteFont(self, this: Any, handle: int) -> None:
        if handle != _HANDLE:
            super().DeleteFont(this, handle)


@cache
def lend_japanese_font() -> None:
    _ShippedFont().setup()
