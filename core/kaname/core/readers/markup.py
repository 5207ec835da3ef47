"""From HTML, and from NITF, which borrows its elements, to paragraphs."""

import re
from collections.abc import Collection

from lxml import etree, html

from kaname.core.base.limits import MOST_CHARACTERS
from kaname.core.model.wrapping import UNSPACED
from kaname.core.readers.formulas import fraction, on_one_line, spaced
from kaname.core.readers.paragraphs import Kind, Paragraph, raised, table_row
from kaname.core.readers.source import TooLong
from kaname.core.readers.word_fields import in_symbol_font
from kaname.core.readers.xml_trees import Element, child, descendant, tag_of, text_in, without_controls

# A paragraph, and the element that holds it.
HeldParagraph = tuple[Paragraph, Element]

_KINDS = {
    **dict.fromkeys(("h1", "hl1"), Kind.TITLE),
    **dict.fromkeys(("h2", "h3", "h4", "h5", "h6", "hl2"), Kind.HEADING),
    **dict.fromkeys(("li", "dt", "dd"), Kind.ITEM),
    **dict.fromkeys(("figcaption", "caption"), Kind.CAPTION),
    "fn": Kind.NOTE,
}
BLOCKS = {
    *_KINDS,
    *"address article aside blockquote body caption center details div dl fieldset figcaption figure footer form "
    "header hr legend main menu nav ol p pre section summary table td th tr ul "
    "abstract block body.content bq byline credit dateline fn note nitf-table tagline".split(),
}
_UNSEEN = set(
    "head title script style template rt rp rtc del s strike svg canvas video audio iframe select button textarea "
    "annotation".split()
)
_HIDING_STYLE = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|text-decoration[\w-]*\s*:[^;]*line-through", re.IGNORECASE
)
_CHANGES_A_FIGURE = re.compile(r"text-decoration[\w-]*\s*:[^;}]*line-through|vertical-align\s*:\s*super")
_ONE_CLASS = re.compile(r"\s*(?:span)?\.([\w-]+)\s*")
_SPACE = re.compile(r"[ \t\r\n\f]+")
_BREAK = "\u2028"
_BLANK_LINE = re.compile(r"\n\s*\n")
_LOOKS_LIKE_HTML = re.compile(r"</[a-zA-Z][\w.:]*>|<(?:p|br|hr|img|div)\b[^<>]*>|&(?:[a-zA-Z]+|#\w+);", re.IGNORECASE)
_DECLARATION = re.compile(r"<\?xml[^>]*>")
# Browsers read on past these, where the parser would stop.
_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_SELF_CLOSED = re.compile(r"<(script|title|style|iframe|textarea)\b([^<>]*)/>", re.IGNORECASE)
# A browser takes these for start tags, where the parser would end the page.
_SELF_CLOSED_ROOT = re.compile(r"(<(?:html|head|body)\b[^<>]*)/\s*>", re.IGNORECASE)
_NAMED_KINDS = {
    Kind.NOTE: re.compile(r"(?:doc-)?(?:foot|end)notes?"),
    Kind.REFERENCE: re.compile(r"references|ref-?list|(?:doc-)?bibliography"),
}
_MEANINGFUL_STYLE = re.compile("symbol|super|uppercase|small-caps", re.IGNORECASE)
_NAME_PARTS = ("name.given", "name.family", "function", "sublocation", "city", "state", "region", "country")
_LINK_SIGNS = ("¶", "#", "^", "↩", "↩\ufe0e")
_NOTE_MARK = re.compile(r"[\[(*†※\s]*\w{0,3}[\])\s]*")


def parse_html(text: str) -> Element:
    text = _PAGE_END.sub("", _DECLARATION.sub("", without_controls(text)))
    text = _SELF_CLOSED_ROOT.sub(r"\1>", text)
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True, no_network=True)
    root = etree.fromstring(_SELF_CLOSED.sub(r"<\1\2></\1>", text).encode(errors="replace") or b" ", parser)
    if any(error.level == etree.ErrorLevels.FATAL and "depth" in error.message for error in parser.error_log):
        raise ValueError("nested too deeply to be read to its end")
    return html.Element("html") if root is None else _with_meaning_of_classes(root)


