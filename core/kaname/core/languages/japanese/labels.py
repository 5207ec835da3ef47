"""The words that come with a name in a Japanese sentence, and need be given only once."""

import re
from collections.abc import Iterator

from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.tags import NAME
from kaname.core.languages.parts import Label

_NOUN = "[一-鿿々ァ-ヺー]"
_OPENS = rf"(?<!{_NOUN})(?<![\dA-Za-z・)」])"
_NUMBERED = re.compile(rf"(?P<head>{_NOUN}+\d+号)「[ァ-ー・]+」")
_BEFORE_A_QUOTED_NAME = re.compile(rf"{_OPENS}(?:{_NOUN}{{3,}}・?)(?P<head>「[^「」、。]{{2,20}}」)(?=[はがのをにで(])")
# What kind of firm it is. Any other noun before a dot may be the first of a list.
_BEFORE_A_FIRM = re.compile(rf"{_OPENS}(?:{_NOUN}*(?:会社|大手|メーカー)・)(?P<head>{_NOUN}{{2,}})(?=[はがのをにと(])")
_TELLS_APART = re.compile("^[元前旧新同偽仮]|子会社|親会社|関連")


def _labels(sentence: PhrasedSentence) -> Iterator[Label]:
    plain = sentence.plain
    for pattern in (_NUMBERED, _BEFORE_A_QUOTED_NAME, _BEFORE_A_FIRM):
        for found in pattern.finditer(plain):
            span, head = sentence.where(found), sentence.where(found, "head")
            words = zip(sentence.tokens, sentence.word_spans, strict=True)
            # A name among the words may be a speaker or a place, and no part of the label.
            has_a_name = any(token.tag == NAME and span.start <= at.start < head.start for token, at in words)
            # 鉄板焼きチェーン店 is one word.
            is_whole = any(phrase.span.start == span.start for phrase in sentence.phrases)
            if (
                (is_whole or span.start == head.start)
                and sentence.bare[found.start()] != "\0"
                and not has_a_name
                and not _TELLS_APART.search(found[0])
            ):
                yield Label(span, head)


def labels(sentence: PhrasedSentence) -> list[Label]:
    return list(_labels(sentence)) if "「" in sentence.plain or "・" in sentence.plain else []
