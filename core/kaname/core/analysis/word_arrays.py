"""Every word of a story, in parallel arrays."""

from collections import defaultdict
from collections.abc import Sequence, Set
from itertools import count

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
    return ordered.compress(np.append(True, ordered[1:] != ordered[:-1])[: len(ordered)])


def are_among(roles: Numbers, wanted: Set[Role]) -> Flags:
    return np.array([role in wanted for role in Role])[roles]


class WordArrays:
    """The row, the stem and the role of each word and mark, in the order of the text.

    The rows are the story's sentences, and after them a headline for each article.
    """

    def __init__(self, texts: Sequence[Analysis], headlines: Sequence[Sequence[Word]]) -> None:
        row_sizes = np.concatenate([*(np.diff(each.word_starts) for each in texts), list(map(len, headlines))])
        self.rows: Numbers = np.repeat(np.arange(len(row_sizes)), row_sizes)
        # Where each row starts, and where the last ends.
        self.starts: Numbers = np.append(0, np.cumsum(row_sizes))
        # Names and figures are spelled alike in both languages, and may as well be one word.
        numbers = defaultdict[str, int](count().__next__)
        stems, roles = list[Numbers](), bytearray()
        # An article at a time: one long call would hold up the window.
        for words in (*(each.words for each in texts), *headlines):
            stems.append(np.fromiter(map(numbers.__getitem__, [word.stem for word in words]), np.intp, len(words)))
            roles += bytes([word.role for word in words])
        self.stems: Numbers = np.concatenate(stems)
        self.roles: Numbers = np.frombuffer(roles, np.uint8).astype(np.intp)
        self.stem_numbers = dict(numbers)
