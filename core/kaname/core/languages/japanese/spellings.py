"""The ways in which one name comes to be written in two."""

import re
from collections.abc import Iterable, Iterator

from kaname.core.languages.folding import USUAL_KANJI
from kaname.core.languages.memo import Memo

_SAME_KANJI = (
    "斉斎齋齊 辺邊邉 高髙 崎﨑嵜 沢澤 浜濱 島嶋嶌 広廣 国國 竜龍 桜櫻 富冨 条條 真眞 恵惠 徳德 柳栁 吉𠮷 峰峯 関關 "
    "滝瀧 黒黑 瀬瀨 蔵藏 与與 栄榮 寿壽 実實 渕淵 舘館 槙槇 曽曾 篭籠 桧檜 薮藪 礼禮 亀龜 芦蘆 野埜 松枩 土圡 郎朗 己巳"
)
_ONE_KANJI = {ord(other): group[0] for group in _SAME_KANJI.split() for other in group[1:]}
_ONE_KANA = str.maketrans("ァィゥェォヂヅヰヱ", "アイウエオジズイエ", "ー・=ッ")
_V = {"ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴ": "ブ"}
_KATAKANA = re.compile("[ァ-ー・]+")


def _sound(name: str) -> str:
    return re.sub("ヴ[ァィェォ]?", lambda found: _V[found[0]], name).translate(_ONE_KANA).replace("エイ", "エ")


_SOUND_OF, _USUAL_FORM_OF = Memo(_sound), Memo[str, str](lambda name: name.translate(_ONE_KANJI))


def variants(name: str, others: Iterable[str]) -> Iterator[tuple[str, bool]]:
    is_katakana = bool(_KATAKANA.fullmatch(name))
    form_of = _SOUND_OF if is_katakana else _USUAL_FORM_OF
    plain = form_of[name]
    first, last = plain[:1], plain[-1:]
    for other in () if name.isascii() else others:
        theirs = form_of[other]
        # With at most one character changed, one of the ends is the same.
        if (theirs[:1] != first and theirs[-1:] != last) or other == name or abs(len(other) - len(name)) > 2:
            continue
        if theirs == plain:
            yield other, not is_katakana or len(plain) >= 3
        elif len(theirs) == len(plain) > 1 and sum(a != b for a, b in zip(plain, theirs, strict=True)) == 1:
            yield other, is_katakana and len(plain) >= 7


def respellings(name: str) -> str | None:
    forms = ["".join(other for other, usual in USUAL_KANJI.items() if usual == each) for each in name]
    return (
        "".join(f"[{re.escape(each)}{others}]" for each, others in zip(name, forms, strict=True))
        if any(forms)
        else None
    )
