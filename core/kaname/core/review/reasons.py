"""Why a sentence is in the summary, what was left out, and what could stand in a sentence's place."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.disputes import retractions_of
from kaname.core.analysis.overtaking import Overtaken, overtaken
from kaname.core.analysis.sameness import articles_reporting, stand_ins
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Numbers, Scores, are_among
from kaname.core.base.messages import Notice
from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.prose import is_fragment
from kaname.core.languages.words import NOUNS, Role
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.weights import shipped_weights
from kaname.core.model.decisions import Place
from kaname.core.model.edits import Edit, Span
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.plain_summary import PlainSummary
from kaname.core.review.points import telling_phrase

_KEY_CONCEPTS = 4
_POINTS = 8
_ALTERNATIVES = 8
_IN_A_PHRASE = (Role.NOUN, Role.NAME, Role.NUMBER, Role.AFFIX)


class Reasons(NamedTuple):
    # The weightiest phrases that no earlier sentence of the summary has.
    concepts: tuple[str, ...]
    # The other articles that report the same, as places in `documents`.
    also_in: tuple[int, ...]
    # With the events method, the term that chose the sentence.
    term: str | None


class Point(NamedTuple):
    """A phrase that the summary lacks, and the best sentence that has it."""

    phrase: str
    text: str
    document: int
    place: Place
    number: int


class Alternative(NamedTuple):
    text: str
    document: int
    place: Place
    number: int
    # In the summary's unit, before any edit.
    length: int


class _Phrase(NamedTuple):
    span: Span
    concepts: Numbers


def _phrases(story: Story, sentence: int) -> Iterator[_Phrase]:
    """Runs of nouns, since a word of 東京|地方|検察|庁 alone tells an editor little."""
    concepts, words, spans = story.once(Concepts), story.words(sentence), story.parsed(sentence).word_spans
    uses, origin = concepts.uses_in(sentence), story.word_arrays.starts[sentence]
    firsts, lasts = concepts.firsts[uses] - origin, concepts.lasts[uses] - origin
    for is_phrase, run in groupby(range(len(words)), lambda number: words[number].role in _IN_A_PHRASE):
        numbers = list(run)
        if is_phrase and any(words[number].role in NOUNS for number in numbers):
            inside = uses[(firsts >= numbers[0]) & (lasts <= numbers[-1])]
            yield _Phrase(Span(spans[numbers[0]].start, spans[numbers[-1]].end), concepts.used[inside])


def _shown(story: Story, sentence: SummarySentence) -> Numbers:
    return story.once(Concepts).shown(story, sentence.number, sentence.edits)


def _weightiest(story: Story, sentence: int, weights: Scores, edits: Sequence[Edit]) -> tuple[str, ...]:
    text = story.analysis(sentence).text
    cuts = [edit.span for edit in edits if not edit.replacement or edit.reason == "editor"]
    phrases = (each for each in _phrases(story, sentence) if not any(map(each.span.overlaps, cuts)))
    worth = {each.span.of(text): round(weights[each.concepts].sum(), 9) for each in phrases}
    return tuple(sorted(filter(worth.get, worth), key=lambda phrase: -worth[phrase])[:_KEY_CONCEPTS])


def reasons_for(summary: PlainSummary, progress: Progress = unwatched) -> tuple[Reasons, ...]:
    story, found = summary.story, []
    weights = story.once(shipped_weights).copy()
    for number, sentence in enumerate(summary.sentences):
        progress("checking", number, len(summary.sentences))
        if sentence.is_own:
            found.append(Reasons((), (), None))
            continue
        articles = story.once(articles_reporting, sentence.number)
        concepts = _weightiest(story, sentence.number, weights, sentence.edits)
        found.append(Reasons(concepts, articles, summary.terms.get(sentence.number)))
        weights[_shown(story, sentence)] = 0
    return tuple(found)


def _is_free(summary: PlainSummary, sentence: int) -> bool:
    is_taken = sentence in summary.by_number or sentence in summary.choices.excluded
    return not is_taken and not is_fragment(summary.story, sentence)


def points_left_out(summary: PlainSummary) -> tuple[Point, ...]:
    story, points = summary.story, list[Point]()
    concepts, words = story.once(Concepts), story.word_arrays
    weights = story.once(shipped_weights).copy()
    for sentence in summary.sourced:
        weights[_shown(story, sentence)] = 0
    is_noun = are_among(words.roles[concepts.firsts], NOUNS) & (concepts.firsts == concepts.lasts)
    nouns, rows = (each[is_noun & (concepts.rows < len(story))] for each in (concepts.used, concepts.rows))
    sizes = np.sqrt(np.diff(words.starts)[: len(story)] + 1)
    worth = (np.bincount(concepts.holders, weights[concepts.held], len(story)) / sizes).round(9)
    distinct = nouns[np.sort(np.unique(nouns, return_index=True)[1])]
    for concept in distinct[np.argsort(-weights[distinct].round(9), kind="stable")[: 20 * _POINTS]].tolist():
        holders = rows[nouns == concept] if weights[concept] and len(points) < _POINTS else rows[:0]
        ranked = holders[np.argsort(-worth[holders], kind="stable")].tolist()
        if (
            number := next((each for each in ranked if _is_free(summary, each) and not overtaken(story, each)), None)
        ) is not None:
            if not (phrase := telling_phrase(story, number, concept, weights)):
                continue
            points.append(Point(phrase, story.text(number), story.article(number), story.place(number), number))
            weights[concepts.of(number)] = 0
    return tuple(points)


def alternatives(summary: PlainSummary, sentence: SummarySentence) -> list[Alternative]:
    """The sentences that report the same, the most alike first."""
    if sentence.is_own:
        return []
    story, budget = summary.story, summary.budget
    numbers = [each for each in story.once(stand_ins, sentence.number, 5 * _ALTERNATIVES) if _is_free(summary, each)]
    return [
        Alternative(text, story.article(each), story.place(each), each, budget.in_units(budget.size(text, 1)))
        for each in numbers[:_ALTERNATIVES]
        for text in [story.text(each)]
    ]


def shares_used(summary: PlainSummary) -> list[float]:
    """For each article, the share of its characters that the summary shows."""
    used = [0] * len(summary.documents)
    for sentence in summary.sentences:
        used[sentence.document] += (
            sentence.end
            - sentence.start
            - sum(each.end - each.start for each in sentence.edits if not each.replacement)
        )
    return [count / max(len(document.text), 1) for count, document in zip(used, summary.documents, strict=True)]


def why_stale(story: Story, sentence: int, found: Overtaken) -> Notice:
    words = found.span.of(story.analysis(sentence).text)
    if found.rival:
        return Notice.of("figure_changed", figure=words, other=found.rival.of(story.analysis(found.by).text))
    if found.kind == "refuted":
        return Notice.of("retracted" if found.by in story.once(retractions_of, sentence) else "cleared")
    return Notice.of(f"{found.kind}_overtaken", words=words)
