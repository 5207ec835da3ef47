"""Japanese clauses, what each states, and whether the sentence can do without its first."""

import re
from collections.abc import Hashable
from typing import Literal, NamedTuple

from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.phrases import Phrase, PhrasedSentence, wording
from kaname.core.languages.japanese.tags import (
    ADVERBIAL_NOUN,
    CLOSING_BRACKET,
    COMMA,
    CONJUNCTION,
    CONJUNCTIVE_PARTICLE,
    COUNTER,
    INFLECTED,
    NAME,
    NOUN_ENDINGS,
    NOUNS,
    NUMBER,
    OPENING_BRACKET,
    PUNCTUATION,
    SYMBOL,
    VERB,
    VERBS,
)
from kaname.core.languages.japanese.tokens import Token
from kaname.core.languages.parts import Clause
from kaname.core.languages.words import KEY_WORDS
from kaname.core.model.edits import Change, Span

_Kind = Literal["source", "connective", "cause", "circumstance", "sequence", "final", "other"]

_SOURCE_END = re.compile(f"(?:{cues.ACCORDING_TO})[、,]?$")
_CAUSE_END = re.compile("(?<=[ぁ-ん])(?<!の)(?:ため|為|ので|ことから|ことを受けて?|ことで|結果|影響で)[、,]?$")
_ENDS_WITHOUT_A_COMMA = ("と", "ば", "は", "ため", "ので")
# Causes and lead-ins that are noun phrases.
_CIRCUMSTANCE_END = re.compile(
    "(?:の(?:ため|影響で)|が原因で|を受けて?|により|に伴い|を(?:めぐ|巡)(?:り|って)"
    "|(?:事件|事故|問題|火災|火事|訴訟|裁判|対立|紛争|争議|難航)(?:で|について|に関して?|に絡み))[、,]$"
)
_LEAD_IN_END = re.compile("(?:事件|事故|問題|火災|火事|訴訟|裁判)で[、,]$")
_SUBORDINATE_END = re.compile(
    "(?:場合|とき|時|際|後|あと|上|うえ|一方|ものの|ほか|ところ|限り|次第|ために)[でには]*[、,]$"
)
_COMPARES = re.compile("(?:に(?:対し|加え|比べ|かけ|つい|関し|続[きい]|とっ|おい)|とし)て?[、,]$")
# 22日午後(日本時間)、
_DATE = re.compile(f"[{NUMBER}{NOUN_ENDINGS}{ADVERBIAL_NOUN}]+(?:{OPENING_BRACKET}{CLOSING_BRACKET})?{COMMA}?")
_SPEECH = re.compile('[」』”"](?:など)?と')
_LIMITS = re.compile("だけ|のみ|しか|限[りっるら]|除[きくい]|以外|初めて|はじめて")
# These would be left with nothing to add to or be part of.
_LEANS = re.compile("うち|残[りる]|一部|ほか|他|さらに|再び|今度")
_NEEDS_NO_OBJECT = re.compile(
    "欠航|運休|休[校業止]|停電|断水|遅れ|止ま|な[っるり]|[下上]落|[急続][落騰]|[増減]|死亡|避難|倒産|[さら]れ"
)
# Whose these are is left to the main clause.
_OWNED = re.compile("業績|売り?上|販売|製品|受注|資金繰り|経営|[利収]益|赤字|負債|体調|病[状気]|けが|自宅")
_HAPPENS = ("起きる", "起こる", "発生")
_ENDINGS = ("た", "て", "ます")
# With fewer content words, a clause may be true of two different things: 業績が悪化したため.
_SPECIFIC = 3
_CONTENT_WORDS = NOUNS + VERB
# These are compared as the text spells them, and all others by their lemmas.
_AS_SPELLED = NOUNS + COUNTER + NUMBER + SYMBOL


class Part(NamedTuple):
    kind: _Kind
    phrases: list[Phrase]

    @property
    def span(self) -> Span:
        return Span(self.phrases[0].span.start, self.phrases[-1].span.end)


def _kind_ended_by(phrases: list[Phrase]) -> _Kind | None:
    last = phrases[-1]
    has_comma = last.tags.endswith(COMMA)
    if not has_comma and not last.text.endswith(_ENDS_WITHOUT_A_COMMA):
        return None
    tail = wording(phrases[-3:])
    if _SOURCE_END.search(tail) and (has_comma or not tail.endswith("で")):
        return "source"
    if len(phrases) == 1 and last.tags == CONJUNCTION + COMMA:
        return "connective"
    if _CAUSE_END.search(tail) and any(phrase.is_predicate for phrase in phrases[-3:]):
        return "cause" if has_comma or tail.endswith(("ため", "ので")) else None
    if _CIRCUMSTANCE_END.search(tail):
        return "circumstance"
    if not has_comma:
        return None
    if last.is_predicate and last.ending.tag in INFLECTED + CONJUNCTIVE_PARTICLE:
        runs_on = last.ending.form == "連用形" or last.ending.surface == "て"
        runs_on = runs_on and not _COMPARES.search(tail)
        return "sequence" if runs_on and any(tag in last.tags for tag in VERBS) else "other"
    return "other" if _SUBORDINATE_END.search(last.text) and any(p.is_predicate for p in phrases[-2:]) else None


