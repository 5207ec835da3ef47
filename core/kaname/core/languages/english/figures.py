"""What the numbers of an English sentence count."""

import re

from kaname.core.languages.english.numbers import numbers
from kaname.core.languages.folding import narrow
from kaname.core.languages.numbers import Number
from kaname.core.languages.parts import Figure
from kaname.core.languages.searching import starts_of
from kaname.core.lexicon.thesaurus import is_kind_of

# For each toll: the words that follow its number, the verbs that take the number as their object, and its name.
_TOLLS = {
    "dead": (
        "killed|dead|died|deaths|fatalities|perished|lives|drowned",
        "kill(?:ed|ing|s)?",
        "death (?:toll|count)|(?:number of|toll of) (?:dead|deaths|people killed)|the toll"
        "|toll(?![ -](?:road|bridge|booth|free|of))",
    ),
    "injured": ("injured|wounded|hurt|injuries", "injur(?:ed|ing)|wound(?:ed|ing)", "number of (?:injured|wounded)"),
    "missing": ("missing|unaccounted", "missing", "number of missing"),
    "evacuated": ("evacuated|evacuees", "evacuat(?:ed|ing)", "number of evacuees"),
    "infected": ("infected|infections|sickened", "infect(?:ed|ing)|sicken(?:ed|ing)", "number of (?:cases|infections)"),
}
_AFTER, _VERB, _NAME = (
    "|".join(rf"(?P<{kind}>\b(?:{words[column]})\b)" for kind, words in _TOLLS.items()) for column in range(3)
)
_FOLLOWS = re.compile(rf"(?: (?!(?:when|after|that|who|as|since|from|before)\b)[A-Za-z'-]+){{0,7}}? (?:{_AFTER})")
_GOVERNS = re.compile(
    rf"(?:{_VERB}) (?:(?:at least|about|around|some|nearly|almost|more than|over|up to|all|an estimated|as many as) )?$"
)
_NAMES = re.compile(rf"(?:{_NAME})[^.\d]{{0,90}}$", re.IGNORECASE)
_MAGNITUDE_BEFORE, _MAGNITUDE_AFTER = re.compile("magnitude(?: of)?[ -]$"), re.compile("[ -]magnitude| on the Richter")
_CUES = """kill dead died death fatal injur wound hurt missing unaccounted evacu magnitude toll lives infect drown
    perish sicken Richter""".split()
_OF_A_TOLL = frozenset("people death fatality life other dead injury infection evacuee case more".split())
_SPANS_OF_TIME = frozenset("second minute hour day week month year decade".split())
# These count a part, or what was added.
_PART = re.compile(r"\b(?:another|further|additional|including|among|of (?:the|them|whom)|other)\W+(?:\w+\W+){0,2}$")
_OF_A_WHOLE = re.compile(r" (?:of|more|other)\b")


def _kind(text: str, number: Number) -> str:
    before = text[max(number.span.start - 120, 0) : number.span.start]
    if _MAGNITUDE_BEFORE.search(before[-16:]) or _MAGNITUDE_AFTER.match(text, number.span.end):
        return "magnitude"
    if not any(map(text.__contains__, _CUES)) or (
        number.unit and number.unit not in _OF_A_TOLL and not is_kind_of("en", number.unit, "person")
    ):
        return number.unit
    toll = (
        _GOVERNS.search(before[-28:])
        or _FOLLOWS.match(text, number.span.end, number.phrase.end)
        or _NAMES.search(before)
    )
    return str(toll.lastgroup) if toll else number.unit


def figures(sentence: str) -> list[Figure]:
    text = narrow(sentence)
    return [
        Figure(each.span, _kind(text, each), each.value, each.is_rough)
        for each in numbers(text)
        if not each.is_time
        and each.unit not in _SPANS_OF_TIME
        and not _PART.search(text, max(each.span.start - 30, 0), each.span.start)
        and not _OF_A_WHOLE.match(text, each.span.end)
    ]


def toll_cues(text: str) -> list[int]:
    return starts_of(_CUES, text)
