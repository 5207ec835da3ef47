"""Average linkage, with a bar that follows the pile."""

from collections.abc import Iterable, Sequence

import numpy as np

from kaname.core.analysis.grouping.likeness import Likeness, Table
from kaname.core.analysis.grouping.terms import blocks
from kaname.core.analysis.word_arrays import Numbers, Scores
from kaname.core.base.progress import Progress

# Likeness falls halfway to its floor in this many days.
_DAYS, _FLOOR = 5, 0.4
# An article with no likeness this great stands alone. It crowds those of its own days, and a little all others.
_ALONE, _FROM_AFAR = 0.12, 0.05
_LEAST_BAR, _CROWDING = 0.018, 0.04
# Doubts count half in a crowd of this many. In none, a likeness is seldom chance.
_SOME_CROWD = 10
# A mean over many pairs is less likely to be chance, and a story that runs on drifts. The smaller group counts twice.
_EASING = 0.3
# Two groups must have this share of the likeness that each has within. Less is asked of two small ones of the same
# weeks, since a few articles on one side of a story are far more alike than the whole story is.
_OF_COHESION, _OF_A_SIDE = 0.3, 0.15
_SAME_WEEKS, _FEW = 30, 5
# Links this near the best count as the best, or thousands that tie would be looked at again after every join.
_NEARLY = 0.99


def _fade(table: Table, days: Scores) -> float:
    """Weakens the likeness by the days between, in place. Gives how many lone articles are near the average one."""
    is_alone, crowd = np.zeros(len(table), bool), np.zeros(len(table))
    since = days.astype(np.float32)
    for rows in blocks(len(table)):
        # Without a date, an article may be of any day.
        nearness = _DAYS / (_DAYS + np.fmax(abs(since[rows, None] - since), 0))
        is_alone[rows] = table[rows].max(axis=1) < _ALONE
        crowd[rows] = _FROM_AFAR + (1 - _FROM_AFAR) * nearness.mean(axis=1)
        table[rows] *= _FLOOR + (1 - _FLOOR) * nearness
    return float(crowd[is_alone].sum())


class _Groups:
    """Each goes by the number of one of its articles. The table holds the sums of likeness between them."""

    def __init__(self, table: Table, bar: float, days: Scores, events: Numbers) -> None:
        self._sums, self._bar, self._events = table, bar, events.copy()
        self.labels: Numbers = np.arange(len(table))
        self._sizes, self._ease = np.ones(len(table)), np.ones(len(table))
        self._within, self._root_cohesion = np.zeros(len(table)), np.zeros(len(table))
        self._firsts, self._lasts = days.copy(), days.copy()
        self._is_left = np.ones(len(table), bool)
        self.is_settled = np.zeros(len(table), bool)

    def links(self, group: int) -> Scores:
        """Its mean likeness to each group that it may join, and 0 for the rest."""
        means = self._sums[group] / (self._sizes * self._sizes[group])
        ease = self._ease[group] * self._ease * np.maximum(self._ease[group], self._ease)
        bars = self._bar * ease
        if self._sizes[group] > 1:
            gaps = np.maximum(self._firsts - self._lasts[group], self._firsts[group] - self._lasts)
            is_a_side = (gaps <= _SAME_WEEKS) & (np.minimum(self._sizes, self._sizes[group]) < _FEW)
            shares = np.where(is_a_side, _OF_A_SIDE, _OF_COHESION)
            bars = np.maximum(bars, shares * self._root_cohesion[group] * self._root_cohesion)
        may_join = self._is_left & ~self.is_settled if self.is_settled[group] else self._is_left
        if event := self._events[group]:
            may_join = may_join & ((self._events == 0) | (self._events == event))
        links: Scores = means * ((means >= bars) & may_join)
        return links

    def join(self, group: int, other: int) -> None:
        self._within[group] += self._within[other] + 2 * self._sums[group, other]
        size = self._sizes[group] = self._sizes[group] + self._sizes[other]
        self._ease[group] = size**-_EASING
        self._root_cohesion[group] = np.sqrt(self._within[group] / (size * (size - 1)))
        self._firsts[group] = np.fmin(self._firsts[group], self._firsts[other])
        self._lasts[group] = np.fmax(self._lasts[group], self._lasts[other])
        self._sums[group] += self._sums[other]
        self._sums[group, group] = 0
        self._sums[:, group] = self._sums[group]
        events = {self._events[group], self._events[other]} - {0}
        # Only the editor can have put two together, and then either may have a sequel.
        self._events[group] = events.pop() if len(events) == 1 else 0
        self._is_left[other] = False
        self.is_settled[group] |= self.is_settled[other]
        self.labels[self.labels == other] = group


def link(
    likeness: Likeness, days: Scores, events: Numbers, settled: Iterable[Sequence[int]], progress: Progress
) -> Numbers:
    """A label for each article, the same throughout a story. Settled groups may grow, but never join each other.

    The bar is least + crowding × ln(1 + lone articles nearby), as the best of so many chance likenesses grows.
    `days` has NaN where there is no date. Two different `events` never join, and 0 is none. The table is used up.
    """
    table, count = likeness.table, len(days)
    crowd = _fade(table, days)
    for rows in blocks(count):
        table[rows] *= 1 - np.float32(crowd / (crowd + _SOME_CROWD)) * likeness.doubts[rows]
    groups = _Groups(table, _LEAST_BAR + _CROWDING * np.log1p(crowd), days, events)
    # No group has a better link than this. Joins make it too high, which is put right when the group's turn comes.
    best = table.max(axis=1).astype(float)
    for first, *others in settled:
        progress("grouping", 2 * count, 3 * count)
        groups.is_settled[first], best[others] = True, 0
        for other in others:
            groups.join(first, other)
    done = 2 * count
    while best[group := int(best.argmax())] > 0:
        progress("grouping", done, 3 * count)
        links = groups.links(group)
        other = int(links.argmax())
        if links[other] >= _NEARLY * best[group]:
            groups.join(group, other)
            links = groups.links(group)
            np.maximum(best, links, out=best)
            best[other] = 0
            done += 1
        best[group] = links.max()
    return groups.labels
