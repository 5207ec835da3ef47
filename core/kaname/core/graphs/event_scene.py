"""The event graph's scene: terms as words, links as arrows, and an outline round each cluster."""

from operator import attrgetter
from typing import TYPE_CHECKING

from kaname.core.graphs.scene import Link, Node, Outline, Scene, Summarized, colour_of

# The window starts without networkx.
if TYPE_CHECKING:
    from kaname.core.graphs.event_network import EventNetwork


def choosing_terms(summary: Summarized) -> set[str]:
    return {summary.terms[number] for number in summary.by_number if number in summary.terms}


def event_scene(network: "EventNetwork", summary: Summarized | None) -> Scene:
    """A link within a cluster has the strength 1, and any other 0."""
    chosen, clusters = choosing_terms(summary) if summary else set(), network.clusters
    nodes = tuple(
        Node(term, name, None if cluster is None else colour_of(cluster), is_chosen=name in chosen)
        for term, name, cluster in zip(network.terms, network.names, clusters, strict=True)
    )
    links = (Link(one, other, float(clusters[one] == clusters[other] is not None)) for one, other in network.links)
    outlines = tuple(
        Outline(f"{each.cluster + 1}  {each.name}", colour_of(each.cluster), each.box) for each in network.outlines
    )
    return Scene(nodes, network.positions, tuple(sorted(links, key=attrgetter("strength"))), outlines)