def split(phrases: list[Phrase]) -> list[Part]:
    parts = []
    current: list[Phrase] = []
    for phrase in phrases[:-1]:
        current.append(phrase)
        if kind := _kind_ended_by(current):
            parts.append(Part(kind, current))
            current = []
    return [*parts, Part("final", current + phrases[-1:])]


def _has_reported_speech(phrases: list[Phrase]) -> bool:
    return any(phrase.is_predicate and phrase.ending.surface == "と" for phrase in phrases)


def is_qualified(phrases: list[Phrase]) -> bool:
    text = wording(phrases)
    cues_found = (cue.search(text) for cue in (cues.SOURCE, cues.HEDGE, cues.CONDITION, cues.DENIAL, _SPEECH))
    return any(cues_found) or _has_reported_speech(phrases)


def _first_topic(phrases: list[Phrase]) -> int | None:
    return next((number for number, phrase in enumerate(phrases) if phrase.is_topic), None)


def is_date(phrase: Phrase) -> bool:
    return bool(_DATE.fullmatch(phrase.tags))


def _after_dates(phrases: list[Phrase], start: int) -> int:
    return next((n for n in range(start, len(phrases)) if not is_date(phrases[n])), len(phrases))


def _may_be_embedded(part: Part, rest: list[Phrase]) -> bool:
    """Whether the clause may be part of what describes a noun: 倒産したため、職を失った人に…."""
    topic = _first_topic(rest)
    inner = [phrase for phrase in rest[: -1 if topic is None else topic] if phrase.is_predicate]
    if topic is None or part.kind == "sequence":
        return bool(inner)
    # 島と本土を結ぶフェリーは describes a standing fact, which is nothing's effect.
    return any(phrase.ending.tag != VERB and phrase.ending.lemma != "為る" for phrase in inner)


def _is_asserted(part: Part, rest: list[Phrase]) -> bool:
    """Whether no later hedge, source or denial covers the clause: 流出し、被害が出たとの報道を否定した."""
    topic = _first_topic(rest)
    if topic is None or part.kind == "sequence":
        return not is_qualified(rest)
    # …と住民側は主張している: the topic comes after what it claims.
    if _has_reported_speech(rest[:topic]):
        return False
    if part.kind == "circumstance":
        return True
    # A topic opens the main clause, so only what closes the sentence can still reach back over it.
    closing = wording(rest[-3:])
    return not (cues.HEDGE.search(closing) or cues.DENIAL.search(wording(rest)) or closing.endswith("という。"))


def _words(tokens: list[Token]) -> list[str]:
    words = (token.base if token.tag in _AS_SPELLED else token.lemma for token in tokens if token.surface != "の")
    return ["が" if word == "は" else word for word in words]


def _statement(part: Part, rest: list[Phrase], frame: list[Phrase]) -> Hashable | None:
    """The clause's words less its connective, so that 難航したため, 難航し and 難航した compare equal."""
    tokens = [token for phrase in part.phrases for token in phrase.tokens if token.tag not in PUNCTUATION]
    text = "".join(token.surface for token in tokens)
    if is_qualified(part.phrases) or cues.POINTER.search(text) or cues.RELATIVE_TIME.search(text):
        return None
    if rest and not _is_asserted(part, rest):
        return None
    if part.kind == "cause" and (connective := _CAUSE_END.search(text)):
        surplus = len(connective[0])
        while surplus > 0:
            surplus -= len(tokens.pop().surface)
    takes_final_tense = part.kind == "sequence" and tokens[-1].lemma != "居る"
    last = rest[-1].outer if takes_final_tense else tokens[-1:]
    is_past = any(token.lemma == "た" for token in last)
    while tokens and tokens[-1].lemma in _ENDINGS:
        tokens.pop()
    has_subject = part.kind == "circumstance" or any(phrase.is_subject for phrase in part.phrases)
    subject: list[Phrase] = []
    is_owned = _OWNED.search(text) and not any(token.tag == NAME for token in tokens)
    if not has_subject or is_owned or sum(token.tag in _CONTENT_WORDS for token in tokens) < _SPECIFIC:
        subject = rest[: next((n + 1 for n, phrase in enumerate(rest) if phrase.is_subject), 0)]
        if not subject and not has_subject:
            return None
    return tuple(_words(tokens)), is_past, wording(subject), wording(frame)


