"""UniDic's tokens, each with a one-letter tag, so that grammar rules can be patterns over a string.

n noun          v noun that takes する   d noun that is also an adverb   p name    # number
c counter       x noun suffix           f prefix     o pronoun    j na-adjective  z other suffix
V verb          W verb that can be an auxiliary      A adjective  B ない, よい and the like
a auxiliary     k case particle         t topic particle          s conjunctive particle
e other particle                        r adverb     R adnominal  C conjunction   I interjection
, comma         . full stop             ( opener     ) closer     - other symbol
"""

import threading
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import fugashi
import unidic_lite

from kaname.core.languages.memo import Memo

_TAGS = {
    "名詞/普通名詞/サ変可能": "v",
    "名詞/普通名詞/サ変形状詞可能": "v",
    "名詞/普通名詞/副詞可能": "d",
    "名詞/普通名詞/助数詞可能": "c",
    "名詞/固有名詞": "p",
    "名詞/数詞": "#",
    "名詞/助動詞語幹": "a",
    "名詞": "n",
    "接尾辞/名詞的/助数詞": "c",
    "接尾辞/名詞的": "x",
    "接尾辞": "z",
    "接頭辞": "f",
    "代名詞": "o",
    "形状詞/助動詞語幹": "a",
    "形状詞": "j",
    "動詞/非自立可能": "W",
    "動詞": "V",
    "形容詞/非自立可能": "B",
    "形容詞": "A",
    "助動詞": "a",
    "助詞/格助詞": "k",
    "助詞/係助詞": "t",
    "助詞/接続助詞": "s",
    "助詞": "e",
    "副詞": "r",
    "連体詞": "R",
    "接続詞": "C",
    "感動詞": "I",
    "補助記号/読点": ",",
    "補助記号/句点": ".",
    "補助記号/括弧開": "(",
    "補助記号/括弧閉": ")",
}
# MeCab holds the interpreter's lock for a whole call, and crashes on a very long one.
_LONGEST_CALL = 2000
_per_thread = threading.local()


class Token(NamedTuple):
    surface: str
    tag: str
    # The inflected form, such as 連用形.
    form: str
    # The dictionary form as this text spells it, and the one that all spellings share.
    base: str
    lemma: str


def _token(line: str) -> Token:
    surface, major, middle, minor, form, lemma, base = line.split("\t")
    tag = _TAGS.get(f"{major}/{middle}/{minor}") or _TAGS.get(f"{major}/{middle}") or _TAGS.get(major, "-")
    if surface == ",":
        tag = ","
    elif surface.isdigit():
        tag = "#"
    elif tag == "-" and surface.isalpha():
        tag = "n"
    elif tag in "nvp" and not any(map(str.isalnum, surface)):
        tag = "-"
    base = base or surface
    # A name's lemma is its reading, which namesakes with other kanji share.
    lemma = base if tag == "p" else lemma.partition("-")[0] or base
    return Token(surface, tag, form.partition("-")[0], base, lemma)


_TOKENS = Memo(_token)


def _tagger() -> fugashi.GenericTagger:
    if not hasattr(_per_thread, "tagger"):
        folder = Path(unidic_lite.DICDIR).as_posix()
        known, unknown = (
            r"%m\t%f[0]\t%f[1]\t%f[2]\t%f[5]\t%f[7]\t%f[10]\n",
            r"%m\t%f[0]\t%f[1]\t%f[2]\t\t\t\n",
        )
        _per_thread.tagger = fugashi.GenericTagger(
            f'-r "{folder}/mecabrc" -d "{folder}" -O "" -F "{known}" -U "{unknown}" -E "EOS"'
        )
    return _per_thread.tagger


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = start + _LONGEST_CALL
        if end < len(text):
            end = text.rfind("、", start, end) + 1 or end
        yield text[start:end]
        start = end


def tokenize(folded: str) -> list[Token]:
    parse = _tagger().parse
    return [_TOKENS[line] for piece in _pieces(folded) for line in parse(piece).split("\n")[:-1]]


def tags_of(tokens: list[Token]) -> str:
    return "".join(map(attrgetter("tag"), tokens))
