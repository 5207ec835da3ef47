"""The words by which a group of articles is known among the others."""

from collections.abc import Iterator, Sequence

import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import are_among, distinct
from kaname.core.languages.words import NOUNS

_MOST_WORDS = 3


def key_words(story: Story, groups: Sequence[Sequence[int]]) -> Iterator[list[str]]:
    """For each group, its nouns by uses × the share of the articles with them that are in it, squared."""
    if not groups:
        return
    words, size = story.word_arrays, len(story.word_arrays.stem_numbers)
    nouns = np.flatnonzero((words.rows < len(story)) & are_among(words.roles, NOUNS))
    articles = story.articles[words.rows[nouns]]
    holders = np.bincount(distinct(articles * size + words.stems[nouns]) % size, minlength=size)
    for group in groups:
        own = np.concatenate([np.arange(*np.searchsorted(articles, [each, each + 1])) for each in group])
        stems, firsts, uses = np.unique(words.stems[nouns[own]], return_index=True, return_counts=True)
        inside = np.unique(distinct(articles[own] * size + words.stems[nouns[own]]) % size, return_counts=True)[1]
        # A word of one article does not speak for the group.
        scores = uses * (inside / holders[stems]) ** 2 * (inside / len(group))
        best = nouns[own[np.sort(firsts[np.lexsort((firsts, -scores))[:_MOST_WORDS]])]].tolist()
        yield [story.words(int(words.rows[each]))[each - words.starts[words.rows[each]]].surface for each in best]
