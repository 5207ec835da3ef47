"""OpenDocument text, as it reads with every tracked change accepted."""

import re
from collections.abc import Iterator

from kaname.core.model.document import Document
from kaname.core.readers.heading import article_of
from kaname.core.readers.package import Package
from kaname.core.readers.paragraphs import Kind, Paragraph, raised, table_row, with_typed_wraps
from kaname.core.readers.source import Source
from kaname.core.readers.word_fields import kind_of_style
from kaname.core.readers.xml_trees import Element, attribute, child, descendant, tag_of, text_in

_NOT_TEXT = set(
    "tracked-changes ruby-text annotation note-citation table-of-content forms sequence-decls binary-data desc "
    "script hidden-text hidden-paragraph placeholder number covered-table-cell".split()
)
_CHARACTERS = {"tab": "\t", "line-break": "\n"}
_SPACE = re.compile(r"[ \t\r\n]+")
_POINTS = re.compile(r"(\d+(?:\.\d+)?)pt")
_DEFAULT_SIZE = 12.0
_MOST_SPACES = 100
_PARAGRAPHS_PER_CHECKPOINT = 500


class _Body:
    def __init__(self, source: Source, trees: list[Element], text: Element) -> None:
        self._source = source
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
                style = self._styles.get(name)
                for each in ("display", "text-position", "font-size"):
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
        look = self._look(element)
        boxes: list[Paragraph] = []
        text = "".join(self._pieces(element, look, boxes)).strip(" ")
        self._source.count(len(text))
        is_one_span = len(element) and not (element.text or "").strip() and tag_of(element[0]) == "span"
        size = _POINTS.fullmatch((look | self._look(element[0]) if is_one_span else look).get("font-size", ""))
        kind = Kind[look.get("kind", kind.name)]
        # Text boxes follow the paragraph that they are anchored in, so as not to cut its sentence.
        return [Paragraph(text, kind, float(size[1]) if size else _DEFAULT_SIZE), *boxes]

    def _shown(self, text: str, look: dict[str, str]) -> str:
        if self._open_deletions or look.get("display") == "none":
            return ""
        return raised(text) if re.match("super|[1-9]", look.get("text-position", "")) else text

    def _pieces(self, element: Element, look: dict[str, str], boxes: list[Paragraph]) -> Iterator[str]:
        yield self._shown(_SPACE.sub(" ", element.text or ""), look)
        for tag, each in self._children(element):
            if tag == "s":
                yield self._shown(" " * min(int(attribute(each, "c") or 1), _MOST_SPACES), look)
            elif tag in _CHARACTERS:
                yield self._shown(_CHARACTERS[tag], look)
            elif tag == "note":
                self.notes += (Paragraph(note.text.strip(), Kind.ITEM) for note in self.paragraphs(each))
            elif tag and ":drawing:" in str(each.tag):
                boxes += self.paragraphs(each)
            elif tag:
                yield from self._pieces(each, look | self._look(each), boxes)
            yield self._shown(_SPACE.sub(" ", each.tail or ""), look)


def _article(content: Element, styles: Element | None, meta: Element | None, source: Source) -> Document:
    text = child(content, "body/text")
    if text is None:
        raise source.error("unsupported_archive")
    body = _Body(source, [content] if styles is None else [styles, content], text)
    paragraphs = with_typed_wraps(body.paragraphs(text)) + body.notes
    return article_of(paragraphs, source.path, title=text_in(child(meta, "meta/title")))


def packed_article(package: Package, source: Source) -> Document:
    if descendant(package.tree("META-INF/manifest.xml"), "encryption-data") is not None:
        raise source.error("password_needed")
    content = package.tree("content.xml")
    assert content is not None
    return _article(content, package.tree("styles.xml"), package.tree("meta.xml"), source)


def flat_article(root: Element, source: Source) -> Document:
    return _article(root, None, root, source)
