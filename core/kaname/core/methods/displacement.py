"""Which sentences leave a summary that has to get shorter."""

from collections.abc import Mapping, Sequence, Set
from itertools import pairwise

import numpy as np

from kaname.core.analysis.overtaking import standing
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Numbers, Scores
from kaname.core.composition.drafting import Draft
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.own_words import parsed, words_in
from kaname.core.languages.words import ALL_WORDS
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.newsworthiness import last_toll
from kaname.core.methods.coverage.weights import shipped_weights
from kaname.core.methods.ranking import Ranking
from kaname.core.model.summary_sentence import SummarySentence

# Losses, where all the summary's concepts are 1: any sentence, all the method's scores, the opening sentence, the only
# telling of the main event, the latest state or the last toll, and a sentence that one of those left needs.
_ANY, _SCORES, _OPENING, _PART, _NEEDED = 0.15, 0.3, 0.1, 0.5, 2.0
# In edited copy: a sentence that is favoured, and the first place, of which the nth has an nth.
_FAVOURED, _EARLY = 0.15, 1.0
# What an own sentence that is not favoured keeps of its loss.
_BACKGROUND = 0.5
# Every subset of so many sentences is weighed, and so many of the best are drafted.
_MOST_WEIGHED, _MOST_DRAFTED = 12, 8


def _told_by(story: Story, sentence: SummarySentence) -> Numbers:
    """The story's concepts that it has, in the editor's words too."""
    concepts, stems = story.once(Concepts), story.word_arrays.stem_numbers
    shown = np.zeros(0, np.intp) if sentence.is_own else concepts.shown(story, sentence.number, sentence.edits)
    keys = []
    for typed in (edit.replacement for edit in sentence.edits if edit.reason == "editor" and edit.replacement):
        words = [stems.get(each.stem, -1) for each in words_in(story, typed) if each.role in ALL_WORDS]
        keys += words + [
            second + (first + 1) * concepts.base for first, second in pairwise(words) if min(first, second) >= 0
        ]
    return np.union1d(shown, np.flatnonzero(np.isin(concepts.keys, keys))) if keys else shown


def _losses(ranking: Ranking, sentences: Sequence[SummarySentence], favoured: Set[int] | None) -> dict[int, float]:
    story = ranking.story
    concepts, weights = story.once(Concepts), story.once(shipped_weights)
    numbers = np.array([each.number for each in sentences])
    is_own, shown = numbers < 0, [_told_by(story, each) for each in sentences]
    tellings = np.bincount(np.concatenate(shown), minlength=concepts.count)
    alone = np.array([weights[each] @ (tellings[each] == 1) for each in shown]) / max(weights @ (tellings > 0), 1e-9)
    scores = np.maximum(ranking.scores[np.maximum(numbers, 0)], 0) * ~is_own
    scores[is_own] = scores.sum() / max((~is_own).sum(), 1)
    losses = _ANY + alone + _SCORES * scores / max(scores.sum(), 1e-9)
    losses[0] += _OPENING
    if favoured is not None:
        # What is lost goes by what is told, and no longer by the number of sentences.
        is_favoured = np.isin(numbers, list(favoured))
        losses += _FAVOURED * is_favoured + _EARLY / np.arange(1, len(numbers) + 1) - _ANY
        losses[is_own & ~is_favoured] *= _BACKGROUND
    for part in ("main", "latest"):
        chances = story.once(standing, part)[np.maximum(numbers, 0)] * ~is_own
        *_, second, best = sorted([0, *chances])
        losses[chances.argmax()] += _PART * (best - second)
    losses += _PART * np.isin(numbers, story.once(last_toll))
    return dict(zip(numbers.tolist(), losses.round(9).tolist(), strict=True))


def _leanings(story: Story, sentences: Sequence[SummarySentence]) -> dict[int, list[int]]:
    """What the editor's words rest on: the first sentence of their paragraph, and whatever they point back to."""
    found, opener = dict[int, list[int]](), sentences[0].number if sentences else 0
    for earlier, each in pairwise(sentences):
        is_typed = any(edit.reason == "editor" and edit.replacement for edit in each.edits)
        words = parsed(story, each.text) if is_typed else None
        points_back = bool(words and (words.pointer or words.connective))
        if "\n" in each.separator:
            found[each.number], opener = [opener] * points_back, each.number
        else:
            found[each.number] = [opener] * each.is_own + [earlier.number] * points_back
    return found


