"""Sentences that say again, in other words, what the summary has."""

from collections import defaultdict
from collections.abc import Iterator, Set
from functools import cache
from math import ceil

from kaname.core.analysis.story import Story
from kaname.core.languages.words import NOUNS

# With fewer nouns than this, sharing them all is no sign of saying the same.
_FEWEST_NOUNS = 4


class Echoes:
    """A sentence echoes another that has most of its nouns, and all of its figures, negations and hedges."""

    def __init__(self, story: Story, overlap: float) -> None:
        self._overlap = overlap
        self._story = story
        self._nouns = cache(lambda each: frozenset(word.stem for word in story.words(each) if word.role in NOUNS))
        self._holders: dict[str, set[int]] = defaultdict(set)
        self._remembered: set[int] = set()

    def echoed(self, sentence: int, chosen: Set[int]) -> Iterator[int]:
        """Those of the chosen that it echoes."""
        nouns = self._nouns(sentence)
        if len(nouns) < _FEWEST_NOUNS:
            return
        for other in chosen - self._remembered:
            self._remembered.add(other)
            for noun in self._nouns(other):
                self._holders[noun].add(other)
        needed = ceil(self._overlap * len(nouns))
        # A sentence with enough of the nouns has at least one of any so many, so look up the rarest.
        rarest = sorted((self._holders[noun] for noun in nouns), key=len)[: len(nouns) - needed + 1]
        parsed = self._story.parsed
        for other in set().union(*rarest):
            is_alike = other in chosen and len(nouns & self._nouns(other)) >= needed
            if is_alike and parsed(sentence).qualifiers <= parsed(other).qualifiers:
                yield other
