"""English wordings that carry a claim's source, hedge, condition or denial, or that point elsewhere."""

import re

from kaname.core.languages.cue_rules import CueRules
from kaname.core.languages.english.tags import (
    ADVERB,
    AUXILIARIES,
    NOMINALS,
    PARTICIPLE,
    PAST_TENSE,
)
from kaname.core.languages.english.tokens import tags_of, tokenize
from kaname.core.languages.sentence_text import HIDDEN, SentenceText
from kaname.core.model.edits import Span

# A pattern that can only start with its first letter.
_FIRST_LETTER = re.compile(r"[A-Za-z](?![?*{])[^|]*$")


def any_of(words: str, flags: re.RegexFlag = re.IGNORECASE) -> re.Pattern[str]:
    """A pattern for whole words. They are separated by spaces, and `_` stands for a space within one."""
    each = words.replace("_", r"\s+").split()
    # Without case, the engine would try every word at every edge of a word.
    is_guarded = flags and all(map(_FIRST_LETTER.match, each))
    guard = f"(?=[{''.join(word[0] for word in each)}])" if is_guarded else ""
    return re.compile(rf"\b{guard}(?:{'|'.join(each)})\b", flags)


def in_small_letters(words: str) -> re.Pattern[str]:
    """The same for a text that has been put into small letters, which is three times as fast."""
    return any_of(words, re.NOFLAG)


SOURCE = any_of(
    r"""according_to said says? saying told tells? reported(?:ly)? reports? claim(?:s|ed|ing)? alleg\w+
    stated announced accus\w+ testified insist(?:s|ed) argue[sd] wrote cit(?:ed|ing) sources? so-called
    believe[sd]? thinks? thought estimate[sd]? suspect(?:s|ed)? rumou?r\w* warn(?:s|ed)"""
)
HEDGE = any_of(
    r"""(?-i:may) might could perhaps possibl[ey] probabl[ey] (?:un)?likely apparent(?:ly)? appear(?:s|ed)?
    seem\w* supposed(?:ly)? presum\w+ purported(?:ly)? unconfirmed unverified expected feared maybe"""
)
CONDITION = any_of(
    "if unless provided providing assuming whether until once otherwise in_case in_the_event as_long_as "
    "so_long_as on_condition subject_to pending depending whenever"
)
NEGATION = any_of(r"not no never none neither nor nobody nothing without cannot \w+n['’]t hardly")
DENIAL = any_of(r"den(?:y|ies|ied|ying|ial) dispute[sd] refute[sd] untrue false(?:ly)? baseless innocent unfounded")
LIMIT = any_of("only solely partly mainly largely mostly except just rather instead")
RELATIVE_TIME = any_of("today yesterday tomorrow tonight now (?:this|last|next)_(?:week|month|night|morning)")

