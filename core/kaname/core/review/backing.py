"""Which articles the editor's own words rest on."""

import re
from collections.abc import Iterator

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overlap import Overlap
from kaname.core.languages.words import KEY_WORDS, stems_of
from kaname.core.review.plain_summary import PlainSummary

_CLAUSE_END = re.compile(r"[、。;!?\n]|[,.](?!\d)")
_FEWEST_WORDS = 2
# The share of a clause's words that one sentence must have, and by how much less a named article's will do.
_BACKS, _NEARLY = 0.6, 0.1


def _typed_clauses(summary: PlainSummary) -> Iterator[set[str]]:
    for sentence in summary.sentences:
        language = summary.story.analyses[sentence.document].language
        for edit in (each for each in sentence.edits if each.reason == "editor"):
            clauses = (stems_of(language.tokenize(each), KEY_WORDS) for each in _CLAUSE_END.split(edit.replacement))
            yield from (each for each in clauses if len(each) >= _FEWEST_WORDS)


def articles_behind(summary: PlainSummary) -> set[int]:
    """Those that gave a sentence, and for each clause that the editor typed, the newest that tells it best."""
    story, found = summary.story, {sentence.document for sentence in summary.sourced}
    for stems in _typed_clauses(summary):
        # Words that no article has count against every sentence.
        known = sum(each in story.word_arrays.stem_numbers for each in stems) / len(stems)
        shares = (story.once(Overlap).shared_with(stems)[0] * known).round(9)
        named = shares[np.isin(story.articles, list(found))].max(initial=0)
        if shares.max() >= max(_BACKS, named + _NEARLY):
            found.add(story.article(int(np.lexsort((story.once(Chronology).of_sentences, shares))[-1])))
    return found
