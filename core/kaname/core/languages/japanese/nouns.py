"""The nouns of a Japanese sentence, as the thesaurus lists them."""

import re
from collections.abc import Iterator, Sequence

from kaname.core.languages.japanese.tags import ADVERBIAL_NOUN, NAME, NOUN_ENDINGS, NOUN_SUFFIX, NOUNS, NUMBER, PREFIX
from kaname.core.languages.japanese.tokens import Token, tags_of
from kaname.core.languages.memo import Memo
from kaname.core.lexicon.tables import table

# A number takes its counter with it: 3人 is not about people, nor 6日 about days.
_RUN = re.compile(f"{NUMBER}+[{NOUN_ENDINGS}]?|([{PREFIX}{NOUNS}{ADVERBIAL_NOUN}{NOUN_ENDINGS}]+)")
_LONGEST_COMPOUND = 5
# Nouns by their grammar only.
_EMPTY = frozenset(
    "事 物 為 所 時 際 他 上 中 内 後 前 間 方 訳 筈 積り 通り 侭 等 頃 以上 以下 以外 以降 場合 一方".split()
)


def _entry(token: Token) -> str:
    """The lemma comes first, so that ねこ and 猫 are one word."""
    return token.lemma if table("ja-nouns").get(token.lemma) else token.base.lower()


def _compound(pieces: tuple[Token, ...]) -> str | None:
    """UniDic cuts 全日本空輸 and 法案 into pieces that mislead. The halves of 携帯電話 do not, and stay apart."""
    if all(len(token.surface) > 1 and token.tag != NAME for token in pieces):
        return None
    whole = "".join(token.surface for token in pieces).lower()
    return whole if table("ja-nouns").get(whole) else None


def _split(run: tuple[Token, ...]) -> tuple[tuple[int, int, str], ...]:
    found = []
    first = 0
    while first < len(run):
        for stop in range(min(len(run), first + _LONGEST_COMPOUND), first + 1, -1):
            if compound := _compound(run[first:stop]):
                found.append((first, stop, compound))
                break
        else:
            stop = first + 1
            if run[first].tag not in (PREFIX, NOUN_SUFFIX) and run[first].lemma not in _EMPTY:
                found.append((first, stop, _entry(run[first])))
        first = stop
    return tuple(found)


_SPLITS = Memo(_split)


def find_nouns(tokens: Sequence[Token]) -> Iterator[tuple[int, int, str]]:
    """Each noun's first token, the token after its last, and its lemma."""
    for run in _RUN.finditer(tags_of(tokens)):
        if run[1]:
            start = run.start()
            for first, stop, lemma in _SPLITS[tuple(tokens[start : run.end()])]:
                yield start + first, start + stop, lemma
