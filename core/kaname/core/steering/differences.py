"""From a sentence's new wording to the editor's changes in it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kaname.core.base.matching import matches, width
from kaname.core.model.edits import Change, Edit, Span, edited, edits_of, pieces

# A word or a figure is changed whole. Japanese is compared by the character.
UNIT = re.compile(r"[0-9０-９]+(?:[.,][0-9０-９]+)*|[A-Za-zÀ-ɏ]+|[ァ-ー]+|.", re.DOTALL)
# With more, the sentence has been rewritten, and is one change from the first to the last.
_MOST_CHANGES = 60
# In `width`. Between two changes, so little is the same only by chance; and so much, if both replace more.
_CHANCE, _CHANCE_AMONG_LONGER = 4, 12
_MOST_TRIED_AS_RESTORED = 12


class _Atom(NamedTuple):
    """A bit of a sentence, and the source that it stands for."""

    text: str
    span: Span


class _Difference(NamedTuple):
    # The atoms that go, and the units of the new text that come.
    first: int
    stop: int
    start: int
    end: int


class Wording(NamedTuple):
    changes: tuple[Change, ...]
    restored: tuple[Span, ...]


def _atoms(source: str, span: Span, changes: Sequence[Change]) -> Iterator[_Atom]:
    for piece in pieces(span, edits_of(changes)):
        if not isinstance(piece, Edit):
            yield from (_Atom(found[0], Span(*found.span())) for found in UNIT.finditer(source, *piece))
        elif piece.replacement:
            yield _Atom(piece.replacement, piece.span)


def _differences(atoms: Sequence[_Atom], new: Sequence[str]) -> list[_Difference]:
    old = [(unit, number) for number, atom in enumerate(atoms) for unit in UNIT.findall(atom.text)]
    found: dict[int, list[int]] = {}
    for origin, place in matches([unit for unit, _ in old], new):
        found.setdefault(old[origin][1], []).append(place)
    whole = [
        (number, places[0], places[-1] + 1)
        for number, places in found.items()
        if "".join(new[places[0] : places[-1] + 1]) == atoms[number].text
    ]
    first, start, differences = 0, 0, []
    for stop, end, after in [*whole, (len(atoms), len(new), 0)]:
        if "".join(new[start:end]) != "".join(atom.text for atom in atoms[first:stop]):
            differences.append(_Difference(first, stop, start, end))
        first, start = stop + 1, after
    return differences


def _as_phrases(differences: Sequence[_Difference], atoms: Sequence[_Atom], new: Sequence[str]) -> list[_Difference]:
    """Two changes with next to nothing between them are one. Two cuts stay two, since nothing was typed."""

    def size(each: _Difference) -> int:
        gone = "".join(atom.text for atom in atoms[each.first : each.stop])
        return max(width(gone), width("".join(new[each.start : each.end])))

    def are_one(one: _Difference, other: _Difference) -> bool:
        same = "".join(new[one.end : other.start])
        between = width(same.strip()) + 2 * (" " in same)
        is_typed = one.start < one.end or other.start < other.end
        are_replacements = all(each.first < each.stop and each.start < each.end for each in (one, other))
        among_longer = min(_CHANCE_AMONG_LONGER, size(one), size(other)) if are_replacements else 0
        return is_typed and between <= max(_CHANCE, among_longer)

    phrases: list[_Difference] = []
    for each in differences:
        while phrases and (are_one(phrases[-1], each) or len(differences) > _MOST_CHANGES):
            earlier = phrases.pop()
            each = each._replace(first=earlier.first, start=earlier.start)
        phrases.append(each)
    return phrases


def _typed(source: str, span: Span, automatic: Sequence[Change], new: Sequence[str]) -> tuple[int, list[Change]]:
    """How much differs from the sentence with these changes, and the editor's changes that make up for it."""
    atoms = list(_atoms(source, span, automatic))
    differences, changes = _differences(atoms, new), []
    for first, stop, start, end in _as_phrases(differences, atoms, new):
        at = atoms[first].span.start if first < len(atoms) else atoms[-1].span.end if atoms else span.end
        gone = Span(at, atoms[stop - 1].span.end if first < stop else at)
        changes.append(Change(gone, "editor", (), "".join(new[start:end])))
    return sum(each.stop - each.first + each.end - each.start for each in differences), changes


def wording_of(source: str, span: Span, automatic: Sequence[Change], text: str) -> Wording:
    """What the editor has done, if the sentence had the `automatic` changes and now reads `text`.

    It does not depend on the steps by which they came there, so typing the original back leaves nothing.
    """
    new, kept = UNIT.findall(text), list(automatic)
    distance, typed = _typed(source, span, kept, new)
    # Words that are the source's again are not the editor's.
    for change in automatic[:_MOST_TRIED_AS_RESTORED]:
        if any(
            each.span.start <= edit.end + 2 and edit.start <= each.span.end + 2
            for each in typed
            for edit in change.edits
        ):
            without = [each for each in kept if each != change]
            nearer, fewer = _typed(source, span, without, new)
            if (
                sum(len(each.replacement) for each in fewer) < sum(len(each.replacement) for each in typed)
                and nearer < distance
            ):
                kept, distance, typed = without, nearer, fewer
    # A change that is typed over in part leaves its other edits behind.
    broken = [each for each in kept if any(map(each.clashes, typed))]
    changes = typed + [
        Change(edit.span, edit.reason, (), edit.replacement)
        for edit in edits_of(broken)
        if not any(each.touches(edit.span) for each in typed)
    ]
    if edited(source, span, edits_of([*changes, *(each for each in kept if each not in broken)])) != text:
        # Two insertions at one place have no order.
        kept, changes = [], _typed(source, span, (), new)[1]
    return Wording(tuple(sorted(changes)), tuple(each.span for each in automatic if each not in kept))
