"""The fonts of the PDF and the figures, and which of them draws a character."""

import unicodedata
from functools import cache
from pathlib import Path

import matplotlib
from matplotlib.ft2font import FT2Font

from kaname.resources import JAPANESE_FONT

JAPANESE = JAPANESE_FONT
# It comes with matplotlib, and has the accented letters, other alphabets and symbols that the first lacks.
WESTERN = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")


@cache
def _codes(font: Path) -> frozenset[int]:
    with font.open("rb") as file:
        return frozenset(FT2Font(file).get_charmap())


def draws(font: Path, character: str) -> bool:
    """Letters are set from left to right, so Arabic or Hebrew would come out backwards."""
    return ord(character) in _codes(font) and unicodedata.bidirectional(character) not in ("R", "AL")
