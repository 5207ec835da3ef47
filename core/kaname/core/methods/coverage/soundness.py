"""What a set of sentences is worth as a summary that can be trusted."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kaname.core.analysis.story import Story

Matrix = NDArray[np.float64]

# As shares of the weight that a summary of this length can cover.
_SOUND = 2
_MAIN, _LATEST = 0.4, 0.3
_FLAW = 0.1
# For each language: soundness's weight, and the sentences up to which it has all of it. The models are surer of
# English, whose tenses say more. A longer summary is hardly ever flawless, and gains more by telling more.
_STAKES = {"en": (2.5, 6.2), "ja": (0.5, 4.3)}
_DECAY = 6


def share_at_stake(story: Story, room: int, costs: Matrix) -> float:
    stake, sentences = np.mean([_STAKES[story.analyses[article].language.CODE] for article in story.counted], axis=0)
    return float(stake * min(sentences * max(np.median(costs), 1) / max(room, 1), 1) ** _DECAY)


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
        no_main, no_latest, no_flaw = np.exp(-(sums.T + self.of_the_fixed).T)
        main, latest = 1 - no_main, 1 - no_latest
        worth = _SOUND * main * latest * no_flaw + _MAIN * main + _LATEST * latest - _FLAW * sums[2]
        return np.asarray(np.round(self.scale * worth))
