"""The sentence network's scene: a dot for each sentence, in its article's colour, whose area grows with its score."""

from itertools import islice
from operator import attrgetter

import numpy as np

from kaname.core.graphs.gist import caption_of
from kaname.core.graphs.network import Network
from kaname.core.graphs.scene import Link, Node, Scene, Summarized, colour_of
from kaname.core.methods.ranking import Ranking

_SMALLEST_SIZE = 0.25
# A dot has room for two digits.
_LAST_NUMBERED = 99
_MOST_CAPTIONS = 20


def sentence_scene(ranking: Ranking, network: Network, summary: Summarized | None) -> Scene:
    """A sentence of the summary is labelled with its place there, and has its words beside it."""
    places = {sentence: place for place, sentence in enumerate(summary.by_number, 1)} if summary else {}
    labels = {sentence: str(place) for sentence, place in places.items() if place <= _LAST_NUMBERED}
    pinned, excluded = (summary.choices.pinned, summary.choices.excluded) if summary else ((), ())
    shares = ranking.scores[list(network.sentences)].clip(0) / (ranking.scores.max() or 1)
    nodes = tuple(
        Node(
            sentence,
            labels.get(sentence, ""),
            colour_of(ranking.story.article(sentence)),
            size,
            is_chosen=sentence in places,
            is_pinned=sentence in pinned,
            is_excluded=sentence in excluded,
        )
        for sentence, size in zip(network.sentences, np.sqrt(shares).clip(_SMALLEST_SIZE).tolist(), strict=True)
    )
    strongest = max((weight for *_, weight in network.links), default=1)
    links = (Link(one, other, weight / strongest) for one, other, weight in network.links)
    drawn = {sentence: node for node, sentence in enumerate(network.sentences)}
    chosen = (each for each in (summary.by_number.values() if summary else ()) if each.number in drawn)
    captions = tuple((drawn[each.number], caption_of(ranking.story, each)) for each in islice(chosen, _MOST_CAPTIONS))
    return Scene(nodes, network.positions, tuple(sorted(links, key=attrgetter("strength"))), captions=captions)
