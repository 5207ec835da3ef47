"""Choosing the summary: a greedy shortlist, a search within it, and a refill of the space that edits save."""

import heapq
from collections.abc import Iterator
from functools import cache
from itertools import islice

import numpy as np
from threadpoolctl import ThreadpoolController

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.novelty import is_background, is_retold
from kaname.core.analysis.overtaking import standing
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores, distinct
from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.prose import first_prose
from kaname.core.methods.by_section import cover_sections
from kaname.core.methods.coverage.candidates import Candidates
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.newsworthiness import LEAST_KEY, musts, newsworthiness
from kaname.core.methods.coverage.refill import refill
from kaname.core.methods.coverage.rigour import Rigour, costs_of
from kaname.core.methods.coverage.search import Search
from kaname.core.methods.coverage.weights import Model, shipped_weights, weigh
from kaname.core.methods.focus import Focus
from kaname.core.methods.ranking import Ranking
from kaname.core.model.options import Options

# A sentence keeps this share of its concepts' weight even where they are covered: it is what ties it to the story.
_RELEVANCE = 0.4
# What the leads that begin and end the story gain, as shares of their weight.
_FIRST_LEAD, _NEWEST_LEAD = 0.15, 0.1
# With a query, what a concept keeps if no sentence that has it matches.
_OFF_FOCUS = 0.2
_FOCUS = 3
# What a concept keeps if the background has it.
_KNOWN = 0.1
_STAKE_WITH_A_QUERY, _STAKE_IN_A_TIMELINE = 0.05, 0.2
# The shortlist: greedy picks for this many times the length, and so many sentences that are best by themselves.
_SHORTLIST_LENGTHS = 2.5
_BEST_ALONE = 12
_SMALL_STORY = 30
_BEST_FOR_A_PART = 6
# In a longer summary no one choice matters much, and greedy picks are as good as the search's.
_MOST_SENTENCES_SEARCHED = 30
_DRAFTS = 3
# The search leaves this much unused sooner than take a sentence that reads badly.
_FULL_ENOUGH, _FULL_ENOUGH_IN_A_DIGEST = 0.12, 0.4


_libraries = cache(ThreadpoolController)


