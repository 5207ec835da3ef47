"""From ranked terms to sentences (section 2.5)."""

from collections.abc import Callable

import networkx
import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.base.messages import Notice
from kaname.core.base.progress import Progress
from kaname.core.composition.fitting import Fitter
from kaname.core.methods.by_section import cover_sections
from kaname.core.methods.events.clustering import Cluster, find_clusters, representatives, term_scores
from kaname.core.methods.events.graph import EventTerms, term_graph
from kaname.core.methods.events.verbocean import stronger_than
from kaname.core.methods.focus import Focus
from kaname.core.methods.ranking import Ranking
from kaname.core.model.options import Options

# Scores that agree to this many digits are a tie, so that rounding never decides a rank.
_DIGITS = 12


class EventRanking(Ranking):
    """Each representative term picks one sentence, by the MAX or the SUM of its distinct terms' scores."""

    SCORE = "Event score"

    def __init__(self, story: Story, options: Options, progress: Progress) -> None:
        super().__init__(story, options)
        pairs, self.notices = stronger_than(options.verb_relations) if options.verb_relations else (None, ())
        self.terms = EventTerms(story, progress)
        self.graph = term_graph(self.terms, pairs)
        self.clusters: list[Cluster] = find_clusters(self.graph, options.min_points)
        self.term_scores, self.ranked_terms = self._rank_terms(options)
        combine = sum if options.sentence_score == "sum" else max
        values = ([0.0, *(self.term_scores.get(term, 0) for term in terms)] for terms in self.terms.of_sentence)
        self.scores = np.round([combine(each) for each in values], _DIGITS)
        focus = Focus(self, progress)
        self.notices += focus.notices
        self._matches = focus.matches
        # Of equals the earlier: in its article, and then among the articles.
        self._by_score: list[int] = np.lexsort((story.depths, -self.scores, ~focus.matches)).tolist()
        self._places: list[int] = np.argsort(self._by_score).tolist()
        self.order = self._in_order(self.picks(lambda sentence: True))

    def _rank_terms(self, options: Options) -> tuple[dict[int, float], list[int]]:
        if options.term_selection == "pagerank" and self.graph.number_of_edges():
            scores = {term: round(rank, _DIGITS) for term, rank in networkx.pagerank(self.graph).items()}
        elif self.clusters:
            scores = term_scores(self.graph, self.clusters, options.term_scope)
            return scores, representatives(self.clusters, scores, options.term_selection)
        else:
            total = sum(self.terms.frequencies)
            scores = {term: frequency / total for term, frequency in enumerate(self.terms.frequencies)}
            self.notices += (Notice.of("no_event_cluster" if scores else "no_event_term"),)
        return scores, sorted(scores, key=lambda term: (-scores[term], term))

    def picks(self, is_free: Callable[[int], bool]) -> dict[int, int]:
        """Each picked sentence and its term, in the terms' order. If the winner is taken, the runner-up is."""
        picked: dict[int, int] = {}
        for term in self.ranked_terms:
            ranked = sorted(self.terms.sentences[term], key=self._places.__getitem__)
            winner = next((each for each in ranked if each not in picked and is_free(each)), None)
            if winner is not None:
                picked[winner] = term
        return picked

    def _in_order(self, picked: dict[int, int]) -> tuple[int, ...]:
        order = [*picked, *(sentence for sentence in self._by_score if sentence not in picked)]
        return tuple(sorted(order, key=lambda sentence: not self._matches[sentence]))

    def select(self, fitter: Fitter) -> dict[int, str]:
        picked = self.picks(
            lambda sentence: sentence not in fitter.excluded and not fitter.context.is_fragment(sentence)
        )
        order = self._in_order(picked)
        if not cover_sections(self.story, fitter, order):
            fitter.fill(order)
        return {sentence: self.terms.names[term] for sentence, term in picked.items()}
