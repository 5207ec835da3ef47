"""How far a summary is held to being flawless, rather than to telling all it can."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.composition.budget import Budget
from kaname.core.composition.context import first_prose, share_of_the_headline
from kaname.core.model.options import Options

# The mean share of their headlines that first sentences have in features, and in hard news.
_SOFT, _HARD = 0.48, 0.62
_IF_SOFT = 0.08
_LEADS_READ = 12
# Beyond the default length a summary is hardly ever flawless, and gains more by telling more.
_DECAY = 14
_STRICT = 0.15
# With room for this share of the articles, every day's report can be set in its place.
_ROOM_FOR_ALL = 0.45


def _costs(story: Story, budget: Budget) -> Scores:
    return np.array([budget.cost(story.text(sentence)) for sentence in range(len(story))], np.float64)


def costs_of(story: Story, budget: Budget) -> Scores:
    return story.once(_costs, replace(budget, length=0))


def _hardness(story: Story) -> float:
    """How far the articles open with their news. The chances were fitted to such, and rest on leads."""
    newest = story.once(Chronology).articles[-_LEADS_READ:]
    share = np.mean([share_of_the_headline(story, story.once(first_prose, article)) for article in newest])
    return float(np.interp(share, (_SOFT, _HARD), (_IF_SOFT, 1)))


class Rigour(NamedTuple):
    # From 0 to 1.
    degree: float
    # The length, as a share of the articles.
    share: float

    @classmethod
    def of(cls, story: Story, budget: Budget) -> "Rigour":
        budgets = budget, Budget.of(story, Options())
        share, usual = (each.room / max(float(costs_of(story, each).sum()), 1) for each in budgets)
        brevity = usual / max(share, usual)
        return cls(story.once(_hardness) * brevity**_DECAY, share)

    @property
    def is_strict(self) -> bool:
        return self.degree >= _STRICT

    @property
    def limits_history(self) -> bool:
        return self.is_strict and self.share < _ROOM_FOR_ALL
