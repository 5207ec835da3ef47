"""Whether an English quotation says something of its own, which the speaker's stance cannot stand for.

Nothing here lets a quotation go. One that is kept is still offered, so these rules lean toward keeping.
"""

import re

from kaname.core.languages.english import cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.tags import (
    ADVERB,
    BASE_FORMS,
    BE_HAVE_DO,
    COMMA,
    DETERMINER,
    FINITE_VERBS,
    ING_FORMS,
    NAME,
    NUMBER,
    OTHER,
    PARTICIPLE,
    PAST_TENSE,
    PRONOUN,
)
from kaname.core.languages.english.tokens import tags_of, tokenize

_QUALIFIES = any_of(
    r"""but however although though yet when(?=_\w+_\w+) as_soon_as should(?=_(?:the|they|it|he|she|we)\b) first
    depends? exceptions? exempt\w* trial pilot_(?:scheme|project) last_resort for_now eventually one_day someday
    start_with approv\w+ permission personal(?:ly)? private guess\w* speculat\w+ theory uncertain unclear
    according_to"""
)
_DENIES_A_FACT = any_of(
    r"""never(?!_been_\w+er\b|_been_more) nothing no_(?:one|evidence|truth|wrongdoing|link|role|part|plans?|intention)
    lies? fabricat\w+ smear nonsense (?:did|was|were|have|has|had|am|is|are)(?:_not|n['’]t)
    (?:is|was|are|were|had|have|has|took|broke|made)_no(?!_(?:place|time|room|excuse|choice))"""
)
_NEWS = any_of(r"\d[\d,.]* resign\w* quit retire\w* step_down bankrupt\w* lay_off merge")
_REPORTS = re.compile(
    f"""{PAST_TENSE}  # The rebels shelled a school.
      | {BE_HAVE_DO} {ADVERB}? [{ING_FORMS}]  # The plant is closing.
      | {NUMBER}
    """,
    re.VERBOSE,
)
_HAS_HAPPENED = re.compile(f"{BE_HAVE_DO}{PARTICIPLE}+[{DETERMINER}{PRONOUN}{NAME}{OTHER}{COMMA}]")
_STATES_A_FACT = any_of(
    r"""was were had I_(?:have|am) I['’](?:m|ve) (?:is|are|be)_(?:for|open_to_(?:those|people|residents)|limited)
    (?:applies|apply|covers?)"""
)
_FORETELLS = re.compile(r"(?:(?P<own>\b(?:[Ww]e|I))|\w) ?(?:\b(?:will|would|shall|going to)|['’]ll)\b(?! not| never)")
_COMMITS = any_of(r"promise[ds] pledge[ds] vow(?:ed|s) signal\w* indicate[ds]")
_CLAUSE = re.compile(f"[{FINITE_VERBS}{BASE_FORMS}]")
_FEWEST_WORDS = 4
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]\w+")


def must_stay(quoted: str, rest: str, stance: str) -> bool:
    """`rest` is all of the sentence that would remain, and `stance` the part of it after the quotation."""
    if any(cue.search(quoted) for cue in (cues.CONDITION, cues.HEDGE, cues.LIMIT, _QUALIFIES)):
        return True
    # Figure 4 has "the Diet": an institution is not the news that a bare name is.
    names = [name[0] for name in _NAME.finditer(quoted) if not quoted.endswith("the ", 0, name.start())]
    if any(news not in rest for news in (*names, *_NEWS.findall(quoted))):
        return True
    if _DENIES_A_FACT.search(quoted) or cues.DENIAL.search(quoted):
        return not cues.DENIAL.match(stance)
    tokens = tokenize(quoted)
    tags = tags_of(tokens)
    # "The dam has burst."
    if any(tokens[found.start()].word in ("has", "have") for found in _HAS_HAPPENED.finditer(tags)):
        return True
    if len(quoted.split()) < _FEWEST_WORDS or not _CLAUSE.search(tags):
        return True
    # "We will rebuild" is summed up by a promise, and "We will close the plant" is not by a call for calm.
    is_wished = re.search(r"\bI (?:hope|want)\b", quoted)
    if not is_wished and any(not (each["own"] and _COMMITS.match(stance)) for each in _FORETELLS.finditer(quoted)):
        return True
    return bool(_REPORTS.search(tags) or _STATES_A_FACT.search(quoted))
