"""How far a summary is held to being flawless, rather than to telling all it can."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.composition.budget import Budget
from kaname.core.composition.prose import carries_the_headline, first_prose, share_of_the_headline
from kaname.core.model.options import Options

# The share of articles that open with their news, among features and in hard news.
_SOFT, _HARD = 0.5, 0.66
_SOME_OF_THE_HEADLINE = 0.25
_IF_SOFT = 0.08
_LEADS_READ = 12
# Beyond the default length a summary is hardly ever flawless, and gains more by telling more.
_DECAY = 14
_STRICT = 0.15
# With room for this share of the articles, every day's report can be set in its place.
_ROOM_FOR_ALL = 0.55


def _costs(story: Story, budget: Budget) -> Scores:
    return np.array([budget.cost(story.text(sentence)) for sentence in range(len(story))], np.float64)


def costs_of(story: Story, budget: Budget) -> Scores:
    return story.once(_costs, replace(budget, length=0))


def _opens_with_its_news(story: Story, article: int) -> bool:
    """With its headline's words, or with some of them and a lead's wording."""
    lead = story.once(first_prose, article)
    has_some = share_of_the_headline(story, lead) >= _SOME_OF_THE_HEADLINE
    has_enough = carries_the_headline(story, lead) or (has_some and story.parsed(lead).is_worded_as_a_lead)
    return has_enough and story.parsed(lead).pointer is None


def _hardness(story: Story) -> float:
    """How far the articles open with their news. The chances were fitted to such, and rest on leads."""
    newest = story.once(Chronology).articles[-_LEADS_READ:]
    share = np.mean([_opens_with_its_news(story, article) for article in newest])
    return float(np.interp(share, (_SOFT, _HARD), (_IF_SOFT, 1)))


class Rigour(NamedTuple):
    # From 0 to 1.
    degree: float
    has_room_for_all: bool

    @classmethod
    def of(cls, story: Story, budget: Budget) -> "Rigour":
        budgets = budget, Budget.of(story, Options())
        share, usual = (each.room / max(float(costs_of(story, each).sum()), 1) for each in budgets)
        brevity = usual / max(share, usual)
        # A digest opens with the newest, so older steps would follow it backwards.
        runs_backwards = story.is_in_a_digest and story.once(Chronology).has_several_days
        return cls(story.once(_hardness) * brevity**_DECAY, share >= _ROOM_FOR_ALL and not runs_backwards)

    @property
    def is_strict(self) -> bool:
        return self.degree >= _STRICT

    @property
    def is_selective(self) -> bool:
        return self.is_strict and not self.has_room_for_all
