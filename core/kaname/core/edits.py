"""Spans of a document's text, and the edits that are the only way to change what they say."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Reason = Literal["repetition", "quotation", "repair"]


class Span(NamedTuple):
    """Half-open offsets, in code points."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str
    reason: Reason


class Cut(NamedTuple):
    """A removal and the repairs that it calls for: they are made, and restored, together."""

    span: Span
    reason: Reason
    repairs: tuple[Edit, ...] = ()

    @property
    def edits(self) -> tuple[Edit, ...]:
        return (Edit(*self.span, "", self.reason), *self.repairs)


def edited(text: str, span: Span, edits: Iterable[Edit]) -> str:
    """The span's text after the edits, which are in order and do not overlap."""
    pieces: list[str] = []
    position = span.start
    for edit in edits:
        pieces += text[position : edit.start], edit.replacement
        position = edit.end
    return "".join(pieces) + text[position : span.end]
