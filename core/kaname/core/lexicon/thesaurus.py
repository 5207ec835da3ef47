"""WordNet's hierarchy of nouns, which the words of both languages hang on."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from kaname.core.lexicon.tables import LEXICON, table


@lru_cache(maxsize=1 << 16)
def senses_of(language: str, lemma: str) -> tuple[int, ...]:
    """The nodes that a noun can stand for, the most common first."""
    return tuple(map(int, table(f"{language}-nouns").get(lemma).split()))


@cache
def parent_links() -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Where each node's parents start, and the parents."""
    with np.load(LEXICON / "noun-parents.npz") as arrays:
        return arrays["starts"], arrays["targets"]


@lru_cache(maxsize=1 << 14)
def _parents_of(node: int) -> list[int]:
    starts, parents = parent_links()
    found: list[int] = parents[starts[node] : starts[node + 1]].tolist()
    return found


@lru_cache(maxsize=1 << 14)
def is_kind_of(language: str, lemma: str, *kinds: str, senses: int = 1) -> bool:
    """Whether one of the noun's commonest senses comes under one of these English nouns."""
    goals = {senses_of("en", kind)[0] for kind in kinds}
    nodes = set(senses_of(language, lemma)[:senses])
    while nodes and goals.isdisjoint(nodes):
        nodes = set().union(*map(_parents_of, nodes))
    return bool(nodes)


def is_agent(language: str, lemma: str) -> bool:
    """Whether the noun most often means a person or an organization, or is unknown, as a name is."""
    return not senses_of(language, lemma) or is_kind_of(language, lemma, "person", "organization")
