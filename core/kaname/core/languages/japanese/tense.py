"""The tense of the Japanese clause that a date belongs to."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from kaname.core.languages.japanese.phrases import Phrase, PhrasedSentence
from kaname.core.languages.japanese.tags import INFLECTED, VERBS
from kaname.core.languages.timeline import DateSide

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


def _side_of(phrase: Phrase) -> DateSide | None:
    """None for a predicate that leaves its tense to a later one."""
    words = [token for token in phrase.outer if token.tag in INFLECTED]
    if any(token.lemma == "た" for token in words):
        return DateSide.PAST
    if words[-1].form not in ("終止形", "連体形"):
        return None
    is_an_action = words[0].tag in VERBS and not any(token.lemma in _STATE for token in words)
    return DateSide.FUTURE if is_an_action else DateSide.UNKNOWN


def _predicates(sentence: PhrasedSentence, offset: int) -> Iterator[int]:
    phrases = sentence.phrases
    first = bisect_left(phrases, sentence.span.start + offset, key=lambda phrase: phrase.span.end)
    return (number for number in range(first, len(phrases)) if phrases[number].is_predicate)


def final_side(sentence: PhrasedSentence) -> DateSide:
    if _STILL_TO_COME.search(sentence.bare[-20:]):
        return DateSide.FUTURE
    # In 開いたという, the tense is the verb's before the hearsay.
    for phrase in reversed(sentence.phrases[-2:]):
        if phrase.is_predicate and not phrase.text.startswith(("いう", "し")):
            return _side_of(phrase) or DateSide.UNKNOWN
    return DateSide.UNKNOWN


def side_at(sentence: PhrasedSentence, start: int, end: int) -> DateSide:
    """For the date between these offsets in the sentence."""
    text = sentence.bare
    if _AS_OF.match(text, end):
        return DateSide.PAST
    is_arranged = bool(_ARRANGED.search(re.split("[、,。]", text[end : end + 24])[0]))
    if _ATTRIBUTE.match(text, end):
        return DateSide.PLANNED if is_arranged else DateSide.UNKNOWN
    phrases, predicates = sentence.phrases, list(_predicates(sentence, end))
    sides = [side for number in predicates if (side := _side_of(phrases[number]))]
    if _SET_OFF.match(text, end):
        # 市は5日、…すると発表した: set off by a comma, it passes over the verbs between to the last.
        final = final_side(sentence)
        return DateSide.UNKNOWN if final is DateSide.FUTURE and DateSide.PAST in sides else final
    if not predicates or not sides:
        return final_side(sentence) if not predicates else DateSide.UNKNOWN
    side, number = sides[0], predicates[0]
    following = phrases[number + 1].text if number + 1 < len(phrases) else ""
    describes_a_noun = phrases[number].ending.form == "連体形" and not _TAKES_A_CLAUSE.match(following)
    if side is DateSide.PAST and (is_arranged or _UNTIL.match(text, end)):
        return DateSide.PLANNED
    # 7日に県は工場を管轄する都に報告した: the date may pass over a verb that has its own object.
    between = (phrase for phrase in phrases[:number] if phrase.span.start >= sentence.span.start + end)
    is_apart = any(phrase.is_topic or phrase.has_case("を") for phrase in between)
    if describes_a_noun and is_apart and final_side(sentence) is not side:
        return DateSide.UNKNOWN
    if side is DateSide.PAST:
        return side
    if side is DateSide.FUTURE and following.startswith(("予定だっ", "予定であっ", "はず", "予定でし")):
        return DateSide.PLANNED
    # 告示され、…投票される and 3日から続く雨 may have begun.
    if _side_of(phrases[number]) is None or (describes_a_noun and _SINCE.match(text, end)):
        return DateSide.UNKNOWN
    return side
