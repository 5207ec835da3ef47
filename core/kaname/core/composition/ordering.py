"""The order of a summary."""

from collections.abc import Sequence, Set


def rearranged(ordered: list[int], wanted: Sequence[int]) -> list[int]:
    """In the editor's order. A sentence that they have not placed stays after the one that it followed."""
    places = {sentence: place for place, sentence in enumerate(wanted)}
    place = next((places[sentence] for sentence in ordered if sentence in places), 0)
    keys = {sentence: (place := places.get(sentence, place)) for sentence in ordered}
    return sorted(ordered, key=keys.__getitem__)


def with_own(ordered: list[int], held: Sequence[int | None], own: Set[int]) -> list[int]:
    """The editor's own sentences follow what they followed. Those that closed the summary still close it."""
    if not own:
        return ordered
    last = max(
        (
            place
            for place, each in enumerate(held)
            if each not in own and (each is None or each >= 0 or each in ordered)
        ),
        default=len(held),
    )
    present, after, anchor = set(ordered), dict[int | None, list[int]](), None
    for each in (each for each in held[:last] if each is not None):
        if each in own:
            after.setdefault(anchor, []).append(each)
        elif each in present:
            anchor = each
    woven = [sentence for each in ordered for sentence in (each, *after.get(each, ()))]
    return [*after.get(None, ()), *woven, *(each for each in held[last:] if each is not None and each in own)]
