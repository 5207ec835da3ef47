"""An English sentence's tokens with their places, and the little grammar that safe cuts need."""

import re
from bisect import bisect_left

from kaname.core.languages.english.tags import (
    ADVERB,
    BASE_FORMS,
    COMMA,
    DETERMINER,
    ENCLOSED,
    FINITE_VERBS,
    LIKELY_BASE_FORM,
    LIKELY_NOUN,
    NOUN_PHRASE_OPENERS,
    NOUNS,
    NUMBER,
    PARTICIPLE,
    PAST_FORMS,
    PLURAL_SUBJECTS,
    WH_WORD,
)
from kaname.core.languages.english.tokens import TOKEN, Token, tags_of, tokenize
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.sentence_text import HIDDEN, lazy, spans_of
from kaname.core.model.edits import Span

_FINITE_VERB = re.compile(
    f"""[{FINITE_VERBS}]
      | ^ {PARTICIPLE}  # Where a verb is looked for: after an aside.
      | (?<=[{PLURAL_SUBJECTS}]) [{BASE_FORMS}]  # they say
      | (?<=[{NOUNS}]) [{LIKELY_NOUN}{LIKELY_BASE_FORM}] (?={DETERMINER})  # banks fund the
    """,
    re.VERBOSE,
)
_NOUN_PHRASE = re.compile(f"{ADVERB}?[{NOUN_PHRASE_OPENERS}]")


class TaggedSentence(ParsedSentence):
    @lazy
    def tokens(self) -> list[Token]:
        return list(self._given_words) or tokenize(self.span.of(self.text))

    @lazy
    def _places(self) -> list[tuple[int, int]]:
        # No token's pattern looks behind its start, so the sentence need not be cut out.
        return list(map(re.Match.span, TOKEN.finditer(self.text, *self.span)))

    @lazy
    def word_spans(self) -> list[Span]:
        return spans_of(self._places)

    @lazy
    def tags(self) -> str:
        return tags_of(self.tokens)

    @lazy
    def outer_tags(self) -> str:
        """The same, with `ENCLOSED` for every token of a bracket or a quotation."""
        if HIDDEN not in self.bare:
            return self.tags
        bare, origin, places = self.bare, self.span.start, zip(self._places, self.tags, strict=True)
        return "".join([ENCLOSED if bare[start - origin] == HIDDEN else tag for (start, _), tag in places])

    @lazy
    def is_balanced(self) -> bool:
        return not self.paired[1]

    def stretch(self, first: int, stop: int) -> Span:
        return Span(self._places[first][0], self._places[stop - 1][1])

    def word_at(self, offset: int) -> int:
        """The number of the first token from this offset in the sentence on."""
        return bisect_left(self._places, (self.span.start + offset,))

    def wording(self, first: int, stop: int) -> str:
        return self.stretch(first, stop).of(self.text) if first < stop else ""

    def outer_wording(self, first: int, stop: int) -> str:
        return " ".join(self.tokens[n].word for n in range(first, stop) if self.outer_tags[n] != ENCLOSED)

    def finite_verb(self, first: int, stop: int) -> int | None:
        for found in _FINITE_VERB.finditer(self.outer_tags[first:stop]):
            number = first + found.start()
            is_passive = found[0] in PAST_FORMS and number + 1 < stop and self.tokens[number + 1].word == "by"
            if not is_passive:
                return number
        return None

    def is_past(self, verb: int) -> bool:
        return self.tags[verb] in PAST_FORMS or self.tokens[verb].word in ("was", "were", "had", "did")

    def opens_clause(self, first: int) -> bool:
        """Whether a subject starts here and reaches its verb, with at most one aside between them."""
        tags, stop = self.outer_tags, len(self.tokens)
        if not _NOUN_PHRASE.match(tags, first):
            return False
        commas = [
            first + found.start() for found in re.finditer(COMMA, tags[first:]) if self.divides(first + found.start())
        ]
        subject_end = commas[0] if commas else stop
        verb = self.finite_verb(first, subject_end)
        if verb is not None:
            return verb > first and WH_WORD not in tags[first:verb]
        return len(commas) > 1 and self.finite_verb(commas[1] + 1, min(commas[1] + 2, stop)) is not None

    def divides(self, comma: int) -> bool:
        """False for the commas within "Airways Co., Ltd." and "May 1, 2024"."""
        following = self.tokens[comma + 1].word if comma + 1 < len(self.tokens) else ""
        is_year = len(following) == 4 and following.isdigit() and self.tags[comma - 1] == NUMBER
        return not is_year and following not in ("ltd", "inc", "jr", "sr", "llc", "co")
