"""What the articles count, and where two of them count one thing differently."""

import datetime
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.analysis import Analysis
from kaname.core.analysis.overlap import Overlap
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Flags
from kaname.core.languages.parts import TOLLS, Figure
from kaname.core.languages.words import NOUNS_AND_VERBS, Role, stems_of
from kaname.core.model.edits import Span

_SAME_WORDS = 0.65
# Rough figures this close to each other agree.
_ROUNDING = 0.1
# A toll that comes so much later, and is no higher, is more likely another event's.
_SAME_EVENT = datetime.timedelta(days=14)
# An article's first figure of a kind is its headline figure if it comes this early.
_OPENING_SENTENCES = 3
# Two headline figures further apart than this factor count different things.
_MOST_GROWTH = 20
_MOST_ARTICLES_COMPARED = 40
_MOST_RAISED, _MOST_LOWERED = 1.3, 0.5
# Any other magnitude is an aftershock's.
_SAME_QUAKE, _MOST_REVISION = datetime.timedelta(days=3), 0.55


class Counted(NamedTuple):
    sentence: int
    figure: Figure


def _figures(analysis: Analysis, position: int) -> list[Figure]:
    if Role.NUMBER not in [word.role for word in analysis.words_of(position)]:
        return []
    origin, stop = analysis.sentences[position]
    found = analysis.language.figures(analysis.text[origin:stop])
    return [
        Figure(Span(origin + start, origin + end), kind, value, rough) for (start, end), kind, value, rough in found
    ]


def figures_of(story: Story, sentence: int) -> list[Figure]:
    return story.of_sentence(_figures, sentence)


def counts_the_dead(story: Story, sentence: int) -> bool:
    return any(each.kind == "dead" for each in figures_of(story, sentence))


def agree(one: Figure, other: Figure) -> bool:
    margin = _ROUNDING * max(one.value, other.value) if one.is_rough or other.is_rough else 0
    return abs(one.value - other.value) <= margin


def _by_kind(story: Story, sentences: list[int]) -> dict[str, list[Counted]]:
    found = defaultdict(list)
    for sentence in sentences:
        for figure in figures_of(story, sentence):
            found[figure.kind].append(Counted(sentence, figure))
    return found


def _raises(story: Story, first: Counted, other: Counted) -> bool:
    """Whether it is a paragraph added to the article, with a count a little higher and no day or name of its own."""
    is_higher = first.figure.value < other.figure.value <= _MOST_RAISED * first.figure.value + 1
    return (
        is_higher
        and other.figure.kind == "dead"
        and other.sentence != first.sentence
        and not story.parsed(other.sentence).dates
        and not story.of_sentence(_own_names, other.sentence)
    )


def tolls_in(story: Story, article: int) -> dict[str, list[Counted]]:
    analysis = story.analyses[article]
    cued = story.sentences_holding(article, analysis.language.toll_cues(analysis.text))
    found = {kind: counted for kind, counted in _by_kind(story, cued).items() if kind in TOLLS}
    # The article's own count comes first.
    return {
        kind: sorted(counted, key=lambda each: not _raises(story, counted[0], each)) for kind, counted in found.items()
    }


def _opening_figures(story: Story, article: int) -> dict[str, list[Counted]]:
    return _by_kind(story, list(story.prose_of(article)[:_OPENING_SENTENCES]))


def _names_in(story: Story, article: int) -> set[str]:
    return stems_of(story.analyses[article].words, {Role.NAME})


def _own_names(analysis: Analysis, position: int) -> set[str]:
    return stems_of(analysis.words_of(position), {Role.NAME})


def _names_before(story: Story, sentence: int) -> set[str]:
    return story.of_sentence(_own_names, sentence - 1) if story.position(sentence) else set()


def _are_of_two_places(story: Story, one: int, other: int) -> bool:
    """Whether both sentences have names, and neither one's article has any of the other's."""
    mine, theirs = story.of_sentence(_own_names, one), story.of_sentence(_own_names, other)
    return (
        bool(mine and theirs)
        and mine.isdisjoint(story.once(_names_in, story.article(other)))
        and theirs.isdisjoint(story.once(_names_in, story.article(one)))
    )


def _share_words(story: Story, one: int, other: int) -> bool:
    return bool(max(share[other] for share in story.once(Overlap).shared(one)) >= 0.15)


def looks_back(story: Story, sentence: int) -> bool:
    published = story.documents[story.article(sentence)].date
    return any(date.year and published and date.year < published.year - 1 for date in story.parsed(sentence).dates)


def _is_of_long_ago(story: Story, counted: Counted) -> bool:
    """A count is not, if the old year only comes after it, for comparison. The dead of then are often told first."""
    sentence, figure = counted
    earlier = [each for each in story.parsed(sentence).dates if each.span < figure.span]
    is_of_today = figure.kind not in TOLLS and earlier and not any(each.year for each in earlier)
    return looks_back(story, sentence) and not is_of_today


