"""Clusters of event terms, and the significance of each cluster and term (sections 2.2 to 2.4)."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from kaname.core.methods.events.graph import Graph


class Cluster(NamedTuple):
    # The first is the starting term, which names the cluster.
    terms: tuple[int, ...]
    # sc(C) = Σ d over its terms / Σ d over the terms of all clusters, where d counts links in and out.
    score: float


def find_clusters(graph: Graph, min_points: int) -> list[Cluster]:
    """DBSCAN with a radius of one link, the most significant cluster first.

    The paper does not say how it modified DBSCAN. Here a cluster starts from the unvisited term of highest degree,
    and grows along outgoing links. A term is dense if it and the terms that it links to number `min_points`.
    """

    def is_dense(term: int) -> bool:
        return graph.degree[term] > 0 and 1 + graph.out_degree[term] >= min_points

    taken: set[int] = set()
    groups = []
    for start in sorted(graph, key=lambda term: -graph.degree[term]):
        if start in taken or not is_dense(start):
            continue
        members = [start]
        taken.add(start)
        # The list grows as it is walked.
        for term in members:
            if is_dense(term):
                reached = [other for other in graph.successors(term) if other not in taken]
                taken.update(reached)
                members.extend(reached)
        groups.append(tuple(members))
    total = sum(graph.degree[term] for term in taken)
    clusters = (Cluster(group, sum(graph.degree[term] for term in group) / total) for group in groups)
    return sorted(clusters, key=lambda cluster: -cluster.score)


def term_scores(graph: Graph, clusters: Sequence[Cluster], scope: str) -> dict[int, float]:
    """A term's share of the degree of its own cluster (LOCAL), or of all clusters (GLOBAL)."""
    totals = [sum(graph.degree[term] for term in cluster.terms) for cluster in clusters]
    if scope == "global":
        totals = [sum(totals)] * len(totals)
    pairs = zip(clusters, totals, strict=True)
    return {term: graph.degree[term] / total for cluster, total in pairs for term in cluster.terms}


def representatives(clusters: Sequence[Cluster], scores: dict[int, float], selection: str) -> list[int]:
    """OCAT takes all terms of one cluster, OTAC one term of all clusters. Then comes the next cluster, or round."""
    ranked = [sorted(cluster.terms, key=lambda term: (-scores[term], term)) for cluster in clusters]
    turns = ranked if selection == "ocat" else zip_longest(*ranked)
    return [term for term in chain.from_iterable(turns) if term is not None]
