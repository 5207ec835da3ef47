"""A digest's lone article, cut from the bottom as a desk cuts a brief."""

import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.base.progress import Progress
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.headline_news import rest_of_the_headline
from kaname.core.composition.prose import first_prose
from kaname.core.methods.ranking import Ranking
from kaname.core.model.options import Options

# After so many sentences that do not fit, any that would is too far from the lead to follow it.
_MOST_PASSED_OVER = 2


class OpeningRanking(Ranking):
    """No other article shows what matters in this one, and its writer has put that first."""

    SCORE = "Weight"

    def __init__(self, story: Story, options: Options, progress: Progress) -> None:
        super().__init__(story, options)
        self.order, self.scores = tuple(range(len(story))), 1 / np.arange(1.0, len(story) + 1)

    def select(self, fitter: Fitter) -> dict[int, str]:
        """By the sentences' uncut sizes, so that one draft is usually enough."""
        (article,) = self.story.counted
        steps, left, misses = [set(fitter.chosen)], fitter.left, 0
        lead, rest = first_prose(self.story, article), rest_of_the_headline(self.story, article)
        # The headline stands above it, so the sentence that bears it out goes before any other but the lead.
        for sentence in sorted(self.order, key=lambda each: each > lead and each != rest):
            if sentence in steps[-1] or sentence in fitter.excluded or fitter.context.is_fragment(sentence):
                continue
            if fitter.budget.cost(self.story.text(sentence)) <= left:
                needed = set(fitter.context.needs(sentence, steps[-1])) - steps[-1]
                cost = sum(fitter.budget.cost(self.story.text(each)) for each in needed)
                if cost <= left and fitter.excluded.isdisjoint(needed):
                    steps.append(steps[-1] | needed)
                    left -= cost
                    continue
            # With no lead, nothing is taken, and the lead is tried alone in its short form.
            if not steps[-1] or (misses := misses + (sentence != rest)) == _MOST_PASSED_OVER:
                break
        any(map(fitter.attempt, reversed(steps[1:])))
        return {}
