"""What Word's formats, .docx and RTF, have in common: field codes, style names and symbol fonts."""

import re

from kaname.core.readers.formulas import fraction, spaced
from kaname.core.readers.paragraphs import Kind

# EQ \* jc2 \o\ad(\s\up 9(とうきょう),東京)
_RUBY = re.compile(
    r"\s*EQ\b.*?\\o(?:\s*\\a[a-z])?\s*\(\s*\\s\s*\\(?:up|do)\s*-?\d*\s*\(.*?\)\s*[,;](.*)\)", re.I | re.S
)
# EQ \o\ac(○,秘), and \o(\s\up 6(株式),\s\do 2(会社)) for characters combined into one square.
_OVERSTRUCK = re.compile(r"\s*EQ\b.*?\\o(?:\s*\\a[a-z])?\s*\((.*)\)", re.IGNORECASE | re.DOTALL)
_SWITCH = re.compile(r"\\[a-z]+\s*(?:-?\d+\s*(?=\())?|[(),;○□△◇]", re.IGNORECASE)
_HEADING = re.compile(r"(?:heading|見出し) ?\d+|subtitle|副題")
_FRACTION = re.compile(r"\s*EQ\s+([^\\]*)\\f\s*\(([^,;\\]+)[,;]([^,;\\]+)\)([^\\]*)", re.IGNORECASE)
_SYMBOL = re.compile(r'\s*SYMBOL\s+(\d+)\s+\\f\s*"?Symbol', re.IGNORECASE)
_SYMBOLS = dict(
    zip(
        b"abcdefghijklmnopqrstuvwxyzABCDEFGHIKLMNOPQRSTUWXYZ-~[]{|}_"
        b"\xa2\xa3\xa4\xa5\xab\xac\xad\xae\xaf\xb0\xb1\xb2\xb3\xb4\xb5\xb6\xb7\xb8\xb9\xba\xbb\xbc"
        b"\xd2\xd3\xd4\xd6\xd7\xde\xe2\xe3\xe4\xe5\xf2",
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙΚΛΜΝΟΠΘΡΣΤΥΩΞΨΖ−∼[]{|}_′≤⁄∞↔←↑→↓°±″≥×∝∂•÷≠≡≈…®©™√⋅⇒®©™∑∫",
        strict=True,
    )
)
_STYLES = {
    **dict.fromkeys(("title", "表題", "headline"), Kind.TITLE),
    **dict.fromkeys(("caption", "図表番号", "image caption", "table caption"), Kind.CAPTION),
    **dict.fromkeys(("bibliography", "文献目録", "bibliography 1", "endnote bibliography"), Kind.REFERENCE),
    **dict.fromkeys(("footnote text", "endnote text", "footnote", "endnote"), Kind.NOTE),
}


def shown_by_code(code: str) -> str:
    """The text of a field that stores no result: ruby's base, an enclosed character, a fraction or a symbol."""
    code = code[:2000]
    if found := _FRACTION.fullmatch(code):
        return spaced(found[1].strip() + fraction(found[2].strip(), found[3].strip())) + found[4].strip()
    if found := _SYMBOL.match(code):
        return symbol(int(found[1]))
    if (ruby := _RUBY.match(code)) and "\\" not in ruby[1]:
        return ruby[1]
    overstruck = _OVERSTRUCK.match(code)
    return _SWITCH.sub("", overstruck[1]).strip() if overstruck else ""


def kind_of_style(name: str) -> Kind:
    name = name.lower().strip()
    if name in _STYLES:
        return _STYLES[name]
    if _HEADING.fullmatch(name):
        return Kind.HEADING
    return Kind.ITEM if name.startswith(("list", "箇条書き")) and name != "list paragraph" else Kind.BODY


def level_of_style(name: str) -> int:
    """Heading 2, List Bullet 3."""
    return int(name[-1]) if name[-1:] in set("123456789") else 1


def is_contents_style(name: str) -> bool:
    return bool(re.fullmatch(r"(?:toc|contents) ?\d", name.lower().strip()))


def in_symbol_font(text: str) -> str:
    """Programs store its characters as Latin letters or in the private area."""
    return "".join(
        symbol(ord(each)) if "!" <= each <= "\xff" or "\uf020" <= each <= "\uf0ff" else each for each in text
    )


def symbol(code: int) -> str:
    """A character of the Symbol font."""
    code &= 0xFF
    return _SYMBOLS.get(code) or (chr(code) if 0x20 <= code < 0x40 else "\ufffd")
