"""UniDic's tokens, each with a one-letter tag, so that grammar rules can be patterns over a string.

n noun          v noun that takes する   d noun that is also an adverb   p name    # number
c counter       x noun suffix           f prefix     o pronoun    j na-adjective  z other suffix
V verb          W verb that can be an auxiliary      A adjective  B ない, よい and the like
a auxiliary     k case particle         t topic particle          s conjunctive particle
e other particle                        r adverb     R adnominal  C conjunction   I interjection
, comma         . full stop             ( opener     ) closer     - other symbol
"""

import threading
from collections.abc import Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import fugashi
import unidic_lite

from kaname.core.languages.memo import Memo
from kaname.core.languages.words import MARK_ROLES, Role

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
_ROLES = {
    **dict.fromkeys("nv", Role.NOUN),
    "p": Role.NAME,
    "#": Role.NUMBER,
    "V": Role.VERB,
    **dict.fromkeys("Ajrd", Role.MODIFIER),
    **dict.fromkeys("cxfz", Role.AFFIX),
    **dict.fromkeys("WBakstoeRCI", Role.FUNCTION),
}
_ROLES_BY_LEMMA = {
    **dict.fromkeys(
        "年 月 日 時 分 秒 午前 午後 曜日 今日 昨日 明日 本日 今年 昨年 今月 先月 同日 頃 現在 今回".split(), Role.TIME
    ),
    **dict.fromkeys("述べる 話す 語る 言う 因る 伝える 報ずる 新聞 報道 通信 コメント 会見".split(), Role.REPORTING),
    **dict.fromkeys("事 物 為 所 他 つく 於く 対する 関する 等".split(), Role.FUNCTION),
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
    stem: str
    role: Role
    # 姓 or 名 in a person's name.
    name_part: str


def _token(line: str) -> Token:
    surface, major, middle, minor, part, form, lemma, base = line.split("\t")
    tag = _TAGS.get(f"{major}/{middle}/{minor}") or _TAGS.get(f"{major}/{middle}") or _TAGS.get(major, "-")
    if surface == ",":
        tag = ","
    elif surface.isdigit():
        tag = "#"
    elif tag == "-" and surface.isalpha():
        tag = "n"
    elif tag in "nvp" and not any(map(str.isalnum, surface)):
        tag = "-"
    is_unknown_name = not base and len(surface) > 3 and "ァ" <= surface[0] <= "ヺ"
    base = base or surface
    # A name's lemma is its reading, which namesakes with other kanji share.
    lemma = base if tag == "p" else lemma.partition("-")[0] or base
    role = (
        Role.NAME
        if is_unknown_name
        else _ROLES_BY_LEMMA.get(lemma) or _ROLES.get(tag, MARK_ROLES.get(surface, Role.MARK))
    )
    return Token(
        surface,
        tag,
        form.partition("-")[0],
        base,
        lemma,
        surface if tag == "#" else lemma.lower(),
        role,
        part if minor == "人名" else "",
    )


_TOKENS = Memo(_token)


def _tagger() -> fugashi.GenericTagger:
    if not hasattr(_per_thread, "tagger"):
        folder = Path(unidic_lite.DICDIR).as_posix()
        known, unknown = (
            r"%m\t%f[0]\t%f[1]\t%f[2]\t%f[3]\t%f[5]\t%f[7]\t%f[10]\n",
            r"%m\t%f[0]\t%f[1]\t%f[2]\t\t\t\t\n",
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


def tokens_of(folded: str) -> list[Token]:
    parse = _tagger().parse
    tokens: list[Token] = []
    for piece in _pieces(folded) if len(folded) > _LONGEST_CALL else (folded,):
        tokens += map(_TOKENS.__getitem__, parse(piece).split("\n")[:-1])
    return tokens


def tags_of(tokens: Sequence[Token]) -> str:
    return "".join(map(attrgetter("tag"), tokens))
