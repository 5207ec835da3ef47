"""What every format with a structure is reduced to, on its way to a document."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from kaname.core.model.wrapping import columns, unfinished, wraps

_SUPERSCRIPTS = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_EXPONENT = re.compile(r"[-+−]?[0-9]+(?:[,–-] ?[0-9]+)*")
_DECIMAL = re.compile(r"[-+−]?[0-9]+\.[0-9]+")
_LONGEST_CELL = 200
_FEWEST_TYPED_WRAPS = 3
_NARROWEST_TYPED_LINE = 20


class Kind(Enum):
    BODY = auto()
    TITLE = auto()
    HEADING = auto()
    ITEM = auto()
    TURN = auto()
    ROW = auto()
    CAPTION = auto()
    FORMULA = auto()
    NOTE = auto()
    REFERENCE = auto()


class Paragraph(NamedTuple):
    text: str
    kind: Kind = Kind.BODY
    # Of the type, in points; 0 where the format does not say.
    size: float = 0
    # Of a heading or an item, from 1.
    level: int = 1
    is_bold: bool = False


def raised(text: str) -> str:
    """A superscript. Set level, 10⁶ would read 106."""
    if _EXPONENT.fullmatch(text.strip()):
        return text.translate(_SUPERSCRIPTS)
    return "^" + text if _DECIMAL.fullmatch(text) else text


def _is_running_text(cell: Sequence[Paragraph]) -> bool:
    lines = [line for paragraph in cell for line in paragraph.text.split("\n")]
    return sum(map(len, lines)) > _LONGEST_CELL or (len(lines) > 1 and not all(map(unfinished, lines)))


def table_row(cells: Sequence[Sequence[Paragraph]]) -> list[Paragraph]:
    """One line with tabs between the cells, unless the table only lays out running text."""
    filled = [kept for cell in cells if (kept := [each for each in cell if each.text.strip()])]
    is_layout = any(map(_is_running_text, filled))
    if len(filled) < 2 or is_layout or any(each.kind is Kind.TITLE for cell in filled for each in cell):
        return [each for cell in filled for each in cell]
    texts = (" ".join(each.text.strip().replace("\n", " ") for each in cell) for cell in filled)
    return [Paragraph("\t".join(texts), Kind.ROW)]


def as_notes(paragraphs: Iterable[Paragraph]) -> list[Paragraph]:
    return [Paragraph(each.text.strip(), Kind.NOTE) for each in paragraphs]


def text_of(paragraphs: Sequence[Paragraph]) -> str:
    """A blank line between paragraphs keeps them from being taken for hard wraps."""
    return "\n\n".join(paragraph.text.strip("\n ") for paragraph in paragraphs)


def with_typed_wraps(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Where most paragraphs stop at one margin in mid-sentence, they are lines: mail pasted into a document."""
    lines = [each.text.rstrip() if each.kind is Kind.BODY and "\n" not in each.text else "" for each in paragraphs]
    broken = [
        bool(line and following) and columns(line) >= _NARROWEST_TYPED_LINE and unfinished(line)
        for line, following in pairwise(lines)
    ]
    needed = max(_FEWEST_TYPED_WRAPS, sum(map(bool, lines)) / 2)
    if sum(broken) < needed:
        return list(paragraphs)
    continued = wraps(lines)
    if sum(is_broken and is_wrap for is_broken, is_wrap in zip(broken, continued, strict=False)) < needed:
        return list(paragraphs)
    groups: list[list[Paragraph]] = []
    for paragraph, continues in zip(paragraphs, [False, *continued], strict=False):
        if not continues:
            groups.append([])
        groups[-1].append(paragraph)
    return [group[0]._replace(text="\n".join(each.text for each in group)) for group in groups]
