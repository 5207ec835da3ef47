"""Which sentences leave a summary that has to get shorter."""

from collections.abc import Sequence, Set

import numpy as np

from kaname.core.analysis.overtaking import standing
from kaname.core.analysis.word_arrays import Scores
from kaname.core.composition.fitting import Fitter
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.weights import shipped_weights
from kaname.core.methods.ranking import Ranking

# Losses, where all the summary's concepts are 1: any sentence, all the method's scores, the opening sentence, the only
# telling of the main event or of the latest state, and a sentence that one of those left needs.
_ANY, _SCORES, _OPENING, _PART, _NEEDED = 0.15, 0.3, 0.1, 0.5, 2.0
# Every subset of so many sentences is weighed, and so many of the best are drafted.
_MOST_WEIGHED, _MOST_DRAFTED = 12, 8


def _losses(ranking: Ranking, fitter: Fitter) -> dict[int, float]:
    story, sentences = ranking.story, fitter.draft.sentences
    concepts, weights = story.once(Concepts), story.once(shipped_weights)
    numbers = [each.number for each in sentences]
    shown = [concepts.shown(story, each.number, each.edits) for each in sentences]
    tellings = np.bincount(np.concatenate(shown), minlength=concepts.count)
    alone = np.array([weights[each] @ (tellings[each] == 1) for each in shown]) / max(weights @ (tellings > 0), 1e-9)
    scores = np.maximum(ranking.scores[numbers], 0)
    losses = _ANY + alone + _SCORES * scores / max(scores.sum(), 1e-9)
    losses[0] += _OPENING
    for part in ("main", "latest"):
        chances = story.once(standing, part)[numbers]
        *_, second, best = sorted([0, *chances])
        losses[chances.argmax()] += _PART * (best - second)
    return dict(zip(numbers, losses.round(9).tolist(), strict=True))


def _best_subsets(fitter: Fitter, free: Sequence[int], losses: Scores, excess: int) -> list[set[int]]:
    """Those that should save enough, the least loss first."""
    size = fitter.size(fitter.draft)
    savings = np.array([size - fitter.size(fitter.drafter.draft(fitter.chosen - {each})) for each in free])
    subsets = np.arange(2 ** len(free))[:, None] >> np.arange(len(free)) & 1
    totals = subsets @ losses
    for sentence in sorted(fitter.chosen):
        stays = 1 - subsets[:, free.index(sentence)] if sentence in free else 1
        for needed in set(fitter.context.needs(sentence)[1:]).intersection(free):
            totals += _NEEDED * stays * subsets[:, free.index(needed)]
    enough = np.flatnonzero(subsets @ savings >= excess)
    best = enough[np.argsort(totals[enough].round(9), kind="stable")[:_MOST_DRAFTED]]
    return [{each for each, goes in zip(free, subsets[row], strict=True) if goes} for row in best]


def make_room(ranking: Ranking, fitter: Fitter, fixed: Set[int], room: int) -> None:
    """Take out the sentences, other than the `fixed`, that lose least and bring the size down to `room`."""

    def keep(sentences: Set[int]) -> None:
        fitter.take(sentences, frozenset(), fitter.drafter.draft(sentences))

    while (excess := fitter.size(fitter.draft) - room) > 0 and not fixed >= fitter.chosen:
        fitter.progress("composing", 0, 0)
        losses = _losses(ranking, fitter)
        costs = {each.number: max(fitter.budget.cost(each.text), 1) for each in fitter.draft.sentences}
        free = sorted(fitter.chosen - fixed, key=lambda each: (losses.get(each, 0) / costs.get(each, 1), each))
        weighed = free[:_MOST_WEIGHED]
        is_near = len(free) == len(weighed) or 2 * excess <= sum(costs.get(each, 1) for each in weighed)
        weights = np.array([losses.get(each, 0) for each in weighed])
        for subset in _best_subsets(fitter, weighed, weights, excess) if is_near else ():
            if fitter.size(fitter.drafter.draft(fitter.chosen - subset)) <= room:
                return keep(fitter.chosen - subset)
        # Far from the length, half the excess goes at once, and first the sentences that no other needs.
        needed = {each for sentence in fitter.chosen for each in fitter.context.needs(sentence)[1:]}
        free.sort(key=needed.__contains__)
        count = int(np.searchsorted(np.cumsum([costs.get(each, 1) for each in free]), excess / 2))
        keep(fitter.chosen.difference(free[: max(count, 1)]))
    return None
