"""A story's concepts: its content words, and its pairs of neighbouring words."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Flags, Numbers, are_among, distinct
from kaname.core.languages.words import ALL_WORDS, CONTENT_WORDS
from kaname.core.model.edits import Edit


class Concepts:
    """Each use of a concept has a row, a concept, and the places in the story's word arrays of its two ends."""

    def __init__(self, story: Story) -> None:
        words = story.word_arrays
        self.base = len(words.stem_numbers)
        kept = np.flatnonzero(are_among(words.roles, ALL_WORDS))
        is_content, rows = are_among(words.roles[kept], CONTENT_WORDS), words.rows[kept]
        singles = kept[is_content]
        pairs = np.flatnonzero((rows[1:] == rows[:-1]) & (is_content[1:] | is_content[:-1]))
        self.firsts: Numbers = np.concatenate([singles, kept[pairs]])
        self.lasts: Numbers = np.concatenate([singles, kept[pairs + 1]])
        keys = words.stems[self.lasts]
        keys[len(singles) :] += (words.stems[kept[pairs]] + 1) * self.base
        self.keys, self.used = np.unique(keys, return_inverse=True)
        self.count = len(self.keys)
        self.is_pair: Flags = self.keys >= self.base
        self.rows: Numbers = words.rows[self.firsts]
        # The uses, grouped by row.
        self._by_row = np.argsort(self.rows, kind="stable")
        self._starts: list[int] = np.searchsorted(self.rows[self._by_row], np.arange(len(story) + 1)).tolist()
        size = max(self.count, 1)
        # Each sentence's distinct concepts, as two parallel arrays.
        self.holders, self.held = np.divmod(distinct((self.rows * size + self.used)[self.rows < len(story)]), size)
        self._held_starts: list[int] = np.searchsorted(self.holders, np.arange(len(story) + 1)).tolist()

    def of(self, sentence: int) -> Numbers:
        return self.held[self._held_starts[sentence] : self._held_starts[sentence + 1]]

    def uses_in(self, sentence: int) -> Numbers:
        return self._by_row[self._starts[sentence] : self._starts[sentence + 1]]

    def shown(self, story: Story, sentence: int, edits: Sequence[Edit]) -> Numbers:
        """The concepts that the sentence keeps after the edits."""
        cuts = [edit.span for edit in edits if not edit.replacement or edit.reason == "editor"]
        if not cuts:
            return self.of(sentence)
        spans = story.parsed(sentence).word_spans
        is_shown = np.ones(len(spans), bool)
        for cut in cuts:
            is_shown[bisect_left(spans, (cut.start,)) : bisect_left(spans, (cut.end,))] = False
        uses, origin = self.uses_in(sentence), story.word_arrays.starts[sentence]
        return distinct(self.used[uses[is_shown[self.firsts[uses] - origin] & is_shown[self.lasts[uses] - origin]]])
