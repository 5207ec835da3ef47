"""UniDic's tokens, with its parts of speech reduced to the tags that the rules need."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import fugashi
import unidic_lite

from kaname.core.languages.japanese import tags
from kaname.core.languages.memo import Memo
from kaname.core.languages.words import MARK_ROLES, Role

_TAGS = {
    "名詞/普通名詞/サ変可能": tags.VERBAL_NOUN,
    "名詞/普通名詞/サ変形状詞可能": tags.VERBAL_NOUN,
    "名詞/普通名詞/副詞可能": tags.ADVERBIAL_NOUN,
    "名詞/普通名詞/助数詞可能": tags.COUNTER,
    "名詞/固有名詞": tags.NAME,
    "名詞/数詞": tags.NUMBER,
    "名詞/助動詞語幹": tags.AUXILIARY,
    "名詞": tags.NOUN,
    "接尾辞/名詞的/助数詞": tags.COUNTER,
    "接尾辞/名詞的": tags.NOUN_SUFFIX,
    "接尾辞": tags.OTHER_SUFFIX,
    "接頭辞": tags.PREFIX,
    "代名詞": tags.PRONOUN,
    "形状詞/助動詞語幹": tags.AUXILIARY,
    "形状詞": tags.NA_ADJECTIVE,
    "動詞/非自立可能": tags.HELPING_VERB,
    "動詞": tags.VERB,
    "形容詞/非自立可能": tags.HELPING_ADJECTIVE,
    "形容詞": tags.ADJECTIVE,
    "助動詞": tags.AUXILIARY,
    "助詞/格助詞": tags.CASE_PARTICLE,
    "助詞/係助詞": tags.TOPIC_PARTICLE,
    "助詞/接続助詞": tags.CONJUNCTIVE_PARTICLE,
    "助詞": tags.OTHER_PARTICLE,
    "副詞": tags.ADVERB,
    "連体詞": tags.ADNOMINAL,
    "接続詞": tags.CONJUNCTION,
    "感動詞": tags.INTERJECTION,
    "補助記号/読点": tags.COMMA,
    "補助記号/句点": tags.FULL_STOP,
    "補助記号/括弧開": tags.OPENING_BRACKET,
    "補助記号/括弧閉": tags.CLOSING_BRACKET,
}
_ROLES = {
    **dict.fromkeys(tags.COMMON_NOUNS, Role.NOUN),
    tags.NAME: Role.NAME,
    tags.NUMBER: Role.NUMBER,
    tags.VERB: Role.VERB,
    **dict.fromkeys(tags.ADJECTIVE + tags.NA_ADJECTIVE + tags.ADVERB + tags.ADVERBIAL_NOUN, Role.MODIFIER),
    **dict.fromkeys(tags.AFFIXES, Role.AFFIX),
    **dict.fromkeys(tags.HELPING_VERB + tags.HELPING_ADJECTIVE + tags.AUXILIARY + tags.PARTICLES, Role.FUNCTION),
    **dict.fromkeys(tags.PRONOUN + tags.ADNOMINAL + tags.CONJUNCTION + tags.INTERJECTION, Role.FUNCTION),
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
# UniDic quotes none of the fields that are read.
_FIELDS_READ, _FIELDS_IF_UNKNOWN = 11, 6
_per_thread = threading.local()


@dataclass(slots=True, eq=False)
class Token:
    """All uses of a word share one, so it is never changed. Slots are read much faster than a named tuple's fields."""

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


def _tag(parts: tuple[str, ...]) -> str:
    return next(filter(None, (_TAGS.get("/".join(parts[:count])) for count in (3, 2, 1))), tags.SYMBOL)


_TAG = Memo(_tag)


def _token(line: str) -> Token:
    surface, features = line.split("\t")
    fields = features.split(",", _FIELDS_READ)
    major, middle, minor, part, _, form = fields[:_FIELDS_IF_UNKNOWN]
    part, lemma, base = (part, fields[7], fields[10]) if len(fields) > _FIELDS_IF_UNKNOWN else ("", "", "")
    tag = _TAG[major, middle, minor]
    if surface == ",":
        tag = tags.COMMA
    elif surface.isdigit():
        tag = tags.NUMBER
    elif tag == tags.SYMBOL and surface.isalpha():
        tag = tags.NOUN
    elif tag in tags.NOUNS and not surface.isalnum() and not any(map(str.isalnum, surface)):
        tag = tags.SYMBOL
    is_unknown_name = not base and len(surface) > 3 and "ァ" <= surface[0] <= "ヺ"
    base = base or surface
    # A name's lemma is its reading, which namesakes with other kanji share.
    lemma = base if tag == tags.NAME else lemma.partition("-")[0] or base
    role = Role.NAME if is_unknown_name else _ROLES_BY_LEMMA.get(lemma) or _ROLES.get(tag)
    return Token(
        surface,
        tag,
        "" if form == "*" else form.partition("-")[0],
        base,
        lemma,
        surface if tag == tags.NUMBER else lemma.lower(),
        MARK_ROLES.get(surface, Role.MARK) if role is None else role,
        part if minor == "人名" else "",
    )


_TOKENS = Memo(_token)


def _tagger() -> fugashi.GenericTagger:
    if not hasattr(_per_thread, "tagger"):
        folder = Path(unidic_lite.DICDIR).as_posix()
        # With no format, a word's fields come as they are stored. MeCab would pick them anew for each use of the word.
        _per_thread.tagger = fugashi.GenericTagger(f'-r "{folder}/mecabrc" -d "{folder}" -O ""')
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
    return "".join([token.tag for token in tokens])
