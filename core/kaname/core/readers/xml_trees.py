"""Parsing XML with no outside content and no runaway entities, and finding elements whatever their namespace."""

import re
from html.entities import html5
from typing import TypeAlias

from lxml import etree

from kaname.core.base.limits import MOST_CHARACTERS
from kaname.core.readers.source import Source

Element: TypeAlias = etree._Element

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufeff\ufffe\uffff]")
_DECLARATION = re.compile(r"<\?xml\s[^>]*>")
_QUOTED = r"""(?:"[^"]*"|'[^']*')"""
_DOCTYPE = re.compile(
    rf"""(?:\s+|<\?.*?\?>|<!--.*?-->)*+<!DOCTYPE(?:{_QUOTED}|[^\[>"'])*+"""
    rf"""(?:\[(?:<!--.*?-->|{_QUOTED}|[^\]"'])*+\]\s*)?>""",
    re.DOTALL,
)
_ENTITY = re.compile(rf"<!ENTITY\s+([\w.:-]+)\s+({_QUOTED})?")
_REFERENCE = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|&(?:(#[0-9]+|#x[0-9a-fA-F]+|[\w.:-]+);)?", re.S)
_PREDEFINED = ("amp", "lt", "gt", "quot", "apos")


def without_controls(text: str) -> str:
    return _CONTROL.sub(lambda found: "\n" if found[0] in "\v\f" else "", text)


def self_contained(text: str, source: Source) -> str:
    """XML with no document type and no entities of its own, so that no parser can be led to load or expand one.

    HTML's entities and a bare &, which feeds and wire copy use freely, are made legal on the way.
    """
    text = _DECLARATION.sub("", without_controls(text), count=1).strip()
    declared: dict[str, str | None] = {}
    room = MOST_CHARACTERS

    def expanded(found: re.Match[str]) -> str:
        nonlocal room
        name = found[1]
        if found[0].startswith("<") or name in _PREDEFINED:
            return found[0]
        if name and name.startswith("#"):
            code = int(name[2:], 16) if name[1] == "x" else int(name[1:])
            return " " if code < 0x20 and code not in (9, 10, 13) else found[0]
        if name not in declared:
            return "".join(f"&#{ord(each)};" for each in html5.get(f"{name};", found[0]))
        if (value := declared[name]) is None:
            source.note("outside_content", entity=found[0])
            return ""
        if (room := room - len(value)) < 0:
            raise source.error("entities_too_large")
        return value

    if doctype := _DOCTYPE.match(text):
        for name, value in _ENTITY.findall(doctype[0]):
            declared[name] = _REFERENCE.sub(expanded, value[1:-1]) if value else None
        text = text[doctype.end() :]
    return _REFERENCE.sub(expanded, text)


def parse_xml(data: bytes) -> Element:
    parser = etree.XMLParser(
        resolve_entities=False, load_dtd=False, no_network=True, huge_tree=True, remove_comments=True, remove_pis=True
    )
    root = etree.fromstring(data, parser)
    if next(root.iter(etree.Entity), None) is not None:
        raise ValueError("an entity stands for text that is not loaded")
    return root


def tag_of(element: Element) -> str:
    """Without its namespace, which differs between the versions of a format."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element | None, name: str) -> str:
    if element is not None:
        for key, value in element.items():
            if key == name or key.endswith("}" + name):
                return value
    return ""


def child(element: Element | None, path: str) -> Element | None:
    """The first element down a path such as `pPr/pStyle`."""
    return None if element is None else element.find("{*}" + path.replace("/", "/{*}"))


def descendant(element: Element | None, name: str) -> Element | None:
    return None if element is None else next(element.iter("{*}" + name), None)


def text_in(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()
