import numpy as np
import pytest
from support import sample, story_of

from kaname.core import Document, summarize
from kaname.core.graphs import network
from kaname.core.graphs.network import including, lay_out, network_of, spread_out
from kaname.core.methods import activation
from kaname.core.model.options import Options


def test_links_are_similarities():
    drawn = lay_out(
        activation.ActivationRanking(story_of("Zorblat won. Zorblat met Quexon. Quexon lost. It rained."), Options())
    )
    assert drawn.sentences == (0, 1, 2, 3)
    assert sorted(drawn.links) == [(0, 1, pytest.approx(0.5**0.5)), (1, 2, pytest.approx(0.5**0.5))]


def test_a_knot_with_strays_is_spread_until_no_two_nodes_crowd():
    points = np.random.default_rng(0).normal(0, 0.02, (300, 2))
    points[:5] *= 50
    spread = spread_out(points)
    gaps = np.linalg.norm(spread[:, None] - spread[None, :], axis=2) + np.eye(300)
    assert np.abs(spread).max() <= 1
    assert gaps.min() > 0.04


def test_a_sentence_beyond_the_limit_joins_without_moving_the_others(monkeypatch):
    monkeypatch.setattr(network, "MOST_NODES", 5)
    ranking = activation.ActivationRanking(story_of(*sample("en")), Options())
    drawn = lay_out(ranking)
    assert set(drawn.sentences) == set(ranking.order[:5])
    grown = including(drawn, ranking, ranking.order[4:6])
    assert grown.sentences == (*drawn.sentences, ranking.order[5])
    assert (grown.positions[:5] == drawn.positions).all()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_large_story_is_drawn_the_same_from_only_the_articles_shown(monkeypatch, language):
    monkeypatch.setattr(network, "MOST_NODES", 3)
    others = [Document(f"Note {number}.") for number in range(9)]
    summary = summarize([*others[:4], *sample(language), *others[4:]], length=5, unit="sentences")
    drawn = network_of(summary.ranking, summary.by_number, set())
    whole = including(lay_out(summary.ranking), summary.ranking, summary.by_number)
    assert 2 * len({summary.story.article(each) for each in drawn.sentences}) <= len(summary.documents)
    assert len(drawn.sentences) > 3
    assert drawn.links
    assert (drawn.sentences, drawn.links) == (whole.sentences, whole.links)
    assert (drawn.positions == whole.positions).all()
