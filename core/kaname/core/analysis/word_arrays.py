"""Every word of a story, in parallel arrays."""

from array import array
from collections import defaultdict
from collections.abc import Sequence, Set
from itertools import count, pairwise

import numpy as np
from numpy.typing import NDArray

from kaname.core.analysis.analysis import Analysis
from kaname.core.languages.words import Role, Word

Numbers = NDArray[np.intp]
Scores = NDArray[np.float64]
Flags = NDArray[np.bool_]


def distinct(values: Numbers) -> Numbers:
    """Sorted. Several times faster than `np.unique`, which hashes first."""
    ordered = np.sort(values)
    return ordered.compress(opens_a_run(ordered))


def opens_a_run(values: Numbers) -> Flags:
    """For each, whether it differs from the one before."""
    differs = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=differs[1:])
    return differs


def are_among(roles: Numbers, wanted: Set[Role]) -> Flags:
    is_wanted = np.zeros(len(Role), bool)
    is_wanted[list(wanted)] = True
    return is_wanted.take(roles)


class WordArrays:
    """The row, the stem and the role of each word and mark, in the order of the text.

    The rows are the story's sentences, and after them a headline for each article.
    """

    def __init__(self, texts: Sequence[Analysis], headlines: Sequence[Sequence[Word]]) -> None:
        sizes = [end - start for each in texts for start, end in pairwise(each.word_starts)]
        row_sizes = np.array([*sizes, *map(len, headlines)], np.intp)
        self.rows: Numbers = np.repeat(np.arange(len(row_sizes)), row_sizes)
        # Where each row starts, and where the last ends.
        self.starts: Numbers = np.append(0, np.cumsum(row_sizes))
        # Names and figures are spelled alike in both languages, and may as well be one word.
        numbers = defaultdict[str, int](count().__next__)
        stems, roles = array("q"), bytearray()
        # An article at a time: one long call would hold up the window.
        for words in (*(each.words for each in texts), *headlines):
            stems.fromlist([numbers[word.stem] for word in words])
            roles += bytes([word.role for word in words])
        self.stems: Numbers = np.array(stems, np.intp)
        self.roles: Numbers = np.frombuffer(roles, np.uint8).astype(np.intp)
        self.stem_numbers = dict(numbers)
