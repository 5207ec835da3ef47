"""Okazaki, Matsuo, Matsumura and Ishizuka (2003): sentence extraction by spreading activation."""

import numpy as np

from kaname.core.languages import language_of
from kaname.core.messages import Notice
from kaname.core.methods.ranking import Ranking
from kaname.core.methods.similarity import Scores, Similarity, Subnetwork
from kaname.core.options import Options
from kaname.core.progress import Progress, unwatched
from kaname.core.story import Story

_TOLERANCE = 1e-10
_MOST_STEPS = 1000
# Activations that agree to this many digits are a tie, so that rounding never decides a rank.
_DIGITS = 6
_QUERY_SHARE = 0.9
# As a share of the best sentence's similarity to the query.
_CLOSE_MATCH = 0.3


def spread(network: Subnetwork, source: Scores, injection: float, progress: Progress = unwatched) -> Scores:
    """Equations 6 and 7: a ← α·u + (1 − α)·R a, scaled to sum 1 at each step, until it settles.

    Rᵢⱼ = Sim(Sᵢ, Sⱼ) / links of j, and 0 on the diagonal. The paper's "identity matrix" is read as the
    vector u, here `source`, which sums to 1.
    """
    links = np.maximum(network.links(progress), 1)
    activation = source
    for _ in range(_MOST_STEPS):
        following = injection * source + (1 - injection) * network.spread(activation / links)
        following /= following.sum()
        if np.abs(following - activation).sum() < _TOLERANCE:
            break
        activation = following
    return following


def _relevance(story: Story, similarity: Similarity, query: str) -> Scores:
    """Each sentence's similarity to the query's nouns, or 1 more if it holds the query to the letter."""
    languages = {analysis.language for analysis in story.analyses} | {language_of(query)}
    spellings = {(each.CODE, noun) for each in languages if each for noun in each.nouns(query)}
    literal = [query.casefold() in story.text(sentence).casefold() for sentence in range(len(story))]
    return similarity.to_words(sorted(spellings)) + np.array(literal, np.float64)


def rank(story: Story, options: Options, progress: Progress = unwatched) -> Ranking:
    """Sentences related to their headline by activation, then the others by their place in their article."""
    similarity = Similarity(story, options, progress)
    query = (options.query or "").strip()
    relevance = _relevance(story, similarity, query) if query else np.zeros(len(story))
    matches = relevance > _CLOSE_MATCH * relevance.max()
    passes = np.ones(len(story), bool)
    if options.headline_filter:
        passes = (similarity.to_headlines() != 0) | (relevance > 0)
    candidates = np.flatnonzero(passes if passes.any() else ~passes)

    source = np.full(len(candidates), 1 / len(candidates))
    if relevance.any():
        source = (1 - _QUERY_SHARE) * source + _QUERY_SHARE * relevance[candidates] / relevance.sum()
    scores = np.zeros(len(story))
    scores[candidates] = spread(similarity.among(candidates), source, options.injection, progress)

    # The network's centre outweighs any source, so with a query the sentences that match it go first.
    positions = np.array([story.position(sentence) for sentence in range(len(story))])
    order = np.lexsort((positions, -np.round(scores * len(candidates), _DIGITS), ~matches))
    notices = (Notice.of("query_unmatched", query=query),) if query and not relevance.any() else ()
    return Ranking(story, tuple(order.tolist()), scores, similarity, notices)
