"""What the new articles add to the background, which the reader has had already."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.overlap import Overlap
from kaname.core.analysis.overtaking import standing
from kaname.core.analysis.sameness import figures_in, figures_in_article, names_in, tells_most
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Flags, distinct
from kaname.core.languages.predicates import DONE, TO_COME
from kaname.core.languages.words import NOUNS_AND_VERBS

# The share of a sentence's words that one earlier sentence has: if it says the same, and if it is on the same matter.
_SAID_AGAIN, _SAME_MATTER, _SAME_EVENT = 0.5, 0.25, 0.15
# The share that the whole background has, of a sentence that only goes over it.
_FAMILIAR = 0.6
# At this chance of telling the main event, it is there to say what the story is.
_MAIN = 0.1
_MOST_COMPARED = 5


def is_background(story: Story) -> Flags:
    return ~np.isin(story.articles, story.foreground)


class _Known(NamedTuple):
    stems: set[int]
    sentences: set[str]
    last_day: datetime.date | None


def _known(story: Story) -> _Known:
    words = story.word_arrays
    is_old = np.append(story.once(is_background), np.zeros(len(story.documents), bool))[words.rows]
    dates = (each.date for each in story.documents if each.id in story.background)
    sentences = set(map(story.text, story.background_sentences))
    return _Known(set(distinct(words.stems[is_old]).tolist()), sentences, max(filter(None, dates), default=None))


def _share_known(story: Story, stems: set[str]) -> float:
    numbers, known = story.word_arrays.stem_numbers, story.once(_known).stems
    return sum(numbers.get(each) in known for each in stems) / len(stems) if stems else 1


def _earlier_tellings(story: Story, sentence: int) -> list[tuple[int, float]]:
    """The background's sentences most like it, with their shares of its words. None if it has a new figure or day."""
    last_day = story.once(_known).last_day
    if last_day and any(day > last_day for day in story.days(sentence)) and _is_over(story, sentence):
        return []
    shares, _ = story.once(Overlap).shared_with(story.stems(sentence, NOUNS_AND_VERBS))
    shares = shares.round(9) * story.once(is_background)
    nearest = [each for each in np.argsort(-shares, kind="stable")[:_MOST_COMPARED].tolist() if shares[each]]
    figures = set[float]().union(*(story.once(figures_in_article, story.article(each)) for each in nearest))
    return [(each, shares[each]) for each in nearest] if story.once(figures_in, sentence) <= figures else []


def _is_over(story: Story, sentence: int) -> bool:
    verbs = [each for each in story.parsed(sentence).predicates if each.is_the_writers]
    return bool(verbs) and all(each.tense in DONE for each in verbs)


def _says_it_again(story: Story, sentence: int) -> bool:
    """With the same names, days, negations and hedges, and each verb as done or as planned alike."""
    mine = story.parsed(sentence)
    # A later version of an article keeps its "on Monday", which would now count from another day.
    if story.text(sentence) in story.once(_known).sentences:
        return True
    return _share_known(story, names_in(story, sentence)) == 1 and any(
        share >= _SAID_AGAIN
        and story.days(sentence) <= (story.days(other) | {story.documents[story.article(other)].date})
        and all(each[0].isdigit() for each in mine.qualifiers ^ story.parsed(other).qualifiers)
        and (not mine.predicates or tells_most(story, sentence, other, share=1))
        for other, share in story.once(_earlier_tellings, sentence)
    )


def _moves_on(story: Story, sentence: int, other: int) -> bool:
    """Whether it has done what the other planned, or denies what the other says."""
    return any(
        mine.is_negative != theirs.is_negative or (mine.tense in DONE and theirs.tense in TO_COME)
        for mine in story.parsed(sentence).predicates
        for theirs in story.parsed(other).predicates
        if mine.stem == theirs.stem and mine.is_the_writers and theirs.is_main
    )


def _goes_over_it(story: Story, sentence: int) -> bool:
    """Below the lead an article fills in the past, in words of its own."""
    tellings = story.once(_earlier_tellings, sentence)
    if not story.depths[sentence] or not tellings or _moves_on(story, sentence, tellings[0][0]):
        return False
    last_day, days, share = story.once(_known).last_day, story.days(sentence), tellings[0][1]
    if (last_day and days and max(days) <= last_day) or story.once(standing, "main")[sentence] >= _MAIN:
        return share >= _SAME_EVENT
    return share >= _SAME_MATTER and _share_known(story, story.stems(sentence, NOUNS_AND_VERBS)) >= _FAMILIAR


def _unrepeated(story: Story) -> Iterator[int]:
    sentences = (sentence for article in story.foreground for sentence in story.sentences_of(article))
    return (each for each in sentences if not story.parsed(each).is_fragment and not story.once(_says_it_again, each))


def _has_plain_news(story: Story) -> bool:
    return any(not story.once(_goes_over_it, each) for each in _unrepeated(story))


def has_news(story: Story) -> bool:
    """In doubt there is, since an editor told that nothing is new will not look."""
    return not story.background or next(_unrepeated(story), None) is not None


def is_retold(story: Story, sentence: int) -> bool:
    """Whether the background has told it. A doubtful sentence stands only if nothing is plainly new."""
    if not story.background:
        return False
    return story.once(_says_it_again, sentence) or (story.once(_goes_over_it, sentence) and story.once(_has_plain_news))
