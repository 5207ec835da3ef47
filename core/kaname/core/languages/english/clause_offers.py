"""The clauses that an English sentence is grammatical without."""

import re
from collections.abc import Iterator

from kaname.core.languages.english import cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.outline import Outline
from kaname.core.languages.english.phrase_offers import MONTH, is_a_comparison
from kaname.core.languages.english.tags import (
    ADJECTIVE,
    ADVERB,
    AUXILIARIES,
    COMMA,
    CONJUNCTION,
    DETERMINER,
    ENCLOSED,
    ING_FORMS,
    MAIN_VERBS,
    NAME,
    NOUN_PHRASE_OPENERS,
    NOUNS,
    NUMBER,
    PARTICIPLE,
    PREPOSITIONS,
    PRONOUN,
    SUBORDINATOR,
    WH_WORD,
)
from kaname.core.languages.words import Role
from kaname.core.lexicon.thesaurus import is_agent
from kaname.core.model.edits import Change, Reason

_RELATIVES = ("which", "who", "whose", "whom", "where")
_SETS_APART = any_of("besides unlike despite apart aside excluding including without compared in_(?:addition|spite)")
_OF_TIME = ("after", "before", "when", "while", "during", "following")
_ADVERBIAL = any_of(
    r"""after before when while during following because due_to owing_to thanks_to despite amid as_a_result_of
    as_part_of in_(?:connection_with|response_to|order_to|the_wake_of|the_presence_of|the_form_of)
    in_an?_(?:effort|attempt|bid)_to"""
)
_ADDS_EXAMPLES = any_of("including such_as as_well_as along_with compared_(?:with|to) (?:up|down)_from as")
# With these, the words may be what the rest of the sentence is true by.
_COVERS_THE_REST = any_of(
    r"""according_to cit(?:ed|ing) quoting judging based_on contrary except excluding barring suspended wrongly
    in_theory for_now should(?=_(?:the|it|they|he|she)\b) hoax quashed overturned retract\w+ reject\w+ withdr[ae]wn?"""
)
# These may only be about their own clause, which the editor can tell.
_MAY_COVER_THE_REST = any_of(
    r"""but though although however (?:un)?confirm\w* verif\w+ prove[dn]? turn(?:s|ed)_out seem\w* appear\w*
    apparently possibl[ey] perhaps probabl[ey] supposedly presumably correct\w* mistak\w+ erro\w+ wrong doubt\w*
    show(?:s|ed|n)? suggest\w* indicat\w+ call(?:s|ed|ing) describ\w+ add(?:s|ed|ing) not(?:es|ed|ing) claim\w*"""
)
# "The move came after…" says nothing without it.
_NEEDS_ITS_ADVERBIAL = re.compile(r"\b(?:c[ao]mes?|is|are|was|were|be|been|named|looks?|looked|only|just|even|not)$")
_COMES = any_of("comes? came")
_SPAN_OF_TIME = any_of(r"(?:second|minute|hour|day|week|month|year|decade)s? shortly soon immediately long")
_SUPPOSES = any_of(r"^should (?:will|would|can|must)_.*_when")
_PAIRED = any_of("both either neither between not_only")


def _may_be_bound(outline: Outline, first: int, stop: int, reason: Reason) -> bool:
    """Whether the clause may be half of what is supposed, denied or picked out, or may take more than itself along."""
    before, tags = outline.sentence.outer_wording(0, first), outline.tags
    if cues.CONDITION.search(before) or _SUPPOSES.search(before):
        return True
    if reason == "clause":
        # ", which total 5 million, at 90 dollars each"
        resumes = re.search(f"{COMMA}[{PREPOSITIONS}{CONJUNCTION}]", tags[first + 1 : stop])
        return tags[first + 1] == WH_WORD and bool(resumes)
    # "Nobody entered the mill and took the cash", "…drivers who speed and ignore the lights".
    is_restricted = re.search(f"[{NOUNS}{PRONOUN}{DETERMINER}]{WH_WORD}", tags[:first])
    return bool(is_restricted or any(cue.search(before) for cue in (cues.NEGATION, cues.DENIAL, cues.LIMIT)))


def _offer(outline: Outline, first: int, stop: int, reason: Reason) -> Iterator[Change]:
    """A `clause` or a `last_clause` may be cut unread, so one in any doubt is given another reason."""
    words = outline.sentence.outer_wording(first, stop)
    if any(cue.search(words) for cue in (cues.CONDITION, cues.DENIAL, _COVERS_THE_REST)):
        return
    if reason in ("clause", "last_clause"):
        whole = outline.sentence.wording(first, stop)
        doubts = [cues.SOURCE, cues.CONDITION, cues.DENIAL, cues.LIMIT, _MAY_COVER_THE_REST]
        doubts += [cues.NEGATION, cues.HEDGE] * (reason == "clause")
        if any(cue.search(whole) for cue in doubts) or _may_be_bound(outline, first, stop, reason):
            is_speech = ENCLOSED in outline.tags[first:stop] and re.search('["“]', whole)
            reason = "quotation" if is_speech else "detail"
    # ", while others will follow" is a further event, and an editor must not take it for a date.
    if reason == "time" and "while" in outline.words[first : first + 2]:
        reason = "detail"
    if reason == "time" and is_a_comparison(outline.sentence.bare):
        return
    yield outline.cut(first, stop, reason)


