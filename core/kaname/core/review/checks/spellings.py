"""Names that the articles spell in two ways."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.base.messages import Notice
from kaname.core.languages.language import Language
from kaname.core.languages.words import Role, Word
from kaname.core.model.edits import Span
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import as_drafted
from kaname.core.review.plain_summary import PlainSummary


class _Uses(NamedTuple):
    sentences: set[int]
    # Which word it is of the first of them.
    first_word: int
    # The names that ever stand beside it.
    beside: set[int]


class _Names:
    def __init__(self, story: Story) -> None:
        self._words = words = story.word_arrays
        self._places = np.flatnonzero((words.roles == Role.NAME) & (words.rows < len(story)))
        self._stems = words.stems[self._places]
        spelled = list(words.stem_numbers)
        self.all = [str(spelled[stem]) for stem in np.unique(self._stems).tolist()]

    def uses(self, name: str) -> _Uses:
        words = self._words
        places = self._places[self._stems == words.stem_numbers[name]]
        beside = np.concatenate([places - 1, places + 1]) % len(words.stems)
        is_name = (words.roles[beside] == Role.NAME) & (words.rows[beside] == np.tile(words.rows[places], 2))
        first_word = int(places[0] - words.starts[words.rows[places[0]]])
        return _Uses(set(words.rows[places].tolist()), first_word, set(words.stems[beside[is_name]].tolist()))


def _in_other_characters(story: Story, sentence: int, word: Word, span: Span) -> Iterator[tuple[str, int]]:
    written, language = span.of(story.analysis(sentence).text), story.language(sentence)
    pattern = language.respellings(word.surface)
    mine = language.given_names(story.analysis(sentence).text, written) if pattern else frozenset()
    for article in story.counted if pattern else ():
        text = story.documents[article].text
        for found in (each for each in re.finditer(pattern or "", text) if each[0] != written):
            if not mine or mine & (theirs := language.given_names(text, found[0])) or not theirs:
                yield found[0], story.sentences_at(article, Span(*found.span()))[0]


def _as_another_word(story: Story, language: Language, name: str) -> tuple[str, int] | None:
    """Names that are only alike must share a neighbour. Different given names make two people of any two."""
    names = story.once(_Names)
    for other, is_certain in language.variants(name, names.all):
        mine, theirs = names.uses(name), names.uses(other)
        is_one = mine.beside & theirs.beside or (is_certain and not (mine.beside and theirs.beside))
        # Nobody spells a name in two ways within one sentence.
        if is_one and mine.sentences.isdisjoint(theirs.sentences):
            return story.words(min(theirs.sentences))[theirs.first_word].surface, min(theirs.sentences)
    return None


def two_spellings(summary: PlainSummary) -> Iterator[Flag]:
    story, seen = summary.story, set[str]()
    for sentence in summary.sourced:
        drafted, number = as_drafted(summary, sentence), sentence.number
        for word, span in zip(story.words(number), drafted.parsed.word_spans, strict=False):
            if word.role == Role.NAME and word.surface not in seen and drafted.shows_the_sense_of(span):
                seen.add(word.surface)
                others = chain(
                    _in_other_characters(story, number, word, span),
                    filter(None, [story.once(_as_another_word, drafted.language, word.stem)]),
                )
                for other, where in islice(others, 1):
                    seen.add(other)
                    message = Notice.of("two_spellings", words=span.of(drafted.source), other=other)
                    yield Flag("spelling", message, sentence, span, (story.place(where),))
