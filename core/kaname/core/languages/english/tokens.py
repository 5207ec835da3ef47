"""English tokens. Each starts with its word's most common tag, which its neighbours may then change."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from kaname.core.languages.english import tags
from kaname.core.languages.english.tagging import Tagger
from kaname.core.languages.folding import fold
from kaname.core.languages.memo import Memo
from kaname.core.languages.words import MARK_ROLES, Role
from kaname.core.lexicon.tables import small_table, table

TOKEN = re.compile(
    # The first choice is only a short cut to the commonest case.
    r"(?! )(?:[A-Za-z]++(?=[ ,]|$)"
    r"|(?:[A-Za-z]\.){2,}|\d+(?:[.,:]\d+)*[^\W\d_]*|[A-Za-z]+n['’]t|[^\W\d_]\w*(?:['’](?!(?:s|d|ll|re|ve|m)\b)\w+)?"
    r"|['’](?:s|d|ll|re|ve|m)\b|\S)"
)
_PENN_TAGS = {
    "NN": tags.NOUN,
    "NNS": tags.PLURAL_NOUN,
    **dict.fromkeys(["NNP", "NNPS"], tags.NAME),
    **dict.fromkeys(["VB", "VBP"], tags.BASE_FORM),
    "VBZ": tags.S_FORM,
    "VBD": tags.PAST_TENSE,
    "VBN": tags.PARTICIPLE,
    "VBG": tags.ING_FORM,
    "MD": tags.MODAL,
    **dict.fromkeys(["JJ", "JJR", "JJS"], tags.ADJECTIVE),
    **dict.fromkeys(["RB", "RBR", "RBS", "RP"], tags.ADVERB),
    **dict.fromkeys(["DT", "PDT", "PRP$"], tags.DETERMINER),
    "IN": tags.PREPOSITION,
    "TO": tags.TO,
    "CC": tags.CONJUNCTION,
    **dict.fromkeys(["PRP", "EX"], tags.PRONOUN),
    **dict.fromkeys(["WDT", "WP", "WP$", "WRB"], tags.WH_WORD),
    "CD": tags.NUMBER,
}
_FIXED_TAGS = {
    **dict.fromkeys("is are was were am has have had does do did 're 've 'm".split(), tags.BE_HAVE_DO),
    **dict.fromkeys(["'ll", "'d", "cannot"], tags.MODAL),
    "'s": tags.POSSESSIVE,
    ",": tags.COMMA,
}
_SUFFIXES = {
    "noun": (("s", ""), ("es", ""), ("ies", "y"), ("men", "man")),
    "verb": (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
}
_BY_ENDING = (
    ("ly", tags.ADVERB),
    ("ed", tags.PAST_TENSE),
    ("ing", tags.ING_FORM),
    ("ss", tags.NOUN),
    ("s", tags.PLURAL_NOUN),
    ("", tags.NOUN),
)
_IF_ALSO_A_VERB = {tags.NOUN: tags.LIKELY_NOUN, tags.PLURAL_NOUN: tags.LIKELY_PLURAL_NOUN}
_IF_ALSO_A_NOUN = {
    tags.BASE_FORM: tags.LIKELY_BASE_FORM,
    tags.S_FORM: tags.LIKELY_S_FORM,
    tags.ING_FORM: tags.LIKELY_ING_FORM,
}
_ROLES = {
    **dict.fromkeys(tags.COMMON_NOUNS, Role.NOUN),
    tags.NAME: Role.NAME,
    tags.NUMBER: Role.NUMBER,
    **dict.fromkeys(tags.MAIN_VERBS, Role.VERB),
    **dict.fromkeys(tags.ADJECTIVE + tags.ADVERB, Role.MODIFIER),
}
_ENDS_IN_S = tags.PLURAL_NOUN + tags.S_FORM
_INFLECTED_VERBS = tags.S_FORM + tags.PAST_FORMS + tags.ING_FORM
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


@dataclass(slots=True, eq=False)
class Token:
    """All uses of a word share one, so it is never changed. Slots are read much faster than a named tuple's fields."""

    tag: str
    # Lower-cased, with a straight apostrophe.
    word: str
    noun: str
    surface: str
    stem: str
    role: Role


