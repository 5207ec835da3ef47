"""What the editor has decided. A decision names a document's id and a span, so it outlives any ranking."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from kaname.core.base.messages import KanameError
from kaname.core.model.edits import Change, Span

# In a place, these stand where an article's id would: for the editor's own sentences, and for the headline.
OWN, HEADLINE = "own", "headline"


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
class Rewrite(AtPlace):
    """The editor's changes to the sentence are just these. While there are any, it is pinned."""

    changes: tuple[Change, ...] = ()
    # Where the editor has typed the source's words over an automatic change.
    restored: tuple[Span, ...] = ()
    # Whether it stands as typed, with no capital or stop repaired.
    is_literal: bool = True


@dataclass(frozen=True)
class Headline:
    """The summary's headline. An empty one is none at all, and None leaves the choice to Kaname again."""

    text: str | None


@dataclass(frozen=True)
class KeptSentence:
    """A summary's sentence, apart from any story. The editor's own has one change, which is all its text.

    In a hold it has a second, with its text in full, while a timeline's label gives its date.
    """

    place: Place
    changes: tuple[Change, ...]
    separator: str
    # The event term that chose it.
    term: str | None = None
    # That of its article, from which its dates were worked out.
    date: datetime.date | None = None
    # Whether the editor has made one sentence of it and the one before.
    is_joined: bool = False


class Basis(NamedTuple):
    """The options that a summary was made with, by what they govern."""

    choosing: str = ""
    wording: str = ""
    layout: str = ""
    unit: str = ""
    room: int = 0


@dataclass(frozen=True)
class Hold:
    """The summary is as it stands here, and other decisions change only what they must. Only the last one counts.

    With no sentences given, it stands as the decisions before this one leave it.
    """

    # With the changes that are not the editor's, even where the editor has typed over them.
    sentences: tuple[KeptSentence, ...] | None = None
    basis: Basis = field(default_factory=Basis)
    # What the editor has typed after the last sentence: white space, or an empty bullet.
    ending: str = ""
    # The headline that Kaname had proposed.
    headline: str | None = None
    # Sentences that have left it, so that they are known if they are typed or pasted back.
    gone: tuple[KeptSentence, ...] = ()


@dataclass(frozen=True)
class SwitchOff:
    """The article stays in the list, and has no part in the summary or the ranking."""

    document: str


class SectionOff(AtPlace):
    """The sentences in the span have no part in the summary or the ranking. Other decisions on them lie dormant."""


class SectionOn(AtPlace):
    """Undoes any `SectionOff`, as far as it lies in the span."""


Decision = (
    Pin
    | Exclude
    | Release
    | Restore
    | Cut
    | Reword
    | Dismiss
    | Accept
    | Order
    | Settle
    | SwitchOff
    | SectionOff
    | SectionOn
    | Rewrite
    | Headline
    | Hold
)


def switched_off(decisions: Iterable[Decision]) -> frozenset[str]:
    return frozenset(decision.document for decision in decisions if isinstance(decision, SwitchOff))


def sections_off(decisions: Iterable[Decision]) -> frozenset[Place]:
    places: set[Place] = set()
    for decision in decisions:
        if not isinstance(decision, SectionOff | SectionOn):
            continue
        document, start, end = decision.place
        if not (isinstance(start, int) and isinstance(end, int) and 0 <= start <= end):
            raise KanameError("bad_span", start=repr(start), end=repr(end))
        for each in [each for each in places if each.document == document and each.span.overlaps(Span(start, end))]:
            places.remove(each)
            places |= {rest for rest in (each._replace(end=start), each._replace(start=end)) if rest.start < rest.end}
        if isinstance(decision, SectionOff):
            places.add(decision.place)
    return frozenset(places)


def own_place(number: int) -> Place:
    """Of the editor's own sentence with this number, which is below 0."""
    return Place(OWN, -number, -number)


def without_superseded(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """Less those that a later one wholly replaces, so that typing does not pile them up."""
    kept, seen = list[Decision](), set[object]()
    for decision in reversed(tuple(decisions)):
        is_replaceable = isinstance(decision, Rewrite | Headline | Order) or (
            isinstance(decision, Hold) and decision.sentences is not None
        )
        kind = type(decision), decision.place if isinstance(decision, Rewrite) else None
        if kind not in seen:
            kept.append(decision)
        if is_replaceable:
            seen.add(kind)
    return tuple(reversed(kept))
