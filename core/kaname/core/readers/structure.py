"""From the kinds of paragraph that a file's markup gives to a document's blocks."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Sequence

from kaname.core.model import blocks
from kaname.core.model.cleaning import clean_lines
from kaname.core.model.document import Document
from kaname.core.model.structure import Known, blocks_of
from kaname.core.model.structure.apparatus import holds_a_sentence
from kaname.core.model.wrapping import columns, unfinished
from kaname.core.readers.paragraphs import Kind, Paragraph

_KINDS: dict[Kind, blocks.Kind] = {
    Kind.TITLE: "crosshead",
    Kind.HEADING: "crosshead",
    Kind.ITEM: "item",
    Kind.TURN: "turn",
    Kind.ROW: "table",
    Kind.CAPTION: "caption",
    Kind.FORMULA: "formula",
    Kind.NOTE: "note",
    Kind.REFERENCE: "reference",
}
_PARAGRAPH = re.compile(r"[^\n]+(?:\n[^\n]+)*")
_LINE = re.compile(r"\S[^\n]*")
_WIDEST_CROSSHEAD = 160
# Below the deepest level that a style can give.
_BY_SIZE = 1000


def _known(paragraph: Paragraph, body: Paragraph) -> Known | None:
    text, kind = paragraph.text.strip(), paragraph.kind
    # A lead may be set as a heading is.
    is_short = columns(text) <= _WIDEST_CROSSHEAD and (unfinished(text) or text[-1] in "?？」』")
    if kind is Kind.BODY:
        is_set_off = paragraph.size > 1.1 * body.size > 0 or (paragraph.is_bold and not body.is_bold)
        is_crosshead = is_set_off and is_short and paragraph.size >= body.size and not text.endswith((":", "：", ","))
        return Known("crosshead", _BY_SIZE - round(paragraph.size)) if is_crosshead and "\t" not in text else None
    if _KINDS[kind] == "crosshead" and not is_short and (columns(text) > 40 or text[-1] == "。"):
        return None
    if kind is Kind.ROW and holds_a_sentence(text.split("\t")):
        return None
    return Known(_KINDS[kind], paragraph.level)


def _key(text: str) -> str:
    return "".join(text.split())


def with_known_blocks(document: Document, paragraphs: Sequence[Paragraph]) -> Document:
    """`paragraphs` are those that the document was made of. Some have left it since, to be its headline or date."""
    lengths: Counter[tuple[float, bool]] = Counter()
    for each in paragraphs:
        lengths[each.size, each.is_bold] += len(each.text)
    size, is_bold = max(lengths, key=lengths.__getitem__)
    said = [_known(each, Paragraph("", size=size, is_bold=is_bold)) for each in paragraphs]
    if not any(said):
        return document
    waiting: defaultdict[str, deque[Known | None]] = defaultdict(deque)
    for paragraph, known in zip(paragraphs, said, strict=True):
        waiting[_key("".join(clean_lines(paragraph.text)))].append(known)
    places: dict[int, Known] = {}
    for found in _PARAGRAPH.finditer(document.text):
        if (queue := waiting.get(_key(found[0]))) and (known := queue.popleft()):
            places |= {line.start(): known for line in _LINE.finditer(document.text, *found.span())}
    return document.amended(blocks=blocks_of(document.text, places)) if places else document
