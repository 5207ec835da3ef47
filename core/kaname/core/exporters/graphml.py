"""The graph as GraphML, for Gephi, Cytoscape or networkx. docs/formats.md lists its attributes."""

import io
import re

import networkx

from kaname.core.exporters.characters import legible, shortened
from kaname.core.exporters.graphs import event_ranking, positions, sentence_network
from kaname.core.exporters.job import Job
from kaname.core.graphs.event_network import lay_out_events
from kaname.core.graphs.event_scene import choosing_terms
from kaname.core.methods.events.extraction import EventRanking
from kaname.core.review.summary import Summary

_LABEL_LENGTH, _DIGITS = 30, 6


def _attributes(**values: object) -> dict[str, object]:
    """GraphML has no null."""
    written = {name: legible(value) if isinstance(value, str) else value for name, value in values.items()}
    return {name: value for name, value in written.items() if value is not None}


def _sentences(summary: Summary) -> "networkx.Graph[int]":
    story, network, chosen = summary.story, sentence_network(summary), positions(summary)
    graph: networkx.Graph[int] = networkx.Graph(sentences=len(story))
    for number, (x, y) in zip(network.sentences, network.positions.round(_DIGITS).tolist(), strict=True):
        document = story.documents[story.article(number)]
        attributes = _attributes(
            label=shortened(story.text(number), _LABEL_LENGTH),
            text=story.text(number),
            document=story.article(number),
            **story.span(number)._asdict(),
            headline=document.headline,
            date=document.date and document.date.isoformat(),
            file=document.file_name,
            score=float(summary.ranking.scores[number]),
            chosen=number in chosen,
            position=chosen.get(number),
            x=x,
            y=y,
        )
        graph.add_nodes_from([(number, attributes)])
    graph.add_weighted_edges_from(
        (network.sentences[one], network.sentences[other], round(weight, _DIGITS))
        for one, other, weight in network.links
    )
    return graph


def _terms(summary: Summary, ranking: EventRanking) -> "networkx.Graph[int]":
    """All of them, though a picture has room for only some."""
    network, chosen, names = lay_out_events(ranking), choosing_terms(summary), ranking.terms.names
    places = dict(zip(network.terms, network.positions.round(_DIGITS).tolist(), strict=True))
    clusters = {term: number for number, cluster in enumerate(ranking.clusters) for term in cluster.terms}
    graph: networkx.Graph[int] = networkx.DiGraph()
    for term, name in enumerate(names):
        x, y = places.get(term, (None, None))
        attributes = _attributes(
            label=name,
            frequency=ranking.terms.frequencies[term],
            score=float(ranking.term_scores.get(term, 0)),
            chosen=name in chosen,
            cluster=clusters.get(term),
            cluster_name=names[ranking.clusters[clusters[term]].terms[0]] if term in clusters else None,
            x=x,
            y=y,
        )
        graph.add_nodes_from([(term, attributes)])
    graph.add_edges_from(ranking.graph.edges)
    return graph


def render(job: Job) -> bytes:
    summary, events, file = job.summary, event_ranking(job.summary), io.BytesIO()
    graph = _terms(summary, events) if events else _sentences(summary)
    graph.graph["method"] = summary.options.method
    networkx.write_graphml(graph, file, named_key_ids=True)
    # networkx writes Python's True, which is no xs:boolean. An article's own < is escaped, and cannot match.
    return re.sub(rb'(?<=<data key="chosen">)\w+', lambda found: found[0].lower(), file.getvalue())
