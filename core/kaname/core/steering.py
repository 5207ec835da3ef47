"""From what an editor does to a summary to the decisions that say so.

Each pins the sentence that it touches: one that the editor has worked on must not vanish because it grew.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kaname.core.base.matching import matches
from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.trimming import OPTIONAL
from kaname.core.model.decisions import Accept, Cut, Decision, Exclude, Order, Pin, Place, Restore, Reword, Settle
from kaname.core.model.edits import Change, Edit, Span, pieces
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.pipeline import compose
from kaname.core.review.checks.flag import Flag
from kaname.core.review.combining import together
from kaname.core.review.least_loss import least_loss
from kaname.core.review.offers import Offer
from kaname.core.review.reasons import alternatives
from kaname.core.review.summary import Summary

__all__ = [
    "accept",
    "alternatives",
    "cut",
    "dismiss",
    "fit",
    "mend",
    "move",
    "pin",
    "restore",
    "reword",
    "settle",
    "swap",
]

# A word or a figure is changed whole. Japanese is compared by the character.
_UNIT = re.compile(r"[0-9０-９]+(?:[.,][0-9０-９]+)*|[A-Za-zÀ-ɏ]+|[ァ-ー]+|.", re.DOTALL)
# With more, the sentence has been rewritten, and is one change from the first to the last.
_MOST_CHANGES = 60


class _Atom(NamedTuple):
    """A bit of a summary's sentence, and the source that it stands for."""

    text: str
    span: Span
    is_own: bool = False


def _atoms(summary: Summary, sentence: SummarySentence) -> Iterator[_Atom]:
    source = summary.documents[sentence.document].text
    for piece in pieces(sentence.span, sentence.edits):
        if not isinstance(piece, Edit):
            yield from (_Atom(found[0], Span(*found.span())) for found in _UNIT.finditer(source, *piece))
        elif piece.replacement:
            yield _Atom(piece.replacement, piece.span, piece.reason == "editor")


def pin(sentence: SummarySentence) -> list[Decision]:
    """As it stands: the asides that the search took out of it stay out."""
    asides = (change for change in sentence.changes if change.reason in OPTIONAL)
    return [Pin(*sentence.place), *(Accept(sentence.place.document, change) for change in asides)]


def swap(summary: Summary, sentence: SummarySentence, other: Place) -> list[Decision]:
    order = tuple(other if each.number == sentence.number else each.place for each in summary.sentences)
    return [Exclude(*sentence.place), Pin(*other), Order(order)]


def move(summary: Summary, sentence: SummarySentence, position: int) -> list[Decision]:
    order = [each.place for each in summary.sentences if each.number != sentence.number]
    order.insert(position, sentence.place)
    return [*pin(sentence), Order(tuple(order))]


def restore(sentence: SummarySentence, *changes: Change) -> list[Decision]:
    return [*pin(sentence), *(Restore(sentence.place.document, *change.span) for change in changes)]


def accept(*offers: Offer) -> list[Decision]:
    return [*(decision for offer in offers for decision in pin(offer.sentence)), *(offer.decision for offer in offers)]


def fit(summary: Summary, progress: Progress = unwatched) -> list[Decision]:
    """Take the offers that lose least until the summary is within its length, or until none is left."""
    decisions: list[Decision] = []
    current = summary
    # A cut can bring back a name or a date that another had made needless, so the result is measured again.
    while current.overflow:
        progress("composing", 0, 0)
        if not (more := [each for each in accept(*together(current, least_loss(current))) if each not in decisions]):
            break
        decisions += more
        current = compose(summary.ranking, summary.options, (*summary.decisions, *decisions), progress)
    return decisions


