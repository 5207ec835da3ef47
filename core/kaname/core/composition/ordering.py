"""The order of a summary (Okazaki and others, "Sentence ordering by clustering articles")."""

import datetime
from collections import defaultdict
from weakref import WeakKeyDictionary

import numpy as np
from scipy.sparse import csr_array, diags_array, vstack
from scipy.sparse.csgraph import connected_components

from kaname.core.story import Story

Subtopics = tuple[tuple[int, ...], ...]

_ARTICLES_PER_BLOCK = 250
# Keeps two articles at exactly the given distance apart, however the cosine rounds.
_ROUNDING = 1e-9
_FOUND: WeakKeyDictionary[Story, dict[float, Subtopics]] = WeakKeyDictionary()


def _cluster(story: Story, distance: float) -> Subtopics:
    vocabulary, count = story.vocabulary, len(story.documents)
    in_text = vocabulary.rows < len(story)
    places = vocabulary.row_articles[vocabulary.rows[in_text]], vocabulary.words[in_text]
    frequencies = csr_array((np.ones(in_text.sum()), places), shape=(count, len(vocabulary.spellings) + 1))
    vectors = diags_array(1 / np.sqrt(np.maximum(frequencies.power(2).sum(axis=1), 1))) @ frequencies
    columns = csr_array(vectors.T)
    near = [
        vectors[start : start + _ARTICLES_PER_BLOCK] @ columns > 1 - distance + _ROUNDING
        for start in range(0, count, _ARTICLES_PER_BLOCK)
    ]
    _, labels = connected_components(vstack(near), directed=False)
    clusters = defaultdict(list)
    for article in sorted(story.counted, key=lambda each: story.documents[each].date or datetime.date.max):
        clusters[labels[article]].append(article)
    return tuple(map(tuple, clusters.values()))


def subtopics(story: Story, distance: float) -> Subtopics:
    """Single-link clusters of articles whose noun frequencies are under this cosine distance apart.

    Clusters, and the articles in each, go by date. Those without one come last, in the order given.
    """
    found = _FOUND.setdefault(story, {})
    if distance not in found:
        found[distance] = _cluster(story, distance)
    return found[distance]
