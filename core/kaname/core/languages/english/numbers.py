"""The numbers of an English text, in digits or in words."""

import re

from kaname.core.languages.english.tags import ADJECTIVE, LIKELY_S_FORM, NAME, OTHER, PLURAL_NOUNS, SINGULAR_NOUNS
from kaname.core.languages.english.tokens import tokenize
from kaname.core.languages.folding import narrow
from kaname.core.languages.numbers import Number, Phrases
from kaname.core.model.edits import Span

_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES = dict(zip(_SMALL + _TENS, [*range(1, 20), *range(20, 100, 10)], strict=True))
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SHORT_SCALES = {"m": 1e6, "mln": 1e6, "bn": 1e9}
_WORD, _SCALE = "|".join(_VALUES), "|".join(_SCALES)
_NUMBER = re.compile(
    rf"""(?<![\w.,])(?=[\dotfsena])(?:
        \d+(?:,\d{{3}}(?!\d))*(?:\.\d+)?(?:[ -](?:{_SCALE}|mln|bn)\b|(?<=\d)bn\b|(?<=[$£€]\d)m\b|(?<=[$£€]\d\d)m\b)*
      | (?:{_WORD}|a(?=[ ](?:{_SCALE})))\b
        (?:[ -](?:{_SCALE})\b | (?:(?<=ty)[ -] | (?<=red|and|ion)[ ](?:and[ ])?)(?:{_WORD})\b)*
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_ROUGH = re.compile(
    r"\b(?:at least|about|around|some|nearly|almost|more than|over|up to|estimated|as many as|approximately) \W?$",
    re.IGNORECASE,
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember|t?\.)?"
_TIME_BEFORE = re.compile(rf"(?:\b{_MONTH} |\d:|(?:UTC|GMT)[-+])$")
_TIME_AFTER = re.compile(rf"(?:st|nd|rd|th)? (?:of )?{_MONTH}\b|:\d\d| ?[ap]\.?m\b| (?:UTC|GMT)")
_UNIT = re.compile(r" ?(%|per ?cent\b|pct\b)|[ -]((?:[A-Za-z-]+ ?){1,4})")
# After a number, "reports" can only be a plural.
_PLURALS = PLURAL_NOUNS + LIKELY_S_FORM
_HEADS = SINGULAR_NOUNS + _PLURALS
_WITHIN_A_UNIT = _HEADS + ADJECTIVE + NAME + OTHER
_EDGE = re.compile(r"[;()\n]|[,.](?= )| (?:and|but|while|or) ")


def _value(written: str) -> float:
    if written.isdecimal():
        return float(written)
    total = group = 0.0
    for part in re.findall(r"[\d.]+|[a-z]+", written.lower().replace(",", "")):
        if scale := _SCALES.get(part) or _SHORT_SCALES.get(part):
            total, group = (total, (group or 1) * scale) if scale <= 100 else (total + (group or 1) * scale, 0)
        else:
            group += float(part) if part[0].isdigit() else _VALUES.get(part, 0)
    return round(total + group, 6)


def _unit(text: str, span: Span) -> str:
    """The head of the noun phrase: 15 British sailors."""
    if span.start and text[span.start - 1] in "$£€¥":
        return text[span.start - 1]
    if not (found := _UNIT.match(text, span.end)) or found[1]:
        return "%" if found else ""
    head = ""
    for token in tokenize(found[2]):
        if token.tag not in _WITHIN_A_UNIT:
            break
        head = token.noun if token.tag in _HEADS else head
        if token.tag in _PLURALS:
            break
    return head


def numbers(text: str) -> list[Number]:
    plain, found = narrow(text), []
    phrases = Phrases(plain, _EDGE)
    for match in _NUMBER.finditer(plain):
        span, value = Span(*match.span()), _value(match[0])
        before, unit = plain[max(span.start - 16, 0) : span.start], _unit(plain, span)
        is_rough = bool(_ROUGH.search(before))
        is_year = match[0].isdigit() and 1800 <= value <= 2100 and not is_rough and unit not in (*"$£€¥", "people")
        is_time = is_year or bool(_TIME_BEFORE.search(before) or _TIME_AFTER.match(plain, span.end))
        # "One of them" and "no one" count nothing.
        if match[0].lower() != "one" or unit:
            found.append(Number(span, value, unit, is_rough, is_time, phrases))
    return found
