"""Choosing the summary: a greedy shortlist, a search within it, and a refill of the space that edits save."""

import heapq
from collections.abc import Iterator, Set
from dataclasses import replace
from functools import cache

import numpy as np
from threadpoolctl import ThreadpoolController

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overtaking import TOO_LIKELY, standing
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.budget import Budget
from kaname.core.composition.context import first_prose
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.hindsight import chance_of_misleading
from kaname.core.methods.coverage.candidates import Candidates
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.search import Search
from kaname.core.methods.coverage.weights import Model, shipped_weights, weigh
from kaname.core.methods.focus import Focus
from kaname.core.methods.ranking import Ranking
from kaname.core.model.options import Options

# A sentence keeps this share of its concepts' weight even where they are covered: it is what ties it to the story.
_RELEVANCE = 0.2
# What the leads that begin and end the story gain, as shares of their weight.
_FIRST_LEAD, _NEWEST_LEAD = 0.15, 0.1
# With a query, what a concept keeps if no sentence that has it matches.
_OFF_FOCUS = 0.2
_FOCUS = 3
# The shortlist: greedy picks for this many times the length, and so many sentences that are best by themselves.
_SHORTLIST_LENGTHS = 2.5
_BEST_ALONE = 16
_SMALL_STORY = 30
_BEST_FOR_A_PART = 8
_SAFE = 0.2
_N, _A = 5, 0
# In a longer summary no one choice matters much, and greedy picks are as good as the search's.
_MOST_SENTENCES_SEARCHED = 30
_DRAFTS = 3
# The search leaves this much unused sooner than take a sentence that reads badly.
_FULL_ENOUGH = 0.12


_libraries = cache(ThreadpoolController)


def _costs(story: Story, budget: Budget) -> Scores:
    return np.array([budget.cost(story.text(sentence)) for sentence in range(len(story))], np.float64)


