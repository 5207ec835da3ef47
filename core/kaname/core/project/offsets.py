"""Where the words of a text stand once it has been corrected."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from kaname.core.base.matching import matches, width
from kaname.core.model.edits import Span

# White space is left out, since most mending joins or breaks lines.
_UNIT = re.compile(r"[0-9０-９]+|[A-Za-zÀ-ɏ]+|\S")
# A passage remains while it has this share of its words.
_REMAINS = 0.5


def _units(text: str, span: Span) -> list[Span]:
    return [Span(*found.span()) for found in _UNIT.finditer(text, *span)]


def _passages(text: str) -> list[Span]:
    """Lines and sentences, roughly."""
    return [Span(*found.span()) for found in re.finditer(r"\S[^\n。.]*[。.]?", text)]


def _shared_units(old: str, new: str) -> Iterator[tuple[Span, Span]]:
    """Whole passages are matched first, even if they have moved, and then the units between them."""
    mine, theirs = _passages(old), _passages(new)
    pairs = [
        (mine[a], theirs[b]) for a, b in matches([each.of(old) for each in mine], [each.of(new) for each in theirs])
    ]
    matched_old, matched_new = ({pair[side] for pair in pairs} for side in (0, 1))
    spare = {each.of(new): each for each in theirs if each not in matched_new}
    moved = [(each, spare.pop(each.of(old))) for each in mine if each not in matched_old and each.of(old) in spare]
    for one, other in (*pairs, *moved):
        yield from zip(_units(old, one), _units(new, other), strict=True)
    gone = {unit for one, _ in moved for unit in _units(old, one)}
    come = {unit for _, other in moved for unit in _units(new, other)}
    ends = (Span(0, 0), Span(0, 0)), *pairs, (Span(len(old), len(old)), Span(len(new), len(new)))
    for (one, other), (next_one, next_other) in pairwise(ends):
        before = [each for each in _units(old, Span(one.end, next_one.start)) if each not in gone]
        after = [each for each in _units(new, Span(other.end, next_other.start)) if each not in come]
        if before and after:
            shared = matches([each.of(old) for each in before], [each.of(new) for each in after])
            yield from ((before[a], after[b]) for a, b in shared)


class Offsets:
    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = old, new
        self._pairs = sorted(_shared_units(old, new))
        self._starts, self._ends = ([one[edge] for one, _ in self._pairs] for edge in (0, 1))
        self._sums = list(accumulate((width(one.of(old)) for one, _ in self._pairs), initial=0))

    def _within(self, span: Span) -> range:
        return range(bisect_right(self._ends, span.start), bisect_left(self._starts, span.end))

    def _edge(self, unit: int, place: int) -> int:
        """A place in a unit, or in the white space beside it."""
        one, other = self._pairs[unit]
        inside = other.start + min(max(place, one.start), one.end) - one.start
        before, after = self._old[place : one.start], self._old[one.end : place]
        if before.isspace() and self._new.endswith(before, 0, inside):
            return inside - len(before)
        return inside + len(after) * (after.isspace() and self._new.startswith(after, inside))

    def _stretch(self, span: Span, units: range) -> Span:
        first, last = (choose(units, key=lambda each: self._pairs[each][1]) for choose in (min, max))
        return Span(self._edge(first, span.start), self._edge(last, span.end))

    def passage(self, span: Span) -> Span | None:
        """From the first to the last of its words that remain. None if too few do."""
        units = self._within(span)
        size = width("".join(span.of(self._old).split()))
        remains = units and self._sums[units.stop] - self._sums[units.start] >= _REMAINS * size
        return self._stretch(span, units) if remains else None

    def any_of(self, span: Span) -> Span | None:
        """The same, if any words at all remain."""
        return self._stretch(span, units) if (units := self._within(span)) else None

    def words(self, span: Span) -> Span | None:
        """None unless they are as they were, white space aside. An empty span goes with the word that it touches."""
        if not span.of(self._old).strip():
            return self._gap(span)
        found = self.any_of(span)
        return found if found and found.of(self._new).split() == span.of(self._old).split() else None

    def _gap(self, span: Span) -> Span | None:
        following = bisect_right(self._ends, span.end)
        for unit in (each for each in (following, following - 1) if 0 <= each < len(self._pairs)):
            one = self._pairs[unit][0]
            if not (self._old[span.end : one.start] + self._old[one.end : span.start]).strip():
                return Span(self._edge(unit, span.start), self._edge(unit, span.end))
        return None
