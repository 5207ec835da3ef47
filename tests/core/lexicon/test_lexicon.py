import random
from itertools import combinations, product

import numpy as np
import pytest

from kaname.core.lexicon.distances import distances
from kaname.core.lexicon.senses import choose_senses
from kaname.core.lexicon.tables import WordTable, write_table
from kaname.core.lexicon.thesaurus import senses_of

# In WordNet: poodle → dog → canine ← wolf, and canine → carnivore ← feline ← cat.
WORDS = ["poodle", "dog", "wolf", "carnivore", "cat"]
NEWS_WORDS = (
    "bank river shore money company plant tree factory court judge strike union bill law party ship board star".split()
)


def commonest(*words):
    return np.array([senses_of("en", word)[0] for word in words])


def test_a_table_gives_back_what_was_written(tmp_path):
    write_table(tmp_path / "t.npz", {"犬": "1 2", "do": "3", "dog": "4"})
    table = WordTable(tmp_path / "t.npz")
    assert [table.get(word) for word in ("犬", "do", "dog", "d", "og", "")] == ["1 2", "3", "4", "", "", ""]


def test_distance_is_path_length_plus_one_under_the_limit():
    assert distances(commonest(*WORDS), path_limit=4).toarray().tolist() == [
        [1, 2, 4, 4, 0],
        [2, 1, 3, 3, 0],
        [4, 3, 1, 3, 0],
        [4, 3, 3, 1, 3],
        [0, 0, 0, 3, 1],
    ]


@pytest.mark.parametrize(("limit", "from_dog"), [(1, [0, 1, 0, 0, 0]), (2, [2, 1, 0, 0, 0]), (5, [2, 1, 3, 3, 5])])
def test_the_path_limit(limit, from_dog):
    assert distances(commonest(*WORDS), limit).toarray()[1].tolist() == from_dog


def test_an_unknown_word_is_near_nothing():
    assert senses_of("en", "zzyzzx") == ()
    assert distances(np.array([-1, -1, *commonest("dog")]), 4).toarray().tolist() == [[0, 0, 0], [0, 0, 0], [0, 0, 1]]


@pytest.mark.parametrize("words", [("全日空", "全日本空輸"), ("パソコン", "pc")])
def test_japanese_synonyms_share_a_node(words):
    assert senses_of("ja", words[0])[0] == senses_of("ja", words[1])[0]


def test_both_languages_hang_on_one_hierarchy():
    assert senses_of("en", "dog")[0] in senses_of("ja", "犬")


def chosen_for(*articles):
    senses = [senses_of("en", word)[:4] for words in articles for word in words]
    owners = np.repeat(np.arange(len(senses)), list(map(len, senses)))
    numbers = np.repeat(np.arange(len(articles)), list(map(len, articles)))
    return choose_senses(np.concatenate(senses), owners, numbers, 4).tolist()


def test_each_article_gives_a_word_its_own_sense():
    works, flora = senses_of("en", "plant")[:2]
    chosen = chosen_for(["plant", "factory"], ["plant", "houseplant"], ["plant"])
    assert chosen[::2] == [works, flora, works]


def test_the_search_comes_close_to_brute_force():
    draw = random.Random(0)
    found = best = 0
    for _ in range(40):
        words = draw.sample(NEWS_WORDS, 5)
        senses = [senses_of("en", word)[:4] for word in words]
        nodes = sorted({node for each in senses for node in each})
        table = distances(np.array(nodes), 4).toarray()
        rewards = {(a, b): 4 - table[i, j] for i, a in enumerate(nodes) for j, b in enumerate(nodes) if table[i, j]}

        def score(choice, rewards=rewards):
            return sum(rewards.get(pair, 0) for pair in combinations(choice, 2))

        chosen = chosen_for(words)
        changes = ([*chosen[:i], other, *chosen[i + 1 :]] for i, each in enumerate(senses) for other in each)
        assert max(map(score, changes)) == score(chosen)
        found += score(chosen)
        best += max(map(score, product(*senses)))
    assert found >= 0.97 * best > 0
