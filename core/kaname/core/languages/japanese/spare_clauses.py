"""The clauses and lead-ins that a Japanese sentence is still grammatical without."""

import re
from collections.abc import Iterator
from itertools import takewhile

from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.clauses import Part, is_date, is_qualified, split
from kaname.core.languages.japanese.endings import past
from kaname.core.languages.japanese.phrases import Phrase, PhrasedSentence, wording
from kaname.core.languages.japanese.tags import AUXILIARY, COMMA, FULL_STOP, VERBAL_NOUN, VERBS
from kaname.core.model.edits import Change, Edit, Reason, Span

# Verbs that have worn down to particles.
_PARTICLE = re.compile(
    "(?:を(?:除き|受け|通じ|通し|含め|含み|めぐり|巡り|はじめ|始め|踏まえ|控え|経|もっ|問わず)|に(?:基づき|反し|従い|伴い|際し|応じ|向け|沿い|わたり|渡り|先[立だ][ちっ]|代わり"
    "|限り|より|よっ|あたり|当たり|備え|合わせ|絡み|関連し|次い|次ぎ|つき|加え|続き|対し|比べ)|と(?:し|比べ|異なり|違い|合わせ))[てで]?[、,]$"
)
_CASE_END = re.compile(
    "(?:事件|事故|問題|火災|火事|訴訟|裁判)(?:で|について|に関して?|に関連して?|に絡み|を(?:めぐ|巡)(?:り|って))[、,]$"
)
_BARE_CASE_END = re.compile("^(?:[一-鿿]*(?:事件|事故)|問題|火災)で$")
_ADDS = re.compile("(?:た(?:うえ|上)で|[たる](?:ほか|他)|た(?:後|あと)|とともに)[、,]$")
# These go on from the clause before them.
_FOLLOWS_ON = re.compile("また|さらに|更に|うち|残[りる]|ほか|他|そして|再び|いずれ|合わせて|あわせて|計|同(?!日)|両")
_NOUN_AS_VERB = re.compile(f"{VERBAL_NOUN}{FULL_STOP}$")
_NEGATIONS = ("ない", "無い", "ず")


def _is_negative(phrase: Phrase) -> bool:
    return any(token.lemma in _NEGATIONS for token in phrase.outer)


def _runs_on(part: Part) -> bool:
    return part.kind == "sequence" and not _PARTICLE.search(wording(part.phrases[-2:]))


def _own_subject(phrases: list[Phrase]) -> int | None:
    """A が before an inner verb may be that verb's."""
    inner = max((n for n, phrase in enumerate(phrases[:-1]) if phrase.is_predicate), default=-1)
    return next((n for n, phrase in enumerate(phrases) if phrase.is_topic or (phrase.is_subject and n > inner)), None)


def _may_be_a_subject(phrase: Phrase) -> bool:
    return phrase.is_subject or phrase.text.rstrip("、,").endswith(("のは", "のが"))


def _shared(phrases: list[Phrase], stop: int) -> int:
    """Where the clause proper starts, after so many phrases and the date that follows them."""
    while stop < len(phrases) and is_date(phrases[stop]):
        stop += 1
    return stop


def _can_go_on(rest: list[Phrase]) -> bool:
    text = wording(rest)
    is_too = any(phrase.ending.surface == "も" for phrase in split(rest)[0].phrases)
    return not (cues.POINTER.search(text.replace("同日", "")) or _FOLLOWS_ON.match(text) or is_too)


