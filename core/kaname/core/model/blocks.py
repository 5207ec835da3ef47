"""What a stretch of an article is, where it is not a plain paragraph."""

from typing import Literal, NamedTuple

from kaname.core.model.edits import Span

Kind = Literal["crosshead", "item", "turn", "table", "caption", "formula", "note", "reference", "licence"]


class Block(NamedTuple):
    start: int
    end: int
    kind: Kind
    # What its words cannot do without: an item's lead-in, or the name of a turn's speaker.
    head: Span | None = None
    # How deep a crosshead or an item is, from 1.
    level: int = 1

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)
