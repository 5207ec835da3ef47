"""The lines of a cleaned text, while their kinds are worked out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kaname.core.model.blocks import Kind
from kaname.core.model.edits import Span
from kaname.core.model.wrapping import columns, unfinished


class Known(NamedTuple):
    kind: Kind
    level: int = 1


@dataclass(slots=True)
class Line:
    # Without its indent.
    text: str
    start: int
    indent: int
    # It does not end as a sentence does.
    is_open: bool
    kind: Kind | None = None
    level: int = 1
    head: Span | None = None
    is_known: bool = False

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))


def lines_of(text: str, known: Mapping[int, Known]) -> list[Line]:
    """Those that are not blank."""
    lines = []
    start = 0
    for written in text.split("\n"):
        if words := written.lstrip():
            margin = len(written) - len(words)
            line = Line(words, start + margin, margin and columns(written[:margin].expandtabs(4)), unfinished(words))
            if known and (said := known.get(line.start)):
                line.kind, line.level, line.is_known = *said, True
            lines.append(line)
        start += len(written) + 1
    return lines
