"""Every word of a story, in parallel arrays."""

from collections.abc import Hashable, Sequence
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from kaname.core.analysis.analysis import Analysis
from kaname.core.languages.parts import Language

Numbers = NDArray[np.intp]


def distinct(values: Numbers) -> Numbers:
    """Sorted. Several times faster than `np.unique`, which hashes first."""
    ordered = np.sort(values)
    return ordered.compress(np.append(True, ordered[1:] != ordered[:-1])[: len(ordered)])


def by_first_use(values: NDArray[np.integer], bound: int) -> tuple[Numbers, Numbers]:
    """The distinct values in the order of their first use, and each value's place among those."""
    firsts = np.full(bound, len(values))
    np.minimum.at(firsts, values, np.arange(len(values)))
    found = values[np.sort(firsts[firsts < len(values)])].astype(np.intp)
    firsts[found] = np.arange(len(found))
    return found, firsts[values]


class WordArrays:
    """The row, the stem and the role of each word and mark, in the order of the text.

    The rows are the story's sentences, and after them a headline for each article.
    """

    def __init__(self, analyses: Sequence[Analysis], counted: Sequence[int]) -> None:
        texts = [analyses[article] for article in counted]
        parts = [each.words for each in texts] + [np.array(each.headline_words, np.int32) for each in analyses]
        sizes = [np.diff(each.word_starts) for each in texts] + [[len(each.headline_words) for each in analyses]]
        row_sizes = np.concatenate(sizes)
        self.rows: Numbers = np.repeat(np.arange(len(row_sizes)), row_sizes)
        # Where each row starts, and where the last ends.
        self.starts: Numbers = np.append(0, np.cumsum(row_sizes))
        numbers = np.concatenate(parts)
        languages = list(dict.fromkeys(each.language for each in analyses))
        codes = np.repeat([languages.index(each.language) for each in (*texts, *analyses)], list(map(len, parts)))
        self.stems: Numbers = np.empty(len(numbers), np.intp)
        self.roles: Numbers = np.empty(len(numbers), np.intp)
        # Names and figures are spelled alike in both languages, and may as well be one word.
        self.stem_numbers: dict[Hashable, int] = {}
        for code, language in enumerate(languages):
            places = np.flatnonzero(codes == code)
            self._describe(language, places, numbers[places])

    def _describe(self, language: Language, places: Numbers, numbers: NDArray[np.int32]) -> None:
        kinds, uses = by_first_use(numbers, int(numbers.max(initial=0)) + 1)
        words, known = language.words(kinds.tolist()), self.stem_numbers
        stems = [known.setdefault(stem, len(known)) for stem in map(attrgetter("stem"), words)]
        self.stems[places] = np.array(stems, np.intp)[uses]
        self.roles[places] = np.frombuffer(bytes(map(attrgetter("role"), words)), np.uint8)[uses]
