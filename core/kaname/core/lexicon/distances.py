"""How far apart two senses are in the thesaurus."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kaname.core.lexicon.thesaurus import parent_links

# A path of n steps weighs 2^(-8n). Longer paths between two nodes add too little to hide the shortest.
_BITS_PER_STEP = 8


@cache
def _step_up() -> csr_array:
    starts, targets = parent_links()
    size = len(starts) - 1
    return csr_array((np.full(len(targets), 2.0**-_BITS_PER_STEP), targets, starts), shape=(size, size))


def distances(nodes: NDArray[np.intp], path_limit: int, groups: NDArray[np.intp] | None = None) -> csr_array:
    """Equation 2: path length + 1 between each two of the nodes, where the path is under the limit.

    A path goes up to a common ancestor and down again. A node of -1 is an unknown word, which is near nothing.
    With `groups`, only nodes of the same group are compared.
    """
    step = _step_up()
    longest = path_limit - 1
    known = np.flatnonzero(nodes >= 0)
    level = csr_array((np.ones(len(known)), (known, nodes[known])), shape=(len(nodes), step.shape[0]))
    within = [level]
    for _ in range(longest):
        level = level @ step
        within.append(within[-1] + level)
    # One of a path's two legs is at most half of it, and leaving the rest out keeps the product small.
    near, far = within[longest // 2].tocoo(), within[-1].tocoo()
    if groups is None:
        groups = np.zeros(len(nodes), np.intp)
    keys = np.concatenate([groups[each.row] * step.shape[0] + each.col for each in (near, far)])
    ancestors, columns = np.unique(keys, return_inverse=True)
    up = csr_array((near.data, (near.row, columns[: near.nnz])), shape=(len(nodes), len(ancestors)))
    down = csr_array((far.data, (columns[near.nnz :], far.row)), shape=(len(ancestors), len(nodes)))
    paths = up @ down
    paths.data[paths.data < 2.0 ** (-_BITS_PER_STEP * longest)] = 0
    paths.eliminate_zeros()
    paths = csr_array(paths.maximum(paths.T))
    paths.data = np.ceil(-np.log2(paths.data) / _BITS_PER_STEP) + 1
    return paths