def _is_complete(rest: list[Phrase]) -> bool:
    """会社は解雇した needs the clause before it to say whom."""
    has_argument = any(
        phrase.has_case("を") or phrase.has_case("が") or (phrase.has_case("に") and NUMBER not in phrase.tags)
        for phrase in rest
    )
    return has_argument or _has_reported_speech(rest) or bool(_NEEDS_NO_OBJECT.search(rest[-1].text))


def _cut(part: Part, rest: list[Phrase]) -> Change | None:
    remainder = wording(rest)
    if _may_be_embedded(part, rest):
        return None
    if cues.POINTER.search(remainder) or _LIMITS.search(wording(part.phrases) + remainder):
        return None
    if _LEANS.match(remainder) or not _is_complete(rest):
        return None
    # With a third clause, it is open which of the others the first is joined to.
    if part.kind == "sequence" and len(split(rest)) > 1:
        return None
    topic = _first_topic(part.phrases)
    has_own_topic = any(phrase.is_topic for phrase in rest)
    if topic is None or (has_own_topic and part.kind == "sequence"):
        if part.kind == "sequence":
            can_stand = has_own_topic and any(phrase.is_subject for phrase in part.phrases)
        else:
            can_stand = any(phrase.is_subject for phrase in rest)
        return Change(part.span, "repetition") if can_stand else None
    # The topic, and a date that follows it, serve the rest of the sentence as well.
    first = _after_dates(part.phrases, topic + 1)
    body = part.phrases[first:]
    # What is left must be a whole predicate, and the kept date must not be half of a longer phrase.
    if not any(p.has_case("を") for p in rest) or (first > topic + 1 and COMMA not in part.phrases[first - 1].tags):
        return None
    if has_own_topic or len(body) < 2 or any(p.is_subject for p in body + rest):
        return None
    return Change(Span(body[0].span.start, part.span.end), "repetition")


def _topic_set_off(part: Part) -> list[Phrase]:
    """The main clause's topic, where it stands before a cause with its own subject: 組合は、交渉が難航したため、…."""
    topic = _first_topic(part.phrases)
    if topic is None or part.kind not in ("cause", "circumstance"):
        return []
    stop = _after_dates(part.phrases, topic + 1)
    lead, body = part.phrases[:stop], part.phrases[stop:]
    stands_alone = part.kind == "circumstance" or any(phrase.has_case("が") for phrase in body)
    return lead if body and stands_alone and lead[-1].tags.endswith(COMMA) else []


def _case(part: Part) -> tuple[str, ...]:
    """Less the closing 事件, which a first report would not use."""
    tokens = [token for phrase in part.phrases for token in phrase.tokens][:-3]
    is_negative = any(token.lemma in ("ない", "無い", "ず") for token in tokens)
    words = (token.stem for token in tokens if token.role in KEY_WORDS and token.lemma not in _HAPPENS)
    return () if is_negative else tuple(words)


def clauses(parse: PhrasedSentence) -> tuple[Clause, ...]:
    if not parse.phrases:
        return ()
    parts = split(parse.phrases)
    found = []
    frame: list[Phrase] = []
    is_first, is_plain, done = True, parse.is_balanced, 0
    for part in parts:
        done += len(part.phrases)
        if part.kind in ("source", "connective"):
            frame += part.phrases if part.kind == "source" else []
            found.append(Clause(part.span))
            continue
        rest = parse.phrases[done:]
        is_comparable = is_plain and part.kind != "other" and (is_first or part.kind == "final")
        is_embedded = False
        if lead := _topic_set_off(part):
            is_embedded = _may_be_embedded(part, rest)
            is_comparable = is_comparable and not is_qualified(rest)
            found.append(Clause(Part("other", lead).span))
            part, rest = Part(part.kind, part.phrases[len(lead) :]), lead + rest
        statement = _statement(part, rest, frame) if is_comparable else None
        cut = _cut(part, rest) if statement and rest and not is_embedded else None
        is_lead_in = part.kind == "circumstance" and bool(_LEAD_IN_END.search(wording(part.phrases[-2:])))
        case = _case(part) if is_lead_in and cut else ()
        found.append(Clause(part.span, statement, cut, part.kind in ("cause", "circumstance"), case))
        is_first = False
        is_plain = is_plain and not is_qualified(part.phrases)
    return tuple(found)
