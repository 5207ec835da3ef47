"""Choosing one sense for each noun of an article (Okazaki and others, equation 4)."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kaname.core.lexicon.distances import distances

_Numbers = NDArray[np.intp]
_Scores = NDArray[np.float64]
_SOFT_ROUNDS = 6


def _best(scores: _Scores, owners: _Numbers, firsts: _Numbers) -> _Numbers:
    """Each term's highest-scoring sense; of equals, the most common."""
    is_top = scores >= np.maximum.reduceat(scores, firsts)[owners]
    return np.minimum.reduceat(np.where(is_top, np.arange(len(scores)), len(scores)), firsts)


def choose_senses(nodes: _Numbers, owners: _Numbers, articles: _Numbers, path_limit: int) -> _Numbers:
    """The node of each term that maximizes Σ max(limit − distance, 0) over the pairs of an article's terms.

    `nodes` lists every sense of every term, `owners` the term of each (0, 0, 1, 2, 2, 2, …), and `articles`
    the article of each term. The paper prints min for max, which would reward nothing, and gives no search.
    This one starts from each sense's expected score, then changes single terms for as long as that gains.
    """
    # A pair at the limit's own distance scores nothing, so the search can stop a step short.
    pairs = distances(nodes, max(path_limit - 1, 1), articles[owners]).tocoo()
    apart = owners[pairs.row] != owners[pairs.col]
    rows, columns = pairs.row[apart], pairs.col[apart]
    rewards = csr_array((path_limit - pairs.data[apart], (rows, columns)), shape=pairs.shape)
    firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    terms, neighbours = owners[rows], owners[columns]

    belief = np.ones(len(nodes))
    for _ in range(_SOFT_ROUNDS):
        belief *= 1 + rewards @ belief
        belief /= np.add.reduceat(belief, firsts)[owners]
    chosen = _best(belief, owners, firsts)

    while True:
        is_chosen = np.zeros(len(nodes))
        is_chosen[chosen] = 1
        support = rewards @ is_chosen
        better = _best(support, owners, firsts)
        gains = support[better] - support[chosen]
        if not gains.any():
            # A sense that nothing supports was chosen for a partner that went elsewhere.
            return nodes[np.where(support[chosen] > 0, chosen, firsts)]
        # Terms change together only if they are not neighbours, so that each gain is real and the search ends.
        priority = np.where(gains > 0, gains * len(firsts) - np.arange(len(firsts)), 0)
        rivals = np.zeros(len(firsts))
        np.maximum.at(rivals, terms, priority[neighbours])
        chosen = np.where(priority > rivals, better, chosen)
