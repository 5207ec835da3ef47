"""From the characters that a PDF's fonts report to those that were typed."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from kaname.core.lexicon.tables import table
from kaname.core.readers.pdf.pieces import Piece

HYPHENS = "-\u2010\xad"

# Radicals with no decomposition, which fonts also share with a kanji.
_RADICALS = dict(
    zip(
        "⺠⻁⻄⻆⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲⺟⻳⺐⺒⺓⺞⺦⺩⺮⻂⻌⻖⻏⻗⻟",
        "民虎西角長青食骨鬼麦黄斉歯竜亀母龟尢巳幺歺丬王竹衤辶阝阝雨飠",
        strict=True,
    )
)
_UPRIGHT = dict(
    zip(
        "︐︑︒︓︔︕︖︗︘︙︰︱︲︳︴︵︶︷︸︹︺︻︼︽︾︿﹀﹁﹂﹃﹄﹇﹈",
        "，、。：；！？〖〗…‥―–＿＿（）｛｝〔〕【】《》〈〉「」『』［］",
        strict=True,
    )
)
_ORDINARY = {
    **{
        chr(code): unicodedata.normalize("NFKC", chr(code)) for code in (*range(0x2F00, 0x2FD6), *range(0xFB00, 0xFB07))
    },
    **_RADICALS,
    # These decompose to forms that Japanese no longer uses.
    **dict(zip("\u2f3e\u2fad\u2fc8\u2fca", "戸青黄黒", strict=True)),
    **_UPRIGHT,
    "\u02bc": "’",
    "\ufffe": "-",
    "\x02": "-",
    "\uf0b7": "•",
    "\uf0a7": "•",
    "\uf06c": "•",
    "\uf06e": "•",
    "\uf0d8": "•",
}
_ODD = re.compile(f"[{''.join(_ORDINARY)}]")
_HALF = re.compile("[\ud800-\udfff]")
_MEANINGLESS = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")
_WORD = re.compile("[A-Za-z]{2,}")
_LAST_WORD = re.compile(r"[^\W\d_]+(?=.$)")
_FIRST_WORD = re.compile(r"[^\W\d_]+")
_KANA = re.compile("[ぁ-ヺ]")
_FEWEST_GARBLED = 8
_SURE_LENGTH = 20


def ordinary(text: str) -> str:
    if text.isascii() and "\x02" not in text:
        return text
    if _HALF.search(text):
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _ODD.sub(lambda found: _ORDINARY[found[0]], text)


def _is_word(word: str) -> bool:
    return bool(table("en-tags").get(word) or table("en-nouns").get(word) or table("en-verb-share").get(word))


def _is_language(text: str) -> bool:
    sample = text[:1000]
    spelled = sum(len(word) for word in _WORD.findall(sample) if _is_word(word.lower()))
    return 3 * (spelled + len(_KANA.findall(sample))) >= len(sample)


def garbled(pieces: Sequence[Piece]) -> set[Piece]:
    """The pieces in fonts that have no map to Unicode, unless the codes happen to spell English, as TeX's do."""
    suspects = {
        piece for piece in pieces if piece.is_unmapped or 4 * len(_MEANINGLESS.findall(piece.text)) > len(piece.text)
    }
    found: set[Piece] = set()
    for font in {piece.font for piece in suspects}:
        # Such a font's other codes come out as accented letters, with no sign of trouble.
        group = [piece for piece in pieces if piece.font == font]
        text = " ".join(piece.text for piece in group)
        if 6 * sum(len(piece.text) for piece in suspects if piece.font == font) > len(text) and not _is_language(text):
            found.update(piece for piece in group if len(piece.text) < _SURE_LENGTH or not _is_language(piece.text))
    # A few are a formula's signs or a list's bullets.
    is_much = sum(len(piece.text) for piece in found if len(piece.text) > 3) >= _FEWEST_GARBLED
    return found if is_much or len(found) == len(pieces) else set()


class Hyphenation:
    """Tells the typesetter's hyphen (arti-cles) from the writer's (long-term)."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines

    @cached_property
    def _compounds(self) -> set[str]:
        """Those that the document spells with a hyphen in the middle of a line."""
        words = (word for line in self._lines if "-" in line[:-1] for word in line.lower().split() if "-" in word)
        return {f"{one}-{other}" for word in words for one, other in pairwise(re.split(r"\W", word))}

    def joint(self, line: str, following: str) -> str:
        before, after = _LAST_WORD.search(line[-40:]), _FIRST_WORD.match(following)
        if line[-1] == "\xad":
            return ""
        if not before or not after or (after[0][0].isupper() and not before[0].isupper()):
            return "-"
        one, other = before[0].lower(), after[0].lower()
        # pre- and post-war
        if other in ("and", "or") and not _is_word(one + other):
            return "- "
        if f"{one}-{other}" in self._compounds:
            return "-"
        is_listed = bool(table("en-tags").get(f"{one}-{other}"))
        # Where both spellings are in use, a short half (re-elect, to-day) is more often the typesetter's.
        if _is_word(one + other):
            return "-" * (is_listed and min(len(one), len(other)) > 3)
        is_compound = is_listed or (len(other) > 2 and _is_word(one) and _is_word(other))
        return "-" if is_compound or len(one) == 1 else ""
