"""Names that the articles spell in two ways."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.base.messages import Notice
from kaname.core.languages.language import Language
from kaname.core.languages.words import Role, Word
from kaname.core.model.edits import Span
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import as_drafted
from kaname.core.review.plain_summary import PlainSummary


class _Names:
    """Each is known by its stem."""

    def __init__(self, story: Story) -> None:
        self._words = words = story.word_arrays
        places = np.flatnonzero((words.roles == Role.NAME) & (words.rows < len(story)))
        spelled, stems = list(words.stem_numbers), words.stems[places]
        self._places, self._stems = places, stems
        # For each name, those that ever stand beside it.
        self.beside: dict[str, set[str]] = {str(spelled[stem]): set() for stem in np.unique(stems).tolist()}
        pairs = np.flatnonzero((np.diff(places) == 1) & (np.diff(words.rows[places]) == 0))
        for first, second in set(zip(stems[pairs].tolist(), stems[pairs + 1].tolist(), strict=True)):
            self.beside[str(spelled[first])].add(str(spelled[second]))
            self.beside[str(spelled[second])].add(str(spelled[first]))
        self._lone = [name for name, others in self.beside.items() if not others]

    def candidates(self, name: str) -> Iterable[str]:
        """Different neighbours, such as given names, make two people of any two."""
        if not self.beside[name]:
            return self.beside
        sharing = {other for neighbour in self.beside[name] for other in self.beside[neighbour]}
        return [*sorted(sharing), *self._lone]

    def uses(self, name: str) -> tuple[set[int], int]:
        """The sentences that have it, and which word it is of the first of them."""
        words = self._words
        places = self._places[self._stems == words.stem_numbers[name]]
        return set(words.rows[places].tolist()), int(places[0] - words.starts[words.rows[places[0]]])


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
    """Names that are only alike must share a neighbour."""
    names = story.once(_Names)
    for other, is_certain in language.variants(name, names.candidates(name)) if name in names.beside else ():
        if is_certain or names.beside[name] & names.beside[other]:
            (mine, _), (theirs, first_word) = names.uses(name), names.uses(other)
            # Nobody spells a name in two ways within one sentence.
            if mine.isdisjoint(theirs):
                return story.words(min(theirs))[first_word].surface, min(theirs)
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
