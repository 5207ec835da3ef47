"""What two wordings have in common, in time that a very long sentence does not blow up."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

# Beyond this many pairs of units, difflib takes longer than a keystroke may.
_MOST_PAIRS = 250_000
_ANCHOR_LENGTH = 8
# Where in a stretch an anchor is looked for.
_ANCHOR_PLACES = (0.5, 0.25, 0.75, 0.1, 0.9)


def _anchor(old: Sequence[str], new: Sequence[str], mine: range, theirs: range) -> tuple[int, int] | None:
    """The start of some units that both stretches have, at the most nearly matching place."""
    for share in _ANCHOR_PLACES:
        start = mine[int(share * len(mine))]
        units, expected = old[start : start + _ANCHOR_LENGTH], theirs.start + share * len(theirs)
        places = [each for each in theirs if new[each] == units[0] and new[each : each + _ANCHOR_LENGTH] == units]
        if places:
            return start, min(places, key=lambda each: abs(each - expected))
    return None


def _within(old: Sequence[str], new: Sequence[str], mine: range, theirs: range) -> Iterator[tuple[int, int]]:
    if len(mine) * len(theirs) <= _MOST_PAIRS:
        matcher = SequenceMatcher(None, old[mine.start : mine.stop], new[theirs.start : theirs.stop], autojunk=False)
        for first, place, size in matcher.get_matching_blocks():
            yield from zip(mine[first : first + size], theirs[place : place + size], strict=True)
        return
    while mine and theirs and old[mine[0]] == new[theirs[0]]:
        yield mine[0], theirs[0]
        mine, theirs = mine[1:], theirs[1:]
    while mine and theirs and old[mine[-1]] == new[theirs[-1]]:
        yield mine[-1], theirs[-1]
        mine, theirs = mine[:-1], theirs[:-1]
    if len(mine) * len(theirs) <= _MOST_PAIRS:
        yield from _within(old, new, mine, theirs)
    elif anchor := _anchor(old, new, mine, theirs):
        yield from _within(old, new, range(mine.start, anchor[0]), range(theirs.start, anchor[1]))
        yield from _within(old, new, range(anchor[0], mine.stop), range(anchor[1], theirs.stop))


def same_at_the_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """How many units are the same at the start, and how many of the rest at the end."""
    most = min(len(old), len(new))
    head = next((each for each in range(most) if old[each] != new[each]), most)
    return head, next((each for each in range(most - head) if old[-1 - each] != new[-1 - each]), most - head)


def matches(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """The places in `old` and in `new` of the units that they share, in order."""
    # Most changes are in one place, and difflib need not see the rest.
    head, tail = same_at_the_ends(old, new)
    between = _within(old, new, range(head, len(old) - tail), range(head, len(new) - tail))
    ends = ((len(old) - each, len(new) - each) for each in range(tail, 0, -1))
    return [*((each, each) for each in range(head)), *sorted(between), *ends]


def width(text: str) -> int:
    """A kanji or a kana says about as much as two letters."""
    return len(text) + sum(character >= "\u2e80" for character in text)
