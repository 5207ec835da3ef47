"""OpenDocument text, as it reads with every tracked change accepted."""

import re
from collections.abc import Iterator

from kaname.core.model.document import Document
from kaname.core.readers.articles import articles_in
from kaname.core.readers.formulas import on_one_line, spaced
from kaname.core.readers.package import Package
from kaname.core.readers.paragraphs import Kind, Paragraph, as_notes, raised, table_row
from kaname.core.readers.source import Source
from kaname.core.readers.word_fields import in_symbol_font, kind_of_style, level_of_style
from kaname.core.readers.xml_trees import Element, attribute, child, descendant, tag_of, text_in

_NOT_TEXT = set(
    "tracked-changes ruby-text annotation note-citation table-of-content forms sequence-decls binary-data desc "
    "script hidden-paragraph placeholder number covered-table-cell".split()
)
_CHARACTERS = {"tab": "\t", "line-break": "\n"}
_PROPERTIES = (
    "display text-position font-size font-weight font-name font-family text-transform font-variant"
    " text-line-through-style"
).split()
_SPACE = re.compile(r"[ \t\r\n]+")
_POINTS = re.compile(r"(\d+(?:\.\d+)?)pt")
_DEFAULT_SIZE = 12.0
_MOST_SPACES = 100
_PARAGRAPHS_PER_CHECKPOINT = 500


