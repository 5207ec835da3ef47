"""The sentence network laid out: which sentences and links to draw, and where."""

from collections.abc import Callable, Collection, Iterable, Sequence, Set
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kaname.core.analysis.story import Story
from kaname.core.base.progress import Progress, unwatched
from kaname.core.graphs.scene import Points
from kaname.core.methods.ranking import Ranking
from kaname.core.model.decisions import Place

# Beyond this the layout takes seconds and the picture is a blur.
MOST_NODES = 400
# Nearly every sentence is a little like every other, so only each one's strongest links are drawn.
_LINKS_PER_NODE = 3
_NEIGHBOUR_PULL = 0.3
_SPACING_ROUNDS = 60
# Panels and pages are wider than they are high.
_ASPECT = 1.6

# The similarity of each of some sentences to each of some others.
_Between = Callable[[Sequence[int], Sequence[int]], NDArray[np.float64]]


@dataclass(frozen=True, eq=False)
class Network:
    sentences: tuple[int, ...]
    # A row for each sentence, within −1 and 1 both ways.
    positions: Points
    # Two places in `sentences`, and their similarity.
    links: tuple[tuple[int, int, float], ...]


def _strongest(similarities: NDArray[np.float64], first_row: int) -> dict[tuple[int, int], float]:
    links = {}
    for row, columns in enumerate(np.argsort(-similarities, kind="stable")[:, :_LINKS_PER_NODE].tolist()):
        for column in columns:
            if (weight := float(similarities[row, column])) > 0:
                links[min(first_row + row, column), max(first_row + row, column)] = weight
    return links


def spread_out(points: Points) -> Points:
    """Fill the square evenly. Springs leave a tight knot in the middle and a few strays far off."""
    count = len(points)
    if count < 2:
        return np.zeros((count, 2))
    points = points - np.median(points, axis=0)
    reach = np.maximum(np.linalg.norm(points, ord=4, axis=1), 1e-9)
    even = np.sqrt((np.argsort(np.argsort(reach, kind="stable")) + 1) / count)
    places = (points * (even / reach)[:, None]) @ np.array([_ASPECT, 1j])
    spacing = 1.7 * np.sqrt(_ASPECT / count)
    for _ in range(_SPACING_ROUNDS):
        offsets = places[:, None] - places[None, :]
        gaps = np.maximum(np.abs(offsets), 1e-9)
        places += (offsets * (np.maximum(spacing - gaps, 0) / gaps)).sum(axis=1) * 0.4
        places = places.real.clip(-_ASPECT, _ASPECT) + 1j * places.imag.clip(-1, 1)
    points = np.column_stack([places.real / _ASPECT, places.imag])
    points -= (points.max(axis=0) + points.min(axis=0)) / 2
    points /= np.maximum(np.abs(points).max(axis=0), 0.5)
    return points


def lay_out(ranking: Ranking, progress: Progress = unwatched) -> Network:
    """The highest-ranked sentences. The length plays no part, so the picture holds still as it changes."""
    return _laid_out(ranking, ranking.similarity(progress).between)


def _laid_out(ranking: Ranking, between: _Between) -> Network:
    # The window starts without it.
    import networkx

    sentences = sorted(ranking.order[:MOST_NODES])
    similarities = between(sentences, sentences)
    np.fill_diagonal(similarities, 0)
    links = _strongest(similarities, 0)
    graph: networkx.Graph[int] = networkx.empty_graph(len(sentences))
    # A weak spring to the next sentence keeps an article together, and gives a sentence with no link a place.
    articles = ranking.story.articles[sentences]
    followers = np.flatnonzero(articles[1:] == articles[:-1]).tolist()
    graph.add_edges_from(((node, node + 1) for node in followers), weight=_NEIGHBOUR_PULL)
    graph.add_weighted_edges_from((*ends, min(weight, 1)) for ends, weight in links.items())
    places = networkx.spring_layout(graph, seed=0)
    positions = spread_out(np.array([places[node] for node in graph]))
    return Network(tuple(sentences), positions, tuple((*ends, weight) for ends, weight in links.items()))


def including(network: Network, ranking: Ranking, sentences: Iterable[int]) -> Network:
    """The network with these sentences too, each beside the one that it is most like."""
    return _with(network, lambda these, those: ranking.similarity().between(these, those), sentences)


def _with(network: Network, between: _Between, sentences: Iterable[int]) -> Network:
    extra = sorted(set(sentences).difference(network.sentences))
    if not extra:
        return network
    similarities = between(extra, network.sentences)
    # The angle depends on the sentence alone, so it keeps its place as others come and go.
    angles = 2.4 * np.array(extra)
    beside = network.positions[similarities.argmax(axis=1)] + 0.04 * np.column_stack([np.cos(angles), np.sin(angles)])
    links = _strongest(similarities, len(network.sentences))
    return Network(
        (*network.sentences, *extra),
        np.vstack([network.positions, beside.clip(-1, 1)]),
        (*network.links, *((*ends, weight) for ends, weight in links.items())),
    )


def network_of(ranking: Ranking, chosen: Collection[int], sections_off: Set[Place]) -> Network:
    """Senses are chosen article by article, so of a large story only the articles that are drawn need looking up."""
    from kaname.core.methods.similarity import Similarity

    story = ranking.story
    articles = sorted(set(map(story.article, (*ranking.order[:MOST_NODES], *chosen))))
    if 2 * len(articles) > len(story.counted):
        return including(lay_out(ranking), ranking, chosen)
    part = Story([story.documents[each] for each in articles], sections_off=sections_off)
    similarity = Similarity(part, ranking.options)
    numbers = {each: number for number, each in enumerate(it for each in articles for it in story.sentences_of(each))}

    def between(these: Sequence[int], those: Sequence[int]) -> NDArray[np.float64]:
        return similarity.between([numbers[each] for each in these], [numbers[each] for each in those])

    return _with(_laid_out(ranking, between), between, chosen)
