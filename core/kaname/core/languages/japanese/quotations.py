"""Japanese quotations, and those that the sentence goes on to sum up: 「…」と述べ、…考えを示した."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from kaname.core.languages.brackets import pair
from kaname.core.languages.folding import fold
from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.clauses import split
from kaname.core.languages.japanese.nouns import find_nouns
from kaname.core.languages.japanese.phrases import Phrase, PhrasedSentence, spelled, wording
from kaname.core.languages.japanese.stances import stands_for
from kaname.core.languages.japanese.tags import (
    CLOSING_BRACKET,
    COMMA,
    CONJUNCTION,
    INFLECTED,
    LINKING_PARTICLES,
    NAME,
    NOUN_ENDINGS,
    NOUN_SUFFIX,
    NOUNS,
    NUMBER,
    PARTICLES,
    PRONOUN,
    TOPIC_PARTICLE,
    VERBAL_NOUN,
    VERBS,
)
from kaname.core.languages.japanese.tokens import tokens_of
from kaname.core.languages.parts import Quotation
from kaname.core.lexicon.thesaurus import is_agent
from kaname.core.model.edits import Change, Span

_QUOTED = r"(?:「」|『』|“”|\"\")"
# A name takes と too, but then no verb of saying follows.
_IS_SPEECH = re.compile(
    r"\s*[、,]?(?:など|等)?と[、,]?(?:も|の[^はがもを]|いう|いっ|し[たて、]|する|.{0,20}?(?:述べ|話|語|言|答|説明|強調|指摘|主張"
    r"|発表|発言|コメント|訴|批判|反論|供述|証言|表明|呼び|報じ|伝え|記|書|応じ|明か|示|求め|否定|否認|謝罪|陳謝))"
)
_ENDS_AS_A_SENTENCE = re.compile('(?:[。!?]|[たるだ]|ない|たい|ます|です|ません)[」』”"]$')
_REPORTED = re.compile(
    f"(?:{_QUOTED}[、,]?)+(?:など)?と[、,]?"
    "(?:(?:述べ|語り|語っ(?=て)|話し|答え|言い|訴え|(?:発言|強調|指摘|説明|主張|コメント|答弁)し|し(?!て))(?:て|た(?:うえ|上)で)?"
    "|(?P<other>(?:[一-鿿]{2}し|呼びかけ|振り返り)(?=[、,])|して(?=[、,])))"
    "[、,]?(?:(?:その(?:うえ|上)で|さらに|更に|また)[、,]?)?"
)
_TAKES_A_LISTENER = re.compile(
    "を(?:示し|表明し|明らかにし|強調し|語[っり]|述べ|求め|訴え)|呼び|と(?:述べ|話し|語[っり])"
)
_NOUN_AS_TOPIC = re.compile(f"[{NOUNS}{NOUN_ENDINGS}{PRONOUN}{CLOSING_BRACKET}]{TOPIC_PARTICLE}{COMMA}?$")
# Words that go on from what was said, and would have nothing to follow.
_GOES_ON = re.compile(
    r"とも(?:述べ|話|語|言|指摘|説明)|付け加え|続け[たて]|一方|ほか|(?<![一-鿿])他|(?<!い)ただ|しかし|だから|理由"
)
_SETS_THE_SCENE = re.compile(f"(?:ことから|について[はも]?|に関して?は?|では|{cues.ACCORDING_TO})[、,]?$")
# Further on, この or その goes back to the words that are left, unless its noun is the quotation's or stands for it.
_NEAR = 12
_WHAT_WAS_SAID = re.compile("発言|言葉|考え|理由|点|意|旨|思い")
_IS_AN_OPINION = re.compile("を示し|[」』]と|(?:反発|批判|非難|反対|歓迎|評価)(?:し|。)")
_SENTENCE_END = re.compile("(?:べき|こと|[。!?ねよかな])$")
# With fewer words it is a name or a label: 「未定」とし.
_FEWEST_WORDS = 4


class _Reported(NamedTuple):
    """A quotation with its verb, in a sentence that is grammatical without them."""

    span: Span
    before: list[Phrase]
    after: list[Phrase]
    # 「…」と批判し、 tells more than that it was said, and 「…」として、 gives a reason.
    only_says: bool


def _last_opinion(after: list[Phrase]) -> int:
    """How many phrases lie within what the speaker thinks: 対策が必要だとの認識を示した."""
    ends = (n for n, phrase in enumerate(after[:-1], 1) if phrase.is_predicate and not phrase.tags.endswith(COMMA))
    return max(ends, default=0)


def _has_another_speaker(after: list[Phrase]) -> bool:
    """金田師も「…」と喜びを表した is another speaker's."""
    within = _last_opinion(after)
    for number, phrase in enumerate(after):
        speaks = any(re.match(_QUOTED, each.text) for each in after[number + 1 : number + 2])
        is_too = phrase.ending.surface == "も" and _NOUN_AS_TOPIC.search(phrase.tags)
        if is_too and (speaks or _is_agent(phrase)):
            return True
        # 「…かどうか」は is what is spoken of.
        if re.match(f"{_QUOTED}は", phrase.text) and _is_a_sentence(spelled([phrase]).rstrip("は、,")):
            continue
        if phrase.is_subject and (number >= within or (phrase.is_topic and _is_agent(phrase))):
            return True
    return False


