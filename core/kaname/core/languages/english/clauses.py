"""English clauses, what each states, and whether the sentence can do without one."""

import re
from collections.abc import Hashable

from kaname.core.languages.english import cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.events import event_stem
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import (
    ADJECTIVE,
    BE_HAVE_DO,
    CLAUSE_OPENERS,
    COMMA,
    CONJUNCTION,
    ENCLOSED,
    ING_FORMS,
    MAIN_VERBS,
    NAME,
    NOUNS,
    NUMBER,
    PARTICIPLE,
    PAST_FORMS,
    WH_WORD,
)
from kaname.core.languages.english.tokens import Token, lemma_of
from kaname.core.languages.parts import Clause
from kaname.core.languages.words import KEY_WORDS_AND_MODIFIERS
from kaname.core.model.edits import Change, Span

_CAUSE_PHRASE = "because_of due_to owing_to as_a_result_of"
_CAUSE = any_of(f"{_CAUSE_PHRASE} because")
_TIME = any_of("after following in_the_wake_of amid as when")
_OTHER_OPENER = any_of("if unless while although though before until once since despite whereas according_to")
_LEADS_IN = ("after", "following", "in the wake of")
_TAKES_A_CLAUSE = ("because", "as", "when")
_POINTER = any_of(
    """he she they him her them it these those such there then we our (?-i:I) my ^(?:his|its|their)
    this(?!_(?:year|spring|summer|autumn|fall|winter|season))"""
)
_POSSESSIVE = any_of("his its their")
# What is left would lean on the clause for its noun, or be measured against it.
_LEANS = any_of(
    r"it they them this these those such there then also too other others another rest ^some some(?!_\w) one same"
)
# "After the vote, prices will rise" is a condition; "After the crash, he never drove" is limited by it.
_LIMITED_BY_TIME = any_of(r"will would shall must should can first last again still more less fewer remain\w*")
_NEEDS_ITS_REASON = any_of("is are was were be been why reason")
# Whose these are is left to the main clause.
_OWNED = any_of("sales profits? earnings revenues? loss(?:es)? debts? products? orders health injury illness")
_DROPPED = frozenset(["a", "an", "the", "had"])
# With fewer content words, a clause may be true of two different things: "Because sales fell".
_SPECIFIC = 3
_CONTENT_WORDS = NOUNS + MAIN_VERBS + ADJECTIVE
_CLAUSE_OPENER = re.compile(f"[{CLAUSE_OPENERS}]")


def _is_qualified(text: str) -> bool:
    return any(cue.search(text) for cue in (cues.SOURCE, cues.HEDGE, cues.CONDITION, cues.DENIAL, cues.LIMIT))


def _plain(token: Token) -> str:
    """So that "talks had broken down" equals "talks broke down"."""
    if token.tag in PAST_FORMS:
        return f"{lemma_of(token.word, 'verb') or token.word} (past)"
    return token.word


def _statement(parse: TaggedSentence, first: int, stop: int, subject: str = "") -> Hashable | None:
    """The clause's words, less articles and punctuation, and whom it is about if they leave that open."""
    text = parse.wording(first, stop)
    if first >= stop or _is_qualified(text) or _POINTER.search(text) or cues.RELATIVE_TIME.search(text):
        return None
    tokens = parse.tokens[first:stop]
    words = tuple(_plain(token) for token in tokens if token.word not in _DROPPED and token.word not in ",.\"“”‘’'")
    is_specific = sum(token.tag in _CONTENT_WORDS for token in tokens) >= _SPECIFIC
    is_specific = is_specific and (NAME in parse.tags[first:stop] or not _OWNED.search(text))
    # "After losing the final" takes its subject from the main clause.
    has_subject = parse.tags[first] not in ING_FORMS + PARTICIPLE
    # "After a fire at its plant" does too, while in "after the river burst its banks" the owner is at hand.
    has_subject = has_subject and not _POSSESSIVE.search(parse.wording(first, parse.finite_verb(first, stop) or stop))
    return words, "" if is_specific and has_subject else subject


def _subject(parse: TaggedSentence, first: int) -> str:
    return parse.outer_wording(first, parse.finite_verb(first, len(parse.tokens)) or len(parse.tokens))


def _commas(parse: TaggedSentence, first: int) -> list[int]:
    return [n for n in range(first, len(parse.tokens) - 1) if parse.outer_tags[n] == COMMA and parse.divides(n)]


def _opening_cut(parse: TaggedSentence, main: int) -> Change:
    return Change(Span(parse.word_spans[0].start, parse.word_spans[main].start), "repetition")