class CoverageRanking(Ranking):
    """Maximizes Σ weight of the distinct concepts covered + Σ bonus of the sentences + soundness, within the length."""

    SCORE = "Weight"

    def __init__(
        self, story: Story, options: Options, progress: Progress = unwatched, model: Model | None = None
    ) -> None:
        super().__init__(story, options)
        progress("ranking", 0, 2)
        self._concepts = concepts = story.once(Concepts)
        progress("ranking", 1, 2)
        self.weights = weigh(story, model) if model else story.once(shipped_weights)
        if story.background:
            is_known = np.bincount(concepts.held, story.once(is_background)[concepts.holders], concepts.count) > 0
            self.weights = self.weights * np.where(is_known, _KNOWN, 1)
        focus = Focus(self, progress)
        self.notices, self._asked_for = focus.notices, focus.matches
        nearness = np.zeros(len(story))
        if focus.matches.any():
            nearness = focus.matches * focus.relevance / focus.relevance.max()
            of_concept = np.zeros(concepts.count)
            np.maximum.at(of_concept, concepts.held, nearness[concepts.holders])
            self.weights = self.weights * (_OFF_FOCUS + (1 - _OFF_FOCUS) * of_concept)
        totals = self._totals(self.weights)
        words = np.maximum(np.diff(story.word_arrays.starts[: len(story) + 1]), 1)
        self._bonuses = _RELEVANCE * totals + _FOCUS * nearness * words * (totals / words).max()
        by_date = story.once(Chronology).articles
        self._ends = [first_prose(story, article) for article in (by_date[0], by_date[-1])]
        self._bonuses[self._ends] += np.array([_FIRST_LEAD, _NEWEST_LEAD]) * totals[self._ends]
        self.scores = np.round((totals + self._bonuses) / np.sqrt(words), 9)
        self.order = tuple(np.lexsort((story.depths, -self.scores)).tolist())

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
        # Python's own numbers are much faster to work with one at a time.
        bonuses, sizes = self._bonuses.tolist(), np.maximum(costs, 1).tolist()
        while heap:
            _, sentence = heapq.heappop(heap)
            if sentence in fitter.chosen or sentence in fitter.excluded:
                continue
            concepts = self._concepts.of(sentence)
            entry = -round((sum(weights[concepts].tolist()) + bonuses[sentence]) / sizes[sentence], 9), sentence
            if heap and entry > heap[0]:
                heapq.heappush(heap, entry)
            elif not fitter.context.is_fragment(sentence) and not is_retold(self.story, sentence):
                fitter.progress("composing", 0, 1)
                weights[concepts] = 0
                yield sentence

    def _search(self, fitter: Fitter, weights: Scores, shortlist: list[int], stake: float, rigour: Rigour) -> None:
        """The edits that depend on order change the size, so the room is corrected by what each draft shows."""
        candidates = Candidates(self.story, fitter, shortlist, self._asked_for, rigour)
        if not candidates.items:
            return
        problem = candidates.problem(
            weights, self._totals(self.weights), self._bonuses, newsworthiness(self.story, rigour.degree), stake
        )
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

    def _covered(self, picks: list[int], weights: Scores, costs: Scores, room: int) -> float:
        """About how much weight fits in the room, in which soundness is measured."""
        if not picks:
            return 0
        concepts = distinct(np.concatenate(list(map(self._concepts.of, picks))))
        return float((weights[concepts].sum() + self._bonuses[picks].sum()) * min(room / max(costs[picks].sum(), 1), 1))

    def _shortlist(self, fitter: Fitter, picks: list[int], costs: Scores) -> list[int]:
        story, longest = self.story, 1.5 * fitter.left
        best = (each for each in self.order if costs[each] <= longest and each not in story.background_sentences)
        shortlist = [*picks, *self._ends, *islice(best, _BEST_ALONE if len(story) > _SMALL_STORY else _SMALL_STORY)]
        for part in ("main", "latest", "key"):
            shortlist += np.argsort(-story.once(standing, part).round(9), kind="stable")[:_BEST_FOR_A_PART].tolist()
        shortlist += story.prose_of(story.once(Chronology).articles[-1])[:_BEST_FOR_A_PART]
        shortlist = [each for each in shortlist if each not in fitter.excluded and not is_retold(story, each)]
        # Even a lead that only retells says which story it is.
        shortlist += (fitter.context.lead(story.article(each)) for each in picks)
        is_wanted = (story.once(standing, "key") >= LEAST_KEY) | self._asked_for
        wanted = [each for each in shortlist if is_wanted[each]] or shortlist
        wanted += (each for each in story.once(musts) if not is_retold(story, each))
        return [each for each in dict.fromkeys(wanted) if each not in fitter.chosen]

    def select(self, fitter: Fitter) -> dict[int, str]:
        if cover_sections(self.story, fitter, self.order):
            return {}
        story, free = self.story, fitter.left
        costs, weights = costs_of(story, fitter.budget), self._uncovered(fitter)
        rigour = Rigour.of(story, fitter.budget)
        picks, size, fitting = [], 0.0, 0
        for sentence in self._greedy(fitter, weights, costs):
            picks.append(sentence)
            size += costs[sentence]
            fitting += size <= free
            if size > free * (_SHORTLIST_LENGTHS if fitting <= _MOST_SENTENCES_SEARCHED else 1.2):
                break
        if fitting <= _MOST_SENTENCES_SEARCHED:
            stake = rigour.degree * self._covered(picks[: fitting + 1], weights, costs, free)
            stake *= _STAKE_WITH_A_QUERY if self._asked_for.any() else 1
            stake *= _STAKE_IN_A_TIMELINE if fitter.drafter.form.TELLS_EACH_STEP else 1
            # Waking BLAS's threads takes far longer than these small products do, above all on a busy machine.
            with _libraries().limit(limits=1, user_api="blas"):
                self._search(fitter, weights, self._shortlist(fitter, picks, costs), stake, rigour)
            is_brisk = story.is_in_a_digest and rigour.is_selective
            if fitter.left <= (_FULL_ENOUGH_IN_A_DIGEST if is_brisk else _FULL_ENOUGH) * fitter.budget.room:
                return {}
            picks = []
        densities = (self._totals(self._uncovered(fitter)) + self._bonuses) / np.maximum(costs, 1)
        refill(story, fitter, picks, densities, costs, self._uncovered, rigour.is_selective)
        return {}