def _is_agent(phrase: Phrase) -> bool:
    nouns = [lemma for _, _, lemma in find_nouns(phrase.tokens)]
    head = phrase.tags.rstrip(PARTICLES + COMMA)[-1:]
    return not nouns or head in ("", NAME, NOUN_SUFFIX) or is_agent("ja", nouns[-1])


def _runs_on(phrase: Phrase) -> bool:
    """会見し「…」と述べ."""
    return phrase.is_predicate and phrase.ending.lemma != "だ" and phrase.ending.form == "連用形"


def _can_lead_into(before: list[Phrase], stance: str) -> bool:
    """Whether the words before the quotation name the speaker, and fit the stance's verb as well."""
    topics = (number for number, phrase in enumerate(before) if phrase.is_topic or "などは" in phrase.text)
    speaker = max(topics, default=None)
    if speaker is None:
        speaker = max((number for number, phrase in enumerate(before) if phrase.is_subject), default=None)
    if before and before[-1].ending.surface == "も" and _NOUN_AS_TOPIC.search(before[-1].tags):
        return _is_agent(before[-1])
    # The speaker is left to the sentence before.
    if speaker is None and (
        not before or before[-1].tags.rstrip(COMMA) == CONJUNCTION or _SETS_THE_SCENE.search(wording(before[-3:]))
    ):
        return True
    if (
        speaker is None
        or before[-1].ending.surface in ("の", "と", "や", "も")
        or (before[-1].tags[-1] not in LINKING_PARTICLES + COMMA and not _runs_on(before[-1]))
    ):
        return False
    for phrase in reversed(before[speaker + 1 :]):
        if phrase.is_predicate or phrase.tags.endswith(VERBAL_NOUN + COMMA):
            break
        if phrase.has_case("を") or phrase.has_case("が"):
            return False
        # 敗れた段階から belongs to what was said, while ことから gives a reason for it all.
        if phrase.has_case("から") and "ことから" not in phrase.text:
            return False
        if re.search("に[、,]?$", phrase.text) and NUMBER not in phrase.tags and not _TAKES_A_LISTENER.search(stance):
            return False
    return True


def _reported(parse: PhrasedSentence, quotation: Span) -> _Reported | None:
    phrases = parse.phrases
    first = next((n for n, phrase in enumerate(phrases) if phrase.span.start == quotation.start), None)
    if first is None or not parse.is_balanced or not (reported := _REPORTED.match(wording(phrases[first:]))):
        return None
    lengths = accumulate(len(phrase.text) for phrase in phrases[first:-1])
    stop = next((n for n, length in enumerate(lengths, first + 1) if length == len(reported[0])), None)
    if stop is None:
        return None
    before, after = phrases[:first], phrases[stop:]
    # The speaker may come second: 「…」と述べ、知事は….
    if not before and (speaker := next((n for n, phrase in enumerate(after[:3]) if phrase.is_topic), None)) is not None:
        before, after = after[: speaker + 1], after[speaker + 1 :]
    if not after or _has_another_speaker(after) or not _can_lead_into(before, wording(after)):
        return None
    if re.search("と(?:も|しても)[^、,]*$", wording(after[-2:])):
        return None
    return _Reported(Span(quotation.start, phrases[stop].span.start), before, after, not reported["other"])


