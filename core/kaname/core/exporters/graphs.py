"""Which graph a summary has: its event terms with the events method, and otherwise its sentences."""

from kaname.core.graphs.network import Network, network_of
from kaname.core.methods.events.extraction import EventRanking
from kaname.core.model.decisions import sections_off
from kaname.core.review.summary import Summary


def event_ranking(summary: Summary) -> EventRanking | None:
    return summary.ranking if isinstance(summary.ranking, EventRanking) else None


def sentence_network(summary: Summary) -> Network:
    return network_of(summary.ranking, summary.by_number, sections_off(summary.decisions))


def positions(summary: Summary) -> dict[int, int]:
    """Where each chosen sentence stands in the summary, from 1, by its number in the story."""
    return {sentence.number: position for position, sentence in enumerate(summary.sentences, 1)}