def _earlier_clause(part: Part, rest: list[Phrase], reason: Reason) -> Change | None:
    phrases, following = part.phrases, split(rest)[0].phrases
    subject, next_subject = _own_subject(phrases), _own_subject(following)
    # A topic serves every later clause that has none, and any subject serves a clause without one.
    is_shared = subject is not None and (
        next_subject is None or (phrases[subject].is_topic and not following[next_subject].is_topic)
    )
    first = _shared(phrases, subject + 1 if subject is not None and is_shared else 0)
    body = phrases[first:]
    if len(body) < 2 or is_qualified(body) or _is_negative(body[-1]) or not _can_go_on(rest):
        return None
    if any(phrase.is_topic for phrase in body[(subject or 0) + 1 if not is_shared else 0 :]):
        return None
    # 墜落したのは…ため、 and 川があふれたことを受け、 hold the only subject that the rest could have.
    if next_subject is None and not is_shared and any(_may_be_a_subject(phrase) for phrase in body):
        return None
    if reason == "detail" and any(phrase.ending.surface == "は" and _may_be_a_subject(phrase) for phrase in body):
        return None
    if next_subject is None and (len(following) < 2 or (is_shared and _own_subject(body) is not None)):
        return None
    # The topic would be left with no predicate of its own, and so might a が that another follows.
    is_followed = subject is not None and not phrases[subject].is_topic and any(p.has_case("が") for p in following)
    if part.kind == "sequence" and is_shared and (next_subject is not None or is_followed):
        return None
    # 夏の大会は敗れ、春の大会では… sets two things against each other.
    if is_shared and any(phrase.ending.surface == "は" for phrase in following[:3]) and next_subject is None:
        return None
    # …ことが分かり、 is no subject for what is then done.
    if is_shared and wording(phrases[:first]).rstrip("、,").endswith("ことが"):
        return None
    # 男を逮捕し、3日に送検した shares its object, and so does 株を買い、子会社化する方針を示した.
    before_its_verb = takewhile(lambda phrase: not phrase.is_predicate, following)
    has_argument = any(phrase.has_case("を") or phrase.has_case("が") for phrase in before_its_verb)
    if part.kind == "sequence" and next_subject is None and not has_argument:
        return None
    if first and is_date(phrases[first - 1]) and not phrases[first - 1].tags.endswith(COMMA):
        return None
    has_day = re.compile(r"\d日").search
    # What is left would take the date that is kept, or have none for 同日.
    if ("同日" in wording(rest) and has_day(wording(body))) or (
        has_day(wording(phrases[:first])) and has_day(wording(following))
    ):
        return None
    return Change(Span(body[0].span.start, part.span.end), reason)


def _lead_in(part: Part, rest: list[Phrase]) -> Change | None:
    topic = next((n for n, phrase in enumerate(part.phrases) if phrase.is_topic), None)
    first = 0 if topic is None else _shared(part.phrases, topic + 1)
    body = part.phrases[first:]
    has_subject = topic is not None or any(phrase.is_subject for phrase in rest)
    if not body or not has_subject or not _can_go_on(rest) or len(rest) < 2:
        return None
    return Change(Span(body[0].span.start, part.span.end), "lead_in")


def _closing(verb: Phrase, final: Phrase) -> tuple[int, str] | None:
    """How many characters a verb that ran on loses, and what it gains, to end the sentence as `final` did."""
    tokens = verb.tokens[:-1]
    is_past = any(token.lemma == "た" for token in final.outer) or bool(_NOUN_AS_VERB.search(final.tags))
    is_polite = any(token.lemma == "ます" for token in final.outer)
    is_ongoing = not is_past and any(token.lemma == "居る" for token in final.outer)
    if verb.text[:-1].endswith(("ており", "でおり")) and (is_past or is_ongoing):
        return 2, ("いました" if is_past else "います") if is_polite else ("いた" if is_past else "いる")
    last = tokens[-1]
    if (
        not is_past
        or last.form != "連用形"
        or not (last.tag in VERBS or (last.tag == AUXILIARY and last.base.endswith("る")))
    ):
        return None
    ending = last.surface + "ました" if is_polite else past(last)
    if ending is None:
        return None
    return (0, ending[len(last.surface) :]) if ending.startswith(last.surface) else (1, ending[len(last.surface) - 1 :])