# "In addition, 40 were hurt" counts on from the sentence before.
_ADDS = re.compile(
    r"(?:Meanwhile|Separately|In (?:other|related) (?:news|developments)|In a (?:separate|related) development|"
    r"(?:Also|Moreover|Furthermore|In addition|Additionally)"
    r"(?!.*\b(?:\d|two|three|four|five|six|seven|eight|nine|ten|dozen|hundred|thousand))), (?!.*\b(?:also|too)\b)"
    # Or the credit in "In addition, Roe said, the firm…" would keep half of its commas.
    r"(?![^,]{1,40} sa(?:id|ys), )"
)
_OPENS_BY_POINTING = any_of(
    r"""but and yet so(?!_far) however nevertheless nonetheless otherwise instead still(?=,) meanwhile also
    moreover furthermore additionally besides(?=,) therefore thus hence consequently then later(?=,)
    again(?=,) afterwards? similarly likewise conversely even_so if_(?:so|not) in_(?:that|this|which|either)_case
    failing_that in_(?:addition|response|contrast|return|turn|reply)(?=,) as_a_result(?=,) by_contrast
    on_the_other_hand for_(?:example|instance) at_the_same_time because_of_(?:this|that) despite_(?:this|that)
    after_(?:this|that) since_then until_then he she they his her their its these those(?!_who) such that
    this(?!_(?:year|week|month|morning|afternoon|evening|weekend|season)) both(?!_\w+_and) neither(?!_\w+_nor)
    another others (?:\w+_)?other the_(?:latter|former(?=_(?:is|was|has|had|said))|other|same|rest(?!_of))
    the_(?:company|firm|group|club|team|party|bank|agency|man|woman|pair|couple|suspect|minister|decision|move|deal
    |announcement|incident|statement|proposal|measure|ruling)(?=['’,]|_(?:is|was|has|had|will|would|said|says|came|comes|also|\w+ed)\b)
    it(?!_(?:is|was|has_been|remains)_(?:not_|also_|still_|now_|too_)?\w+_(?:that|whether|if|how|why|to)\b)"""
)
# On Monday he resigned; "…," she said.
_PRONOUN_BEFORE_ANY_NAME = re.compile(
    r"\W*(?:\w+\W+)?(?:(?:[a-z\d]+|[A-Z][a-z]+day)\W+)*?(he|she)\b|[^,]{0,40},\s+(he|she|they|this)\b"
)
# "Two soldiers died there." needs the sentence before, unless it has named a place itself.
_THERE = re.compile(r"(?<!out )(?<!and )\bthere(?=[.,]| (?:on|in|last|since|after|for)\b)")
# With nothing before them to stand for: "Once that line is mended", "The bill would then go", "…, they said."
_FURTHER_IN = re.compile(
    r"""(?:[^,]{0,60}?\ )??(?i:of|in|on|for|to|with|under|from|at|by|among|between|during|once|if|when|until)
        \ (?P<noun>(?:that|those|these|such)\ (?!(?:who|of|as|the|an?|days?|time|\w+ed|\w+ing)\b)(?P<head>[a-z]+))
        \b(?!\ (?:that|which|who)\b)
      | [^,]{0,40}\ (?:would|will|could|can|must|was|were)\ (?P<then>then)\b
      | .*,\ (?P<they>they)\ (?:said|added)\.$""",
    re.VERBOSE,
)
_A_PLACE = re.compile(r"\b(?:[Ii]n|[Aa]t|to|[Nn]ear|[Ff]rom|of) (?:the )?[A-Z]")
_SUBJECT = f"[{NOMINALS}]{ADVERB}?"
_NOT_THE_PRESENT = re.compile(f"[{AUXILIARIES}{PAST_TENSE}]|{_SUBJECT}{PARTICIPLE}")
_WORD = re.compile(r"\w")
_FOR_A_NAME = {
    "he",
    "she",
    "his",
    "her",
    *(f"the {each}" for each in "company firm group club team party bank".split()),
}
_SEVERAL = re.compile(r"\b(?:and \w+|both|another|separate|two|three|several)\b")
_HEARSAY = re.compile(
    r"\b(?:[Tt]he (?:report|paper|newspaper|broadcaster|agency)|it) (?:also )?(?:said|added|reported)\b"
)
_QUALIFIER = re.compile(
    rf"\d+(?:[.,]\d+)*|{NEGATION.pattern}|{HEDGE.pattern}|{DENIAL.pattern}|"
    + any_of("one two three four five six seven eight nine ten eleven twelve dozens? hundreds? thousands?").pattern,
    re.IGNORECASE,
)
_COMMON = frozenset(
    "the of and to is was that for with on it by are has have from this will said he she they be at".split()
)
_ENOUGH_WORDS_TO_TELL = 20

_RULES = CueRules(adds=_ADDS, several=_SEVERAL, hearsay=_HEARSAY, qualifying=(SOURCE, HEDGE, CONDITION))
connective = _RULES.connective
pairings = _RULES.pairings
is_hearsay = _RULES.is_hearsay
is_qualified = _RULES.is_qualified


def _pointer_further_in(sentence: SentenceText, found: re.Match[str]) -> Span | None:
    group = next(each for each in ("noun", "then", "they") if found[each])
    is_its_own = group == "noun" and found["head"].removesuffix("s") in sentence.plain[: found.start(group)].lower()
    return None if is_its_own else sentence.where(found, group)


def pointer(sentence: SentenceText) -> Span | None:
    start = adds.end() if (adds := _ADDS.match(sentence.plain)) else 0
    bare = sentence.bare.replace(HIDDEN, " ")
    if not (first := _WORD.search(bare, start)):
        return sentence.at(0, 0)
    if found := _OPENS_BY_POINTING.match(bare, first.start()):
        return sentence.where(found)
    found = _PRONOUN_BEFORE_ANY_NAME.match(bare, first.start(), first.start() + 120)
    if not found and (place := _THERE.search(bare)) and not _A_PLACE.search(bare, 0, place.start()):
        return sentence.where(place)
    if not found and (further := _FURTHER_IN.match(bare, first.start())):
        return _pointer_further_in(sentence, further)
    return found and sentence.where(found, found.lastindex or 0)


def points_at_a_name(sentence: SentenceText) -> bool:
    found = pointer(sentence)
    return found is not None and found.of(sentence.text).lower() in _FOR_A_NAME


def is_in_the_present(sentence: SentenceText) -> bool:
    return not _NOT_THE_PRESENT.search(tags_of(tokenize(sentence.plain))) and not SOURCE.search(sentence.plain)


def qualifiers(sentence: SentenceText) -> frozenset[str]:
    return frozenset(_QUALIFIER.findall(sentence.plain.lower()))


def is_doubtful(text: str) -> bool:
    words = text[:2000].lower().split()
    return len(words) >= _ENOUGH_WORDS_TO_TELL and sum(map(_COMMON.__contains__, words)) < 0.06 * len(words)