class _Body:
    def __init__(self, source: Source, trees: list[Element], text: Element, package: Package | None) -> None:
        self._source, self._package = source, package
        self._styles = {attribute(style, "name"): style for tree in trees for style in tree.iter("{*}style")}
        self._looks: dict[str, dict[str, str]] = {}
        # A deletion's text is usually kept apart, but may be left in place between two marks.
        regions = text.iter("{*}changed-region")
        self._deletions = {attribute(each, "id") for each in regions if child(each, "deletion") is not None}
        self._open_deletions: set[str] = set()
        self._done, self._total = 0, sum(1 for _ in text.iter("{*}p", "{*}h")) + 1
        self.notes: list[Paragraph] = []

    def _look(self, element: Element) -> dict[str, str]:
        """The text properties of the element's style, with those that it inherits."""
        name = key = attribute(element, "style-name")
        if key not in self._looks:
            look: dict[str, str] = {}
            seen = set()
            while name and name not in seen:
                seen.add(name)
                if (kind := kind_of_style(name.replace("_20_", " "))) is not Kind.BODY:
                    look.setdefault("kind", kind.name)
                    look.setdefault("level", str(level_of_style(name)))
                style = self._styles.get(name)
                for each in _PROPERTIES:
                    if value := attribute(child(style, "text-properties"), each):
                        look.setdefault(each, value)
                name = attribute(style, "parent-style-name")
            self._looks[key] = look
        return self._looks[key]

    def _children(self, element: Element) -> Iterator[tuple[str, Element]]:
        """Every child, so that its tail is seen, but with no tag if it is to be passed over."""
        for each in element:
            tag = tag_of(each)
            if tag == "change-start" and attribute(each, "change-id") in self._deletions:
                self._open_deletions.add(attribute(each, "change-id"))
            elif tag == "change-end":
                self._open_deletions.discard(attribute(each, "change-id"))
            elif tag in ("object", "object-ole"):
                self._source.note("unread_objects")
            is_hidden = tag == "section" and attribute(each, "display") == "none"
            is_hidden = is_hidden or (tag == "hidden-text" and attribute(each, "is-hidden") == "true")
            is_hidden = is_hidden or (tag == "p" and attribute(child(each, "hidden-paragraph"), "is-hidden") == "true")
            is_alternative_text = tag == "title" and "svg" in str(each.tag)
            yield "" if tag in _NOT_TEXT or is_hidden or is_alternative_text else tag, each

    def paragraphs(self, container: Element, kind: Kind = Kind.BODY) -> list[Paragraph]:
        found = []
        for tag, each in self._children(container):
            if tag in ("p", "h"):
                found += self._paragraph(each, Kind.HEADING if tag == "h" else kind)
            elif tag == "table-row":
                found += table_row([self.paragraphs(cell) for name, cell in self._children(each) if name])
            elif tag:
                found += self.paragraphs(each, Kind.ITEM if tag == "list" else kind)
        return found

    def _paragraph(self, element: Element, kind: Kind) -> list[Paragraph]:
        self._done += 1
        if self._done % _PARAGRAPHS_PER_CHECKPOINT == 0:
            self._source.checkpoint(self._done, self._total)
        # A style that sets whole paragraphs in capitals is only design.
        look = self._look(element) | {"text-transform": "", "font-variant": ""}
        boxes: list[Paragraph] = []
        text = spaced("".join(self._pieces(element, look, boxes))).strip(" ")
        self._source.count(len(text))
        is_one_span = len(element) and not (element.text or "").strip() and tag_of(element[0]) == "span"
        first = look | self._look(element[0]) if is_one_span else look
        size = _POINTS.fullmatch(first.get("font-size", ""))
        is_bold = first.get("font-weight") == "bold" and (not is_one_span or text_in(element[0]) == text)
        kind = Kind[look.get("kind", kind.name)]
        depth = sum(1 for _ in element.iterancestors("{*}list")) if kind is Kind.ITEM else 0
        level = depth or int(attribute(element, "outline-level") or look.get("level", "1"))
        # Text boxes follow the paragraph that they are anchored in, so as not to cut its sentence.
        return [Paragraph(text, kind, float(size[1]) if size else _DEFAULT_SIZE, level, is_bold), *boxes]

    def _shown(self, text: str, look: dict[str, str]) -> str:
        if self._open_deletions or look.get("display") == "none":
            return ""
        if look.get("text-line-through-style", "none") != "none" and text.strip():
            self._source.note("struck_out_text")
            return ""
        if re.fullmatch(r"Symbol\d?", look.get("font-name") or look.get("font-family", "").strip("'")):
            text = in_symbol_font(text)
        elif look.get("text-transform") == "uppercase" or look.get("font-variant") == "small-caps":
            text = text.upper()
        return raised(text) if re.match("super|[1-9]", look.get("text-position", "")) else text

    def _formula(self, frame: Element) -> Element | None:
        """It is stored in its frame, or as a document of its own in the package."""
        name = attribute(child(frame, "object"), "href").removeprefix("./")
        root = self._package.tree(f"{name}/content.xml") if name and self._package else child(frame, "object")
        return descendant(root, "math")

    def _pieces(self, element: Element, look: dict[str, str], boxes: list[Paragraph]) -> Iterator[str]:
        yield self._shown(_SPACE.sub(" ", element.text or ""), look)
        for tag, each in self._children(element):
            if tag == "s":
                yield self._shown(" " * min(int(attribute(each, "c") or 1), _MOST_SPACES), look)
            elif tag in _CHARACTERS:
                yield self._shown(_CHARACTERS[tag], look)
            elif tag == "note":
                self.notes += as_notes(self.paragraphs(each))
            elif tag in ("hidden-text", "conditional-text") and not each.text:
                shown = "true" if attribute(each, "current-value") == "true" else "false"
                yield self._shown(attribute(each, "string-value") or attribute(each, f"string-value-if-{shown}"), look)
            elif tag == "frame" and (formula := self._formula(each)) is not None:
                yield self._shown(on_one_line(formula), look)
            elif tag and ":drawing:" in str(each.tag):
                boxes += self.paragraphs(each)
            elif tag:
                yield from self._pieces(each, look | self._look(each), boxes)
            yield self._shown(_SPACE.sub(" ", each.tail or ""), look)


def _articles(
    content: Element, styles: Element | None, meta: Element | None, source: Source, package: Package | None
) -> list[Document]:
    text = child(content, "body/text")
    if text is None:
        raise source.error("unsupported_archive")
    body = _Body(source, [content] if styles is None else [styles, content], text, package)
    return articles_in(body.paragraphs(text), body.notes, text_in(child(meta, "meta/title")), source)


def packed_articles(package: Package, source: Source) -> list[Document]:
    if descendant(package.tree("META-INF/manifest.xml"), "encryption-data") is not None:
        raise source.error("password_needed")
    content = package.tree("content.xml")
    assert content is not None
    return _articles(content, package.tree("styles.xml"), package.tree("meta.xml"), source, package)


def flat_articles(root: Element, source: Source) -> list[Document]:
    return _articles(root, None, root, source, None)
