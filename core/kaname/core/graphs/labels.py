"""Where the words of dots go, so that none covers another's."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from kaname.core.graphs.scene import Box, Points

# Labels take no more of the picture than this, or there would be no graph left to see.
_MOST_COVERED = 0.35
_GAP = 2
# From the dot's edge, in heights of a label.
_REACHES = np.array([0.2, 1, 2, 3.5, 5.5])
# To each side, above and below, and then the corners.
_WAYS = np.array([(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1)])
# A dot that is hidden is as bad as this many heights of distance.
_COST_OF_A_DOT = 2.5
# And so is each of the points along its line that lies on a label, or on a dot with one.
_COST_OF_CROSSING, _ALONG = 4, np.linspace(0.15, 0.9, 6)


class Label(NamedTuple):
    node: int
    box: Box
    # The point of the box that is nearest to the dot, for a line between them.
    foot: tuple[float, float]


def _meet(centres: Points, half: Points, others: Points, their_halves: Points) -> Points:
    """For each centre, how many of the other boxes its own would touch."""
    across, down = (
        np.abs(centres[:, None, axis] - others[:, axis]) < half[axis] + their_halves[:, axis] + _GAP for axis in (0, 1)
    )
    counts: Points = (across & down).sum(axis=1)
    return counts


def place_labels(points: Points, radii: Points, sizes: Mapping[int, tuple[float, float]], within: Box) -> list[Label]:
    """`sizes` has a width and a height for each node to label, the first to be served first.

    Each takes the place near its dot that hides the fewest others. One that would cover another label, or a dot that
    is to have one, is left out.
    """
    corner, far = np.reshape(within, (2, 2))
    dots, spare = np.column_stack([radii, radii]), _MOST_COVERED * float(np.prod(far - corner))
    taken, halves, labels = points[list(sizes)], dots[list(sizes)], []
    for node, (width, height) in sizes.items():
        half = np.array([width, height]) / 2
        if width * height > spare or (2 * half > far - corner).any():
            continue
        offsets = _WAYS * (half + radii[node] + _GAP + height * _REACHES[:, None, None])
        centres = (points[node] + offsets.reshape(-1, 2)).clip(corner + half, far - half)
        centres = centres[_meet(centres, half, taken, halves) == 0]
        if not len(centres):
            continue
        feet = points[node].clip(centres - half, centres + half)
        costs = np.hypot(*(feet - points[node]).T) / height + _COST_OF_A_DOT * _meet(centres, half, points, dots)
        along = (points[node] + _ALONG[:, None, None] * (feet - points[node])).reshape(-1, 2)
        is_other = (taken != points[node]).any(axis=1)
        crossings = _meet(along, np.zeros(2), taken[is_other], halves[is_other]).reshape(len(_ALONG), -1)
        costs += _COST_OF_CROSSING * crossings.sum(axis=0)
        best = costs.round(6).argmin()
        labels.append(Label(node, Box(*(centres[best] - half), *(centres[best] + half)), tuple(feet[best])))
        taken, halves, spare = np.vstack([taken, centres[best]]), np.vstack([halves, half]), spare - width * height
    return labels