def _supplement(outline: Outline, n: int) -> Reason | None:
    """The kind of what starts here, after a comma."""
    n += outline.tags[n] == ADVERB and outline.tags[n + 1] in ING_FORMS + PARTICIPLE
    word, tag = outline.words[n], outline.tags[n]
    if (
        word in _RELATIVES
        or word == "with"
        or tag in ING_FORMS
        or (tag == PARTICIPLE and outline.tags[n + 1] in PREPOSITIONS)
    ):
        return "clause"
    opening = " ".join(outline.words[n : n + 5])
    if _ADVERBIAL.match(opening) or _ADDS_EXAMPLES.match(opening):
        return "time" if word in _OF_TIME else "detail"
    return None


def _closing_supplements(outline: Outline) -> Iterator[Change]:
    """A ferry capsized, killing 14 people."""
    is_in_a_list = False
    for comma in outline.commas:
        reason = _supplement(outline, comma + 1)
        # "…, but this time, isolated" has its point still to come.
        last = max((n for n in outline.commas if n < comma), default=0)
        if outline.words[last + 1] in ("and", "but") and not outline.has_verb(last, comma):
            continue
        if reason and outline.is_complete(comma) and outline.runs_to_the_end(comma) and not is_in_a_list:
            yield from _offer(outline, comma, outline.statement_end, reason)
        # ", closing roads, felling trees and cutting power" goes whole or not at all.
        is_in_a_list = is_in_a_list or (outline.tags[comma + 1] in ING_FORMS and outline.is_complete(comma))


def _ends_in_a_time(outline: Outline, stop: int) -> bool:
    last = outline.sentence.tokens[stop - 1]
    return last.role == Role.TIME or outline.words[stop - 2] in ("last", "this", "next", "that")


def _asides_before_the_verb(outline: Outline) -> Iterator[Change]:
    """The ferry, which was built in 1970, capsized."""
    tags, start = outline.tags, 0
    for comma in outline.commas:
        is_subject = tags[start] in NOUN_PHRASE_OPENERS and tags[comma - 1] in NOUNS + NUMBER + ENCLOSED
        if not is_subject or not outline.verbs_awaited[comma] or _ends_in_a_time(outline, comma):
            start = comma + 1
            continue
        closing = next((n for n in outline.commas if n > comma and outline.verb_is_at(n + 1)), None)
        if closing is None or outline.verbs_awaited[closing] != outline.verbs_awaited[comma]:
            return
        reason = _supplement(outline, comma + 1)
        is_one_part = outline.next_comma(comma) == closing
        if not reason and not outline.has_verb(comma, closing):
            is_apposition = tags[comma + 1] in (DETERMINER, NUMBER) or (is_one_part and tags[comma + 1] != CONJUNCTION)
            reason = "detail" if is_apposition and tags[comma + 1] != ADVERB else None
        if reason and (is_one_part or not outline.has_verb(outline.next_comma(comma), closing)):
            yield from _offer(outline, comma, closing + 1, reason)
        return


def _coordinate_clauses(outline: Outline) -> Iterator[Change]:
    """Police arrested the driver and opened an inquiry."""
    tags, words = outline.tags, outline.words
    for n in range(2, outline.statement_end - 1):
        if tags[n] != CONJUNCTION or words[n] not in ("and", "but"):
            continue
        first = n - (tags[n - 1] == COMMA)
        verb = n + 1 + (tags[n + 1] == ADVERB)
        # "…and parked cars" is no clause, and "…hit and crashed into" shares its object.
        has_same_subject = (verb in outline.verbs and (tags[verb] in AUXILIARIES or tags[verb + 1] not in NOUNS)) or (
            tags[verb] == PARTICIPLE and tags[verb + 1] in PREPOSITIONS and tags[first - 1] not in MAIN_VERBS
        )
        shares_more = tags[first - 1] in MAIN_VERBS and tags[verb] not in AUXILIARIES
        is_clause = (first < n or words[n] == "but") and outline.sentence.opens_clause(n + 1)
        is_clause = is_clause or (words[n + 1] == "that" and "that" in words[:n])
        if not (is_clause or (has_same_subject and not shares_more)) or not outline.is_complete(first):
            continue
        is_a_list = any(
            comma < first
            and not outline.verbs_awaited[comma]
            and tags[comma + 1] in MAIN_VERBS + AUXILIARIES + NOUN_PHRASE_OPENERS
            for comma in outline.commas
        )
        # "…and withdrew it" undoes the first.
        undoes = not is_clause and words[verb + 1] in ("it", "them", "him", "her")
        if outline.runs_to_the_end(n) and not (is_a_list or undoes or _PAIRED.search(" ".join(words[:n]))):
            yield from _offer(outline, first, outline.statement_end, "last_clause")


