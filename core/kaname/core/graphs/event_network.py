"""The event term graph laid out: each cluster in a box of its own, and the terms outside any in one more."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import networkx
import numpy as np

from kaname.core.graphs.scene import Box, Points
from kaname.core.methods.events.extraction import EventRanking

# Words need far more room than dots.
_MOST_TERMS, _MOST_CLUSTERS, _MOST_LOOSE = 72, 7, 12
# A word is about this many times as wide as it is high, in a picture that is itself wider than high.
_WORD_SHAPE = 1.5
# The room that a box needs for its name: in terms, and of the picture's height of 2.
_HEADING = 3
_NAME_HEIGHT = 0.13


class ClusterBox(NamedTuple):
    # The cluster's place in the ranking's `clusters`, and its starting term's name.
    cluster: int
    name: str
    box: Box


@dataclass(frozen=True, eq=False)
class EventNetwork:
    terms: tuple[int, ...]
    # For each of those, its name, its cluster or None, and a row of `positions`, within −1 and 1 both ways.
    names: tuple[str, ...]
    clusters: tuple[int | None, ...]
    positions: Points
    # From one place in `terms` to another.
    links: tuple[tuple[int, int], ...]
    outlines: tuple[ClusterBox, ...]


def _boxes(sizes: Sequence[int], box: Box) -> Iterator[Box]:
    """A treemap: the sizes are split in two, and the box across its longer side."""
    if len(sizes) == 1:
        yield box
        return
    sums = np.cumsum(sizes)
    split = int(np.abs(sums[:-1] - sums[-1] / 2).argmin()) + 1
    share = sums[split - 1] / sums[-1]
    if box.right - box.left >= box.bottom - box.top:
        edge = box.left + share * (box.right - box.left)
        halves = box._replace(right=edge), box._replace(left=edge)
    else:
        edge = box.top + share * (box.bottom - box.top)
        halves = box._replace(bottom=edge), box._replace(top=edge)
    yield from _boxes(sizes[:split], halves[0])
    yield from _boxes(sizes[split:], halves[1])


def _arrange(ranking: EventRanking, terms: list[int], box: Box) -> Points:
    """Springs say what is near what, and then the terms are dealt into rows, so that no two words collide."""
    springs = networkx.spring_layout(
        networkx.Graph(ranking.graph.subgraph(terms)),
        seed=0,
        pos={term: (math.cos(n), math.sin(n)) for n, term in enumerate(terms)},
    )
    places = np.array([springs[term] for term in terms]).round(6)
    width, height = box.right - box.left, max(box.bottom - box.top - _NAME_HEIGHT, (box.bottom - box.top) / 2)
    rows = min(max(round(math.sqrt(len(terms) * _WORD_SHAPE * height / width)), 1), len(terms))
    positions = np.zeros((len(terms), 2))
    for row, members in enumerate(np.array_split(np.argsort(places[:, 1], kind="stable"), rows)):
        across = members[np.argsort(places[members, 0], kind="stable")]
        positions[across, 0] = box.left + width * (np.arange(len(across)) + 0.5) / len(across)
        positions[across, 1] = box.bottom - height * (rows - row - 0.5) / rows
    return positions


def lay_out_events(ranking: EventRanking) -> EventNetwork:
    """The best clusters, each with its terms of highest degree."""
    graph, clusters = ranking.graph, ranking.clusters[:_MOST_CLUSTERS]
    clustered = {term for cluster in ranking.clusters for term in cluster.terms}
    loose = sorted(
        graph.nodes - clustered, key=lambda term: (-graph.degree[term], -ranking.terms.frequencies[term], term)
    )
    loose = loose[: _MOST_LOOSE if clusters else _MOST_TERMS // 2]
    most = _MOST_TERMS
    while sum(min(len(cluster.terms), most) for cluster in clusters) > _MOST_TERMS - len(loose):
        most -= 1
    groups = [
        [start, *sorted(rest, key=lambda term: -graph.degree[term])[: most - 1]]
        for start, *rest in (cluster.terms for cluster in clusters)
    ]
    groups += [loose] * bool(loose)
    if not groups:
        return EventNetwork((), (), (), np.zeros((0, 2)), (), ())
    boxes = list(_boxes([len(group) + _HEADING for group in groups], Box(-1, -1, 1, 1)))
    terms = [term for group in groups for term in group]
    nodes = {term: node for node, term in enumerate(terms)}
    return EventNetwork(
        tuple(terms),
        tuple(ranking.terms.names[term] for term in terms),
        tuple(number if number < len(clusters) else None for number, group in enumerate(groups) for _ in group),
        np.vstack([_arrange(ranking, group, box) for group, box in zip(groups, boxes, strict=True)]),
        tuple(sorted((nodes[one], nodes[other]) for one, other in graph.subgraph(terms).edges)),
        tuple(ClusterBox(n, ranking.terms.names[cluster.terms[0]], boxes[n]) for n, cluster in enumerate(clusters)),
    )
