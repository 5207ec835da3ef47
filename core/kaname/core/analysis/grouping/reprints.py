"""Articles that are one wire story, printed again with a few changes."""

import zlib
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from kaname.core.analysis.analysis import Analysis
from kaname.core.analysis.grouping.terms import blocks
from kaname.core.analysis.word_arrays import Numbers, distinct
from kaname.core.base.progress import Progress
from kaname.core.languages.words import KEY_WORDS

# The shares of the shorter and of the longer article's runs of three key words that the two have in common.
_OF_THE_SHORTER, _OF_THE_LONGER = 0.7, 0.35


def _runs(analysis: Analysis) -> Numbers:
    """Each as one number, so that no table of all the runs is needed."""
    stems = np.array([zlib.crc32(word.stem.encode()) for word in analysis.words if word.role in KEY_WORDS], np.intp)
    return distinct(stems[:-2] ^ (stems[1:-1] << 15) ^ (stems[2:] << 30))


def originals(analyses: Sequence[Analysis], progress: Progress) -> Numbers:
    """For each article, the one that stands for it: itself, or an earlier one in this order of which it is a copy."""
    count, runs = len(analyses), []
    for number, analysis in enumerate(analyses):
        progress("grouping", number, 3 * count)
        runs.append(_runs(analysis))
    sizes = np.array(list(map(len, runs)))
    known, columns = np.unique(np.concatenate(runs), return_inverse=True)
    held = csr_array((np.ones(len(columns), np.int32), columns, np.append(0, sizes.cumsum())), (count, len(known) + 1))
    holders, found = held.T.tocsr(), np.arange(count)
    for rows in blocks(count):
        progress("grouping", count, 3 * count)
        common = held[rows] @ holders
        for article, start, stop in zip(range(count)[rows], common.indptr[:-1], common.indptr[1:], strict=True):
            others, shared = common.indices[start:stop], common.data[start:stop]
            is_copy = (shared >= _OF_THE_SHORTER * np.minimum(sizes[others], sizes[article])) & (
                shared >= _OF_THE_LONGER * np.maximum(sizes[others], sizes[article])
            )
            # Never a copy of a copy: a chain of small changes can end at another event.
            found[article] = others[is_copy & (found[others] == others)].min(initial=article)
    return found
