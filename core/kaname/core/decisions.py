"""What the editor has decided. A decision names a document's id and a span, so it outlives any ranking."""

from dataclasses import dataclass

from kaname.core.edits import Span


@dataclass(frozen=True)
class Decision:
    document: str
    start: int
    end: int

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


class Pin(Decision):
    """The sentences that the span touches are in the summary, even beyond its length."""


class Exclude(Decision):
    """The sentences that the span touches stay out."""


class Restore(Decision):
    """The cuts that the span touches are not made."""
