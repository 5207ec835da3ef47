"""Where a Japanese article was filed, 【東京５日共同】, and the words that lean on that place."""

import re
from collections.abc import Iterator
from itertools import takewhile

from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.tags import COMMON_NOUNS, NAME, NOUN_ENDINGS, PUNCTUATION, TOPIC_PARTICLE
from kaname.core.languages.japanese.tokens import Token, tokens_of
from kaname.core.lexicon.thesaurus import is_kind_of
from kaname.core.model.edits import Change

AGENCY = "共同|時事|ロイター|AFP|AP|UPI|聯合|CNN"
_BRACKET = re.compile(r"[【\[(](?P<inside>[^】\])]{2,30})[】\])]\s*(?:[-−―—]\s*)?(?=\S)")
# A date belongs to it only beside an agency, an office or a reporter. By itself it is the event's.
_PARTS = re.compile(
    rf"""(?P<place>[一-鿿々ァ-ー・、,]*?)[ ]?(?:(?:\d\d?月)?\d\d?日)?(?P<office>[支総]局|発)?[ =]?
    (?P<agency>(?:(?:{AGENCY})(?:通信|ニュース)?[ =・]?)*)
    (?:(?<=[ =局])(?P<reporter>[一-鿿々ぁ-んァ-ー・、, ]+?)(?:記者|特派員)?)?""",
    re.VERBOSE,
)
_KATAKANA = re.compile("[ァ-ー]+")
_HERE = re.compile(
    "当[地市町村県国]|現地|地元|ここ(?![数\\d])|(?<![共合])同(?P<kind>[市町村区県府都州省国島地日])"
    "|(?<![一-鿿ァ-ー])(?:首都(?![ァ-ー・])|[市町村県州島街都](?:[内民長はがのでにを]|当局|中心|街地|郊外|議会)|国内)"
)


def _is_place(words: str) -> bool:
    """UniDic does not know every foreign town, but it does know most katakana words that are none."""
    for part in re.split("[・、,]", words):
        tokens = tokens_of(part)
        is_unknown = bool(_KATAKANA.fullmatch(part)) and not is_kind_of("ja", part, "entity")
        is_a_name = bool(tokens) and tokens[0].tag == NAME
        if not (
            is_unknown or (is_a_name and all(each.tag == NAME or each.surface in "都府県市町村州島" for each in tokens))
        ):
            return False
    return True


def _is_person(words: str) -> bool:
    """UniDic cuts a name that it does not know into single characters."""
    tokens = tokens_of(words)
    return any(each.name_part for each in tokens) and all(each.tag == NAME or len(each.surface) == 1 for each in tokens)


def _parts(bracket: re.Match[str] | None) -> re.Match[str] | None:
    """None unless every word in the bracket is a dateline's."""
    parts = bracket and _PARTS.fullmatch(bracket["inside"])
    if not bracket or not parts or (parts["place"] and not _is_place(parts["place"])):
        return None
    if parts["reporter"] and not _is_person(parts["reporter"]):
        return None
    # (成田発) is said of a flight, and (東京=山田太郎) of an entrant.
    is_signed = parts["place"] and (parts["office"] or parts["reporter"])
    is_marked = bracket[0][0] != "(" or re.search("局|記者|特派員", bracket[0])
    return parts if parts["agency"] or (is_signed and is_marked) else None


def is_placed_by_its_dateline(sentence: PhrasedSentence) -> bool:
    bracket = _BRACKET.match(sentence.plain)
    parts = _parts(bracket)
    return bracket is not None and parts is not None and parts["place"] not in sentence.plain[bracket.end() :]


def _opens_with_a_place(tokens: list[Token]) -> bool:
    """Or with anything else that one can be in. The last character of a compound says what it is: 港町."""
    phrase = takewhile(
        lambda token: token.tag not in TOPIC_PARTICLE + PUNCTUATION and token.surface not in "がをでに", tokens
    )
    return any(
        is_kind_of("ja", noun, "object", "group", "sea", "stream", "lake", senses=9)
        for token in phrase
        if token.tag in COMMON_NOUNS + NOUN_ENDINGS and not is_kind_of("ja", token.base, "period")
        for noun in (token.base, token.base[-1])
    )


def points_at_a_place(sentence: PhrasedSentence) -> bool:
    plain, tokens = sentence.plain, sentence.tokens
    start = bracket.end() if (bracket := _BRACKET.match(plain)) else 0
    # 同市 needs no dateline if the sentence has named a 市.
    if any(not (each["kind"] and each["kind"] in plain[start : each.start()]) for each in _HERE.finditer(plain, start)):
        return True
    return any(_opens_with_a_place(tokens[n + 1 : n + 7]) for n, token in enumerate(tokens) if token.surface == "この")


def dateline(sentence: PhrasedSentence) -> Iterator[Change]:
    bracket = _BRACKET.match(sentence.plain)
    if bracket and _parts(bracket) and not (is_placed_by_its_dateline(sentence) and points_at_a_place(sentence)):
        yield Change(sentence.where(bracket), "dateline")
