"""The order of a summary (Okazaki and others, "Sentence ordering by clustering articles")."""

import datetime
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.languages.words import Role

Groups = tuple[tuple[int, ...], ...]

# Articles further apart than this share little but the language.
_STORY_DISTANCE = 0.82
# Keeps two articles at exactly the given distance apart, however the cosine rounds.
_ROUNDING = 1e-9


def _spanning_tree(story: Story) -> list[tuple[int, int, float]]:
    """Prim's tree over the cosines of the articles' noun frequencies, which holds every single-link clustering.

    One article's cosines are worked out at a time, so thousands need no n × n matrix.
    """
    words, count = story.word_arrays, len(story.documents)
    is_noun = (words.rows < len(story)) & (words.roles <= Role.NAME)
    uses, frequencies = np.unique(
        words.stems[is_noun] * count + story.articles[words.rows[is_noun]], return_counts=True
    )
    stems, articles = np.divmod(uses, count)
    values = frequencies / np.sqrt(np.bincount(articles, frequencies**2, count))[articles]
    firsts, sizes = np.searchsorted(stems, stems), np.bincount(stems)[stems]
    by_article = np.argsort(articles, kind="stable")
    starts = np.searchsorted(articles[by_article], np.arange(count + 1)).tolist()

    nearest, cosines, links = np.zeros(count, np.intp), np.full(count, -1.0), []
    is_outside = np.ones(count, bool)
    article = 0
    for _ in range(count - 1):
        is_outside[article] = False
        own = by_article[starts[article] : starts[article + 1]]
        spans = sizes[own]
        others = np.repeat(firsts[own] - np.cumsum(spans) + spans, spans) + np.arange(spans.sum())
        found = np.bincount(articles[others], values[others] * np.repeat(values[own], spans), count)
        nearest[found > cosines] = article
        cosines = np.maximum(cosines, found)
        article = int(np.where(is_outside, cosines, -2).argmax())
        links.append((article, int(nearest[article]), float(cosines[article])))
    return links


def _cluster(story: Story, distance: float) -> Groups:
    labels = {0: 0}
    for article, nearest, cosine in story.once(_spanning_tree):
        labels[article] = labels[nearest] if cosine > 1 - distance + _ROUNDING else article
    clusters = defaultdict(list)
    for article in sorted(story.counted, key=lambda each: story.documents[each].date or datetime.date.max):
        clusters[labels[article]].append(article)
    return tuple(map(tuple, clusters.values()))


def subtopics(story: Story, distance: float) -> Groups:
    """Single-link clusters of articles whose noun frequencies are under this cosine distance apart.

    Clusters, and the articles in each, go by date. Those without one come last, in the order given.
    """
    return story.once(_cluster, distance)


def separate_stories(story: Story) -> Groups:
    return subtopics(story, _STORY_DISTANCE)


def rearranged(ordered: list[int], wanted: Sequence[int]) -> list[int]:
    """In the editor's order. A sentence that they have not placed stays after the one that it followed."""
    places = {sentence: place for place, sentence in enumerate(wanted)}
    place = next((places[sentence] for sentence in ordered if sentence in places), 0)
    keys = {sentence: (place := places.get(sentence, place)) for sentence in ordered}
    return sorted(ordered, key=keys.__getitem__)