class CoverageRanking(Ranking):
    """Maximizes Σ weight of the distinct concepts covered + Σ bonus of the sentences, within the length."""

    SCORE = "Weight"

    def __init__(
        self, story: Story, options: Options, progress: Progress = unwatched, model: Model | None = None
    ) -> None:
        super().__init__(story, options)
        progress("ranking", 0, 2)
        self._concepts = concepts = story.once(Concepts)
        progress("ranking", 1, 2)
        self.weights = weigh(story, model) if model else story.once(shipped_weights)
        focus = Focus(self, progress)
        self.notices = focus.notices
        nearness = np.zeros(len(story))
        if focus.matches.any():
            nearness = focus.matches * focus.relevance / focus.relevance.max()
            of_concept = np.zeros(concepts.count)
            np.maximum.at(of_concept, concepts.held, nearness[concepts.holders])
            self.weights = self.weights * (_OFF_FOCUS + (1 - _OFF_FOCUS) * of_concept)
        totals = self._totals(self.weights)
        words = np.maximum(np.diff(story.word_arrays.starts[: len(story) + 1]), 1)
        self._bonuses = _RELEVANCE * totals + _FOCUS * nearness * words * (totals / words).max()
        dated = [article for article in story.counted if story.documents[article].date] or story.counted
        by_date = sorted(dated, key=lambda article: str(story.documents[article].date))
        self._ends = [first_prose(story, article) for article in (by_date[0], by_date[-1])]
        self._bonuses[self._ends] += np.array([_FIRST_LEAD, _NEWEST_LEAD]) * totals[self._ends]
        self.scores = np.round((totals + self._bonuses) / np.sqrt(words), 9)
        self.order = tuple(np.lexsort((story.positions, -self.scores)).tolist())

    def _totals(self, weights: Scores) -> Scores:
        concepts = self._concepts
        return np.bincount(concepts.holders, weights[concepts.held], len(self.story)).astype(np.float64)

    def _uncovered(self, fitter: Fitter) -> Scores:
        weights = self.weights.copy()
        for sentence in fitter.draft.sentences:
            weights[self._concepts.shown(self.story, sentence.number, sentence.edits)] = 0
        return weights

    def _greedy(self, fitter: Fitter, weights: Scores, costs: Scores) -> Iterator[int]:
        """The densest sentence given all before it. A density only falls, so few are worked out again."""
        weights = weights.copy()
        densities = (self._totals(weights) + self._bonuses) / np.maximum(costs, 1)
        fitting = np.flatnonzero(costs <= 1.5 * fitter.left)
        heap = list(zip((-densities[fitting].round(9)).tolist(), fitting.tolist(), strict=True))
        heapq.heapify(heap)
        while heap:
            _, sentence = heapq.heappop(heap)
            if sentence in fitter.chosen or sentence in fitter.excluded:
                continue
            concepts = self._concepts.of(sentence)
            entry = -round((weights[concepts].sum() + self._bonuses[sentence]) / max(costs[sentence], 1), 9), sentence
            if heap and entry > heap[0]:
                heapq.heappush(heap, entry)
            elif not fitter.context.is_fragment(sentence):
                fitter.progress("composing", 0, 1)
                weights[concepts] = 0
                yield sentence

    def _search(self, fitter: Fitter, weights: Scores, shortlist: list[int], stake: float) -> None:
        """The edits that depend on order change the size, so the room is corrected by what each draft shows."""
        candidates = Candidates(self.story, fitter, shortlist)
        if not candidates.items:
            return
        problem = candidates.problem(weights, self._totals(self.weights), self._bonuses, stake)
        search, free = Search(problem), fitter.left
        room, taken, best, tried = float(free), None, 0.0, set()
        for _ in range(_DRAFTS):
            taken = search.best(room, taken)
            value = float(problem.values(taken[None])[0])
            if value <= best or taken.tobytes() in tried:
                break
            tried.add(taken.tobytes())
            sentences, short = candidates.chosen(taken)
            draft = fitter.drafter.draft(sentences, short)
            spare = fitter.budget.room - fitter.size(draft)
            if spare >= 0:
                best = value
                fitter.take(sentences, short, draft)
            if room == (room := float(taken @ problem.sizes + spare)):
                break

    def _stake(self, picks: list[int], weights: Scores, costs: Scores, room: int) -> float:
        """What soundness is measured in: the weight that the greedy picks cover, of the first few sentences' room."""
        if not picks:
            return 0
        covered = (
            weights[np.unique(np.concatenate(list(map(self._concepts.of, picks))))].sum() + self._bonuses[picks].sum()
        )
        sentences = room / max(float(np.median(costs)), 1)
        return float(covered * min(room / max(costs[picks].sum(), 1), 1) * min(_N / max(sentences, 1), 1) ** _A)

    def select(self, fitter: Fitter) -> dict[int, str]:
        story, free = self.story, fitter.left
        costs, weights = story.once(_costs, replace(fitter.budget, length=0)), self._uncovered(fitter)
        picks, size, fitting = [], 0.0, 0
        for sentence in self._greedy(fitter, weights, costs):
            picks.append(sentence)
            size += costs[sentence]
            fitting += size <= free
            if size > free * (_SHORTLIST_LENGTHS if fitting <= _MOST_SENTENCES_SEARCHED else 1.2):
                break
        if fitting <= _MOST_SENTENCES_SEARCHED:
            best = (each for each in self.order if costs[each] <= 1.5 * free)
            alone = zip(best, range(_BEST_ALONE if len(story) > _SMALL_STORY else _SMALL_STORY), strict=False)
            shortlist = dict.fromkeys([*picks, *self._ends, *(sentence for sentence, _ in alone)])
            for part in ("main", "latest", "key"):
                shortlist |= dict.fromkeys(
                    np.argsort(-story.once(standing, part).round(9), kind="stable")[:_BEST_FOR_A_PART].tolist()
                )
            shortlist |= dict.fromkeys(story.sentences_of(story.once(Chronology).articles[-1])[:_BEST_FOR_A_PART])
            stake = self._stake(picks[: fitting + 1], weights, costs, free)
            shortlist |= dict.fromkeys(fitter.context.lead(story.article(each)) for each in picks)
            # Waking BLAS's threads takes far longer than these small products do, above all on a busy machine.
            with _libraries().limit(limits=1, user_api="blas"):
                self._search(fitter, weights, [each for each in shortlist if each not in fitter.chosen], stake)
            if fitter.left <= _FULL_ENOUGH * fitter.budget.room:
                return {}
            picks = []
        self._refill(fitter, picks, costs)
        return {}

    def _refill(self, fitter: Fitter, picks: list[int], costs: Scores) -> None:
        """Echoes and outdated figures come in only when there was room for everything else."""
        story, concepts = self.story, self._concepts
        weights = self._uncovered(fitter)
        densities = (self._totals(weights) + self._bonuses) / np.maximum(costs, 1)
        rest = np.argsort(-densities.round(9), kind="stable")
        fits = costs[rest] <= fitter.left
        queue = picks + rest[fits].tolist()
        picked = set(picks)

        def is_adrift(sentence: int, chosen: Set[int]) -> bool:
            """A filler with nothing else from its article would be read as part of another article's event."""
            if not fitter.policy.keeps_context or sentence in picked or fitter.context.is_lead(sentence):
                return False
            return chosen.isdisjoint(story.sentences_of(story.article(sentence)))

        def is_current(sentence: int, chosen: Set[int], limit: float) -> bool:
            drafts = (fitter.drafter.alone(each, is_short=False) for each in fitter.context.needs(sentence, chosen))
            return all(chance_of_misleading(story, each.number, each.cuts) < limit for each in drafts)

        def is_news(sentence: int, chosen: Set[int]) -> bool:
            if is_adrift(sentence, chosen):
                return False
            return fitter.is_new(sentence, chosen) and is_current(sentence, chosen, _SAFE)

        if not fitter.add(queue, is_news, patience=0) or not fitter.chosen.issuperset(rest[~fits].tolist()):
            return
        # The same words in another order may say who did what to whom, so only pairs tell whether it adds nothing.
        weights = self._uncovered(fitter)

        def adds_something(sentence: int, chosen: Set[int]) -> bool:
            return (
                fitter.is_whole(sentence, chosen)
                and is_current(sentence, chosen, TOO_LIKELY)
                and bool(weights[concepts.of(sentence)].any())
            )

        if fitter.add(queue, adds_something, patience=0):
            fitter.restore_asides()
