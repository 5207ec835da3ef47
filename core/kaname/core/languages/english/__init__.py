"""English: the functions of `Language`, on sentencex, a tagging lexicon and WordNet."""

from kaname.core.edits import Span
from kaname.core.languages.english.clauses import clauses
from kaname.core.languages.english.cues import is_fragment, looks_english, points_back, qualifiers
from kaname.core.languages.english.parse import parse
from kaname.core.languages.english.quotations import quotations
from kaname.core.languages.english.sentences import sentences
from kaname.core.languages.english.tokens import Token, tags_of, tokenize
from kaname.core.languages.structure import Structure, Term

__all__ = [
    "CODE",
    "SPACE",
    "is_fragment",
    "looks_english",
    "nouns",
    "points_back",
    "qualifiers",
    "sentences",
    "structure",
]

CODE = "en"
SPACE = " "


def _noun_numbers(tokens: list[Token], tags: str) -> list[int]:
    return [number for number, tag in enumerate(tags) if tag in "nspNS" and len(tokens[number].noun) > 1]


def nouns(sentence: str) -> tuple[str, ...]:
    tokens = tokenize(sentence)
    return tuple([tokens[number].noun for number in _noun_numbers(tokens, tags_of(tokens))])


def structure(text: str, sentence: Span) -> Structure:
    parsed = parse(text, sentence)
    terms = (Term(parsed.spans[n], parsed.tokens[n].noun) for n in _noun_numbers(parsed.tokens, parsed.tags))
    return Structure(tuple(terms), clauses(parsed), quotations(parsed))
