"""The verbs and action nouns of a Japanese sentence."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from kaname.core.languages.japanese.tags import CONJUNCTIVE_PARTICLE, HELPING_VERB, VERBAL_NOUN, VERBS
from kaname.core.languages.japanese.tokens import Token

# These tell of no event: they stand for "be" or "do", or have worn down to particles.
_EMPTY = frozenset("為る 有る 居る 成る 出来る 因る 依る 拠る つく 就く 於く 関する 対する 致す 御座る".split())


def _is_auxiliary(token: Token, previous: Token) -> bool:
    is_helping = token.tag == HELPING_VERB and previous.tag in VERBS + CONJUNCTIVE_PARTICLE
    return is_helping or (token.base == "いう" and previous.surface == "と")


def find_events(tokens: Sequence[Token]) -> Iterator[tuple[str, str]]:
    """発表 and 発表する are one term, and so are わかる and 分かる."""
    for previous, token in pairwise([*tokens[-1:], *tokens]):
        is_verb = token.tag in VERBS and token.lemma not in _EMPTY and not _is_auxiliary(token, previous)
        if is_verb or token.tag == VERBAL_NOUN:
            yield token.lemma, token.base
