"""A sentence as a row of phrases: bunsetsu, with each bracket and what it holds kept in one."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from kaname.core.languages.brackets import is_quoted, pair
from kaname.core.languages.folding import fold_with_origins
from kaname.core.languages.japanese.bunsetsu import bunsetsu_starts
from kaname.core.languages.japanese.tags import (
    ADVERBIAL_NOUN,
    CASE_PARTICLE,
    CLOSING_BRACKET,
    COMMA,
    INFLECTED,
    NOUN_ENDINGS,
    NOUNS,
    NUMBER,
    OTHER_PARTICLE,
    PRONOUN,
    PUNCTUATION,
    TOPIC_PARTICLE,
)
from kaname.core.languages.japanese.tokens import Token, tags_of, tokens_of
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.sentence_text import lazy, spans_of
from kaname.core.model.edits import Span

_HEADS = NOUNS + NOUN_ENDINGS + PRONOUN + CLOSING_BRACKET
_TOPIC = re.compile(f"[{_HEADS}]{TOPIC_PARTICLE}{COMMA}?$")
# 今年は only sets the time, where 今年が is a subject.
_SUBJECT = re.compile(f"[{_HEADS}{ADVERBIAL_NOUN}{NUMBER}{OTHER_PARTICLE}]{CASE_PARTICLE}{COMMA}?$")
_INFLECTED = re.compile(f"(?<!{CASE_PARTICLE})[{INFLECTED}]")


@dataclass(slots=True)
class Phrase:
    span: Span
    tokens: list[Token]
    # The same without what stands inside brackets.
    outer: list[Token]
    text: str
    tags: str
    # The last token that is no punctuation.
    ending: Token

    @property
    def is_topic(self) -> bool:
        return self.ending.surface == "は" and bool(_TOPIC.search(self.tags))

    @property
    def is_subject(self) -> bool:
        return self.is_topic or (self.ending.surface == "が" and bool(_SUBJECT.search(self.tags)))

    @property
    def is_predicate(self) -> bool:
        return bool(_INFLECTED.search(self.tags))

    def has_case(self, particle: str) -> bool:
        return self.ending.tag == CASE_PARTICLE and self.ending.surface == particle


def wording(phrases: Iterable[Phrase]) -> str:
    return "".join(phrase.text for phrase in phrases)


def spelled(phrases: Iterable[Phrase]) -> str:
    """With what stands inside brackets."""
    return "".join(token.surface for phrase in phrases for token in phrase.tokens)


class PhrasedSentence(ParsedSentence):
    @lazy
    def _folded(self) -> tuple[str, Sequence[int]]:
        return fold_with_origins(self.span.of(self.text), self.span.start)

    @lazy
    def tokens(self) -> list[Token]:
        folded, origins = self._folded
        # Folded a character at a time, it may differ from the text that `tokenize` saw.
        return list(self._given_words) if self._given_words and isinstance(origins, range) else tokens_of(folded)

    @lazy
    def _starts(self) -> list[int]:
        folded, surfaces = self._folded[0], [token.surface for token in self.tokens]
        starts = list(accumulate(map(len, surfaces), initial=0))
        if starts.pop() == len(folded):
            return starts
        # The tokens leave out white space.
        position = 0
        for number, surface in enumerate(surfaces):
            starts[number] = folded.index(surface, position)
            position = starts[number] + len(surface)
        return starts

    @lazy
    def word_spans(self) -> list[Span]:
        origins, places = self._folded[1], zip(self._starts, self.tokens, strict=True)
        return spans_of([(origins[start], origins[start + len(token.surface)]) for start, token in places])

    def start_of(self, word: int) -> int:
        """For a rule that needs too few of the `word_spans` to wait for them all."""
        return self._folded[1][self._starts[word]]

    def end_of(self, word: int) -> int:
        return self._folded[1][self._starts[word] + len(self.tokens[word].surface)]

    @lazy
    def _pairs(self) -> tuple[list[Span], list[int]]:
        return self.paired if self._folded[0] == self.plain else pair(self._folded[0])

    @property
    def is_balanced(self) -> bool:
        """With a bracket left open, nothing can be told about what belongs to what."""
        return not self._pairs[1]

    @lazy
    def phrases(self) -> list[Phrase]:
        tokens, starts = self.tokens, self._starts
        inside: set[int] = set()
        attached = set()
        for bracket in self._pairs[0]:
            opener, closer = bisect_left(starts, bracket.start), bisect_left(starts, bracket.end) - 1
            inside.update(range(opener + 1, closer))
            attached.add(closer)
            # An aside belongs to the word before it: 22日(日本時間)も.
            if not is_quoted(self._folded[0], bracket):
                attached.add(opener)
        firsts = [n for n in bunsetsu_starts(tokens) if n == 0 or (n not in inside and n not in attached)]
        phrases = []
        for first, stop in pairwise([*firsts, len(tokens)]):
            outer = [tokens[number] for number in range(first, stop) if number not in inside]
            span = Span(self.start_of(first), self.start_of(stop) if stop < len(tokens) else self.span.end)
            text, tags = "".join([token.surface for token in outer]), tags_of(outer)
            ending = outer[max(len(tags.rstrip(PUNCTUATION)) - 1, 0)]
            phrases.append(Phrase(span, tokens[first:stop], outer, text, tags, ending))
        return phrases
