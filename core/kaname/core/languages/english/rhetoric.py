"""Whether an English quotation is only rhetoric, which a stance can stand for, or says something of its own.

A limit can be put in endless ways ("This is for residents over seventy"), so no list of them is enough.
A quotation must also show itself to be resolve, duty or judgement.
"""

import re

from kaname.core.languages.english import cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.tags import NOMINALS, PAST_TENSE
from kaname.core.languages.english.tokens import tags_of, tokenize

_RHETORIC = any_of(
    r"""must should ought cannot can['’]t deserves? owe wants? hopes? believe determined committed refuse
    (?:we|I)_(?:will|shall|won['’]t|need_to|have_to|intend|are_going|am_going) (?:we|I)['’]ll let_us let['’]s
    every\w* always never_been no_(?:place|time|room|excuse|choice|effort|stone) enough too finally
    time_(?:to|for|has_come) matters? counts priority duty lifeline better best worse worst
    insult disgrace\w* outrage\w* shame\w* scandal\w* betray\w+ unacceptable intolerable reckless irresponsible
    unfair unjust wrong absurd cruel disaster tragedy proud delighted grateful historic wonderful great
    vital essential crucial important urgent fragile does_not_(?:benefit|help|serve)"""
)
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
# An event is told in the simple past: "The rebels shelled a school".
_REPORTS_AN_EVENT = re.compile(f"(?<=[{NOMINALS}]){PAST_TENSE}")
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]\w+")


def is_summed_up(quoted: str, rest: str, stance: str) -> bool:
    """`rest` is all of the sentence that would remain, and `stance` the part of it after the quotation."""
    if any(cue.search(quoted) for cue in (cues.CONDITION, cues.HEDGE, cues.LIMIT, _QUALIFIES)):
        return False
    # Figure 4 has "the Diet": an institution is not the news that a bare name is.
    names = [name[0] for name in _NAME.finditer(quoted) if not quoted.endswith("the ", 0, name.start())]
    if any(news not in rest for news in (*names, *_NEWS.findall(quoted))):
        return False
    if _DENIES_A_FACT.search(quoted) or cues.DENIAL.search(quoted):
        return bool(cues.DENIAL.match(stance))
    return bool(_RHETORIC.search(quoted)) and not _REPORTS_AN_EVENT.search(tags_of(tokenize(quoted)))