def mend(summary: Summary, flag: Flag) -> list[Decision]:
    """The flag's remedy. In an order of the editor's, a later sentence stands where the stale one did, or after it."""
    placed = {summary.story.place(number) for number in summary.choices.order if number in summary.by_number}
    pinned = (each.place for each in flag.remedy if isinstance(each, Pin))
    later = [place for place in pinned if place in flag.evidence and place not in placed]
    if not later or not summary.choices.order:
        return list(flag.remedy)
    order = [each.place for each in summary.sentences if each.place not in later]
    after = order.index(flag.sentence.place) + 1
    return [*flag.remedy, Order((*order[:after], *later, *order[after:]))]


def dismiss(flag: Flag) -> list[Decision]:
    return [flag.dismissal]


def settle(summary: Summary) -> list[Decision]:
    changes = (Place(each.place.document, *change.span) for each in summary.sentences for change in each.changes)
    paragraphs = (each.place for each in summary.sentences if each.separator == "\n")
    return [Settle(tuple(each.place for each in summary.sentences), tuple(changes), tuple(paragraphs))]


def reword(summary: Summary, sentence: SummarySentence, text: str) -> list[Decision]:
    """Only what differs from the sentence as it stands is the editor's own. The rest keeps its source."""
    atoms, document, text = (
        list(_atoms(summary, sentence)),
        sentence.place.document,
        " ".join(text.strip().splitlines()),
    )
    old = [(unit, atom) for atom in atoms for unit in _UNIT.findall(atom.text)]
    new = _UNIT.findall(text)
    # For each atom that stays whole, where it is in the new text.
    found: dict[_Atom, list[int]] = {}
    for origin, place in matches([unit for unit, _ in old], new):
        found.setdefault(old[origin][1], []).append(place)
    kept = [
        (atom, places)
        for atom, places in found.items()
        if not atom.is_own and "".join(new[places[0] : places[-1] + 1]) == atom.text
    ]
    numbers = {atom: number for number, atom in enumerate(atoms)}
    last_atom, last_place, differences = -1, -1, []
    for number, places in [*((numbers[atom], places) for atom, places in kept), (len(atoms), [len(new)])]:
        if "".join(new[last_place + 1 : places[0]]) != "".join(atom.text for atom in atoms[last_atom + 1 : number]):
            differences.append((last_atom + 1, number, last_place + 1, places[0]))
        last_atom, last_place = number, places[-1]
    if len(differences) > _MOST_CHANGES:
        differences = [(differences[0][0], differences[-1][1], differences[0][2], differences[-1][3])]
    decisions = [
        decision
        for first, stop, start, end in differences
        for decision in _replace(document, sentence, atoms, first, stop, "".join(new[start:end]))
    ]
    return [*pin(sentence), *decisions] if decisions else []


def _replace(
    document: str, sentence: SummarySentence, atoms: list[_Atom], first: int, stop: int, words: str
) -> list[Decision]:
    if first < stop:
        start, end = atoms[first].span.start, atoms[stop - 1].span.end
    elif first < len(atoms):
        start = end = atoms[first].span.start
    else:
        # An empty span at the very end would be the next sentence's.
        (start, end), words = atoms[-1].span, atoms[-1].text + words
    # The editor's earlier words at either edge may have no span of their own to overlap.
    withdrawn = [Restore(document, *atom.span) for atom in atoms[first:stop] if atom.is_own]
    return [*withdrawn, Reword(document, start, end, words) if words else Cut(document, start, end)]


def cut(summary: Summary, start: int, end: int) -> list[Decision]:
    """Cut `summary.text[start:end]`, and a space that it would leave doubled or before a stop."""
    decisions: list[Decision] = []
    for sentence, place in zip(summary.sentences, summary.places, strict=True):
        if place.overlaps(Span(start, end)) and start < end:
            head, tail = sentence.text[: max(start - place.start, 0)], sentence.text[end - place.start :]
            head = head.rstrip(" ") if tail[:1] in ("", " ", ",", ".", ";", ":") else head
            is_whole = not any(map(str.isalnum, head + tail))
            decisions += [Exclude(*sentence.place)] if is_whole else reword(summary, sentence, head + tail)
    return decisions
