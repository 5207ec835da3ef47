"""Budgeted maximum coverage: the set of items that covers the most weight within a size."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from kaname.core.methods.coverage.soundness import Matrix, Soundness

_STARTS = 16
_MOST_ROUNDS = 4
_MOST_ITEMS_TO_DROP_IN_PAIRS = 9
# Under 1, a large item beats a slightly denser small one, which leaves fewer gaps.
_SIZE_POWER = 0.9


@dataclass(frozen=True)
class Problem:
    """The matrices hold 0 and 1. Weights and bonuses are whole numbers, so that sums are exact and ties stay ties."""

    # An item's concepts, a row for each item.
    covers: Matrix
    weights: Matrix
    # What an item is worth whatever else is taken.
    bonuses: Matrix
    sizes: Matrix
    # All that must be taken with an item, itself included; and what cannot be.
    needs: Matrix
    conflicts: Matrix
    # A set with none of these is worth `unopened` times as much.
    openers: Matrix
    unopened: float
    # What an item gains when another is taken too.
    pairs: Matrix
    soundness: Soundness

    def values(self, sets: Matrix) -> Matrix:
        worth = (sets @ self.covers > 0) @ self.weights + sets @ self.bonuses + (sets @ self.pairs * sets).sum(axis=1)
        worth += self.soundness.worth(self.soundness.of_items @ sets.T)
        return np.asarray(worth * np.where(sets @ self.openers > 0, 1, self.unopened))


class Search:
    """Greedy completion from many starts at once, then again after dropping one or two items of the best set."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._brings = np.minimum(problem.needs @ problem.covers, 1).T
        self._clashes = (problem.needs @ problem.conflicts).T
        # A column for each item with what it needs, and a last one for adding nothing.
        self._added = np.column_stack([problem.needs.T, np.zeros(len(problem.needs))])
        self._mutual = problem.pairs + problem.pairs.T
        self._within = (problem.needs @ problem.pairs * problem.needs).sum(axis=1)

    def _complete(self, sets: Matrix, banned: Matrix, room: float) -> Matrix:
        problem, rows = self._problem, np.arange(len(sets))
        while True:
            absent = 1 - sets
            gains = ((sets @ problem.covers == 0) * problem.weights) @ self._brings
            gains += (absent * (problem.bonuses + sets @ self._mutual)) @ problem.needs.T + absent * self._within
            evidence = problem.soundness.of_items
            worth = problem.soundness.worth((evidence @ sets.T)[..., None] + (absent * evidence[:, None]) @ self._added)
            gains += worth[:, :-1] - worth[:, -1:]
            costs = (absent * problem.sizes) @ problem.needs.T
            is_open = (costs <= (room - sets @ problem.sizes)[:, None]) & (sets @ self._clashes + banned + sets == 0)
            density = is_open * gains / np.maximum(costs, 0.1) ** _SIZE_POWER
            best = density.argmax(axis=1)
            grows = density[rows, best] > 0
            if not grows.any():
                return sets
            sets = np.maximum(sets, problem.needs[best] * grows[:, None])

    def _starts(self, room: float) -> Matrix:
        problem = self._problem
        costs = problem.needs @ problem.sizes
        promise = problem.values(problem.needs) / np.sqrt(np.maximum(costs, 0.1)) * (costs <= room)
        best = np.argsort(-promise, kind="stable")[:_STARTS]
        return np.vstack([np.zeros(len(costs)), problem.needs[best[promise[best] > 0]]])

    def best(self, room: float, near: Matrix | None = None) -> Matrix:
        """With `near`, only sets like that one are tried, which may itself be too large."""
        problem = self._problem
        if near is None:
            starts = self._starts(room)
            sets = self._complete(starts, np.zeros_like(starts), room)
            near = sets[problem.values(sets).argmax()]
        best, value = np.zeros_like(near), -1.0
        for _ in range(_MOST_ROUNDS):
            taken = np.flatnonzero(near).tolist()
            pairs = combinations(taken, 2) if len(taken) <= _MOST_ITEMS_TO_DROP_IN_PAIRS else ()
            drops = [(), *((item,) for item in taken), *pairs]
            dropped = np.zeros((len(drops), len(near)))
            for row, items in enumerate(drops):
                dropped[row, items] = 1
            banned = dropped @ problem.needs.T
            sets = near * (banned == 0)
            sets = self._complete(sets * (sets @ problem.sizes <= room)[:, None], banned, room)
            values = problem.values(sets)
            if values.max() <= value:
                break
            best, value = sets[values.argmax()], values.max()
            if np.array_equal(best, near):
                break
            near = best
        return best
