"""Folding width for analysis, without losing the way back to the text as written."""

import re
import unicodedata
from collections.abc import Sequence

_CLUSTER = re.compile(".[\u0300-\u036f\u3099\u309aﾞﾟ\ufe00-\ufe0f\U000e0100-\U000e01ef]*", re.DOTALL)
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def fold(text: str) -> str:
    return _VARIATION_SELECTOR.sub("", unicodedata.normalize("NFKC", text))


def fold_with_origins(text: str, start: int) -> tuple[str, Sequence[int]]:
    """The folded text, and for each place in it, the end included, its offset in the document."""
    if (folded := fold(text)) == text:
        return folded, range(start, start + len(text) + 1)
    pieces = [(fold(cluster[0]), start + cluster.start()) for cluster in _CLUSTER.finditer(text)]
    origins = [origin for piece, origin in pieces for _ in piece]
    return "".join(piece for piece, _ in pieces), [*origins, start + len(text)]
