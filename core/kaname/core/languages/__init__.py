"""The languages, and which of them a text is in."""

import re

from kaname.core.languages.structure import Language

_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]+")
_KANJI = re.compile("[\u3400-\u9fff\uf900-\ufaff]+")
_LETTERS = re.compile(r"[^\W\d_]+")
_PLAIN_LATIN = re.compile("[A-Za-zＡ-Ｚａ-ｚ]+")
_FEW_KANJI = 6
_SAMPLES, _SAMPLE_LENGTH = 20, 1000


def _english() -> Language:
    """Each language is imported when it is first met, since compiling its patterns takes a while."""
    from kaname.core.languages import english

    return english


def _japanese() -> Language:
    from kaname.core.languages import japanese

    return japanese


def _count(pattern: re.Pattern[str], text: str) -> int:
    return sum(map(len, pattern.findall(text)))


def language_of(text: str) -> Language | None:
    """None for a script that Kaname does not read."""
    # English with curly quotation marks is still nearly all ASCII.
    if text.isascii() or (len(text.encode()) < 1.05 * len(text) and len(_PLAIN_LATIN.findall(text[:400])) > 40):
        return _english()
    if len(text) > _SAMPLES * _SAMPLE_LENGTH:
        text = "".join(text[i : i + _SAMPLE_LENGTH] for i in range(0, len(text), len(text) // _SAMPLES))
    kana = _count(_KANA, text)
    if 5 * kana > len(text) >= 100:
        return _japanese()
    letters = _count(_LETTERS, text)
    # 東京 alone shows no script, and must not get its story refused as Chinese.
    if 0 < letters == _count(_KANJI, text) <= _FEW_KANJI:
        return _japanese()
    # One quoted phrase does not make a short English article Japanese.
    if kana > 0.03 * letters and (kana >= 20 or kana + _count(_KANJI, text) >= len(_PLAIN_LATIN.findall(text))):
        return _japanese()
    # Accented letters do not count, since Cyrillic or Greek in an unknown encoding decodes to those.
    return _english() if 2 * _count(_PLAIN_LATIN, text) >= letters else None
