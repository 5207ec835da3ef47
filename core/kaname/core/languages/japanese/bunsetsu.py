"""Bunsetsu: a content word, or a compound, with the particles and auxiliaries that follow it."""

import re
from itertools import accumulate

from kaname.core.languages.japanese.tags import (
    ADJECTIVES,
    ADNOMINAL,
    ADVERB,
    ADVERBIAL_NOUN,
    ARGUMENT_PARTICLES,
    AUXILIARY,
    CASE_PARTICLE,
    CLOSING_BRACKET,
    COMMA,
    COMMON_NOUNS,
    CONJUNCTIVE_PARTICLE,
    FULL_STOP,
    HELPING_ADJECTIVE,
    HELPING_VERB,
    NA_ADJECTIVE,
    NAME,
    NOMINALS,
    NOUN_SUFFIX,
    NUMBER,
    OPENING_BRACKET,
    OTHER_SUFFIX,
    PARTICLES,
    PREFIX,
    PUNCTUATION,
    SYMBOL,
    TOPIC_PARTICLE,
    VERB,
    VERBS,
)
from kaname.core.languages.japanese.tokens import Token, tags_of

_PLACE_SUFFIXES = ("都", "道", "府", "県", "市", "区", "郡", "町", "村", "州")
_FOLLOWERS = AUXILIARY + PARTICLES + NOUN_SUFFIX + OTHER_SUFFIX + PUNCTUATION + CLOSING_BRACKET
_LEADERS = OPENING_BRACKET + PREFIX
# These may stand within a compound: 3.5, 日本・中国.
_INNER_MARKS = SYMBOL + FULL_STOP
_BEFORE_A_LIGHT_VERB = NOMINALS + ADVERB + CLOSING_BRACKET
# 高くない, 問題ない.
_NEGATED_DIRECTLY = ADJECTIVES + COMMON_NOUNS + NA_ADJECTIVE
# Verbs and nouns that have worn down to particles and endings. Matched on surfaces with | between them.
_FUNCTION_PHRASE = re.compile(
    r"""(?<=\|)(?:
        に\|(?:つい\|て|つき|おい\|て|おけ\|る|よっ\|て|より|よる|よれ\|ば|対し|対する|関し|関する|とっ\|て
              |わたっ\|て|わたり|わたる|あたっ\|て|あたり|際し|も\|かかわら|すぎ|過ぎ|違い\|な.)
      | と\|(?:いう(?!\|[。かん])|いっ\|た|し\|て(?!\|[いお]))
      | を\|(?:はじめ|通じ\|て)
      | (?:する|た)\|(?:ため\|[にの]|際\|に|うえ\|で|上\|で)
      | か\|も\|しれ
      | (?:ば|と|て\|は)\|(?:なら|なり|いけ)(?=\|(?:な|ず|ま|ぬ))
      | こと\|(?:が|も|は)\|(?:でき|出来|あ[るっり])[^|]*
      | こと\|(?:に|と)\|(?:な[るっり]|し|する)
      | (?:わけ|訳)\|(?:に\|は\|いか|で\|は\|な[^|]+)
      | ざる\|を\|[得え]
    )(?=\|)""",
    re.VERBOSE,
)


def _in_function_phrases(tokens: list[Token]) -> set[int]:
    starts = accumulate((len(token.surface) + 1 for token in tokens), initial=1)
    numbers = {start: number for number, start in enumerate(starts)}
    joined = "|" + "".join(token.surface.replace("|", "/") + "|" for token in tokens)
    return {
        number
        for found in _FUNCTION_PHRASE.finditer(joined)
        for number in range(numbers[found.start()], numbers[found.end() + 1])
    }


def _continues(tokens: list[Token], tags: str, number: int) -> bool:
    """Whether the token belongs to the bunsetsu of the one before it."""
    token, previous = tokens[number], tokens[number - 1]
    tag, before = token.tag, previous.tag
    if token.lemma == "様" and tag == AUXILIARY:
        return before not in (CASE_PARTICLE, ADNOMINAL)
    if before in _LEADERS or tag in _FOLLOWERS:
        return True
    if tag == NAME and previous.surface in _PLACE_SUFFIXES:
        return False
    if before == COMMA:
        return previous.surface == "," and tag == NUMBER and tags[number - 2 : number - 1] == NUMBER
    if tag == SYMBOL:
        return before not in ARGUMENT_PARTICLES
    if before in _INNER_MARKS:
        return tag in NOMINALS and (number == 1 or tags[number - 2] in NOMINALS + _INNER_MARKS)
    if tag in NOMINALS:
        # 今年 and 当時 are adverbs before another noun, but not before a number: 午後3時.
        is_adverb = before == ADVERBIAL_NOUN and tag != NUMBER and tags[number - 2 : number - 1] not in tuple(NOMINALS)
        return before in NOMINALS and not is_adverb
    after_copula = previous.surface == "で" or (before == TOPIC_PARTICLE and tokens[number - 2].surface == "で")
    if tag == HELPING_VERB:
        if before in _BEFORE_A_LIGHT_VERB:
            return token.lemma in ("為る", "出来る", "致す", "下さる", "頂く") and before != ADVERBIAL_NOUN
        if after_copula and token.lemma in ("有る", "御座る"):
            return True
        return (before == CONJUNCTIVE_PARTICLE and previous.surface in ("て", "で", "つつ")) or _is_stem(previous)
    if tag == VERB:
        return _is_stem(previous)
    if tag == HELPING_ADJECTIVE:
        if token.lemma == "無い":
            return after_copula or before in _NEGATED_DIRECTLY or (before == AUXILIARY and previous.form == "連用形")
        return previous.surface == "て"
    return False


def _is_stem(token: Token) -> bool:
    return token.tag in VERBS and token.form == "連用形"


def bunsetsu_starts(tokens: list[Token]) -> list[int]:
    """The number of each bunsetsu's first token."""
    tags = tags_of(tokens)
    worn_down = _in_function_phrases(tokens)
    return [
        number
        for number in range(len(tokens))
        if number == 0 or not (number in worn_down or _continues(tokens, tags, number))
    ]
