"""The sources' headlines, the one that suits the latest state first."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.figures import agree, tolls_in
from kaname.core.analysis.overtaking import overtaken
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores, are_among, distinct
from kaname.core.languages.headlines import without_outlet
from kaname.core.languages.words import NOUNS
from kaname.core.review.likeness import most_like

# A headline is on a side story if its nouns are less than this part as widespread as is usual for the story's.
_SIDE_STORY = 0.55
# Unless it has one that this share of the other articles lead with.
_NEARLY_ALL = 0.75
_NAMING_NOUNS = 3
# Only so many of the newest are looked at closely.
_MOST_WEIGHED = 12


class Proposal(NamedTuple):
    text: str
    # A place in `documents`.
    document: int


def _spread(story: Story) -> Scores:
    """For each stem, how many articles have it in their headline or their first sentences."""
    words = story.word_arrays
    is_top = np.append(story.depths < 2, np.ones(len(story.documents), bool))[words.rows]
    size = len(words.stem_numbers) + 1
    keys = distinct((story.row_articles[words.rows] * size + words.stems)[is_top & are_among(words.roles, NOUNS)])
    return np.bincount(keys % size, minlength=size).astype(np.float64)


def _naming_nouns(story: Story, article: int) -> list[float]:
    """How many other articles lead with each of the nouns by which the headline names its story."""
    numbers, spread = story.word_arrays.stem_numbers, story.once(_spread)
    stems = {word.stem for word in story.headlines[article] if word.role in NOUNS and word.stem in numbers}
    return sorted((spread[numbers[stem]] - 1 for stem in stems), reverse=True)[:_NAMING_NOUNS]


def _later_tolls(story: Story, article: int, headline: str) -> Iterator[bool]:
    chronology = story.once(Chronology)
    later = chronology.articles[chronology.places[article] + 1 :]
    for figure in story.analyses[article].language.figures(headline):
        counts = [each[0] for other in later if (each := story.once(tolls_in, other).get(figure.kind))]
        yield bool(counts) and not agree(figure, counts[-1].figure)


def _is_overtaken(story: Story, article: int, headline: str) -> bool:
    number, _ = most_like(story, headline, article)
    values = {each.value for each in story.language(number).numbers(headline)}
    text = story.documents[article].text
    return any(_later_tolls(story, article, headline)) or any(
        each.kind != "figure"
        or values & {number.value for number in story.analyses[article].language.numbers(each.span.of(text))}
        for each in overtaken(story, number)
    )


def proposals(story: Story, opening: int | None = None) -> tuple[Proposal, ...]:
    """The newest first, but those on a side story after the others, and those that were overtaken last.

    That of the article that is `opening` the summary comes first, unless it was overtaken.
    """
    found: dict[str, int] = {}
    for article in reversed(story.once(Chronology).articles):
        if (headline := story.documents[article].headline) and story.documents[article].id not in story.background:
            found.setdefault(without_outlet(headline, story.documents[article].outlet), article)
    ordered = [Proposal(*each) for each in found.items()]
    if len(ordered) < 2:
        return tuple(ordered)
    usual = float(np.median([sum(_naming_nouns(story, each.document)) for each in ordered]))

    def faults(proposal: Proposal) -> tuple[bool, bool, bool]:
        text, article = proposal
        nouns = _naming_nouns(story, article)
        is_aside = sum(nouns) < _SIDE_STORY * usual and max(nouns, default=0) < _NEARLY_ALL * (len(story.counted) - 1)
        return _is_overtaken(story, article, text), article != opening, bool(is_aside)

    return (*sorted(ordered[:_MOST_WEIGHED], key=faults), *ordered[_MOST_WEIGHED:])