def _is_a_sentence(quoted: str) -> bool:
    tokens = tokens_of(quoted[1:-1])
    return (
        len(tokens) >= _FEWEST_WORDS
        and (
            tokens[-1].tag in INFLECTED
            # One that ends in a noun still has a verb: 信頼を裏切る行為.
            or (len(tokens) >= 2 * _FEWEST_WORDS and any(token.tag in VERBS for token in tokens))
            or bool(_SENTENCE_END.search(quoted[:-1]))
            or any(token.surface in ("は", "が", "。") for token in tokens)
        )
    )


def _points_back(follows: str, removed: str) -> bool:
    for pointer in cues.POINTER.finditer(follows):
        noun = re.match("[一-鿿ァ-ー]{1,2}", follows[pointer.end() :])
        if pointer.start() < _NEAR and "「" not in follows[: pointer.start()]:
            return True
        if not pointer[0].endswith("の") or not noun or noun[0] in removed or _WHAT_WAS_SAID.match(noun[0]):
            return True
    return False


def _is_summed_up(text: str, reported: _Reported) -> bool:
    removed, after = fold(reported.span.of(text)), reported.after
    quoted = [inner.of(removed) for inner in pair(removed)[0]]
    follows = spelled(after)
    if not reported.only_says or not _is_a_sentence(quoted[-1]):
        return False
    # ため息をつきながら says how these words were spoken, and no others.
    if re.search("(?:ながら|つつ)[、,]?$", wording(reported.before)):
        return False
    if _points_back(follows, removed) or _GOES_ON.search(wording(after)) or re.search(cues.ACCORDING_TO, follows):
        return False
    # 「…」とし、 and 「…」と言い、 lead up to a deed, unless a further opinion follows.
    if re.search("と(?:し|言い)[、,]?$", removed) and not _last_opinion(after) and not _IS_AN_OPINION.search(follows):
        return False
    # 謝罪して理解を求めた tells of an act first, while 修正して成立させる考えを示した is all intention.
    own = after[_last_opinion(after) :] if not after[_last_opinion(after) - 1].text.endswith("て") else after
    if any(phrase.is_predicate and phrase.ending.surface == "て" for phrase in own[:-1]):
        return False
    # The speaker is within someone else's sentence: 知事は、市長が「…」と述べ、…したことに….
    clause = split(reported.before or after)[-1].phrases
    subjects = [phrase for phrase in clause[_last_opinion([*clause, *after[:1]]) :] if phrase.is_subject]
    if reported.before and subjects and subjects[-1].has_case("が") and any(p.is_topic for p in reported.before):
        return False
    return stands_for("".join(quoted), reported.before, after)


def quotations(sentence: PhrasedSentence) -> list[Quotation]:
    """Speech only: a name or a title in the same marks is no quotation."""
    text, found = sentence.text, []
    for span in sentence.quoted:
        if _IS_SPEECH.match(text, span.end, sentence.span.end) or _ENDS_AS_A_SENTENCE.search(fold(span.of(text))):
            reported = _reported(sentence, span)
            cut = Change(reported.span, "quotation") if reported and _is_summed_up(text, reported) else None
            found.append(Quotation(span, cut))
    return found


def quotation_offers(sentence: PhrasedSentence) -> Iterator[Change]:
    """Each that has a further predicate after it, and the later of two in a row."""
    spans = [quotation.span for quotation in sentence.quotations]
    for span in spans:
        if reported := _reported(sentence, span):
            yield Change(reported.span, "quotation")
    for earlier, later in pairwise(spans):
        if sentence.text[earlier.end : later.start] in ("", "、"):
            yield Change(Span(earlier.end, later.end), "quotation")