def _last_clause(sentence: PhrasedSentence, parts: list[Part]) -> Change | None:
    """逮捕し、捜査本部を設置した → 逮捕した."""
    *earlier, last = parts
    if not earlier or not _runs_on(earlier[-1]) or not sentence.plain.endswith("。"):
        return None
    *middle, verb = last.phrases
    kept = [phrase for part in earlier if part.kind != "source" for phrase in part.phrases]
    # An inner verb may close a clause that began before the comma: 侵入し、金を盗んだ男を逮捕した.
    is_nested = any(each.is_predicate for each in middle) or re.search(
        "こと|よう|ため|つもり|予定|方針|計画", wording(last.phrases)
    )
    # 雪が降ったこともあり、 gives a reason, which こともあった does not.
    is_a_reason = wording(earlier[-1].phrases)[:-1].endswith("もあり")
    if (
        is_nested
        or is_a_reason
        or is_qualified(last.phrases)
        or _is_negative(verb)
        or cues.CONDITION.search(wording(kept))
    ):
        return None
    if any(token.lemma in ("せる", "させる", "たい") for token in verb.outer) or not any(p.is_subject for p in kept):
        return None
    # A topic that waits for the last verb would be left without one: 県は、川があふれ、避難を呼びかけた.
    if any(p.is_topic for p in kept) and any(p.has_case("が") for p in kept) and _own_subject(last.phrases) is None:
        return None
    if not (closing := _closing(earlier[-1].phrases[-1], verb)):
        return None
    (lost, gained), comma = closing, earlier[-1].span.end - 1
    if sentence.text[comma] not in "、，,":
        return None
    if not lost and sentence.plain.endswith(gained + "。"):
        return Change(Span(comma, sentence.span.end - len(gained) - 1), "last_clause")
    if not lost:
        lost, gained = 1, sentence.text[comma - 1] + gained
    return Change(Span(comma, sentence.span.end - 1), "last_clause", (Edit(comma - lost, comma, gained, "repair"),))


def _lead_in_without_a_comma(part: Part, rest: list[Phrase]) -> Change | None:
    """…が殺害された事件で県警は. Only a topic or a date shows that it is not part of 事件で逮捕された男."""
    for stop, phrase in enumerate(part.phrases[1:-1], 2):
        if _BARE_CASE_END.search(phrase.text) and part.phrases[stop - 2].is_predicate:
            after = part.phrases[stop:] + rest
            subject = list(takewhile(lambda each: not each.is_predicate, after))
            opens_a_clause = is_date(after[0]) or any(each.is_topic for each in subject)
            is_plain = opens_a_clause and not any(each.is_topic for each in part.phrases[:stop])
            is_embedded = not any(each.is_subject for each in subject) or (
                is_date(after[0]) and not after[0].tags.endswith(COMMA)
            )
            return _lead_in(Part(part.kind, part.phrases[:stop]), after) if is_plain and not is_embedded else None
    return None


def spare_clauses(sentence: PhrasedSentence) -> Iterator[Change]:
    parts, done = split(sentence.phrases), 0
    opening = next((n for n, part in enumerate(parts) if part.kind not in ("source", "connective")), 0)
    following = [phrase for part in parts[opening + 1 :] for phrase in part.phrases]
    yield from filter(None, [_lead_in_without_a_comma(parts[opening], following)])
    # Whether the part starts a clause of its own. After 侵入し、 the words 盗んだ事件で、 are only the end of one.
    is_open = True
    for number, part in enumerate(parts[:-1]):
        done += len(part.phrases)
        rest, tail, change = sentence.phrases[done:], wording(part.phrases[-3:]), None
        if part.kind == "circumstance" and _CASE_END.search(tail):
            start = next((n + 1 for n in reversed(range(number)) if parts[n].kind in ("source", "connective")), 0)
            whole = [phrase for each in parts[start : number + 1] for phrase in each.phrases]
            if all(each.kind == "sequence" for each in parts[start:number]):
                is_plain = start == number or not any(phrase.is_topic for phrase in whole)
                change = _lead_in(Part(part.kind, whole), rest) if is_plain else None
        elif _runs_on(part):
            change = _earlier_clause(part, rest, "clause") if is_open or _runs_on(parts[number - 1]) else None
        elif is_open and (part.kind in ("cause", "circumstance") or _ADDS.search(tail)):
            change = _earlier_clause(part, rest, "detail")
        if change:
            yield change
        is_open = part.kind in ("source", "connective") or bool(_CASE_END.search(tail))
    if last := _last_clause(sentence, parts):
        yield last
