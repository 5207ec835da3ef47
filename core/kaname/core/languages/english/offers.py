"""Cuts in an English sentence that only the editor can judge."""

import re

from kaname.core.languages.english import cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import (
    CLAUSE_OPENERS,
    COMMA,
    CONJUNCTION,
    DETERMINER,
    OTHER,
    PAST_FORMS,
    PREPOSITION,
    PRONOUN,
    WH_WORD,
)
from kaname.core.model.edits import Change, Span

_LIMITS = any_of(r"former\w* then about approx\w* estimated excluding including up_to at_least before after sic")
_APPOSITION = re.compile(r"(?<=[a-z])(, (?:an?|the) [^,\0]{3,70},)(?= )")
_TIME_OF_DAY = re.compile(
    r" at (?:about |around )?\d\d?(?::\d\d)? ?(?:[ap]\.m\.(?= )|[ap]m\b)(?: local time)?(?! [A-Z]{3})"
)

_LAST_CLAUSE = re.compile(
    f"""{COMMA}? {CONJUNCTION} [{PAST_FORMS}]  # and opened
        [{DETERMINER}{PREPOSITION}] [^{CLAUSE_OPENERS}{PRONOUN}]+ {OTHER} $  # an inquiry.
    """,
    re.VERBOSE,
)


def _is_limiting(text: str) -> bool:
    limits = (_LIMITS, cues.NEGATION, cues.LIMIT, cues.CONDITION, cues.HEDGE, cues.DENIAL, cues.SOURCE)
    return any(cue.search(text) for cue in limits)


def _last_clause(sentence: TaggedSentence) -> Change | None:
    """Police arrested the driver and opened an inquiry."""
    # "…and parked cars" is no clause, and "…and withdrew it" undoes the first.
    tags, stop = sentence.outer_tags, len(sentence.tokens)
    verb = sentence.finite_verb(0, stop)
    found = _LAST_CLAUSE.search(tags)
    if not found or verb is None or verb + 1 >= found.start() or tags[verb] not in PAST_FORMS:
        return None
    is_and = sentence.tokens[tags.index(CONJUNCTION, found.start())].word == "and"
    is_simple = sentence.finite_verb(verb + 1, found.start()) is None and WH_WORD not in tags
    if not is_and or not is_simple or _is_limiting(sentence.bare) or re.search(" (?:that|ahead) ", sentence.bare):
        return None
    return Change(Span(sentence.word_spans[found.start() - 1].end, sentence.word_spans[-1].start), "last_clause")


def offers(sentence: TaggedSentence) -> list[Change]:
    plain = sentence.plain
    spans = [Span(span.start - 1, span.end) for span in sentence.brackets if plain.startswith(" (", span.start - 1)]
    spans += (Span(*found.span()) for found in _TIME_OF_DAY.finditer(sentence.bare))
    if (found := _APPOSITION.search(sentence.bare)) and plain[: found.start()].split()[-1].istitle():
        after = sentence.word_at(found.end())
        spans += [Span(*found.span())] * (sentence.finite_verb(after, after + 1) is not None)
    details = (
        Change(sentence.at(*span), "detail")
        for span in spans
        if not _is_limiting(span.of(plain).replace("at about", ""))
    )
    return [*details, *filter(None, [_last_clause(sentence)])]
