"""English tokens, each with a one-letter tag, so that grammar rules can be patterns over a string.

    n noun        s plural noun     p name        v verb, base form   z verb in -s      d past tense
    e participle  g verb in -ing    x finite be, have or do           m modal           j adjective
    r adverb      t determiner      i preposition or subordinator     o "to"            c and, or, but
    u pronoun     w wh-word         # number      ' possessive        , comma           . anything else

A word starts with its most common tag. A capital N, S, V, Z or G marks one that can be either noun or verb,
until its neighbours decide.
"""

import re
from collections.abc import Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from kaname.core.languages.folding import fold
from kaname.core.languages.memo import Memo
from kaname.core.languages.words import MARK_ROLES, Role
from kaname.core.lexicon.tables import table

TOKEN = re.compile(
    r"(?:[A-Za-z]\.){2,}|\d+(?:[.,:]\d+)*[^\W\d_]*|[A-Za-z]+n['’]t|[^\W\d_]\w*(?:['’](?!(?:s|d|ll|re|ve|m)\b)\w+)?"
    r"|['’](?:s|d|ll|re|ve|m)\b|\S"
)
_PENN_TAGS = {
    "NN": "n", "NNS": "s", "NNP": "p", "NNPS": "p", "VB": "v", "VBP": "v", "VBZ": "z", "VBD": "d", "VBN": "e",
    "VBG": "g", "MD": "m", "JJ": "j", "JJR": "j", "JJS": "j", "RB": "r", "RBR": "r", "RBS": "r", "RP": "r",
    "DT": "t", "PDT": "t", "PRP$": "t", "IN": "i", "TO": "o", "CC": "c", "PRP": "u", "EX": "u", "WDT": "w",
    "WP": "w", "WP$": "w", "WRB": "w", "CD": "#",
}  # fmt: skip
_FIXED_TAGS = {
    **dict.fromkeys("is are was were am has have had does do did 're 've 'm".split(), "x"),
    **dict.fromkeys(["'ll", "'d", "cannot"], "m"),
    "'s": "'",
    ",": ",",
}
_SUFFIXES = {
    "noun": (("s", ""), ("es", ""), ("ies", "y"), ("men", "man")),
    "verb": (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
}
_BY_ENDING = (("ly", "r"), ("ed", "d"), ("ing", "g"), ("ss", "n"), ("s", "s"), ("", "n"))
_IN_THE_OTHER_ROLE = re.compile(
    """(?=[NSVZG])(?:
        (?<=[tj'])[VZG] | (?<=i)[VZ]                                    # the increase, of talks
      | (?:(?<=[mu])|(?<=mr))[NS] | (?<=o)N(?=[tu]) | (?<=[npN])S(?=[tu])   # will strike, to fund the
    )""",
    re.VERBOSE,
)
_OTHER_ROLE = {"V": "n", "Z": "s", "G": "n", "N": "v", "S": "z"}
_ROLES = {
    **dict.fromkeys("ns", Role.NOUN),
    "p": Role.NAME,
    "#": Role.NUMBER,
    **dict.fromkeys("vzdeg", Role.VERB),
    **dict.fromkeys("jr", Role.MODIFIER),
}
_ROLES_BY_STEM = {
    **dict.fromkeys(
        """monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow tonight morning afternoon
        evening a.m. p.m. utc gmt now""".split(),
        Role.TIME,
    ),
    **dict.fromkeys(
        """say tell add quote comment speak accord reporter spokesman spokeswoman spokesperson statement
        interview""".split(),
        Role.REPORTING,
    ),
    **dict.fromkeys(
        "be have do not also very just so such more most other same then here too as".split(), Role.FUNCTION
    ),
}


class Token(NamedTuple):
    tag: str
    # Lower-cased, with a straight apostrophe.
    word: str
    noun: str
    surface: str
    stem: str
    role: Role


def lemma_of(word: str, part_of_speech: str) -> str | None:
    """The dictionary form of an inflected word, by WordNet's exceptions and suffix rules."""
    known = table("en-nouns" if part_of_speech == "noun" else "en-verb-share")
    if irregular := table(f"en-irregular-{part_of_speech}s").get(word):
        return irregular
    stems = (word.removesuffix(old) + new for old, new in _SUFFIXES[part_of_speech] if word.endswith(old))
    return next((stem for stem in stems if len(stem) > 1 and known.get(stem)), None)


def _usual_tag(written: str, word: str) -> str:
    if word in _FIXED_TAGS:
        return _FIXED_TAGS[word]
    if word.endswith("n't"):
        return "x"
    if not word[0].isalpha():
        return "#" if word[0].isdigit() else "."
    tags = table("en-tags")
    is_acronym = written.isupper() and 1 < len(written) <= 4
    if penn := tags.get(written) or (not is_acronym and tags.get(word)):
        return _PENN_TAGS.get(penn.partition("|")[0], ".")
    return "p" if written[0].isupper() else next(tag for ending, tag in _BY_ENDING if word.endswith(ending))


def _token(written: str) -> Token:
    written = fold(written).replace("’", "'") or written
    word = written.lower()
    tag = _usual_tag(written, word)
    is_plural = tag in "sz" or (tag == "p" and table("en-tags").get(word) == "NNS")
    noun = (is_plural and lemma_of(word, "noun")) or (word.replace(".", "") if tag == "p" else word)
    stem = lemma_of(word, "verb") or word if tag in "zdeg" else noun
    other = Role.FUNCTION if word[-1].isalnum() else MARK_ROLES.get(word, Role.MARK)
    role = _ROLES_BY_STEM.get(stem) or _ROLES.get(tag, other)
    if (tag in "ns" and table("en-verb-share").get(noun)) or (tag in "vzg" and table("en-nouns").get(noun)):
        tag = tag.upper()
    return Token(tag, word, noun, written, stem, role)


_TOKENS = Memo(_token)
# No token spans a space, so the pattern need run only on what is new.
_BETWEEN_SPACES = Memo[str, tuple[Token, ...]](lambda run: tuple(map(_TOKENS.__getitem__, TOKEN.findall(run))))


def tokenize(sentence: str) -> list[Token]:
    return list(chain.from_iterable(map(_BETWEEN_SPACES.__getitem__, sentence.split())))


def tags_of(tokens: Sequence[Token]) -> str:
    """The tags in context. Capitals remain where the context did not decide."""
    return _IN_THE_OTHER_ROLE.sub(lambda found: _OTHER_ROLE[found[0]], "".join(map(attrgetter("tag"), tokens)))


def noun_numbers(tokens: Sequence[Token], tags: str) -> list[int]:
    return [number for number, tag in enumerate(tags) if tag in "nspNS" and len(tokens[number].noun) > 1]
