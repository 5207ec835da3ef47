"""How a date is worded to stand where "Tuesday" or "last year" stood."""

import re

from kaname.core.languages.english.calendar import MONTH, WEEKDAY
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import (
    ADJECTIVE,
    AUXILIARIES,
    BE_HAVE_DO,
    CLAUSE_OPENERS,
    DETERMINER,
    ING_FORMS,
    LIKELY_BASE_FORM,
    MAIN_VERBS,
    NOUN_MODIFIERS,
    NOUNS,
    OTHER,
    PAST_FORMS,
    PAST_TENSE,
    POSSESSIVE,
    S_FORMS,
)
from kaname.core.languages.words import Role

_TAKES_A_BARE_DATE = re.compile(
    rf"""\b(?:on|by|until|till|from|since|of|for|before|after|through|to|into|between|beyond|with
      | (?i:is|was|be)(?=[ ]$) | (?:{WEEKDAY}|today|yesterday)(?:[ ][a-z]+)?[ ](?:and|or))[ ]$""",
    re.VERBOSE | re.IGNORECASE,
)
_NO_ROOM = re.compile(
    r"(?:[-/–]|\b(?:only|just|even|all|about|around|at|during|like|unlike|as|(?:this|that) (?:time|day)) )$",
    re.IGNORECASE,
)
_ENDS_IN_A_MONTH = re.compile(rf"\b{MONTH} $")
_RUNS_INTO = re.compile(r"[-/–]| [\d$£€]| (?:nights|mornings|evenings|afternoons|lunchtime|midday|noon|midnight)\b")

_AFTER_A_POSSESSIVE = NOUNS + ADJECTIVE + PAST_FORMS + ING_FORMS + LIKELY_BASE_FORM


def _in_place(sentence: TaggedSentence, start: int, end: int, date: str, preposition: str) -> str | None:
    before, after, tags, tokens = sentence.bare[:start][-40:], sentence.bare[end:], sentence.outer_tags, sentence.tokens
    first, stop = sentence.word_at(start), sentence.word_at(end)
    previous, following = tags[first - 1] if first else OTHER, tags[stop : stop + 1] or OTHER
    if _RUNS_INTO.match(after):
        return None
    if sentence.bare[end - 2 : end] in ("'s", "’s"):
        # "Tuesday's vote" is "the April 1 vote". "Tuesday's was worse" has no noun.
        has_room = previous not in NOUN_MODIFIERS and following in _AFTER_A_POSSESSIVE and not date.startswith("the ")
        return f"the {date}" if has_room else None
    if (
        _NO_ROOM.search(before)
        or previous in (DETERMINER, POSSESSIVE)
        or (date.startswith("the ") and before.endswith(" in "))
    ):
        return None
    if preposition == "in" and _ENDS_IN_A_MONTH.search(before):
        return date
    is_within_a_verb = previous == BE_HAVE_DO and following in PAST_FORMS
    if _TAKES_A_BARE_DATE.search(before) and not is_within_a_verb:
        return date
    if (
        previous in CLAUSE_OPENERS + OTHER
        or tokens[first - 1].word == "that"
        or tokens[first - 1].role is Role.REPORTING
    ):
        # The subject: "Tuesday was the worst day". Not so in "said Tuesday was", or "who yesterday was freed".
        if following in AUXILIARIES + S_FORMS or (following in PAST_TENSE + ING_FORMS and previous == OTHER):
            return date if previous == OTHER or tokens[first - 1].word == "that" else None
    elif previous in MAIN_VERBS and (following in DETERMINER + ING_FORMS or after.startswith(" as a")):
        # It may be the object: "declared Monday a holiday", "spent Tuesday searching".
        return None
    return f"{preposition} {date}"


def in_place(sentence: TaggedSentence, start: int, end: int, date: str, preposition: str) -> str | None:
    """With the preposition, article and capital that it needs between these offsets. None if it would not read."""
    words = _in_place(sentence, start, end, date, preposition)
    return words[0].upper() + words[1:] if words and not any(map(str.isalnum, sentence.plain[:start])) else words
