from math import sqrt

import numpy as np
import pytest
from support import sample, story_of, summary_of

from kaname.core import Document
from kaname.core.analysis.story import Story
from kaname.core.methods import activation, similarity
from kaname.core.methods.similarity import Similarity
from kaname.core.model.options import Options

# Distances: dog–poodle 2, dog–wolf 3, poodle–wolf 4, car–automobile 1.
ANIMALS = "The dog was in the car. The poodle was in the automobile. The wolf ate."
# Sim(0, 1) = Sim(1, 2) = 1/√2, and 0 and 2 share nothing. The names are in no thesaurus.
CHAIN = "Zorblat won. Zorblat met Quexon. Quexon lost."


def matrix(story, **options):
    everything = range(len(story))
    return Similarity(story, Options(**options)).between(everything, everything)


def test_equation_5():
    one_two, one_three, two_three = (0.5**2 + 0.5) / 2, 0.5**3 / sqrt(2), 0.5**4 / sqrt(2)
    expected = [[1, one_two, one_three], [one_two, 1, two_three], [one_three, two_three, 1]]
    assert matrix(story_of(ANIMALS)) == pytest.approx(np.array(expected))


def test_attenuation_and_path_limit():
    assert matrix(story_of(ANIMALS), attenuation=0.1)[0, 1] == pytest.approx((0.01 + 0.1) / 2)
    assert matrix(story_of(ANIMALS), attenuation=0) == pytest.approx(np.eye(3))
    assert matrix(story_of(ANIMALS), path_limit=1)[0, 1] == pytest.approx(0.5 / 2)


def test_japanese_synonyms_count_half():
    assert matrix(story_of("全日空が飛んだ。", "全日本空輸が飛んだ。"))[0, 1] == pytest.approx(0.5)


def test_a_word_is_the_same_term_whatever_its_senses():
    story = story_of("The plant closed. The factory closed.", "The plant grew. The houseplant grew.")
    assert matrix(story)[0, 2] == 1


def test_senses_can_be_left_at_the_commonest():
    story = story_of("The plant grew. The houseplant grew.")
    assert matrix(story)[0, 1] == pytest.approx(0.5**2)
    assert matrix(story, choose_senses=False)[0, 1] == 0


@pytest.mark.parametrize("alpha", [0.15, 0.5])
def test_spreading_on_a_chain(alpha):
    # With a = (x, y, x): λx = α/3 + k·y/2 and λy = α/3 + 2k·x, where k = (1 − α)/√2, and 2x + y = 1.
    # Summing gives λ = α + k(y + 2x) = α + k.
    k = (1 - alpha) / sqrt(2)
    x = (alpha / 3 + k / 2) / (alpha + 2 * k)
    ranking = activation.ActivationRanking(story_of(CHAIN), Options(injection=alpha))
    assert ranking.scores == pytest.approx([x, 1 - 2 * x, x])
    assert ranking.order == (1, 0, 2)


@pytest.mark.parametrize("block", [None, 1])
def test_the_factored_form_agrees_with_the_full_matrix(monkeypatch, block):
    for name in ("_TERMS_PER_BLOCK", "_BYTES_PER_BLOCK", "_ROWS_PER_BLOCK") if block else ():
        monkeypatch.setattr(similarity, name, block)
    articles = sample("ja") + sample("en")
    story = Story(articles + [Document(f"{each.text}\nIt ended.") for each in articles])
    full = matrix(story)
    assert len(story) > 64
    assert full.diagonal().max() > 1
    np.fill_diagonal(full, 0)
    spreading = full / np.maximum((full > 0).sum(axis=0), 1)
    expected = np.full(len(story), 1 / len(story))
    for _ in range(2000):
        expected = 0.15 / len(story) + 0.85 * spreading @ expected
        expected /= expected.sum()
    assert activation.ActivationRanking(story, Options(headline_filter=False)).scores == pytest.approx(
        expected, abs=1e-7
    )


def test_the_headline_filter_passes_related_sentences_and_the_rest_follow_by_position():
    text = "Zorblat met Quexon. The wolf ate. Zorblat won. The poodle slept."
    ranking = activation.ActivationRanking(story_of(Document(text, headline="A dog returns")), Options())
    assert ranking.scores == pytest.approx([0, 0.5, 0, 0.5])
    assert ranking.order == (1, 3, 0, 2)


@pytest.mark.parametrize(("headline", "options"), [(None, {}), ("Vexmor", {}), ("Quexon", {"headline_filter": False})])
def test_all_pass_when_the_headline_cannot_filter(headline, options):
    assert activation.ActivationRanking(story_of(Document(CHAIN, headline)), Options(**options)).scores.min() > 0


def test_sentences_without_nouns_go_by_position():
    assert activation.ActivationRanking(story_of("It fell. It rose.", "It sank."), Options()).order == (0, 2, 1)


@pytest.mark.parametrize("query", ["wolves", "canine wolf", "wolf ate", "オオカミ"])
def test_a_query_leans_the_summary(query):
    summary = summary_of(f"{CHAIN} The wolf ate.", length=1, unit="sentences", query=query)
    assert (summary.text, summary.notices) == ("The wolf ate.", ())


def test_a_query_that_matches_nothing_says_so():
    summary = summary_of(CHAIN, length=1, unit="sentences", query="volcano")
    assert summary.text == "Zorblat met Quexon."
    assert "“volcano”" in str(summary.notices[0])