def _is_no_mere_time(outline: Outline, n: int) -> bool:
    """What makes a day "the last", or a place: "gave evidence before the commission"."""
    if {"first", "last"} & set(outline.words[:n]):
        return True
    nouns = (token.noun for token in outline.sentence.tokens[n + 1 : outline.statement_end])
    is_a_phrase = not any(verb > n for verb in outline.verbs)
    return outline.words[n] == "before" and is_a_phrase and any(is_agent("en", noun) for noun in nouns if noun)


def _closing_adverbials(outline: Outline) -> Iterator[Change]:
    """The ferry capsized after hitting a reef."""
    tags, words = outline.tags, outline.words
    for n in range(3, outline.statement_end - 1):
        if tags[n] == ENCLOSED or tags[n - 1] == COMMA or not _ADVERBIAL.match(" ".join(words[n : n + 5])):
            continue
        before = " ".join(words[:n])
        is_measured = _SPAN_OF_TIME.fullmatch(words[n - 1]) or tags[n - 1] in ADVERB + ADJECTIVE
        if is_measured or _NEEDS_ITS_ADVERBIAL.search(before) or _COMES.search(before):
            continue
        is_object = tags[n] == WH_WORD and tags[n - 1] in MAIN_VERBS
        # "He told reporters after the meeting that…" has its statement still to come.
        awaits_that = "that" in words[n:] and "that" not in words[:n] and any(map(outline.reports, outline.verbs[:1]))
        if words[n] in _OF_TIME and _is_no_mere_time(outline, n):
            continue
        if outline.is_complete(n) and outline.runs_to_the_end(n) and not is_object and not awaits_that:
            yield from _offer(outline, n, outline.statement_end, "time" if words[n] in _OF_TIME else "detail")


def _opening(outline: Outline) -> Iterator[Change]:
    """After talks broke down, managers cancelled twelve flights."""
    tags, sentence = outline.tags, outline.sentence
    is_participial = tags[0] in ING_FORMS + PARTICIPLE
    is_timed = any(token.role == Role.TIME for token in sentence.tokens[:2])
    if not (tags[0] in PREPOSITIONS + SUBORDINATOR or is_participial or is_timed or outline.words[0] in _OF_TIME):
        is_timed = bool(outline.commas) and bool(
            re.search(r"\b(?:after|ago|earlier|later)\b", sentence.outer_wording(0, min(3, outline.commas[0])))
        )
        if not is_timed:
            return
    comma = next((n for n in outline.commas if n < outline.statement_end and sentence.opens_clause(n + 1)), None)
    if comma is None or outline.verbs_awaited[comma] != 1 or not outline.has_verb(comma, outline.statement_end):
        return
    if outline.reports(outline.end - 1) and not outline.has_verb(comma, outline.end - 1):
        return
    words = sentence.outer_wording(0, comma)
    if any(cue.search(words) for cue in (cues.SOURCE, cues.HEDGE, cues.NEGATION)) or outline.words[0] in (
        "of",
        "among",
    ):
        return
    # "In Leeds, York and Hull, …" goes on with its list.
    if tags[comma - 1] == tags[comma + 1] == NAME and not outline.has_verb(comma, outline.next_comma(comma)):
        return
    # In "On Monday, Bo Stel, the chief said" the name is the subject. "This" would have nothing to point at.
    has_the_subject = comma != outline.commas[0] and tags[comma - 1] == NAME and tags[comma + 1] in DETERMINER + NUMBER
    if has_the_subject or outline.words[comma + 1] in ("this", "that", "these", "those", "such"):
        return
    is_timed = is_timed or outline.words[0] in _OF_TIME or any(t.role == Role.TIME for t in sentence.tokens[:comma])
    is_timed = is_timed or bool(re.match(rf"In (?:{MONTH}(?: \d{{4}})?|\d{{4}}), ", sentence.bare))
    is_placed = (
        outline.words[0] in ("in", "at", "near") and outline.words[1] not in ("a", "an") and tags[comma - 1] == NAME
    )
    # A lead-in goes by itself once it is told, but what is added to or set aside is part of the statement.
    otherwise: Reason = "detail" if _SETS_APART.match(words) else "lead_in"
    yield from _offer(outline, 0, comma + 1, "time" if is_timed else "place" if is_placed else otherwise)


def clause_offers(outline: Outline) -> Iterator[Change]:
    for find in (_opening, _asides_before_the_verb, _closing_supplements, _coordinate_clauses, _closing_adverbials):
        yield from find(outline)
