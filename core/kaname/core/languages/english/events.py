"""The verbs and action nouns of an English sentence."""

from collections.abc import Iterator, Sequence

from kaname.core.languages.english.tags import COMMON_NOUNS, MAIN_VERBS
from kaname.core.languages.english.tokens import Token, tags_of
from kaname.core.languages.memo import Memo
from kaname.core.lexicon.tables import table

_AUXILIARIES = frozenset(["be", "have", "do", "accord"])
_VERB_OF = Memo[str, str](lambda noun: table("en-action-nouns").get(noun))


def find_events(tokens: Sequence[Token]) -> Iterator[tuple[str, str]]:
    """Each is spelled as a verb, so that "destruction" and "destroyed" are one term."""
    for token, tag in zip(tokens, tags_of(tokens), strict=True):
        verb = token.stem if tag in MAIN_VERBS else _VERB_OF[token.noun] if tag in COMMON_NOUNS else ""
        if verb and verb not in _AUXILIARIES:
            yield verb, verb


def event_stem(token: Token) -> str:
    return (token.tag in COMMON_NOUNS and _VERB_OF[token.noun]) or token.stem
