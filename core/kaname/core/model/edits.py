"""Spans of a document's text, and the edits that are the only way to change what they say."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

Reason = Literal[
    "repetition",
    "quotation",
    "dateline",
    "aside",
    "connective",
    "apposition",
    "second_mention",
    "first_mention",
    "lead_in",
    "credit",
    "date",
    "absolute_date",
    "detail",
    "last_clause",
    "clause",
    "description",
    "time",
    "place",
    "outdated",
    "tense",
    "speaker",
    "list_mark",
    "style",
    "editor",
    "repair",
]


class Span(NamedTuple):
    """Half-open offsets, in code points."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        """An empty span, where words are put in, overlaps one that it is inside, and itself."""
        return (self.start < other.end and other.start < self.end) or self == other

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str
    reason: Reason

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


class Change(NamedTuple):
    """A cut or a replacement, and the further edits that it calls for. They are made, and restored, together."""

    span: Span
    reason: Reason
    repairs: tuple[Edit, ...] = ()
    replacement: str = ""

    @property
    def edits(self) -> tuple[Edit, ...]:
        return (Edit(*self.span, self.replacement, self.reason), *self.repairs)

    def touches(self, span: Span) -> bool:
        return self.span.overlaps(span) or any(repair.span.overlaps(span) for repair in self.repairs)

    def clashes(self, other: "Change") -> bool:
        return any(self.touches(edit.span) for edit in other.edits)


def edits_of(changes: Iterable[Change]) -> tuple[Edit, ...]:
    return tuple(sorted(edit for change in changes for edit in change.edits))


def pieces(span: Span, edits: Iterable[Edit]) -> Iterator[Span | Edit]:
    """The span as a row of untouched stretches and edits. The edits are in order and do not overlap."""
    position = span.start
    for edit in edits:
        if position < edit.start:
            yield Span(position, edit.start)
        yield edit
        position = edit.end
    if position < span.end:
        yield Span(position, span.end)


def edited(text: str, span: Span, edits: Iterable[Edit]) -> str:
    return "".join(each.replacement if isinstance(each, Edit) else each.of(text) for each in pieces(span, edits))
