"""From bytes to text."""

import re
from typing import Literal

from kaname.core.base.messages import KanameError

# From chardet's names to the web's labels.
_LABELS = {
    "utf-8": "utf-8",
    "utf-8-sig": "utf-8",
    "utf-16": "utf-16",
    "utf-16-le": "utf-16le",
    "utf-16-be": "utf-16be",
    "cp932": "shift_jis",
    "euc_jis_2004": "euc-jp",
    "euc_jp": "euc-jp",
    "iso2022_jp": "iso-2022-jp",
    "cp1252": "windows-1252",
}
_DECLARATION = re.compile(rb"""<(?:\?xml\s[^>]*encoding|meta\s[^>]*charset)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_OPENING_BYTES = 8192
# ISO-2022-JP declares itself, in the escape that opens its kanji.
_KANJI_IN = re.compile(rb"\x1b\$[B@]")
# Mailers leave one wherever they join two pieces, and the decoder takes it for an error.
_EMPTY_STRETCH = re.compile(rb"\x1b\([BJ](?=\x1b)")
# chardet's confidence falls with the share of markup, and is lower still for a chance match.
_SURE = 0.005


def declared_label(markup: bytes) -> str | None:
    """The charset that a page or an XML file names. Text that could be read to find it is no UTF-16."""
    found = _DECLARATION.search(markup, 0, _OPENING_BYTES)
    return found[1].decode() if found and not found[1].lower().startswith(b"utf-16") else None


def decode(data: bytes, name: str, label: str | None = None) -> str:
    """`label` is the charset that the file declares. Under it, a stray byte becomes U+FFFD."""
    # The window starts without them.
    import chardet
    import endec

    errors: Literal["replace", "strict"] = "replace" if label else "strict"
    found = chardet.detect(data, max_bytes=max(len(data), 1), include_encodings=_LABELS, compat_names=False)
    seen = "iso-2022-jp" if data.isascii() and _KANJI_IN.search(data) else _LABELS.get(found["encoding"] or "")
    # A file that was saved again keeps its old label. Only Chinese and Korean read as Japanese by chance.
    is_plain = seen not in (None, "windows-1252") and found["confidence"] > _SURE
    if not label or (is_plain and not label.lower().startswith(("gb", "big5", "euc-kr", "ks_c"))):
        label = seen
    if label is None:
        raise KanameError("not_text", name=name)
    try:
        return endec.decode(_EMPTY_STRETCH.sub(b"", data) if label == "iso-2022-jp" else data, label, errors)
    except LookupError:
        raise KanameError("unknown_charset", name=name, charset=label) from None
    except UnicodeError as error:
        raise KanameError("damaged_text", name=name, encoding=label) from error
