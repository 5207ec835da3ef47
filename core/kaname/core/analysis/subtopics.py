"""Articles clustered by their nouns (Okazaki and others, "Sentence ordering by clustering articles")."""

import datetime
from collections import defaultdict
from typing import TYPE_CHECKING

import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Numbers, are_among
from kaname.core.languages.words import NOUNS

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Groups = tuple[tuple[int, ...], ...]

# Articles further apart than this share little but the language.
_STORY_DISTANCE, _UNRELATED = 0.82, 0.93
# Keeps two articles at exactly the given distance apart, however the cosine rounds.
_ROUNDING = 1e-9
# So that thousands of articles need no n × n matrix.
_ARTICLES_AT_A_TIME = 64


def _noun_vectors(story: Story) -> tuple["csr_array", "csr_array"]:
    """A unit vector for each article, and the same by noun."""
    # A single article is summarized in less time than this takes to load.
    from scipy.sparse import csr_array

    words, count = story.word_arrays, len(story.documents)
    is_noun = (words.rows < len(story)) & are_among(words.roles, NOUNS)
    places = story.articles[words.rows[is_noun]], words.stems[is_noun]
    nouns = csr_array((np.ones(is_noun.sum()), places), (count, len(words.stem_numbers)))
    articles = np.repeat(np.arange(count), np.diff(nouns.indptr))
    nouns.data /= np.sqrt(np.bincount(articles, nouns.data**2))[articles]
    return nouns, nouns.T.tocsr()


def _labels(story: Story, distance: float) -> Numbers:
    """Single-link clusters are the connected parts of the graph of pairs that are near enough."""
    count = len(story.documents)
    labels = np.arange(count)
    if len(story.counted) == 1:
        return labels
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import connected_components

    nouns, holders = story.once(_noun_vectors)
    for first in range(0, count, _ARTICLES_AT_A_TIME):
        rows, others = np.nonzero(
            (nouns[first : first + _ARTICLES_AT_A_TIME] @ holders).toarray() > 1 - distance + _ROUNDING
        )
        links = csr_array((np.ones(len(rows)), (labels[first + rows], labels[others])), (count, count))
        labels = connected_components(links, directed=False)[1].astype(np.intp)[labels]
    return labels


def _cluster(story: Story, distance: float) -> Groups:
    labels, clusters = _labels(story, distance).tolist(), defaultdict(list)
    for article in sorted(story.counted, key=lambda each: story.documents[each].date or datetime.date.max):
        clusters[labels[article]].append(article)
    return tuple(map(tuple, clusters.values()))


def subtopics(story: Story, distance: float) -> Groups:
    """Single-link clusters of articles whose noun frequencies are under this cosine distance apart.

    Clusters, and the articles in each, go by date. Those without one come last, in the order given.
    """
    return story.once(_cluster, distance)


def unrelated_groups(story: Story) -> Groups:
    """Only what has next to nothing in common is told apart, since a running story reads wrongly unless by date."""
    return subtopics(story, _UNRELATED)


def separate_stories(story: Story) -> Groups:
    return subtopics(story, _STORY_DISTANCE)
