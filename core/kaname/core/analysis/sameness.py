"""Whether two sentences report one event. Sharing words is not enough: a capture and a release share most."""

import datetime

import numpy as np

from kaname.core.analysis.figures import figures_of
from kaname.core.analysis.overlap import Overlap
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.languages.parts import TOLLS
from kaname.core.languages.predicates import DONE, STANDING, TO_COME, Predicate
from kaname.core.languages.timeline import countable
from kaname.core.languages.words import NOUNS_AND_VERBS, Role
from kaname.core.lexicon.verbs import verb_senses
from kaname.core.model.edits import Span

# As shares of a sentence's words that another must have.
_REPORTS_THE_SAME, _COULD_STAND_IN = 0.45, 0.3
# Background is carried from day to day in nearly the same words.
_CARRIED_OVER = 0.85
# An article filed in another time zone may be dated the day before.
_ONE_DAY = datetime.timedelta(days=1)


def _shared(story: Story, sentence: int) -> tuple[Scores, Scores]:
    """Figures are compared by their values, and not as words."""
    words = (word for word in story.words(sentence) if word.role in NOUNS_AND_VERBS)
    return story.once(Overlap).shared_with(word.stem for word in words)


def _news(story: Story, sentence: int) -> list[Predicate]:
    """The predicates that the sentence is there to tell."""
    found = [each for each in story.parsed(sentence).predicates if not each.is_reporting]
    return [each for each in found if each.is_main and not each.is_quoted] or found


def _is_one_verb(story: Story, sentence: int, one: str, other: str) -> bool:
    code = story.language(sentence).CODE
    return one == other or not set(verb_senses(code, one)).isdisjoint(verb_senses(code, other))


def _tells(story: Story, sentence: int, predicate: Predicate, *, as_news: bool) -> bool:
    """Whether the sentence has this verb, as done, as planned or as denied alike."""
    stage = next(each for each in (DONE, TO_COME, STANDING) if predicate.tense in each)
    theirs = story.parsed(sentence).predicates
    if alike := [each for each in theirs if _is_one_verb(story, sentence, each.stem, predicate.stem)]:
        alike = [each for each in alike if each in _news(story, sentence)] if as_news else alike
        return any(each.tense in stage and each.is_negative == predicate.is_negative for each in alike)
    # "The arrest of two drivers", "killing 12".
    events = (lemma for lemma, _ in story.events(sentence))
    is_plain = stage is DONE and not predicate.is_negative and not as_news
    return is_plain and any(_is_one_verb(story, sentence, each, predicate.stem) for each in events)


def figures_in(story: Story, sentence: int) -> set[float]:
    """Less dates, and ages and conversions in brackets."""
    text = story.text(sentence)
    numbers = story.language(sentence).numbers(text)
    return {each.value for each in numbers if not each.is_time and text[each.phrase.start] not in "(（"}


def _tolls(story: Story, sentence: int) -> dict[str, float]:
    return {each.kind: each.value for each in reversed(figures_of(story, sentence)) if each.kind in TOLLS}


def names_in(story: Story, sentence: int) -> set[str]:
    """Less an outlet's and a month's."""
    parsed = story.parsed(sentence)
    others = [each.span for each in (parsed.credit, *parsed.dates) if each]
    words = zip(story.words(sentence), parsed.word_spans, strict=True)
    return {word.stem for word, span in words if word.role == Role.NAME and not any(map(span.overlaps, others))}


def _times(story: Story, sentence: int) -> set[float]:
    """The hours and minutes."""
    dates = [each.span for each in story.parsed(sentence).dates]
    start, numbers = story.span(sentence).start, story.language(sentence).numbers(story.text(sentence))
    times = ((Span(start + each.span.start, start + each.span.end), each.value) for each in numbers if each.is_time)
    return {value for span, value in times if not any(map(span.overlaps, dates))}


def _disagree(story: Story, sentence: int, other: int) -> bool:
    for find in (figures_in, _times):
        mine, theirs = story.once(find, sentence), story.once(find, other)
        if mine - theirs and theirs - mine:
            return True
    tolls, names = _tolls(story, other), [names_in(story, each) for each in (sentence, other)]
    if any(tolls.get(kind, value) != value for kind, value in _tolls(story, sentence).items()):
        return True
    days, their_days = story.days(sentence), story.days(other)
    is_another_day = days and their_days and all(abs(one - two) > _ONE_DAY for one in days for two in their_days)
    return bool(is_another_day or (all(names) and names[0].isdisjoint(names[1])))


def _is_in_time(story: Story, sentence: int, other: int, share: float) -> bool:
    """Whether the other's article can know of the event, or is of the day on which a state or a forecast held."""
    published, their_date = (countable(story.documents[story.article(each)].date) for each in (sentence, other))
    if not published or not their_date:
        return True
    if not any(each.tense in DONE for each in _news(story, sentence)):
        return their_date == published or share >= _CARRIED_OVER
    # With no day given, an event is taken for its article's own news.
    happened = max((day for day in story.days(sentence) if day <= published + _ONE_DAY), default=None)
    return their_date >= (happened or published) - _ONE_DAY or (not happened and share >= _CARRIED_OVER)


def tells_most(story: Story, sentence: int, other: int, *, as_news: bool = False, share: float = 0.5) -> bool:
    """Whether the other sentence has at least this share of this one's news."""
    told = [_tells(story, other, each, as_news=as_news) for each in _news(story, sentence)]
    return sum(told) >= share * len(told) > 0


def tell_one_development(story: Story, one: int, other: int) -> bool:
    """For two sentences that share many words: whether they have their verb, or their day, in common too."""
    days = [story.days(each) for each in (one, other)]
    if all(days) and days[0].isdisjoint(days[1]):
        return False
    has_its_verb = any(_tells(story, other, each, as_news=True) for each in _news(story, one))
    return has_its_verb or (all(days) and story.article(one) != story.article(other))


def figures_in_article(story: Story, article: int) -> set[float]:
    analysis = story.analyses[article]
    return {each.value for each in analysis.language.numbers(analysis.text)}


def articles_reporting(story: Story, sentence: int) -> tuple[int, ...]:
    """The other articles that tell the sentence's news, with all its figures."""
    (shares, _), found = _shared(story, sentence), set[int]()
    for other in np.flatnonzero((shares >= _REPORTS_THE_SAME) & (story.articles != story.article(sentence))).tolist():
        if (
            (article := story.article(other)) not in found
            and tells_most(story, sentence, other)
            and story.once(figures_in, sentence) <= story.once(figures_in_article, article)
            and not _disagree(story, sentence, other)
            and _is_in_time(story, sentence, other, shares[other])
        ):
            found.add(article)
    return tuple(sorted(found))


def stand_ins(story: Story, sentence: int, most: int) -> list[int]:
    """Of the sentences most like this one, those whose own news is the same."""
    mine, theirs = _shared(story, sentence)
    likeness = np.sqrt(mine * theirs).round(9)
    return [
        other
        for other in np.argsort(-likeness, kind="stable")[:most].tolist()
        if other != sentence
        and likeness[other] >= _COULD_STAND_IN
        and tells_most(story, sentence, other, as_news=True)
        and tells_most(story, other, sentence)
        and not _disagree(story, sentence, other)
        and _is_in_time(story, sentence, other, mine[other])
    ]
