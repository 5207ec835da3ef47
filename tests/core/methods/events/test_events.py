"""Liu and others, with each formula worked out by hand."""

import networkx
import pytest
from support import sample, story_of, summary_of

from kaname.core import Exclude, KanameError, summarize
from kaname.core.graphs.event_network import lay_out_events
from kaname.core.methods import rank
from kaname.core.methods.events.clustering import find_clusters, representatives, term_scores
from kaname.core.model.options import Options

# Degrees: kill 3, rob 4, hurt 1, infect 1, steal 1, take 1; fight 2, resist 2, oppose 1; sing and speak 1 each.
LINKS = "kill rob, kill hurt, kill infect, rob steal, rob take, resist rob, fight resist, fight oppose, sing speak"
TEXT = (
    "Bandits kill traders. Bandits rob traders and steal horses. Farmers fight bandits. Farmers resist taxes. "
    "Fevers hurt children and infect horses and kill sheep. Priests oppose taxes. Soldiers take horses. "
    "Children sing. Judges speak."
)


@pytest.fixture
def graph():
    return networkx.DiGraph(link.split() for link in LINKS.split(", "))


@pytest.fixture
def relations(tmp_path):
    lines = ["# verb [relation] verb :: strength", "kill [similar] sing :: 9.5", ""]
    lines += 2 * [f"{link.replace(' ', ' [stronger-than] ')} :: 12.5" for link in LINKS.split(", ")]
    (tmp_path / "verbocean.txt").write_text("\n".join(lines))
    return tmp_path / "verbocean.txt"


def ranking_of(text, **options):
    return rank(story_of(text), Options.of({"method": "events", **options}))


def names(ranking, terms):
    return [ranking.terms.names[term] for term in terms]


class TestTerms:
    def test_english_verbs_and_action_nouns_share_a_term(self):
        ranking = ranking_of("The storm has destroyed the pier. The destruction was shocking to the teacher.")
        assert ranking.terms.sentences[ranking.terms.names.index("destroy")] == [0, 1]
        assert not {"have", "be", "pier", "teach"} & set(ranking.terms.names)

    def test_japanese_terms_are_as_the_text_spells_them(self):
        assert ranking_of("市は橋の建設を発表した。理由はわかっていない。").terms.names == ["建設", "発表", "わかる"]

    @pytest.mark.parametrize(
        ("text", "link"),
        [
            ("Rebels murdered a guard. Floods killed cattle.", ("murder", "kill")),
            ("男は客を殺害した。猫が鼠を殺した。", ("殺害", "殺す")),
        ],
    )
    def test_wordnet_links_a_verb_to_the_more_general(self, text, link):
        ranking = ranking_of(text)
        assert link in [tuple(names(ranking, edge)) for edge in ranking.graph.edges]


class TestClusters:
    def test_a_cluster_starts_at_the_highest_degree_and_follows_outgoing_links(self, graph):
        # rob is dense (itself and two) and takes its two. kill and fight take what is left of theirs.
        assert [cluster.terms for cluster in find_clusters(graph, 3)] == [
            ("rob", "steal", "take"),
            ("kill", "hurt", "infect"),
            ("fight", "resist", "oppose"),
        ]

    def test_a_dense_member_carries_the_cluster_on(self, graph):
        graph.add_edges_from([("kill", "maim"), ("kill", "harm")])
        assert set(find_clusters(graph, 3)[0].terms) == {
            "kill",
            "rob",
            "hurt",
            "infect",
            "maim",
            "harm",
            "steal",
            "take",
        }

    def test_min_points_counts_the_term_itself(self, graph):
        assert ("sing", "speak") in [cluster.terms for cluster in find_clusters(graph, 2)]
        assert [cluster.terms[0] for cluster in find_clusters(graph, 4)] == ["kill"]

    def test_a_cluster_scores_its_share_of_the_clustered_degree(self, graph):
        assert [cluster.score for cluster in find_clusters(graph, 3)] == [6 / 16, 5 / 16, 5 / 16]

    def test_local_and_global_term_scores(self, graph):
        clusters = find_clusters(graph, 3)
        local, overall = term_scores(graph, clusters, "local"), term_scores(graph, clusters, "global")
        assert (local["rob"], local["kill"], local["oppose"]) == (4 / 6, 3 / 5, 1 / 5)
        assert (overall["rob"], overall["kill"], overall["oppose"]) == (4 / 16, 3 / 16, 1 / 16)
        assert "sing" not in overall

    def test_ocat_goes_by_cluster_and_otac_by_round(self, graph):
        clusters = find_clusters(graph, 3)
        scores = term_scores(graph, clusters, "global")
        assert representatives(clusters, scores, "ocat")[:4] == ["rob", "steal", "take", "kill"]
        assert representatives(clusters, scores, "otac")[:4] == ["rob", "kill", "fight", "steal"]


