"""Bunsetsu: a content word, or a compound, with the particles and auxiliaries that follow it."""

import re
from itertools import accumulate

from kaname.core.languages.japanese.tokens import Token, tags_of

_NOMINAL = "nvdp#cxfjz"
_PLACE_SUFFIXES = ("都", "道", "府", "県", "市", "区", "郡", "町", "村", "州")
_FOLLOWERS = "aktsexz,.)"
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
    if token.lemma == "様" and tag == "a":
        return before not in "kR"
    if before in "(f" or tag in _FOLLOWERS:
        return True
    if tag == "p" and previous.surface in _PLACE_SUFFIXES:
        return False
    if before == ",":
        return previous.surface == "," and tag == "#" and tags[number - 2 : number - 1] == "#"
    if tag == "-":
        return before not in "kt"
    if before in "-.":
        return tag in _NOMINAL and (number == 1 or tags[number - 2] in _NOMINAL + "-.")
    if tag in _NOMINAL:
        # 今年 and 当時 are adverbs before another noun, but not before a number: 午後3時.
        is_adverb = before == "d" and tag != "#" and tags[number - 2 : number - 1] not in tuple(_NOMINAL)
        return before in _NOMINAL and not is_adverb
    after_copula = previous.surface == "で" or (before == "t" and tokens[number - 2].surface == "で")
    if tag == "W":
        if before in _NOMINAL + "r)":
            return token.lemma in ("為る", "出来る", "致す", "下さる", "頂く") and before != "d"
        if after_copula and token.lemma in ("有る", "御座る"):
            return True
        return (before == "s" and previous.surface in ("て", "で", "つつ")) or _is_stem(previous)
    if tag == "V":
        return _is_stem(previous)
    if tag == "B":
        if token.lemma == "無い":
            return after_copula or before in "ABnvj" or (before == "a" and previous.form == "連用形")
        return previous.surface == "て"
    return False


def _is_stem(token: Token) -> bool:
    return token.tag in "VW" and token.form == "連用形"


def bunsetsu_starts(tokens: list[Token]) -> list[int]:
    """The number of each bunsetsu's first token."""
    tags = tags_of(tokens)
    worn_down = _in_function_phrases(tokens)
    return [
        number
        for number in range(len(tokens))
        if number == 0 or not (number in worn_down or _continues(tokens, tags, number))
    ]
