"""The languages, and which of them a text is in."""

import re

from kaname.core.base.messages import KanameError
from kaname.core.languages.language import Language
from kaname.core.model.document import Document

_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]+")
_KANJI = re.compile("[\u3400-\u9fff\uf900-\ufaff]+")
_LETTERS = re.compile(r"[^\W\d_]+")
_PLAIN_LATIN = re.compile("[A-Za-zＡ-Ｚａ-ｚ]+")
# Names, titles and addresses are in Latin letters in Japanese too. Small words after a space are English prose.
_PROSE_WORD = re.compile(r" [a-z]+\b(?![.:/@][\w/])")
# A quotation may run over paragraphs here, which it may not for `pair`.
_QUOTED = re.compile(
    r"""「[^「」]*」|『[^『』]*』|“[^“”]*”|‘[^‘’]*’|[(（][^(（)）]*[)）]
      | (?<![A-Za-z\d.,!?])"[^"]*" | (?<![A-Za-z\d.,!?])'[^']*'(?![a-z])""",
    re.VERBOSE,
)
_OPENING = 20
_CHARACTERS_TO_A_WORD = 3
_FEW_KANJI, _MANY_KANA = 6, 20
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


def _frame(text: str) -> Language | None:
    """Of a text that has both languages, the one in which it quotes the other. None if that does not show."""
    own = _QUOTED.sub("", text).strip()
    kana, prose = _count(_KANA, own), len(_PROSE_WORD.findall(own))
    if prose > 0 and _CHARACTERS_TO_A_WORD * prose > kana + _count(_KANJI, own):
        # A statement may be given without quotation marks, but not before the article has begun.
        opening = own[:_OPENING]
        return _japanese() if _count(_KANA, opening) > 2 * len(_PROSE_WORD.findall(opening)) + 2 else _english()
    return _japanese() if kana > 0.03 * _count(_LETTERS, own) else None


def language_of(text: str) -> Language | None:
    """None for a script that Kaname does not read."""
    if text.isascii():
        return _english()
    # English with curly quotation marks is still nearly all ASCII.
    if len(encoded := text.encode()) < 1.05 * len(text) and len(_PLAIN_LATIN.findall(text[:400])) > 40:
        beyond_ascii = encoded.translate(None, bytes(range(128))).decode()
        if not _KANA.search(beyond_ascii):
            return _english()
    if len(text) > _SAMPLES * _SAMPLE_LENGTH:
        text = "".join(text[i : i + _SAMPLE_LENGTH] for i in range(0, len(text), len(text) // _SAMPLES))
    if _PROSE_WORD.search(text) and _KANA.search(text) and (frame := _frame(text)):
        return frame
    # Nearly always the commonest kana are enough, and they are counted several times faster than all.
    if sum(map(text.count, "のにはをたいしと")) > max(0.03 * len(text), _MANY_KANA):
        return _japanese()
    kana, letters = _count(_KANA, text), _count(_LETTERS, text)
    # 東京 alone shows no script, and must not get its story refused as Chinese.
    if 0 < letters == _count(_KANJI, text) <= _FEW_KANJI:
        return _japanese()
    # One Japanese word does not make an English headline Japanese.
    if kana > 0.03 * letters and (kana >= _MANY_KANA or kana + _count(_KANJI, text) >= len(_PLAIN_LATIN.findall(text))):
        return _japanese()
    # Accented letters do not count, since Cyrillic or Greek in an unknown encoding decodes to those.
    return _english() if 2 * _count(_PLAIN_LATIN, text) >= letters else None


def language_for(document: Document) -> Language:
    language = language_of(document.text)
    if language is None:
        raise KanameError("unsupported_script", name=document.name)
    return language
