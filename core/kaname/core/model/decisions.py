"""What the editor has decided. A decision names a document's id and a span, so it outlives any ranking."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from kaname.core.model.edits import Change, Span


class Place(NamedTuple):
    document: str
    start: int
    end: int

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


@dataclass(frozen=True)
class AtPlace:
    document: str
    start: int
    end: int

    @property
    def place(self) -> Place:
        return Place(self.document, self.start, self.end)


class Pin(AtPlace):
    """The sentences that the span touches are in the summary, even beyond its length."""


class Exclude(AtPlace):
    """The sentences that the span touches stay out."""


class Release(AtPlace):
    """The sentences that the span touches are neither pinned nor excluded any more."""


class Restore(AtPlace):
    """The words in the span stand as the source has them."""


class Cut(AtPlace):
    """The words in the span are left out."""


@dataclass(frozen=True)
class Reword(AtPlace):
    """The editor's own words stand in place of the span, which may be empty."""

    text: str


@dataclass(frozen=True)
class Dismiss(AtPlace):
    """A check on the words in the span has been looked at, and is not raised again."""

    finding: str


@dataclass(frozen=True)
class Accept:
    """An offered change is made."""

    document: str
    change: Change


@dataclass(frozen=True)
class Order:
    """Those of these sentences that are in the summary come in this order."""

    sentences: tuple[Place, ...]


@dataclass(frozen=True)
class Settle:
    """The summary is these sentences, with no automatic change but these, and is not refilled."""

    sentences: tuple[Place, ...]
    changes: tuple[Place, ...]
    # The sentences that open a paragraph.
    paragraphs: tuple[Place, ...] = ()


@dataclass(frozen=True)
class SwitchOff:
    """The article stays in the list, and has no part in the summary or the ranking."""

    document: str


Decision = Pin | Exclude | Release | Restore | Cut | Reword | Dismiss | Accept | Order | Settle | SwitchOff


def switched_off(decisions: Iterable[Decision]) -> frozenset[str]:
    return frozenset(decision.document for decision in decisions if isinstance(decision, SwitchOff))
