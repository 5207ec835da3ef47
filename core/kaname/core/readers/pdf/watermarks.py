"""Watermarks: words that are stamped aslant, or large and faint, across the text."""

import ctypes
import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import pypdfium2.raw as pdfium

# In degrees. A scan's text layer leans a little.
_LEAST_SLANT = 8
_SMALLEST_FAINT = 30
_DEEPEST_FORM = 8


def _texts(count: int, object_at: Any, turn: float, scale: float, depth: int) -> Iterator[tuple[Any, bool]]:
    """Each piece of text, and whether it is a stamp. `turn` and `scale` are those of the forms around it."""
    matrix, size = pdfium.FS_MATRIX(), ctypes.c_float()
    for drawn in map(object_at, range(count)):
        kind = pdfium.FPDFPageObj_GetType(drawn)
        if kind != pdfium.FPDF_PAGEOBJ_TEXT and kind != pdfium.FPDF_PAGEOBJ_FORM:
            continue
        pdfium.FPDFPageObj_GetMatrix(drawn, matrix)
        angle, zoom = turn + math.degrees(math.atan2(matrix.b, matrix.a)), scale * math.hypot(matrix.a, matrix.b)
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            pdfium.FPDFTextObj_GetFontSize(drawn, size)
            is_aslant = _LEAST_SLANT < angle % 90 < 90 - _LEAST_SLANT
            yield drawn, is_aslant or (size.value * zoom >= _SMALLEST_FAINT and _is_faint(drawn))
        elif depth < _DEEPEST_FORM:
            inner = partial(pdfium.FPDFFormObj_GetObject, drawn)
            yield from _texts(pdfium.FPDFFormObj_CountObjects(drawn), inner, angle, zoom, depth + 1)


def _is_faint(text: Any) -> bool:
    """White is a headline on a dark ground."""
    channels = [ctypes.c_uint() for _ in range(4)]
    if not pdfium.FPDFPageObj_GetFillColor(text, *channels):
        return False
    *colour, opacity = (each.value for each in channels)
    return opacity < 160 or 160 <= min(colour) < 250


def hide_watermarks(page: Any) -> None:
    """Before the page's text is loaded, since their letters would be sorted in among its lines."""
    texts = list(_texts(pdfium.FPDFPage_CountObjects(page), partial(pdfium.FPDFPage_GetObject, page), 0, 1, 0))
    if not all(is_stamp for _, is_stamp in texts):
        for text, is_stamp in texts:
            if is_stamp:
                pdfium.FPDFPageObj_SetIsActive(text, False)
