"""Which articles the editor's own words rest on."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.figures import figures_of
from kaname.core.analysis.overlap import Overlap
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.languages.language import Language
from kaname.core.languages.words import KEY_WORDS, stems_of
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.plain_summary import PlainSummary

_CLAUSE_END = re.compile(r"[、。;!?\n]|[,.](?!\d)")
_FEWEST_WORDS = 2
# The share of a clause's words that one sentence must have, and by how much less a named article's will do.
_BACKS, _NEARLY = 0.5, 0.1
# What it counts for that a sentence has a typed figure for the same thing. A bare "5" may be of anything.
_FOR_A_FIGURE = 0.75


def _typed_clauses(story: Story, sentences: Iterable[SummarySentence]) -> Iterator[tuple[str, Language]]:
    for sentence in sentences:
        language = story.analyses[sentence.document].language
        for edit in (each for each in sentence.edits if each.reason == "editor"):
            yield from ((each, language) for each in _CLAUSE_END.split(edit.replacement))


def _support(story: Story, clause: str, language: Language) -> Scores:
    """How well each sentence tells what the clause does."""
    stems = stems_of(language.tokenize(clause), KEY_WORDS)
    if len(stems) < _FEWEST_WORDS:
        return np.zeros(len(story))
    # Words that no article has count against every sentence.
    known = sum(each in story.word_arrays.stem_numbers for each in stems) / len(stems)
    shares: Scores = (story.once(Overlap).shared_with(stems)[0] * known).round(9)
    if typed := {(each.kind, each.value) for each in language.figures(clause)}:
        for number in np.flatnonzero(shares >= _BACKS).tolist():
            shares[number] += _FOR_A_FIGURE * any(
                (each.kind, each.value) in typed for each in figures_of(story, number)
            )
    return shares


def _keeps_a_word(sentence: SummarySentence, source: str) -> bool:
    """False if the editor typed over all but its punctuation."""
    typed_over = sum(sum(map(str.isalnum, source[each.start : each.end])) for each in sentence.edits)
    return typed_over < sum(map(str.isalnum, sentence.span.of(source)))


def _newest_best(story: Story, shares: Scores) -> int:
    return int(np.lexsort((story.once(Chronology).of_sentences, shares))[-1])


def sentences_behind(story: Story, sentence: SummarySentence) -> list[int]:
    """For each clause that the editor typed in it, the newest sentence that tells it best, if any does."""
    supports = (_support(story, clause, language) for clause, language in _typed_clauses(story, [sentence]))
    return list(dict.fromkeys(_newest_best(story, shares) for shares in supports if shares.max() >= _BACKS))


def articles_behind(summary: PlainSummary) -> set[int]:
    """Those that gave words, and for each clause that the editor typed, the newest that tells it best."""
    story = summary.story
    found = {each.document for each in summary.sourced if _keeps_a_word(each, summary.documents[each.document].text)}
    for clause, language in _typed_clauses(story, summary.sentences):
        shares = _support(story, clause, language)
        named = shares[np.isin(story.articles, list(found))].max(initial=0)
        if shares.max() >= max(_BACKS, named + _NEARLY):
            found.add(story.article(_newest_best(story, shares)))
    # A summary that is all in the editor's words still rests on the articles that it was typed over.
    return found or {each.document for each in summary.sourced}
