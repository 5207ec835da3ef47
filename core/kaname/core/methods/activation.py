"""Okazaki, Matsuo, Matsumura and Ishizuka (2003): sentence extraction by spreading activation."""

import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.base.progress import Progress, unwatched
from kaname.core.methods.focus import Focus
from kaname.core.methods.ranking import Ranking
from kaname.core.methods.similarity import Subnetwork
from kaname.core.model.options import Options

_TOLERANCE = 1e-10
_MOST_STEPS = 1000
# Activations that agree to this many digits are a tie, so that rounding never decides a rank.
_DIGITS = 6
_QUERY_SHARE = 0.9


def spread(network: Subnetwork, source: Scores, injection: float, progress: Progress = unwatched) -> Scores:
    """Equations 6 and 7: a ← α·u + (1 − α)·R a, scaled to sum 1 at each step, until it settles.

    Rᵢⱼ = Sim(Sᵢ, Sⱼ) / links of j, and 0 on the diagonal. The paper's "identity matrix" is read as the
    vector u, here `source`, which sums to 1.
    """
    links = np.maximum(network.links(progress), 1)
    activation = source
    for _ in range(_MOST_STEPS):
        following = injection * source + (1 - injection) * network.spread(activation / links)
        following /= following.sum()
        if np.abs(following - activation).sum() < _TOLERANCE:
            break
        activation = following
    return following


class ActivationRanking(Ranking):
    """Sentences related to their headline by activation, then the others by their place in their article."""

    SCORE = "Activation"

    def __init__(self, story: Story, options: Options, progress: Progress = unwatched) -> None:
        super().__init__(story, options)
        similarity, focus = self.similarity(progress), Focus(self, progress)
        relevance = focus.relevance
        passes = is_prose = story.has_weight
        if options.headline_filter:
            passes = is_prose & ((similarity.to_headlines() != 0) | (relevance > 0))
        candidates = np.flatnonzero(passes if passes.any() else is_prose)

        source = np.full(len(candidates), 1 / len(candidates))
        if relevance.any():
            source = (1 - _QUERY_SHARE) * source + _QUERY_SHARE * relevance[candidates] / relevance.sum()
        self.scores = np.zeros(len(story))
        self.scores[candidates] = spread(similarity.among(candidates), source, options.injection, progress)

        # The network's centre outweighs any source, so with a query the sentences that match it go first.
        rounded = np.round(self.scores * len(candidates), _DIGITS)
        self.order = tuple(np.lexsort((story.depths, -rounded, ~focus.matches)).tolist())
        self.notices = focus.notices