def _with_meaning_of_classes(root: Element) -> Element:
    """Google Docs and others strike out or raise text by a class, where Word does so on the element."""
    sheets = (each.text for each in root.iter("style") if each.text and _CHANGES_A_FIGURE.search(each.text))
    rules = (rule.rpartition("{") for sheet in sheets for rule in sheet.split("}"))
    styles = {
        named[1]: found[0]
        for selectors, _, declarations in rules
        if (found := _CHANGES_A_FIGURE.search(declarations))
        for named in map(_ONE_CLASS.fullmatch, selectors.split(","))
        if named
    }
    for element in root.iter("span", "a", "b", "i", "em", "strong") if styles else ():
        for name in sorted(styles.keys() & element.get("class", "").split()):
            element.set("style", f"{styles[name]};{element.get('style', '')}")
    return root


def is_unseen(element: Element) -> bool:
    tag = tag_of(element)
    if tag in _UNSEEN or not tag:
        return True
    # Some pages hide their whole body until a script has run.
    if tag not in ("html", "body") and (
        element.get("hidden") not in (None, "until-found") or _HIDING_STYLE.search(element.get("style", ""))
    ):
        return True
    if tag not in ("a", "sup") or not any(link.get("href", "").startswith("#") for link in element.iter("{*}a")):
        return False
    # A note's mark, the way back from the note, or a heading's own address.
    text = text_in(element)
    return text in _LINK_SIGNS or (descendant(element, "sup") is not None and bool(_NOTE_MARK.fullmatch(text)))


def _one_space(found: re.Match[str]) -> str:
    """A line end in the source is no space between Japanese characters."""
    text, start, end = found.string, found.start(), found.end()
    return "" if "\n" in found[0] and start and UNSPACED.match(text, start - 1) and UNSPACED.match(text, end) else " "


def _as_shown(text: str) -> str:
    return "\n".join(line.strip(" ") for line in _SPACE.sub(_one_space, text).split(_BREAK))


class _Walk:
    """Without recursion: old pages leave hundreds of <font> elements unclosed."""

    def __init__(self) -> None:
        self.blocks: list[HeldParagraph] = []
        self._pieces: list[str] = []
        self._characters = 0
        self._open: list[tuple[Element, Kind, bool]] = []
        # For each open row, where its cells start among the blocks.
        self._rows: list[list[int]] = []

    def add(self, text: str | None) -> None:
        if text:
            self._pieces.append(text)

    def flush(self) -> None:
        text, self._pieces = spaced("".join(self._pieces)), []
        if text.strip():
            element, kind, is_preformatted = self._open[-1]
            text = text.replace(_BREAK, "\n") if is_preformatted else _as_shown(text)
            parts = _BLANK_LINE.split(text)
            self._characters += sum(len(part.strip()) for part in parts)
            if self._characters > MOST_CHARACTERS:
                raise TooLong
            level = _level(element, kind)
            self.blocks += ((Paragraph(part.strip("\n"), kind, level=level), element) for part in parts if part.strip())

    def start(self, element: Element, tag: str) -> None:
        if tag in BLOCKS or not self._open:
            self.flush()
            _, kind, is_preformatted = self._open[-1] if self._open else (element, Kind.BODY, False)
            is_preformatted = is_preformatted or tag == "pre" or "white-space:pre" in _style(element)
            # An unclosed heading would otherwise take in the rest of the page.
            inherited = Kind.BODY if kind in (Kind.TITLE, Kind.HEADING) else kind
            own = _named_kind(element) or _KINDS.get(tag, inherited)
            self._open.append(
                (element, inherited if inherited in _NAMED_KINDS and own is Kind.ITEM else own, is_preformatted)
            )
        if tag == "tr":
            self._rows.append([len(self.blocks)])
        elif tag in ("td", "th") and self._rows:
            self._rows[-1].append(len(self.blocks))
        self.add({"br": _BREAK, "q": "“"}.get(tag))
        previous = element.getprevious() if tag in _NAME_PARTS else None
        if previous is not None and tag_of(previous) in _NAME_PARTS and not previous.tail:
            self.add(" " * text_in(element).isascii())
        self.add(element.text)

    def end(self, element: Element, tag: str) -> None:
        self.add("”" if tag == "q" else None)
        if self._open[-1][0] is element:
            self.flush()
            self._open.pop()
        if tag == "tr":
            starts = self._rows.pop()
            ends = [*starts[1:], len(self.blocks)]
            row = table_row([[each for each, _ in self.blocks[a:b]] for a, b in zip(starts, ends, strict=True)])
            if len(row) == 1 < len(self.blocks) - starts[0]:
                self.blocks[starts[0] :] = [(row[0], element)]


