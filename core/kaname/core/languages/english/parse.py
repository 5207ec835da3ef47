"""An English sentence's tokens with their places, and the little grammar that safe cuts need."""

import re
from typing import NamedTuple

from kaname.core.edits import Edit, Span
from kaname.core.languages.brackets import overwritten, pair
from kaname.core.languages.english.tokens import TOKEN, Token, tags_of, tokenize

# A participle straight after a noun is taken for a past tense: the lexicon lists only the commoner of the two.
_FINITE_VERB = re.compile("[xmdzZ]|(?:(?<=[nspuNS#])|(?<=[nspuNS]r)|^)e|(?<=[suS])[vV]|(?<=[nspNS])[NV](?=t)")
_SAME_IN_THE_PAST = frozenset("burst cut hit hurt let put quit set shut split spread".split())
_NOUN_PHRASE = re.compile("r?[tjnspuNS#]")


class Parse(NamedTuple):
    text: str
    tokens: list[Token]
    spans: list[Span]
    tags: str
    # The same, with `q` for every token of a bracket or a quotation.
    outer_tags: str
    brackets: list[Span]
    is_balanced: bool

    def span(self, first: int, stop: int) -> Span:
        return Span(self.spans[first].start, self.spans[stop - 1].end)

    def wording(self, first: int, stop: int) -> str:
        return self.span(first, stop).of(self.text) if first < stop else ""

    def outer_wording(self, first: int, stop: int) -> str:
        return " ".join(self.tokens[n].word for n in range(first, stop) if self.outer_tags[n] != "q")

    def finite_verb(self, first: int, stop: int) -> int | None:
        for found in _FINITE_VERB.finditer(self.outer_tags[first:stop]):
            number = first + found.start()
            is_passive = found[0] in "de" and number + 1 < stop and self.tokens[number + 1].word == "by"
            if not is_passive:
                return number
        return None

    def is_past(self, verb: int) -> bool:
        return self.tags[verb] in "de" or self.tokens[verb].word in ("was", "were", "had", "did")

    def opens_clause(self, first: int) -> bool:
        """Whether a subject starts here and reaches its verb, with at most one aside between them."""
        tags, stop = self.outer_tags, len(self.tokens)
        if not _NOUN_PHRASE.match(tags, first):
            return False
        commas = [
            first + found.start() for found in re.finditer(",", tags[first:]) if self.divides(first + found.start())
        ]
        subject_end = commas[0] if commas else stop
        verb = self.finite_verb(first, subject_end)
        if verb is not None:
            return verb > first and "w" not in tags[first:verb]
        return len(commas) > 1 and self.finite_verb(commas[1] + 1, min(commas[1] + 2, stop)) is not None

    def divides(self, comma: int) -> bool:
        """False for the commas within "Airways Co., Ltd." and "May 1, 2024"."""
        following = self.tokens[comma + 1].word if comma + 1 < len(self.tokens) else ""
        is_year = len(following) == 4 and following.isdigit() and self.tags[comma - 1] == "#"
        return not is_year and following not in ("ltd", "inc", "jr", "sr", "llc", "co")

    def capital(self, number: int) -> tuple[Edit, ...]:
        """The repair that lets this token open the sentence. "iPhone" needs none."""
        start = self.spans[number].start
        written = self.spans[number].of(self.text)
        return (
            (Edit(start, start + 1, written[0].upper(), "repair"),)
            if written.islower() and written[0].isalpha()
            else ()
        )


def parse(text: str, sentence: Span) -> Parse:
    written = sentence.of(text)
    tokens = tokenize(written)
    places = [found.span() for found in TOKEN.finditer(written)]
    pairs, strays = pair(written)
    hidden = overwritten(written, pairs, "\0")
    tags = tags_of(tokens)
    # After a singular subject, "burst" or "cut" can only be a past tense.
    tags = "".join(
        "d" if token.word in _SAME_IN_THE_PAST and before in "npN" and after in "tnNsS#r" else tag
        for token, before, tag, after in zip(tokens, f".{tags}", tags, f"{tags[1:]}.", strict=False)
    )
    outer = "".join("q" if hidden[start] == "\0" else tag for (start, _), tag in zip(places, tags, strict=True))
    spans, brackets = ([Span(sentence.start + a, sentence.start + b) for a, b in each] for each in (places, pairs))
    return Parse(text, tokens, spans, tags, outer, brackets, is_balanced=not strays)
