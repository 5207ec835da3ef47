"""Which sentences of a story report the same thing."""

from collections.abc import Iterable

import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores, are_among, distinct
from kaname.core.languages.words import KEY_WORDS, KEY_WORDS_AND_MODIFIERS, Role

_SAME_REPORT, _SAME_MATTER = 0.75, 0.6
_MOST_COMPARED = 20


class Overlap:
    """A word weighs more the fewer sentences have it, since all of a story's share its main names."""

    def __init__(self, story: Story) -> None:
        words, self._count = story.word_arrays, len(story)
        self._stem_numbers = words.stem_numbers
        self._size = len(words.stem_numbers) + 1
        is_content = (words.rows < len(story)) & are_among(words.roles, KEY_WORDS)
        keys = distinct((words.rows * self._size + words.stems)[is_content])
        self._rows, self._stems = np.divmod(keys, self._size)
        counts = np.bincount(self._stems, minlength=self._size)
        self._weights = np.log(2 + len(story) / np.maximum(counts, 1))
        self._totals = np.maximum(np.bincount(self._rows, self._weights[self._stems], len(story)), 1e-9)
        # For each stem, the sentences that have it.
        self._holders = np.sort(self._stems * len(story) + self._rows) % len(story)
        self._counts = counts
        self._starts: list[int] = np.append(0, np.cumsum(counts)).tolist()

    def shared(self, sentence: int, without: tuple[int, ...] = ()) -> tuple[Scores, Scores]:
        """The share of this sentence's words that each sentence has, and the share of each one's that this has."""
        first, stop = np.searchsorted(self._rows, [sentence, sentence + 1])
        return self._shares([stem for stem in self._stems[first:stop].tolist() if stem not in without])

    def shared_with(self, stems: Iterable[str]) -> tuple[Scores, Scores]:
        """The same for any words, of which those that the story lacks do not count."""
        return self._shares(sorted({self._stem_numbers[stem] for stem in stems if stem in self._stem_numbers}))

    def _shares(self, stems: list[int]) -> tuple[Scores, Scores]:
        if not stems:
            return np.zeros(self._count), np.zeros(self._count)
        numbers = np.array(stems)
        weights, counts, starts = self._weights[numbers], self._counts[numbers], self._starts
        holders = np.concatenate([self._holders[starts[stem] : starts[stem + 1]] for stem in stems])
        common = np.bincount(holders, weights.repeat(counts), self._count)
        # Added in the same order as `common`, so that a sentence with all the words has exactly 1.
        return common / weights.cumsum()[-1], common / self._totals


def _only_reports(story: Story, sentence: int, stems: set[str]) -> bool:
    """Any further verb, or word at the end, may be a denial or a condition: "…are wrong", "…if talks fail"."""
    parsed = story.parsed(sentence)
    credit = parsed.credit.span if parsed.credit else None
    words = [
        word
        for word, span in zip(story.words(sentence), parsed.word_spans, strict=True)
        if word.role in KEY_WORDS_AND_MODIFIERS and not (credit and credit.holds(span))
    ]
    return (
        bool(words) and words[-1].stem in stems and all(word.stem in stems for word in words if word.role == Role.VERB)
    )


def is_reported_elsewhere(story: Story, sentence: int) -> bool:
    """Whether another article has this news, with its names, figures and negations, and from another outlet."""
    parsed, text = story.parsed(sentence), story.analysis(sentence).text
    credit = parsed.credit.span if parsed.credit else None
    words = list(zip(story.words(sentence), parsed.word_spans, strict=True))
    outlet = {word.stem for word, span in words if credit and credit.holds(span) and word.role in KEY_WORDS}
    stems = {word.stem for word, _ in words}
    names = {word.stem for word, _ in words if word.role in (Role.NAME, Role.NUMBER)} - outlet
    shares, _ = story.once(Overlap).shared(sentence, tuple(story.word_arrays.stem_numbers[stem] for stem in outlet))
    for other in np.flatnonzero((shares >= _SAME_REPORT) & (story.articles != story.article(sentence))).tolist():
        theirs = story.parsed(other)
        is_same_credit = credit and credit.of(text).strip("、, ") in story.text(other)
        has_names = names.issubset(word.stem for word in story.words(other))
        doubts = {each for each in theirs.qualifiers ^ parsed.qualifiers if not each[0].isdigit()}
        if has_names and not doubts and not is_same_credit and _only_reports(story, other, stems):
            return True
    return False


def is_given_otherwise(story: Story, sentence: int) -> bool:
    """Whether another sentence on the same matter has a different figure, so that it matters whose this one is."""
    language = story.language(sentence)
    mine = {(each.kind, each.value) for each in language.figures(story.text(sentence))}
    if not mine:
        return False
    shares, theirs = story.once(Overlap).shared(sentence)
    alike = np.flatnonzero(np.maximum(shares, theirs) >= _SAME_MATTER)
    for other in alike[np.argsort(-shares[alike], kind="stable")][:_MOST_COMPARED].tolist():
        # Within an article, only a sentence with a source of its own can be a second account.
        if story.article(other) == story.article(sentence) and not story.parsed(other).is_qualified:
            continue
        figures = {(each.kind, each.value) for each in story.language(other).figures(story.text(other))}
        if {kind for kind, _ in mine - figures} & {kind for kind, _ in figures - mine}:
            return True
    return False
