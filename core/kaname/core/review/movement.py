"""What a step did to a summary."""

from typing import NamedTuple

from kaname.core.base.matching import matches
from kaname.core.model.decisions import Place
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.plain_summary import PlainSummary


class Departure(NamedTuple):
    # As the earlier summary had it.
    sentence: SummarySentence
    # Where it stood, as an offset in the later summary's text.
    offset: int


class Movement(NamedTuple):
    came: tuple[SummarySentence, ...]
    went: tuple[Departure, ...]
    # Those that stayed and read otherwise, as they now are.
    reworded: tuple[SummarySentence, ...]


def moved(before: PlainSummary, after: PlainSummary) -> tuple[SummarySentence, ...]:
    """The fewest of the sentences that stayed whose moving gives the new order, as they now are."""
    earlier = {each.place: place for place, each in enumerate(before.sentences)}
    stayed = [each for each in after.sentences if each.place in earlier]
    order = [str(earlier[each.place]) for each in stayed]
    still = {place for _, place in matches(sorted(order, key=int), order)}
    return tuple(each for place, each in enumerate(stayed) if place not in still)


def came_and_went(before: PlainSummary, after: PlainSummary) -> Movement:
    """The two may be of different articles."""
    earlier = {each.place: each.text for each in before.sentences}
    ends: dict[Place, int] = {each.place: place.end for each, place in zip(after.sentences, after.places, strict=True)}
    went, offset = [], 0
    for sentence in before.sentences:
        offset = ends.get(sentence.place, offset)
        went += [Departure(sentence, offset)] * (sentence.place not in ends)
    return Movement(
        tuple(each for each in after.sentences if each.place not in earlier),
        tuple(went),
        tuple(each for each in after.sentences if earlier.get(each.place, each.text) != each.text),
    )