class _Room:
    """A summary's sentences, the editor's own among them, while some are taken out."""

    def __init__(self, story: Story, fitter: Fitter) -> None:
        self._fitter, holding = fitter, fitter.drafter.holding
        self._own = set(holding.own)
        self.present = fitter.chosen | self._own
        self._leanings = _leanings(story, fitter.draft.all_sentences)

    def with_joined(self, sentences: Set[int]) -> set[int]:
        """The parts of what the editor has made one sentence stay or go together."""
        found, joined = set(sentences), self._fitter.drafter.holding.joined
        for pair in (*joined, *reversed(joined)):
            found.update(() if found.isdisjoint(pair) else pair)
        return found

    def needs(self, sentence: int) -> list[int]:
        in_the_source = self._fitter.context.needs(sentence)[1:] if sentence >= 0 else []
        return in_the_source + self._leanings.get(sentence, [])

    def draft_without(self, sentences: Set[int]) -> Draft:
        left = self.present - self.with_joined(sentences)
        return self._fitter.drafter.draft(left - self._own, without=self._own - left)

    def drop(self, sentences: Set[int]) -> None:
        draft = self.draft_without(sentences)
        self.present -= self.with_joined(sentences)
        self._fitter.take(self.present - self._own, frozenset(), draft)


def _best_subsets(
    room: _Room, free: Sequence[int], losses: Scores, costs: Mapping[int, int], excess: int
) -> list[set[int]]:
    """Those that should save enough, the least loss first. Only a draft tells for sure, since a neighbour may grow."""
    savings = np.array([sum(costs.get(part, 0) for part in room.with_joined({each})) for each in free])
    subsets = np.arange(2 ** len(free))[:, None] >> np.arange(len(free)) & 1
    totals = subsets @ losses
    for sentence in sorted(room.present):
        stays = 1 - subsets[:, free.index(sentence)] if sentence in free else 1
        for needed in set(room.needs(sentence)).intersection(free):
            totals += _NEEDED * stays * subsets[:, free.index(needed)]
    enough = np.flatnonzero(subsets @ savings >= excess)
    best = enough[np.argsort(totals[enough].round(9), kind="stable")[:_MOST_DRAFTED]]
    return [{each for each, goes in zip(free, subsets[row], strict=True) if goes} for row in best]


def make_room(ranking: Ranking, fitter: Fitter, fixed: Set[int], size: int, favoured: Set[int] | None = None) -> None:
    """Take out the sentences, other than the `fixed`, that lose least and bring the summary down to `size`.

    With `favoured`, it is copy that the editor has shaped: those and the early sentences count for more.
    """
    if fitter.size(fitter.draft) <= size:
        return None
    room = _Room(ranking.story, fitter)
    fixed = room.with_joined(fixed)
    while (excess := fitter.size(fitter.draft) - size) > 0 and not fixed >= room.present:
        fitter.progress("composing", 0, 0)
        sentences = fitter.draft.all_sentences
        losses = _losses(ranking, sentences, favoured)
        costs = {each.number: max(fitter.budget.cost(each.text), 1) for each in sentences}
        free = sorted(room.present - fixed, key=lambda each: (losses.get(each, 0) / costs.get(each, 1), each))
        weighed = free[:_MOST_WEIGHED]
        is_near = len(free) == len(weighed) or 2 * excess <= sum(costs.get(each, 1) for each in weighed)
        weights = np.array([losses.get(each, 0) for each in weighed])
        for subset in _best_subsets(room, weighed, weights, costs, excess) if is_near else ():
            if fitter.size(room.draft_without(subset)) <= size:
                return room.drop(subset)
        # Far from the length, half the excess goes at once, and first the sentences that no other needs.
        needed = {each for sentence in room.present for each in room.needs(sentence)}
        free.sort(key=needed.__contains__)
        count = int(np.searchsorted(np.cumsum([costs.get(each, 1) for each in free]), excess / 2))
        room.drop(set(free[: max(count, 1)]))
    return None
