"""The one change ever made to an article's text: line ends, invisible characters, no-break spaces, hard wraps."""

import re
import unicodedata

from kaname.core.model.wrapping import unwrapped

_LINE_END = re.compile("\r+\n|[\r\v\f\x85\u2028\u2029]")
# A terminal's colour codes go whole.
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
# NFC on the whole text would also replace the variant kanji that names are written with.
_DECOMPOSED = re.compile("[A-Za-zぁ-ヾ][\u0300-\u036f\u3099\u309a]+")
_COMBINING = re.compile("[\u0300-\u036f\u3099\u309a]")
_BLANK_LINES = re.compile(r"\n\n\n+")


def clean_lines(text: str) -> list[str]:
    # Most text has nothing to remove, and this says so several times faster than the patterns do.
    if not text.replace("\n", "").replace("\t", "").replace("\u3000", "").isprintable():
        text = _INVISIBLE.sub("", _LINE_END.sub("\n", _SURROGATE.sub("\ufffd", text))).replace("\xa0", " ")
    if not text.isascii() and _COMBINING.search(text):
        text = _DECOMPOSED.sub(lambda found: unicodedata.normalize("NFC", found[0]), text)
    return [line.rstrip() for line in text.split("\n")]


def clean_as_broken(text: str) -> str:
    """For text whose every line break is meant."""
    return _BLANK_LINES.sub("\n\n", "\n".join(clean_lines(text))).strip()


def clean(text: str) -> str:
    return _BLANK_LINES.sub("\n\n", unwrapped(clean_lines(text))).strip()
