"""Folding width for analysis, without losing the way back to the text as written."""

import re
import unicodedata
from collections.abc import Sequence

_CLUSTER = re.compile(".[\u0300-\u036f\u3099\u309aﾞﾟ\ufe00-\ufe0f\U000e0100-\U000e01ef]*", re.DOTALL)
# The dictionary has names only in the usual form of these kanji.
USUAL_KANJI = dict(zip("髙﨑𠮷德栁嵜", "高崎吉徳柳崎", strict=True))
_VARIANT = re.compile(f"[\ufe00-\ufe0f\U000e0100-\U000e01ef{''.join(USUAL_KANJI)}]")
_WIDE_ASCII = re.compile("[！-～\u3000｡｢｣､]+")
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("\u3000｡｢｣､", " 。「」、")


def _usual_form(variant: re.Match[str]) -> str:
    return USUAL_KANJI.get(variant[0], "")


def fold(text: str) -> str:
    return text if text.isascii() else _VARIANT.sub(_usual_form, unicodedata.normalize("NFKC", text))


def fold_with_origins(text: str, start: int) -> tuple[str, Sequence[int]]:
    """The folded text, and for each place in it, the end included, its offset in the document."""
    # Nearly always only widths differ, if anything.
    if (folded := fold(text)) == text or folded == narrow(text):
        return folded, range(start, start + len(text) + 1)
    pieces = [(fold(cluster[0]), start + cluster.start()) for cluster in _CLUSTER.finditer(text)]
    origins = [origin for piece, origin in pieces for _ in piece]
    return "".join(piece for piece, _ in pieces), [*origins, start + len(text)]


def widen(text: str) -> str:
    return text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})


def narrow(text: str) -> str:
    """A copy of the same length with one width of letters, digits and marks, for patterns to search."""
    return text if text.isascii() else _WIDE_ASCII.sub(lambda found: found[0].translate(_NARROW), text)
