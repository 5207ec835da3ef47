"""What a set of sentences is worth as a summary that can be trusted."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kaname.core.analysis.overtaking import standing
from kaname.core.analysis.story import Story

Matrix = NDArray[np.float64]

# As shares of the weight that a summary of this length can cover.
_SOUND = 3
_MAIN, _LATEST = 1.5, 0.45
_FLAW = 0.15
# No lead is surer than this of the main event, whatever the model says. Its article's other sentences count for less.
_SUREST, _BESIDE_THE_LIKELIEST = 0.35, 0.3


def chances_of_the_main_event(story: Story) -> Matrix:
    """If an article's likeliest sentence does not tell it, the others seldom do. They must not add up to certainty."""
    chances, best = story.once(standing, "main"), np.zeros(len(story.documents))
    np.maximum.at(best, story.articles, chances)
    return np.where(chances == best[story.articles], chances.clip(0, _SUREST), _BESIDE_THE_LIKELIEST * chances)


def evidence(main: Matrix, latest: Matrix, flawed: Matrix) -> Matrix:
    """From each sentence's three chances to three rows that add up over a set: −log of the chance that it is not so."""
    return np.asarray(-np.log1p(-np.array([main, latest, flawed]).clip(0, 0.98)))


@dataclass(frozen=True)
class Soundness:
    """P(main) · P(latest) · P(no flaw), and a little for each alone, so that a set lacking one still seeks the rest."""

    # A row for each kind of evidence, and a column for each item.
    of_items: Matrix
    # That of the sentences that are in whatever the search does.
    of_the_fixed: Matrix
    scale: float

    def worth(self, sums: Matrix) -> Matrix:
        """`sums` has the items' summed evidence along its first axis."""
        no_main, no_latest, no_flaw = np.exp((-self.of_the_fixed - sums.T).T)
        main, latest = 1 - no_main, 1 - no_latest
        worth = _SOUND * main * latest * no_flaw + _MAIN * main + _LATEST * latest - _FLAW * sums[2]
        return np.asarray(np.rint(self.scale * worth))