def _with_opening_clause(parse: TaggedSentence) -> tuple[Clause, ...] | None:
    """Because talks broke down, managers cancelled twelve flights."""
    stop = len(parse.tokens)
    opening = parse.outer_wording(0, min(stop, 4))
    cause = _CAUSE.match(opening)
    opener = cause or _TIME.match(opening) or _OTHER_OPENER.match(opening)
    if not opener or parse.outer_tags[0] == ENCLOSED:
        return None
    first = len(opener[0].split())
    for comma in _commas(parse, first + 1):
        has_verb = parse.finite_verb(first, comma) is not None
        if (has_verb or opener[0] not in _TAKES_A_CLAUSE) and parse.opens_clause(comma + 1):
            break
    else:
        return None
    main = comma + 1
    spans = parse.stretch(0, main), parse.stretch(main, stop)
    if opener.re is _OTHER_OPENER:
        return Clause(spans[0]), Clause(spans[1])
    rest = parse.outer_wording(main, stop)
    # A closing ", officials said" covers the opening clause as well.
    closing = parse.outer_wording(_commas(parse, 0)[-1], stop) if _commas(parse, main) else ""
    is_asserted = not (cues.SOURCE.search(closing) or cues.DENIAL.search(rest))
    if not cause and (_LIMITED_BY_TIME.search(rest) or cues.NEGATION.search(rest) or cues.HEDGE.search(rest)):
        is_asserted = False
    # "When the river rises" is a condition.
    if not cause and (verb := parse.finite_verb(first, comma)) is not None and not parse.is_past(verb):
        is_asserted = False
    statement = _statement(parse, first, comma, _subject(parse, main)) if is_asserted else None
    can_go = statement and not _LEANS.search(rest) and not _POINTER.match(rest)
    told = _statement(parse, main, stop) if statement else None
    cut = _opening_cut(parse, main) if can_go else None
    is_lead_in = opener[0] in _LEADS_IN and not cues.NEGATION.search(parse.wording(first, comma))
    case = tuple(
        event_stem(token) for token in parse.tokens[first:comma] if is_lead_in and token.role in KEY_WORDS_AND_MODIFIERS
    )
    return Clause(spans[0], statement, cut, True, case), Clause(spans[1], told)


def _with_closing_cause(parse: TaggedSentence) -> tuple[Clause, ...] | None:
    """Managers cancelled twelve flights because talks broke down."""
    stop = len(parse.tokens)
    for start in range(2, stop - 2):
        is_likely = parse.tokens[start].word in ("because", "due", "owing") and parse.outer_tags[start] != ENCLOSED
        if is_likely and (cause := _CAUSE.match(parse.outer_wording(start, start + 2))):
            break
    else:
        return None
    main_end = start - (parse.tags[start - 1] == COMMA)
    main = parse.outer_wording(0, main_end)
    first, last = start + len(cause[0].split()), stop - (parse.tokens[-1].word == ".")
    spans = parse.stretch(0, main_end), parse.stretch(start, stop)
    verb = parse.finite_verb(0, main_end)
    # With a second verb, a comma or a relative, it is not certain what the cause is the cause of.
    is_simple = (
        verb is not None
        and not _CLAUSE_OPENER.search(parse.outer_tags[verb:main_end] + parse.outer_tags[first:last])
        and WH_WORD not in parse.outer_tags[:verb]
        and parse.tags[main_end - 1] != BE_HAVE_DO
    )
    if not is_simple or _is_qualified(main) or cues.NEGATION.search(main) or " that " in main:
        return Clause(spans[0]), Clause(spans[1], sets_scene=True)
    statement = _statement(parse, first, last, _subject(parse, 0))
    # "Ten people died because of the heat" counts only those deaths.
    can_go = statement and not (_NEEDS_ITS_REASON.search(main) or NUMBER in parse.tags[: verb or 0])
    cut = Change(Span(spans[0].end, parse.word_spans[last - 1].end), "repetition") if can_go else None
    return Clause(spans[0], _statement(parse, 0, main_end)), Clause(spans[1], statement, cut, True)


def _with_two_main_clauses(parse: TaggedSentence) -> tuple[Clause, ...] | None:
    """The union began a strike, and managers cancelled twelve flights."""
    stop = len(parse.tokens)
    for comma in _commas(parse, 2):
        if parse.tags[comma + 1] == CONJUNCTION and parse.finite_verb(0, comma) and parse.opens_clause(comma + 2):
            break
    else:
        return None
    second = comma + 2
    spans = parse.stretch(0, comma + 1), parse.stretch(comma + 1, stop)
    whole = parse.outer_wording(0, stop)
    # An opening "In Leeds," or a "that" would reach over both clauses.
    is_plain = parse.opens_clause(0) and _commas(parse, 0)[0] == comma and " that " not in whole
    if not is_plain or _is_qualified(whole):
        return Clause(spans[0]), Clause(spans[1])
    statement = _statement(parse, 0, comma)
    rest = parse.outer_wording(second, stop)
    can_go = (
        statement
        and parse.tokens[comma + 1].word == "and"
        and not (_LEANS.search(rest) or _POINTER.search(rest) or parse.tags[second] == NUMBER)
    )
    cut = _opening_cut(parse, second) if can_go else None
    return Clause(spans[0], statement, cut), Clause(spans[1], _statement(parse, second, stop))


def _with_aside(parse: TaggedSentence) -> tuple[Clause, ...] | None:
    """Quill Mills, which employs 900 people, is seeking a buyer."""
    commas, stop = _commas(parse, 1), len(parse.tokens)
    if len(commas) < 2 or parse.tokens[commas[0] + 1].word != "which" or not parse.opens_clause(0):
        return None
    opens, closes = commas[:2]
    if parse.finite_verb(0, opens) is not None or cues.NEGATION.search(parse.wording(opens, closes)):
        return None
    # The subject is part of the statement: the same words may be true of two firms.
    statement = _statement(parse, 0, closes)
    is_complete = not _LEANS.search(parse.outer_wording(closes, stop))
    cut = Change(parse.stretch(opens, closes + 1), "repetition") if statement and is_complete else None
    return Clause(parse.stretch(0, closes + 1), statement, cut), Clause(parse.stretch(closes + 1, stop))


def clauses(parse: TaggedSentence) -> tuple[Clause, ...]:
    if not parse.tokens:
        return ()
    whole = parse.stretch(0, len(parse.tokens))
    if not parse.is_balanced or parse.tokens[-1].word == "?":
        return (Clause(whole),)
    found = _with_opening_clause(parse) or _with_two_main_clauses(parse) or _with_closing_cause(parse)
    found = found or _with_aside(parse)
    return found or (Clause(whole, _statement(parse, 0, len(parse.tokens))),)
