import numpy as np
import pytest
from support import sample, summary_of

from kaname.core import Exclude, Pin, summarize
from kaname.core.graphs.event_network import lay_out_events
from kaname.core.graphs.event_scene import event_scene
from kaname.core.graphs.network import lay_out
from kaname.core.graphs.scene import Link, Node, Scene, colour_of
from kaname.core.graphs.sentence_scene import sentence_scene


def scene_of(summary):
    return sentence_scene(summary.ranking, lay_out(summary.ranking), summary)


def test_a_dot_shows_its_article_score_place_and_decision():
    story = summarize(sample("en")).story
    summary = summarize(story.documents, 3, "sentences", decisions=[Pin(*story.place(3)), Exclude(*story.place(5))])
    nodes = scene_of(summary).nodes
    assert [node.colour for node in nodes] == [colour_of(story.article(node.subject)) for node in nodes]
    sizes = [node.size for node in sorted(nodes, key=lambda node: summary.ranking.scores[node.subject])]
    assert sizes == sorted(sizes)
    assert sizes[0] < sizes[-1] == 1
    labels = {sentence.number: str(place) for place, sentence in enumerate(summary.sentences, 1)}
    assert {node.subject: node.label for node in nodes if node.is_chosen or node.label} == labels
    assert [node.subject for node in nodes if node.is_pinned] == [3]
    assert [node.subject for node in nodes if node.is_excluded] == [5]


def test_only_two_digits_fit_in_a_dot():
    nodes = scene_of(summary_of(" ".join(f"Ferry {number} left." for number in range(120)))).nodes
    assert sum(node.is_chosen for node in nodes) == 120
    assert sum(bool(node.label) for node in nodes) == 99


def test_a_term_shows_its_cluster_and_whether_it_chose_a_sentence():
    summary = summarize(sample("en"), method="events")
    scene = event_scene(lay_out_events(summary.ranking), summary)
    chosen = {node.label for node in scene.nodes if node.is_chosen}
    assert chosen
    assert chosen == set(map(summary.terms.get, summary.by_number)) & {node.label for node in scene.nodes}
    assert {node.colour for node in scene.nodes} - {None} == {outline.colour for outline in scene.outlines}
    for start, end, strength in scene.links:
        assert strength == (scene.nodes[start].colour == scene.nodes[end].colour is not None)


def test_an_arrow_runs_from_edge_to_edge():
    scene = Scene((Node(0, "a", None), Node(1, "b", None)), np.zeros((2, 2)), (Link(0, 1, 1),))
    arrows = scene.arrows(np.array([[0.0, 0], [100, 20]]), np.array([[9.0, 4], [39, 4]]))
    assert arrows == pytest.approx(np.array([[[10, 2], [75, 15]]]))
