"""How a Japanese sentence ends: です・ます, the plain style, and 体言止め."""

import os
import re
from dataclasses import replace

from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.tags import ADJECTIVES, VERBAL_NOUN
from kaname.core.languages.japanese.tokens import Token
from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Change, Span

_POLITE_END = re.compile(r"(?:で(?:す|した|しょう)|ま(?:す|した|せん|しょう)|ください)[\0。.!?]*$")
_ONLY_SOUNDS_POLITE = re.compile("(?:[励覚冷済澄悩]|はげ|さ)ま(?:す|した)。$")
_PLAIN_END = re.compile(r"[ただるういくすつむぶぐぬ]\0*[。.]$")
_POLITE = re.compile("ませんでした|ました|ません|まして|ます|でした|でしょう|です")
_PAST = dict(zip("うつるくぐすぬぶむ", "った った った いた いだ した んだ んだ んだ".split(), strict=True))
_NEGATIVE_STEM = dict(zip("うつるくぐすぬぶむ", "わたらかがさなばま", strict=True))
_COPULA = {"です": "だ", "でした": "だった", "でしょう": "だろう"}
# Humble and honorific verbs, which have no place in the plain style.
_HUMBLE = {"おる": ("い", "いる"), "いたす": ("し", "する"), "致す": ("し", "する")}
_STAYS_POLITE = frozenset("御座る 下さる 頂く 申す 申し上げる 参る 為さる いらっしゃる 仰る 願う 存ずる".split())
_NOT_DONE_YET = frozenset(
    "予定 計画 企画 推定 推測 推計 予想 予測 想定 検討 希望 期待 意図 仮定 懸念 予告 内定".split()
)


def _keeps_its_stem(verb: Token) -> bool:
    return verb.base == verb.surface + "る" or verb.base.endswith(("する", "ずる")) or verb.lemma == "来る"


def past(verb: Token) -> str | None:
    """The plain past of a verb in its 連用形."""
    if _keeps_its_stem(verb):
        return verb.surface + "た"
    if verb.lemma == "行く" or verb.base in ("ゆく", "逝く"):
        return verb.base[:-1].replace("ゆ", "い") + "った"
    if verb.lemma in ("問う", "請う"):
        return verb.base + "た"
    return verb.base[:-1] + _PAST[verb.base[-1]] if verb.base[-1] in _PAST else None


def _negative_stem(verb: Token) -> str | None:
    if verb.lemma == "有る":
        return ""
    # 愛する has 愛さない, and 達する has 達しない.
    if verb.base.endswith("する") and verb.base != "する":
        return None
    if _keeps_its_stem(verb):
        return "こ" if verb.base == "くる" else verb.surface
    return verb.base[:-1] + _NEGATIVE_STEM[verb.base[-1]] if verb.base[-1] in _NEGATIVE_STEM else None


def _plain_verb(verb: Token, ending: str) -> str | None:
    if verb.lemma in _STAYS_POLITE or verb.form != "連用形":
        return None
    if verb.base in _HUMBLE:
        verb = replace(verb, surface=_HUMBLE[verb.base][0], base=_HUMBLE[verb.base][1])
    if ending == "ます":
        return verb.base
    if ending.startswith("ません"):
        stem = _negative_stem(verb)
        return None if stem is None else stem + ("ない" if ending == "ません" else "なかった")
    done = past(verb)
    return done if ending == "ました" or not done else done[:-1] + {"た": "て", "だ": "で"}[done[-1]]


def _plain_copula(before: Token, ending: str, after: str) -> str | None:
    if ending == "です" and (before.tag in ADJECTIVES or before.lemma in ("ない", "たい", "た", "らしい")):
        return before.surface
    if ending == "です" and after.startswith(("ので", "のに")):
        return before.surface + "な"
    return before.surface + _COPULA[ending] if ending != "です" or after[:1] in "。、がかけし\0" else None


def is_polite(sentence: SentenceText) -> bool | None:
    tail = sentence.plain[-12:]
    if _POLITE_END.search(tail) and not _ONLY_SOUNDS_POLITE.search(tail):
        return True
    return False if _PLAIN_END.search(tail) else None


def plain_style(sentence: PhrasedSentence) -> list[Change]:
    """Nothing in a question or a request, and nothing at all if one ending cannot be turned."""
    if not _POLITE.search(sentence.bare) or re.search("ください|ましょう|[かねよ][。?]$", sentence.bare):
        return []
    changes = []
    numbers = {span.start: number for number, span in enumerate(sentence.word_spans)}
    for found in _POLITE.finditer(sentence.bare):
        span = sentence.where(found)
        number = numbers.get(span.start)
        if not number or sentence.tokens[number].lemma not in ("ます", "です"):
            continue
        before, start = sentence.tokens[number - 1], sentence.word_spans[number - 1].start
        after = sentence.bare[found.end() :]
        # Speech without its marks; and おりる, which the dictionary may take for おる.
        if after.startswith("と") or (before.base == "おる" and not sentence.text.endswith(("て", "で"), 0, start)):
            return []
        plain = _plain_copula(before, found[0], after) if found[0] in _COPULA else _plain_verb(before, found[0])
        if plain is None:
            return []
        kept = len(os.path.commonprefix([plain, sentence.text[start : span.start]]))  # noqa: RUF071
        if found[0] in _COPULA:
            start, kept, plain = span.start, 0, plain[len(before.surface) :]
        changes.append(Change(Span(start + kept, span.end), "style", (), plain[kept:]))
    return changes


def noun_ending(sentence: PhrasedSentence) -> Change | None:
    """逮捕した。 → 逮捕。"""
    found = re.search("し(?:まし)?た(?=。$)", sentence.bare)
    if not found:
        return None
    span = sentence.where(found)
    noun = next((t for t, at in zip(sentence.tokens, sentence.word_spans, strict=True) if at.end == span.start), None)
    is_done = noun and noun.tag == VERBAL_NOUN and len(noun.surface) > 1 and noun.surface not in _NOT_DONE_YET
    return Change(span, "style") if is_done else None