def _named_kind(element: Element) -> Kind | None:
    names = f"{element.get('class', '')} {element.get('role', '')}".split()
    return next((kind for kind, pattern in _NAMED_KINDS.items() if any(map(pattern.fullmatch, names))), None)


def _level(element: Element, kind: Kind) -> int:
    if kind is Kind.ITEM:
        return max(1, sum(tag_of(each) in ("ul", "ol", "dl", "dd") for each in (element, *element.iterancestors())))
    return int(tag_of(element)[-1]) if kind is Kind.HEADING else 1


def _restyled(element: Element, tag: str) -> str | None:
    """The text of an inline element whose form is part of its meaning."""
    if tag == "math":
        return on_one_line(element)
    if tag == "frac":
        return fraction(text_in(child(element, "numer")), text_in(child(element, "denom")))
    if tag != "sup" and (
        tag not in ("span", "font", "abbr") or not _MEANINGFUL_STYLE.search(element.get("face", "") + _style(element))
    ):
        return None
    if any(tag_of(each) in BLOCKS or is_unseen(each) for each in element.iterdescendants()):
        return None
    style, text = _style(element).lower(), "".join(element.itertext())
    if tag == "sup" or "vertical-align:super" in style:
        after = element.getnext()
        is_fraction = (element.tail or "").strip() in ("/", "⁄") and after is not None and tag_of(after) == "sub"
        return fraction(text, "")[:-1] if is_fraction else raised(text)
    if element.get("face", "").lower() == "symbol" or re.search(r"font-family:['\"]?symbol\b", style):
        return in_symbol_font(text)
    return text.upper() if "text-transform:uppercase" in style or "small-caps" in style else None


def _style(element: Element) -> str:
    return element.get("style", "").replace(" ", "")


def blocks_in(root: Element, omitted: Collection[str] = ()) -> list[HeldParagraph]:
    """Each paragraph with the element that holds it."""
    walk, skipped = _Walk(), None
    events = etree.iterwalk(root, events=("start", "end"))
    for event, element in events:
        tag = tag_of(element)
        if event == "end":
            if element is not skipped:
                walk.end(element, tag)
            if element is not root:
                walk.add(element.tail)
        elif element is not root and (tag in omitted or is_unseen(element)):
            events.skip_subtree()
            skipped = element
        elif element is not root and (text := _restyled(element, tag)) is not None:
            events.skip_subtree()
            skipped = element
            walk.add(text)
        else:
            walk.start(element, tag)
    return walk.blocks


def paragraphs_in(root: Element, omitted: Collection[str] = ()) -> list[Paragraph]:
    return [paragraph for paragraph, _ in blocks_in(root, omitted)]


def line_in(element: Element | None) -> str:
    """A headline or another short field."""
    return "" if element is None else " ".join(each.text.replace("\n", " ") for each in paragraphs_in(element)).strip()


def plain_paragraphs(text: str) -> list[Paragraph]:
    """Text in an XML element, whose indentation is the file's and not the writer's."""
    return [Paragraph("\n".join(line.strip(" \t") for line in part.splitlines())) for part in _BLANK_LINE.split(text)]


def paragraphs_of_field(text: str) -> list[Paragraph]:
    """Feeds and wire copy put HTML or plain text in the same fields, whatever type they declare."""
    if not _LOOKS_LIKE_HTML.search(text):
        return plain_paragraphs(text)
    # With inline marks alone, the line ends are all that shows the paragraphs.
    if not re.search(r"<(?:p|br|div|li|tr|h\d)\b", text, re.IGNORECASE):
        text = "<br>".join(text.splitlines())
    page = parse_html(text)
    # WordPress and others set a picture's caption in a plain paragraph.
    for each in page.iter("p", "span", "div"):
        if re.search(r"(?:^|[\s_-])(?:caption|credit)", each.get("class", "")) and each.find(".//p") is None:
            each.tag = "figcaption"
    return paragraphs_in(page, omitted=("figcaption",))
