"""The editor's decisions, when their articles go to another story."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace

from kaname.core.model.decisions import (
    OWN,
    Accept,
    AtPlace,
    Decision,
    Exclude,
    Hold,
    KeptSentence,
    Order,
    Pin,
    Place,
    Settle,
    own_place,
)


def _is_on(decision: Decision, articles: Set[str]) -> bool:
    return isinstance(decision, AtPlace | Accept) and decision.document in articles


def on_articles(decisions: Iterable[Decision], articles: Set[str]) -> Iterator[Decision]:
    """Those that hold in any story. The sentences of an accepted summary come as pins."""
    for decision in decisions:
        if isinstance(decision, Settle):
            yield from (Pin(*place) for place in decision.sentences if place.document in articles)
        elif _is_on(decision, articles):
            yield decision


def left_behind(decisions: Iterable[Decision], articles: Set[str]) -> tuple[Decision, ...]:
    """What stays when these articles go. An accepted summary that has no sentence left is accepted no more."""

    def goes(decision: Decision) -> bool:
        if isinstance(decision, Settle):
            return all(place.document in articles for place in decision.sentences)
        return _is_on(decision, articles)

    return tuple(each for each in decisions if not goes(each))


def is_on_the_whole(decision: Decision) -> bool:
    """Whether it means something only in the summary that it was made in."""
    return not isinstance(decision, AtPlace | Accept)


def _held(decisions: Sequence[Decision], hold: Hold, articles: Set[str], is_heir: bool) -> Iterator[KeptSentence]:
    """The editor's own sentence goes with the source's before it, or else with the first."""
    removed = {each.place for each in decisions if isinstance(each, Exclude)}
    sentences = hold.sentences or ()
    goes = next((each.place.document in articles for each in sentences if each.place.document != OWN), is_heir)
    for each in sentences:
        goes = goes if each.place.document == OWN else each.place.document in articles
        if goes and not (each.place.document == OWN and each.place in removed):
            yield each


def carried(sources: Iterable[tuple[Sequence[Decision], Set[str], bool]]) -> tuple[Decision, ...]:
    """For a summary that is chosen afresh, around what was pinned, typed and excluded.

    A source is a version's decisions, those of its articles that come, and whether this story is its heir.
    """
    found, order, sentences, holds = list[Decision](), list[Place](), list[KeptSentence](), list[Hold]()
    for decisions, articles, is_heir in sources:
        found += on_articles(decisions, articles)
        for arranged in [each for each in decisions if isinstance(each, Order)][-1:]:
            order += (place for place in arranged.sentences if place.document in articles)
        for hold in [each for each in decisions if isinstance(each, Hold) and each.sentences is not None][-1:]:
            holds.append(hold)
            for each in _held(decisions, hold, articles, is_heir):
                # Two summaries may have given their own sentences the same number.
                is_own = each.place.document == OWN
                sentences.append(replace(each, place=own_place(-len(sentences) - 1)) if is_own else each)
    if sentences:
        found.append(Hold(tuple(sentences), holds[0].basis._replace(choosing="afresh")))
    return (*found, *[Order(tuple(order))] * (len(order) > 1))