def _is_same_event(story: Story, one: Counted, other: Counted) -> bool:
    mine, theirs = (story.documents[story.article(each.sentence)].date for each in (one, other))
    if (
        mine
        and theirs
        and abs(mine - theirs) > _SAME_EVENT
        and (mine < theirs) != (one.figure.value < other.figure.value)
    ):
        return False
    if one.figure.kind == "magnitude":
        is_soon = not mine or not theirs or abs(mine - theirs) <= _SAME_QUAKE
        if not is_soon or abs(one.figure.value - other.figure.value) > _MOST_REVISION:
            return False
    sentences = one.sentence, other.sentence
    names = [story.of_sentence(_own_names, each) for each in sentences]
    if one.figure.kind in TOLLS and mine and theirs and mine != theirs:
        earlier, later = (each.figure.value for each in ((one, other) if mine < theirs else (other, one)))
        places = [own or _names_before(story, each) for own, each in zip(names, sentences, strict=True)]
        # A far lower count that names other places is theirs alone, as when a storm has moved on.
        if later < _MOST_LOWERED * earlier and all(places) and places[0].isdisjoint(places[1]):
            return False
    leads = list(map(story.opening, sentences))
    # Two places make two events, and so does a year that only one of them gives.
    if any(_are_of_two_places(story, *pair) for pair in (leads, sentences)):
        return False
    if _is_of_long_ago(story, one) or _is_of_long_ago(story, other):
        return False
    if one.figure.kind in TOLLS and names[0] & names[1]:
        return True
    return any(story.once(_share_words, *pair) for pair in (leads, sentences))


def _are_openings(story: Story) -> Flags:
    return np.isin(np.arange(len(story)), [story.prose_of(each)[0] for each in story.counted])


def _neighbours(story: Story, article: int) -> list[int]:
    """The other articles that may be on its event. Of very many, only those whose leads are most like its own."""
    lead = story.prose_of(article)[0]
    others = np.flatnonzero(story.once(_are_openings) & (story.articles != article))
    if len(others) > _MOST_ARTICLES_COMPARED:
        shares, _ = story.once(Overlap).shared(lead)
        others = others[np.argsort(-shares[others], kind="stable")[:_MOST_ARTICLES_COMPARED]]
    return [story.article(each) for each in others.tolist() if not _are_of_two_places(story, lead, each)]


def _rivals(story: Story, sentence: int, *, are_tolls: bool) -> list[tuple[Figure, Counted]]:
    """An article's later figures of one kind are mostly of parts, or of other events, so only its first counts."""
    find, rivals = tolls_in if are_tolls else _opening_figures, []
    for figure in (each for each in figures_of(story, sentence) if (each.kind in TOLLS) == are_tolls):
        own = figure.kind and story.once(find, story.article(sentence)).get(figure.kind)
        if not own or not agree(figure, own[0].figure):
            continue
        for other in story.once(_neighbours, story.article(sentence)):
            theirs = story.once(find, other).get(figure.kind)
            if not theirs or any(agree(theirs[0].figure, each.figure) for each in own if each.sentence == sentence):
                continue
            low, high = sorted((figure.value, theirs[0].figure.value))
            is_comparable = are_tolls or (
                high <= _MOST_GROWTH * low and not any(agree(figure, each.figure) for each in theirs)
            )
            if (
                is_comparable
                and not agree(figure, theirs[0].figure)
                and _is_same_event(story, Counted(sentence, figure), theirs[0])
            ):
                rivals.append((figure, theirs[0]))
    return rivals


def rival_tolls(story: Story, sentence: int) -> list[tuple[Figure, Counted]]:
    """Each toll of the sentence with another article's for the same thing, where they disagree."""
    return _rivals(story, sentence, are_tolls=True)


def revisions_of(story: Story, sentence: int) -> list[tuple[Figure, Counted]]:
    """An article's own count of the dead, with the correction that was added further down."""
    counts = story.once(tolls_in, story.article(sentence)).get("dead", []) if figures_of(story, sentence) else []
    if not counts or counts[0].sentence != sentence:
        return []
    later = (each for each in counts if each.sentence > sentence and story.parsed(each.sentence).revises)
    return [(counts[0].figure, each) for each in later if not agree(counts[0].figure, each.figure)][:1]


def rival_headline_figures(story: Story, sentence: int) -> list[tuple[Figure, Counted]]:
    """The same for the first sum or count that each article gives, whatever the wording."""
    return _rivals(story, sentence, are_tolls=False)


def _sole_figures(story: Story, sentence: int) -> dict[str, Figure]:
    """By kind. With two of one kind it is not known which is which."""
    kinds = Counter(each.kind for each in figures_of(story, sentence))
    return {each.kind: each for each in figures_of(story, sentence) if each.kind and kinds[each.kind] == 1}


def restated_figures(story: Story, sentence: int) -> list[tuple[Figure, Counted]]:
    """Any figure that a sentence of another article, in nearly the same words, gives otherwise."""
    if not (figures := _sole_figures(story, sentence)):
        return []
    mine, theirs = story.once(Overlap).shared_with(story.stems(sentence, NOUNS_AND_VERBS))
    is_alike = (mine >= _SAME_WORDS) & (theirs >= _SAME_WORDS / 2) & (story.articles != story.article(sentence))
    return [
        (figures[kind], Counted(other, figure))
        for other in np.flatnonzero(is_alike)[:_MOST_ARTICLES_COMPARED].tolist()
        for kind, figure in _sole_figures(story, other).items()
        if kind in figures
        and not agree(figures[kind], figure)
        and _is_same_event(story, Counted(sentence, figures[kind]), Counted(other, figure))
    ]