def lemma_of(word: str, part_of_speech: str) -> str | None:
    """The dictionary form of an inflected word, by WordNet's exceptions and suffix rules."""
    known = table("en-nouns") if part_of_speech == "noun" else small_table("en-verb-share")
    if irregular := small_table(f"en-irregular-{part_of_speech}s").get(word):
        return irregular
    for old, new in _SUFFIXES[part_of_speech]:
        if word.endswith(old) and len(stem := word.removesuffix(old) + new) > 1 and known.get(stem):
            return stem
    return None


def _usual_tag(written: str, word: str) -> str:
    if word in _FIXED_TAGS:
        return _FIXED_TAGS[word]
    if word.endswith("n't"):
        return tags.BE_HAVE_DO
    if not word[0].isalpha():
        return tags.NUMBER if word[0].isdigit() else tags.OTHER
    lexicon = table("en-tags")
    is_acronym = written.isupper() and 1 < len(written) <= 4
    if penn := lexicon.get(written) or (not is_acronym and word != written and lexicon.get(word)):
        return _PENN_TAGS.get(penn.partition("|")[0], tags.OTHER)
    if written[0].isupper():
        return tags.NAME
    return next(tag for ending, tag in _BY_ENDING if word.endswith(ending))


def _token(written: str) -> Token:
    if not written.isascii():
        written = fold(written).replace("’", "'") or written
    word = written.lower()
    tag = _usual_tag(written, word)
    is_plural = tag in _ENDS_IN_S or (tag == tags.NAME and table("en-tags").get(word) == "NNS")
    noun = (is_plural and lemma_of(word, "noun")) or (word.replace(".", "") if tag == tags.NAME else word)
    stem = lemma_of(word, "verb") or word if tag in _INFLECTED_VERBS else noun
    role = _ROLES_BY_STEM.get(stem) or _ROLES.get(tag)
    if role is None:
        role = Role.FUNCTION if word[-1].isalnum() else MARK_ROLES.get(word, Role.MARK)
    if tag in _IF_ALSO_A_VERB and noun in small_table("en-verb-share"):
        tag = _IF_ALSO_A_VERB[tag]
    elif tag in _IF_ALSO_A_NOUN and table("en-nouns").get(noun):
        tag = _IF_ALSO_A_NOUN[tag]
    return Token(tag, word, noun, written, stem, role)


def _between_spaces(run: str) -> tuple[Token, ...]:
    if run.isascii() and run.isalpha():
        return (_token(run),)
    if run[-1] in ",." and run.isascii() and run[:-1].isalpha():
        return _BETWEEN_SPACES[run[:-1]] + _BETWEEN_SPACES[run[-1]]
    parts = TOKEN.findall(run)
    if parts == [run]:
        return (_token(run),)
    return tuple(chain.from_iterable(map(_BETWEEN_SPACES.__getitem__, parts)))


# No token spans a space, so the pattern need run only on what is new.
_BETWEEN_SPACES: Memo[str, tuple[Token, ...]] = Memo(_between_spaces)


def _retagged(change: tuple[Token, str]) -> Token:
    """The stem stays, so that "the injured men" still matches "were injured"."""
    token, tag = change
    return Token(tag, token.word, token.noun, token.surface, token.stem, _ROLES_BY_STEM.get(token.stem) or _ROLES[tag])


_RETAGGED = Memo(_retagged)


def tokenize(sentence: str) -> list[Token]:
    """Each token has the tag and the role that it has in this sentence."""
    tokens = list(chain.from_iterable(map(_BETWEEN_SPACES.__getitem__, sentence.split())))
    if len(tokens) > 1:
        words, stems = [token.word for token in tokens], [token.stem for token in tokens]
        for number, tag in Tagger(tags_of(tokens), words, stems).changes():
            tokens[number] = _RETAGGED[tokens[number], tag]
    return tokens


def tags_of(tokens: Sequence[Token]) -> str:
    """The `LIKELY_` ones remain where the context did not decide."""
    return "".join([token.tag for token in tokens])


def noun_numbers(tokens: Sequence[Token], in_context: str) -> list[int]:
    return [number for number, tag in enumerate(in_context) if tag in tags.NOUNS and len(tokens[number].noun) > 1]
