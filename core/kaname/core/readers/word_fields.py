"""What Word's formats, .docx and RTF, have in common: field codes, style names and symbol fonts."""

import re

from kaname.core.readers.paragraphs import Kind

# EQ \* jc2 \o\ad(\s\up 9(とうきょう),東京)
_RUBY = re.compile(
    r"\s*EQ\b.*?\\o(?:\s*\\a[a-z])?\s*\(\s*\\s\s*\\(?:up|do)\s*-?\d*\s*\(.*?\)\s*[,;](.*)\)", re.I | re.S
)
# EQ \o\ac(○,秘), and \o(\s\up 6(株式),\s\do 2(会社)) for characters combined into one square.
_OVERSTRUCK = re.compile(r"\s*EQ\b.*?\\o(?:\s*\\a[a-z])?\s*\((.*)\)", re.IGNORECASE | re.DOTALL)
_SWITCH = re.compile(r"\\[a-z]+\s*(?:-?\d+\s*(?=\())?|[(),;○□△◇]", re.IGNORECASE)
_HEADING = re.compile(r"(?:heading|見出し) ?\d+|subtitle|副題")
_SYMBOLS = dict(
    zip(b"abdgmpDSW\xb0\xb1\xb4\xb8\xa3\xb3\xb9\xae\xac\xb7\xd2\xd3\xd4", "αβδγμπΔΣΩ°±×÷≤≥≠→←•®©™", strict=True)
)


def shown_by_code(code: str) -> str:
    """The text of a field that stores no result: ruby's base, or an enclosed character."""
    code = code[:2000]
    if (ruby := _RUBY.match(code)) and "\\" not in ruby[1]:
        return ruby[1]
    overstruck = _OVERSTRUCK.match(code)
    return _SWITCH.sub("", overstruck[1]).strip() if overstruck else ""


def kind_of_style(name: str) -> Kind:
    name = name.lower().strip()
    if name in ("title", "表題", "headline"):
        return Kind.TITLE
    if _HEADING.fullmatch(name):
        return Kind.HEADING
    return Kind.ITEM if name.startswith(("list", "箇条書き")) else Kind.BODY


def is_contents_style(name: str) -> bool:
    return bool(re.fullmatch(r"(?:toc|contents) ?\d", name.lower().strip()))


def symbol(code: int) -> str:
    """A character of the Symbol font."""
    code &= 0xFF
    return _SYMBOLS.get(code) or (chr(code) if 0x20 <= code < 0x40 else "\ufffd")
