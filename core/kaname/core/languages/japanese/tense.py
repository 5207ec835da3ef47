"""The tense of the Japanese clause that a date belongs to."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from kaname.core.languages.japanese.phrases import Phrase, PhrasedSentence
from kaname.core.languages.japanese.tags import INFLECTED, VERBS
from kaname.core.languages.timeline import Tense

_TIME = r"\0*(?:の?(?:午[前後]|正午|未明|[早深]?[朝夜]|夕方?|昼|[\d時分半]|ごろ|頃|過ぎ|すぎ)|\0)*"
_SET_OFF = re.compile(_TIME + "(?:に|には)?[、,]")
_ATTRIBUTE = re.compile(_TIME + "(?:から|まで|付け?)?の")
_UNTIL = re.compile(_TIME + "(?:まで(?!に)|以降|にも)")
_AS_OF = re.compile(_TIME + "現在")
_SINCE = re.compile(_TIME + "(?:から|より)")
# The date is that of something arranged, whenever the arranging was done.
_ARRANGED = re.compile(
    "予定|延期|順延|延長|変更|前倒|先送|見込|控え|迫っ|迫る|向け|を前に|備え|めど|メド|期限|はず|決め|決ま|決定"
)
_TAKES_A_CLAUSE = re.compile("こと|予定|方針|計画|見込|見通|可能性|恐れ")
_STILL_TO_COME = re.compile("(?:予定|方針|見込み|見通し|計画)(?:だ|です|である|という)?[。\0]*$")
_STATE = frozenset("居る 有る 言う 因る 無い ない 対する 関する 於く".split())


def _tense_of(phrase: Phrase) -> Tense | None:
    """None for a predicate that leaves its tense to a later one."""
    words = [token for token in phrase.outer if token.tag in INFLECTED]
    if any(token.lemma == "た" for token in words):
        return Tense.PAST
    if words[-1].form not in ("終止形", "連体形"):
        return None
    is_an_action = words[0].tag in VERBS and not any(token.lemma in _STATE for token in words)
    return Tense.FUTURE if is_an_action else Tense.UNKNOWN


def _predicates(sentence: PhrasedSentence, offset: int) -> Iterator[int]:
    phrases = sentence.phrases
    first = bisect_left(phrases, sentence.span.start + offset, key=lambda phrase: phrase.span.end)
    return (number for number in range(first, len(phrases)) if phrases[number].is_predicate)


def final_tense(sentence: PhrasedSentence) -> Tense:
    if _STILL_TO_COME.search(sentence.bare[-20:]):
        return Tense.FUTURE
    # In 開いたという, the tense is the verb's before the hearsay.
    for phrase in reversed(sentence.phrases[-2:]):
        if phrase.is_predicate and not phrase.text.startswith(("いう", "し")):
            return _tense_of(phrase) or Tense.UNKNOWN
    return Tense.UNKNOWN


def tense_at(sentence: PhrasedSentence, start: int, end: int) -> Tense:
    """For the date between these offsets in the sentence."""
    text, phrases = sentence.bare, sentence.phrases
    if _AS_OF.match(text, end):
        return Tense.PAST
    is_arranged = bool(_ARRANGED.search(re.split("[、,。]", text[end : end + 24])[0]))
    if _ATTRIBUTE.match(text, end):
        return Tense.PLANNED if is_arranged else Tense.UNKNOWN
    predicates = list(_predicates(sentence, end))
    tenses = [tense for number in predicates if (tense := _tense_of(phrases[number]))]
    if _SET_OFF.match(text, end):
        # 市は5日、…すると発表した: set off by a comma, it passes over the verbs between to the last.
        final = final_tense(sentence)
        return Tense.UNKNOWN if final is Tense.FUTURE and Tense.PAST in tenses else final
    if not predicates or not tenses:
        return final_tense(sentence) if not predicates else Tense.UNKNOWN
    tense, number = tenses[0], predicates[0]
    following = phrases[number + 1].text if number + 1 < len(phrases) else ""
    describes_a_noun = phrases[number].ending.form == "連体形" and not _TAKES_A_CLAUSE.match(following)
    if tense is Tense.PAST and (is_arranged or _UNTIL.match(text, end)):
        return Tense.PLANNED
    # 7日に県は工場を管轄する都に報告した: the date may pass over a verb that has its own object.
    between = (phrase for phrase in phrases[:number] if phrase.span.start >= sentence.span.start + end)
    is_apart = any(phrase.is_topic or phrase.has_case("を") for phrase in between)
    if describes_a_noun and is_apart and final_tense(sentence) is not tense:
        return Tense.UNKNOWN
    if tense is Tense.PAST:
        return tense
    if tense is Tense.FUTURE and following.startswith(("予定だっ", "予定であっ", "はず", "予定でし")):
        return Tense.PLANNED
    # 告示され、…投票される and 3日から続く雨 may have begun.
    if _tense_of(phrases[number]) is None or (describes_a_noun and _SINCE.match(text, end)):
        return Tense.UNKNOWN
    return tense
