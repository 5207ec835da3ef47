"""Where a story's articles deny, change or take back what a sentence says."""

import datetime
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.overlap import Overlap
from kaname.core.analysis.story import Story
from kaname.core.languages.parts import Figure
from kaname.core.languages.words import Role
from kaname.core.model.edits import Span

_NEAR = 3
_SAME_WORDS = 0.65
# Rough figures this close to each other agree.
_ROUNDING = 0.1
# A toll that comes so much later is more likely another event's.
_SAME_EVENT = datetime.timedelta(days=14)


class Counted(NamedTuple):
    sentence: int
    figure: Figure


def _sentences_with(story: Story, cue: str) -> list[int]:
    found = []
    for article in story.counted:
        analysis = story.analyses[article]
        for place in getattr(analysis.language, cue)(analysis.text):
            found += story.sentences_at(article, Span(place, place + 1))
    return list(dict.fromkeys(found))


def _stems(story: Story, sentence: int, *roles: Role) -> set[str]:
    return {word.stem for word in story.words(sentence) if word.role in roles}


def denials_of(story: Story, sentence: int) -> list[int]:
    """The sentences that deny this one's allegation, the nearest first. It may be among them itself."""
    if not story.parsed(sentence).is_allegation:
        return []
    names, nouns = _stems(story, sentence, Role.NAME), _stems(story, sentence, Role.NOUN)

    def answers(denial: int) -> bool:
        shared_names, shared_nouns = names & _stems(story, denial, Role.NAME), nouns & _stems(story, denial, Role.NOUN)
        if story.article(denial) == story.article(sentence):
            return bool(0 <= denial - sentence <= _NEAR or shared_names or shared_nouns)
        return len(shared_names) + len(shared_nouns) >= 3 and bool(shared_names or not names)

    found = filter(answers, story.once(_sentences_with, "denials"))
    return sorted(found, key=lambda each: (story.article(each) != story.article(sentence), abs(each - sentence)))


def is_later(story: Story, one: int, other: int) -> bool:
    """Whether the first sentence's article is dated after the second's."""
    mine, theirs = (story.documents[story.article(each)].date for each in (one, other))
    return bool(mine and theirs and mine > theirs)


def retractions_of(story: Story, sentence: int) -> list[int]:
    """The sentences of articles no older than this one's that take back what it says."""
    retractions = story.once(_sentences_with, "retractions")
    others = [each for each in retractions if story.article(each) != story.article(sentence)]
    if not others or sentence in retractions:
        return []
    mine, theirs = story.once(Overlap).shared(sentence)
    return [
        each
        for each in others
        if not is_later(story, sentence, each) and mine[each] >= (0.3 if theirs[each] >= 0.3 else 0.6)
    ]


def _figures_in(story: Story, article: int) -> list[Counted]:
    analysis = story.analyses[article]
    figures = analysis.language.figures(analysis.text)
    return [Counted(sentence, each) for each in figures for sentence in story.sentences_at(article, each.span)]


def _figures_by_kind(story: Story) -> dict[str, dict[int, list[Counted]]]:
    found: dict[str, dict[int, list[Counted]]] = defaultdict(lambda: defaultdict(list))
    for article in story.counted:
        for counted in story.once(_figures_in, article):
            found[counted.figure.kind][article].append(counted)
    return found


def _agree(one: Figure, other: Figure) -> bool:
    margin = _ROUNDING * max(one.value, other.value) if one.is_rough or other.is_rough else 0
    return abs(one.value - other.value) <= margin


def _looks_back(story: Story, sentence: int) -> bool:
    published = story.documents[story.article(sentence)].date
    return any(date.year and published and date.year < published.year - 1 for date in story.parsed(sentence).dates)


def _is_same_event(story: Story, one: int, other: int) -> bool:
    mine, theirs = (story.documents[story.article(each)].date for each in (one, other))
    if mine and theirs and abs(mine - theirs) > _SAME_EVENT:
        return False
    leads = [story.sentences_of(story.article(each))[0] for each in (one, other)]
    # Two places make two events, and so does a year that only one of them gives.
    for pair in (leads, (one, other)):
        names = [_stems(story, each, Role.NAME) for each in pair]
        if all(names) and names[0].isdisjoint(names[1]):
            return False
    if any(_looks_back(story, each) for each in (one, other)):
        return False
    return any(max(share[b] for share in story.once(Overlap).shared(a)) >= 0.25 for a, b in ((one, other), leads))


def rival_figures(story: Story, sentence: int) -> list[tuple[Figure, Counted]]:
    """Each figure of the sentence with another article's first figure for the same thing, where they disagree."""
    if not story.language(sentence).figures(story.text(sentence)):
        return []
    article, rivals = story.article(sentence), []
    for by_article in story.once(_figures_by_kind).values():
        # An article's later figures of one kind are mostly of parts, or of other events.
        own = by_article.get(article, [])
        for mine in (each for each in own if each.sentence == sentence and _agree(each.figure, own[0].figure)):
            for other, theirs in by_article.items():
                disagrees = other != article and not any(_agree(mine.figure, each.figure) for each in theirs[:1])
                is_known = any(_agree(theirs[0].figure, each.figure) for each in own if each.sentence == sentence)
                if disagrees and not is_known and _is_same_event(story, sentence, theirs[0].sentence):
                    rivals.append((mine.figure, theirs[0]))
    return rivals


def _sole_amounts(story: Story, sentence: int) -> dict[str, Figure]:
    """By unit. With two of one unit it is not known which is which."""
    language, text, start = story.language(sentence), story.text(sentence), story.span(sentence).start
    tolls = {each.span: each.kind for each in language.figures(text)}
    amounts = [each._replace(kind=tolls.get(each.span, each.kind)) for each in language.amounts(text)]
    units = Counter(each.kind for each in amounts)
    return {
        each.kind: each._replace(span=Span(start + each.span.start, start + each.span.end))
        for each in amounts
        if units[each.kind] == 1
    }


def restated_figures(story: Story, sentence: int) -> list[tuple[Figure, Counted]]:
    """Any other figure that a sentence of another article, in nearly the same words, gives otherwise."""
    if not (amounts := _sole_amounts(story, sentence)):
        return []
    numbers = tuple(story.word_arrays.stem_numbers[stem] for stem in _stems(story, sentence, Role.NUMBER))
    mine, theirs = story.once(Overlap).shared(sentence, numbers)
    is_alike = (mine >= _SAME_WORDS) & (theirs >= _SAME_WORDS / 2) & (story.articles != story.article(sentence))
    return [
        (amounts[unit], Counted(other, figure))
        for other in np.flatnonzero(is_alike).tolist()
        if _is_same_event(story, sentence, other)
        for unit, figure in _sole_amounts(story, other).items()
        if unit in amounts and not _agree(amounts[unit], figure)
    ]
