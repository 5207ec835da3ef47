import networkx
import pytest
from lxml import etree
from PIL import Image
from support import sample, summary_of

from kaname.core.exporters import EXPORTERS


def test_graphml_has_the_sentences_and_says_which_are_chosen(written):
    summary = summary_of(*sample("ja"), length=200)
    graph = networkx.read_graphml(written(summary, ".graphml"))
    chosen = sorted(
        (node["position"], node["document"], node["start"]) for node in graph.nodes.values() if node["chosen"]
    )
    assert [each[1:] for each in chosen] == [(each.document, each.start) for each in summary.sentences]
    assert len(graph) == len(summary.story)
    assert graph.size("weight") > 0


def test_the_events_method_gives_its_terms(written):
    summary = summary_of(*sample("en"), method="events", min_points=2)
    graph = networkx.read_graphml(written(summary, ".graphml"), node_type=int)
    assert set(graph.edges) == set(summary.ranking.graph.edges) != set()
    assert graph.nodes[summary.ranking.clusters[0].terms[0]]["label"] in written(summary, ".svg").read_text("utf-8")


@pytest.mark.parametrize("method", ["coverage", "events"])
def test_one_sentence_with_no_verb_has_a_graph(method, written):
    summary = summary_of("Hello there.", method=method)
    assert Image.open(written(summary, ".png")).convert("L").getextrema()[0] < 200
    networkx.read_graphml(written(summary, ".graphml"))


@pytest.mark.parametrize("suffix", [".svg", ".graphml"])
def test_any_text_gives_well_formed_xml(suffix, hostile, written):
    assert b"secret" not in etree.tostring(etree.parse(written(hostile, suffix)))


@pytest.mark.parametrize("suffix", EXPORTERS)
def test_the_same_summary_gives_the_same_bytes(suffix, hostile, written):
    assert written(hostile, suffix).read_bytes() == written(hostile, suffix).read_bytes()


def test_graphml_writes_booleans_as_xml_has_them(edited, written):
    text = written(edited, ".graphml").read_text("utf-8")
    assert {part.partition("<")[0] for part in text.split('<data key="chosen">')[1:]} <= {"true", "false"}
    assert text.count('"chosen">true<') == len(edited.sentences)
