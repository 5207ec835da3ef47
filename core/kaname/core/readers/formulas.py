"""A formula on one line, so that its figures keep their values. Word and MathML name their parts differently."""

import re
from collections.abc import Iterable

from kaname.core.readers.paragraphs import raised
from kaname.core.readers.xml_trees import Element, attribute, child, tag_of

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_TERM = re.compile(r"[\w.,%]*|\([^()]*\)")
_NOT_SHOWN = ("del", "annotation", "annotation-xml")
# Keeps 2 and ½ from reading as 21/2.
_APART = "\u2064"
_APART_FROM_A_DIGIT = re.compile(rf"(?<=\d){_APART}")


def _term(text: str) -> str:
    return text if _TERM.fullmatch(text) else f"({text})"


def fraction(above: str, below: str) -> str:
    """`spaced` must be given the line that this goes into."""
    return f"{_APART}{_term(above)}/{_term(below)}"


def spaced(line: str) -> str:
    return _APART_FROM_A_DIGIT.sub(" ", line).replace(_APART, "") if _APART in line else line


def power(text: str) -> str:
    return raised(text) if raised(text) != text or not text else f"^{_term(text)}"


def _index(text: str) -> str:
    return text.translate(_SUBSCRIPTS) if text.isdecimal() or not text else f"_{_term(text)}"


def _parts(element: Element, names: Iterable[str]) -> list[str]:
    """Word's by name, MathML's by place."""
    if tag_of(element).startswith("m"):
        return [*map(on_one_line, element), "", "", ""]
    return ["" if (part := child(element, name)) is None else on_one_line(part) for name in names]


def _sign(element: Element, name: str, default: str) -> str:
    found = child(element, f"{tag_of(element)}Pr/{name}")
    return default if found is None else attribute(found, "val")


def on_one_line(element: Element) -> str:
    """`spaced` must be given the line that this goes into."""
    tag = tag_of(element)
    if tag in _NOT_SHOWN or tag.endswith("Pr"):
        return ""
    if tag in ("f", "mfrac"):
        return fraction(*map(spaced, _parts(element, ("num", "den"))[:2]))
    if tag in ("sSup", "msup"):
        base, above = _parts(element, ("e", "sup"))[:2]
        return base + power(spaced(above))
    if tag in ("sSub", "msub", "sSubSup", "msubsup"):
        base, index, above = _parts(element, ("e", "sub", "sup"))[:3]
        return base + _index(index) + power(spaced(above))
    if tag in ("rad", "mroot"):
        base, degree = _parts(element, ("e", "deg"))[:2]
        return f"{raised(degree)}√{_term(base)}"
    if tag in ("nary", "sPre"):
        index, above, base = _parts(element, ("sub", "sup", "e"))
        return (
            _sign(element, "chr", "∫" * (tag == "nary")) + _index(index) + power(above) + " " * (tag == "nary") + base
        )
    parts = [on_one_line(each) for each in element if not tag_of(each).endswith("Pr")]
    if tag == "d":
        return _sign(element, "begChr", "(") + _sign(element, "sepChr", "|").join(parts) + _sign(element, "endChr", ")")
    if tag == "msqrt":
        return "√" + _term("".join(parts))
    separator = {"m": "; ", "eqArr": "; ", "mtable": "; ", "mr": ", ", "mtr": ", ", "func": " "}.get(tag, "")
    return separator.join(parts) if parts else (element.text or "") if tag == "t" else (element.text or "").strip()
