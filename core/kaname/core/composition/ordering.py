"""The order of a summary."""

from collections.abc import Sequence


def rearranged(ordered: list[int], wanted: Sequence[int]) -> list[int]:
    """In the editor's order. A sentence that they have not placed stays after the one that it followed."""
    places = {sentence: place for place, sentence in enumerate(wanted)}
    place = next((places[sentence] for sentence in ordered if sentence in places), 0)
    keys = {sentence: (place := places.get(sentence, place)) for sentence in ordered}
    return sorted(ordered, key=keys.__getitem__)
