"""Characters that a file cannot hold or a font cannot draw. They are shown by their codes, and never dropped."""

import re

# XML forbids most of these, and a terminal obeys them. A file's name or a focus can have any.
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Kana, kanji and the full-width forms.
WIDE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]")


def is_wide(text: str) -> bool:
    """Whether its quotation marks and dashes are of full width. One name in kanji does not make them so."""
    return 5 * len(WIDE.findall(text)) > len(text)


def code_of(character: str) -> str:
    return f"U+{ord(character):04X}"


def stand_in(character: str) -> str:
    return f"[{code_of(character)}]"


def legible(text: str) -> str:
    return _UNWRITABLE.sub(lambda found: stand_in(found[0]), text)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
