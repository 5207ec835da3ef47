"""Sentences that say again, in other words, what the summary has."""

from collections import defaultdict
from collections.abc import Iterable, Set
from functools import cache
from math import ceil

from kaname.core.story import Story

# With fewer nouns than this, sharing them all is no sign of saying the same.
_FEWEST_NOUNS = 4


class Echoes:
    """A sentence echoes another that has most of its nouns, and all of its figures, negations and hedges."""

    def __init__(self, story: Story, overlap: float) -> None:
        self._overlap = overlap
        self._nouns = cache(lambda sentence: frozenset(story.nouns(sentence)))
        self._qualifiers = cache(lambda sentence: story.language(sentence).qualifiers(story.text(sentence)))
        self._holders: dict[str, set[int]] = defaultdict(set)

    def remember(self, sentences: Iterable[int]) -> None:
        for sentence in sentences:
            for noun in self._nouns(sentence):
                self._holders[noun].add(sentence)

    def is_echo(self, sentence: int, chosen: Set[int]) -> bool:
        """Whether it echoes one of these, all of which have been remembered."""
        nouns = self._nouns(sentence)
        if len(nouns) < _FEWEST_NOUNS:
            return False
        needed = ceil(self._overlap * len(nouns))
        # A sentence with enough of the nouns has at least one of any so many, so look up the rarest.
        rarest = sorted((self._holders[noun] for noun in nouns), key=len)[: len(nouns) - needed + 1]
        return any(
            other in chosen
            and len(nouns & self._nouns(other)) >= needed
            and self._qualifiers(sentence) <= self._qualifiers(other)
            for other in set().union(*rarest)
        )