class TestSentences:
    def test_sum_and_max(self, relations):
        total, best = (ranking_of(TEXT, verb_relations=relations, sentence_score=each) for each in ("sum", "max"))
        assert (16 * total.scores[[0, 1, 4, 7]]).tolist() == [3, 5, 5, 0]
        assert (16 * best.scores[[0, 1, 4, 7]]).tolist() == [3, 4, 3, 0]

    def test_a_term_picks_its_best_sentence_and_a_tie_goes_to_the_earlier(self, relations):
        # rob picks 1, steal has no other, take picks 6. Then kill: 4 by SUM, and by MAX the earlier of two equals.
        assert ranking_of(TEXT, verb_relations=relations).order[:3] == (1, 6, 4)
        assert ranking_of(TEXT, verb_relations=relations, sentence_score="MAX").order[:3] == (1, 6, 0)

    def test_the_remaining_sentences_follow(self, relations):
        assert ranking_of(TEXT, verb_relations=relations).order == (1, 6, 4, 2, 3, 5, 0, 7, 8)

    def test_a_sentence_says_which_term_chose_it_and_the_runner_up_replaces_an_excluded_one(self, relations):
        options = {"method": "events", "verb_relations": str(relations), "length": 3, "unit": "sentences"}
        summary = summary_of(TEXT, **options)
        assert [each.term for each in summary.reasons] == ["rob", "kill", "take"]
        summary = summary_of(TEXT, **options, decisions=[Exclude(*summary.sentences[1].place)])
        assert (summary.sentences[0].text, summary.reasons[0].term) == ("Bandits kill traders.", "kill")

    def test_pagerank(self, tmp_path):
        # With speak dangling: s = 0.075 + 0.425 h and h = 1 − s, so s = 0.5 / 1.425.
        (tmp_path / "links").write_text("sing [stronger-than] speak :: 1")
        ranking = ranking_of(
            "Children sing. Judges speak.", verb_relations=tmp_path / "links", term_selection="pagerank"
        )
        assert ranking.scores.tolist() == pytest.approx([0.5 / 1.425, 0.925 / 1.425], abs=1e-4)
        assert ranking.order == (1, 0)

    def test_with_no_cluster_terms_go_by_frequency_and_it_is_said(self):
        summary = summary_of("Dogs barked. Cats slept. Babies slept.", method="events", length=1, unit="sentences")
        assert (summary.text, [each.code for each in summary.notices]) == ("Cats slept.", ["no_event_cluster"])

    def test_with_no_term_there_is_still_a_summary(self):
        summary = summary_of("空は青い。海は広い。", method="events")
        assert (summary.text, [each.code for each in summary.notices]) == ("空は青い。海は広い。", ["no_event_term"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"# comment\nThe ferry left at noon.\n", "Line 2 should look like"),
        (b"kill [similar] hurt :: 3\n", r"no \[stronger-than\] line"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "not a"),
        (None, "no such file"),
    ],
)
def test_a_file_that_is_no_verbocean_is_refused(tmp_path, content, cause):
    if content:
        (tmp_path / "verbs.txt").write_bytes(content)
    with pytest.raises(KanameError, match=rf"^verbs\.txt: .*{cause}"):
        summarize(sample("en"), method="events", verb_relations=tmp_path / "verbs.txt")


def test_each_cluster_is_drawn_inside_its_outline(relations):
    ranking = ranking_of(TEXT, verb_relations=relations)
    network = lay_out_events(ranking)
    assert [outline.name for outline in network.outlines] == ["rob", "kill", "fight"]
    assert len(network.links) == 9
    for term, cluster, (x, y) in zip(network.terms, network.clusters, network.positions, strict=True):
        inside = [
            each.cluster
            for each in network.outlines
            if each.box.left < x < each.box.right and each.box.top < y < each.box.bottom
        ]
        assert inside == ([] if ranking.terms.names[term] in ("sing", "speak") else [cluster])
