"""The same sentence in another version of a wire story."""

from collections.abc import Sequence

import numpy as np

from kaname.core.analysis.analysis import Analysis
from kaname.core.analysis.overlap import Overlap
from kaname.core.analysis.story import Story
from kaname.core.base.matching import matches
from kaname.core.languages.words import KEY_WORDS
from kaname.core.lexicon.verbs import verb_senses

# The shares of the shorter and of the longer sentence's words that the two have in the same order.
_OF_THE_SHORTER, _OF_THE_LONGER = 0.8, 0.55
# With fewer words, one that differs makes another statement.
_FEWEST_WORDS = 5


def _stems(analysis: Analysis, position: int) -> list[str]:
    return [word.stem for word in analysis.words_of(position) if word.role in KEY_WORDS]


def _figures(analysis: Analysis, position: int) -> set[float]:
    numbers = analysis.language.numbers(analysis.sentences[position].of(analysis.text))
    return {each.value for each in numbers if not each.is_time}


def _is_alike(mine: Sequence[str], theirs: Sequence[str]) -> bool:
    shorter, longer = sorted((len(mine), len(theirs)))
    if shorter < _FEWEST_WORDS:
        return mine == theirs
    common = len(matches(mine, theirs))
    return common >= _OF_THE_SHORTER * shorter and common >= _OF_THE_LONGER * longer


def _changes_the_deed(analysis: Analysis, position: int, theirs: Analysis, place: int) -> bool:
    """Whether each has a verb that the other lacks, and they are no synonyms: "arrested" and "released"."""
    code = analysis.language.CODE
    mine, others = (
        {lemma for lemma, _ in each.language.events(each.words_of(at))}
        for each, at in ((analysis, position), (theirs, place))
    )
    only = mine - others, others - mine
    one, other = ({sense for lemma in each for sense in verb_senses(code, lemma)} for each in only)
    return all(only) and one.isdisjoint(other)


def copies_of(story: Story, article: int, position: int) -> list[int]:
    """The story's sentences that are this one but for a few words. The article may be switched off.

    One with another deed, or a new figure, hedge or negation, is news. A second "He denied it" is a copy only after
    the same charge.
    """
    analysis = story.analyses[article]
    stems, parsed = (
        _stems(analysis, position),
        analysis.language.parse(analysis.text, analysis.sentences[position]),
    )

    def is_copy(other: int) -> bool:
        theirs, place = story.analysis(other), story.position(other)
        if not _is_alike(stems, _stems(theirs, place)):
            return False
        if _changes_the_deed(analysis, position, theirs, place):
            return False
        has_other_doubts = any(not each[0].isdigit() for each in parsed.qualifiers ^ story.parsed(other).qualifiers)
        if has_other_doubts or _figures(theirs, place) - _figures(analysis, position):
            return False
        if parsed.pointer is None or len(stems) >= _FEWEST_WORDS or not position or not place:
            return True
        return _is_alike(_stems(analysis, position - 1), _stems(theirs, place - 1))

    shares, _ = story.once(Overlap).shared_with(stems)
    return list(filter(is_copy, np.flatnonzero(shares >= _OF_THE_LONGER / 2).tolist()))
