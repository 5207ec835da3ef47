"""Which sentences stand for a story's developments, each told once."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overtaking import overtaken, standing
from kaname.core.analysis.sameness import articles_reporting, stand_ins, tell_one_development
from kaname.core.analysis.story import Story
from kaname.core.base.progress import Progress
from kaname.core.composition.prose import first_prose, is_fragment
from kaname.core.graphs.gist import is_lead
from kaname.core.languages.words import KEY_WORDS, stems_of
from kaname.core.methods.coverage.newsworthiness import LEAST_KEY, last_toll
from kaname.core.methods.ranking import Ranking

MOST_DEVELOPMENTS = 60
# A story of few articles is filled up to this many with its key facts.
_FEWEST = 8
# The share of its words that the shorter of two headlines on one development has in the other.
_OF_A_HEADLINE = 0.5
_MOST_READ, _MOST_COMPARED = 4 * MOST_DEVELOPMENTS, 24


def _headline_words(story: Story, sentence: int) -> set[str]:
    return stems_of(story.headlines[story.article(sentence)], KEY_WORDS)


def _has_its_point(story: Story, one: int, other: int) -> bool:
    """Whether the other has this one's last main verb. The clauses before that may only retell how the story began."""
    verbs = [each.stem for each in story.parsed(one).predicates if each.is_main and not each.is_reporting]
    return not verbs or any(each.stem == verbs[-1] for each in story.parsed(other).predicates)


def _are_two_reports(story: Story, one: int, other: int) -> bool:
    """A quake and its aftershock open alike, and to hide either is worse than to show one twice."""
    if story.text(one) == story.text(other):
        return False
    if not (_has_its_point(story, one, other) and tell_one_development(story, one, other)):
        return True
    if not (is_lead(story, one) and is_lead(story, other)):
        return False
    first, second = (story.documents[story.article(each)].date for each in (one, other))
    mine, theirs = (_headline_words(story, each) for each in (one, other))
    is_of_one_time = not first or not second or abs((first - second).days) <= 1
    has_one_headline = not mine or not theirs or len(mine & theirs) >= _OF_A_HEADLINE * min(len(mine), len(theirs))
    return not (is_of_one_time and has_one_headline)


def _tellings(story: Story, sentence: int) -> frozenset[int]:
    """It and those of other articles with the same news. A report is never one with what corrected it."""
    later = {each.by for each in story.once(overtaken, sentence) if each.rival or each.kind == "refuted"}
    articles = story.once(articles_reporting, sentence)
    others = stand_ins(story, sentence, _MOST_COMPARED) if articles else []
    same = (each for each in others if story.article(each) in articles and each not in later)
    return frozenset([sentence, *(each for each in same if not _are_two_reports(story, sentence, each))])


class Told(NamedTuple):
    # The one that stands for it, and all that tell it.
    sentence: int
    tellings: set[int]

    def articles(self, story: Story) -> set[int]:
        """With those that tell it among other news, as the reasons for a sentence count them."""
        return {*map(story.article, self.tellings), *story.once(articles_reporting, self.sentence)}


class Developments:
    """Gathers sentences. One with the news of an earlier one joins it."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self.found: list[Told] = []
        self._places: dict[int, int] = {}

    def place_of(self, sentence: int) -> int:
        """In `found`, to which it is added if it is news."""
        if sentence not in self._places:
            tellings = self._story.once(_tellings, sentence)
            # Of many copies only the first few are compared, so two of them may know each other only through those.
            known = (self._places[each] for each in sorted(tellings) if each in self._places)
            same = (each for each in known if not _are_two_reports(self._story, sentence, self.found[each].sentence))
            if (place := next(same, None)) is None:
                return self.set_apart(sentence, tellings.difference(self._places))
            self._places[sentence] = place
            self.found[place].tellings.add(sentence)
        return self._places[sentence]

    def set_apart(self, sentence: int, others: frozenset[int] = frozenset()) -> int:
        """As a development of its own, even if another has the same news."""
        if sentence in self._places:
            self.found[self._places[sentence]].tellings.discard(sentence)
        self.found.append(Told(sentence, {sentence, *others}))
        self._places |= dict.fromkeys(self.found[-1].tellings, len(self.found) - 1)
        return len(self.found) - 1


def _openings(story: Story) -> list[int]:
    return [story.sentences_of(article)[0] for article in story.counted]


def _articles_by_weight(ranking: Ranking) -> list[int]:
    """But the newest and the oldest come first, since the story's ends must show."""
    story = ranking.story
    by_date, weights = story.once(Chronology).articles, np.maximum.reduceat(ranking.scores, story.once(_openings))
    weightiest = (story.counted[each] for each in np.argsort(-weights, kind="stable").tolist())
    return list(dict.fromkeys([by_date[-1], by_date[0], *weightiest]))


def _key_facts(story: Story) -> Iterator[int]:
    chances = story.once(standing, "key").round(9)
    best = np.argsort(-chances, kind="stable")[: 3 * _FEWEST].tolist()
    return (each for each in best if chances[each] >= LEAST_KEY and not is_fragment(story, each))


def main_developments(ranking: Ranking, progress: Progress) -> Developments:
    """Each article's lead, and the last toll. The summary plays no part, so they hold still as it changes."""
    story, developments = ranking.story, Developments(ranking.story)
    for article in _articles_by_weight(ranking)[:_MOST_READ]:
        progress("", 0, 0)
        if len(developments.found) < MOST_DEVELOPMENTS:
            developments.place_of(story.once(first_prose, article))
    for sentence in story.once(last_toll):
        developments.place_of(sentence)
    if len(developments.found) < _FEWEST:
        for sentence in _key_facts(story):
            if len(developments.found) < _FEWEST:
                developments.place_of(sentence)
    return developments
