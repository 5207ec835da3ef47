"""WordNet's verbs, which the words of both languages hang on, and the links between them."""

from functools import cache

import numpy as np

from kaname.core.lexicon.tables import LEXICON, table


def verb_senses(language: str, lemma: str) -> tuple[int, ...]:
    """The verb's commonest senses."""
    return tuple(map(int, table(f"{language}-verbs").get(lemma).split()))


@cache
def _links() -> tuple[list[int], list[int]]:
    with np.load(LEXICON / "verb-links.npz") as arrays:
        return arrays["starts"].tolist(), arrays["targets"].tolist()


def linked_from(sense: int) -> list[int]:
    """The more general sense, and those that this one entails or causes."""
    starts, targets = _links()
    return targets[starts[sense] : starts[sense + 1]]
