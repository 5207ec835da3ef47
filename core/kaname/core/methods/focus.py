"""How near each sentence is to the editor's query."""

import numpy as np

from kaname.core.analysis.word_arrays import Scores
from kaname.core.base.messages import Notice
from kaname.core.base.progress import Progress
from kaname.core.languages import language_of
from kaname.core.languages.folding import fold
from kaname.core.methods.ranking import Ranking
from kaname.core.model.cleaning import clean

# As a share of the best sentence's similarity to the query.
_CLOSE_MATCH = 0.3


def _relevance(ranking: Ranking, query: str, progress: Progress) -> Scores:
    """Similarity to the query's nouns, 1 more for a share of its verbs, and 1 more for holding it to the letter."""
    story, sentences = ranking.story, range(len(ranking.story))
    languages = {analysis.language for analysis in story.analyses} | {language_of(query)}
    readings = [(each, each.tokenize(query)) for each in languages if each]
    nouns = {(each.CODE, noun) for each, words in readings for noun in each.nouns(words)}
    relevance = ranking.similarity(progress).to_words(sorted(nouns))
    if verbs := {lemma for each, words in readings for lemma, _ in each.events(words)}:
        relevance += [len(verbs.intersection(dict(story.events(each)))) / len(verbs) for each in sentences]
    literal = fold(query).casefold()
    relevance += [literal in fold(story.text(each)).casefold() for each in sentences]
    return relevance * story.has_weight


class Focus:
    def __init__(self, ranking: Ranking, progress: Progress) -> None:
        query = clean(ranking.options.query or "")
        self.relevance = _relevance(ranking, query, progress) if query else np.zeros(len(ranking.story))
        self.matches = self.relevance > _CLOSE_MATCH * self.relevance.max()
        self.notices = (Notice.of("query_unmatched", query=query),) if query and not self.matches.any() else ()
