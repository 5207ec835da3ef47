"""3 June 2011, or June 3, 2011."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from kaname.core.languages.english.calendar import MONTH, MONTHS, WEEKDAY
from kaname.core.languages.english.tags import (
    AUXILIARIES,
    LIKELY_S_FORM,
    MAIN_VERBS,
    NAME,
    NOUNS,
    PAST_FORMS,
    PLURAL_NOUNS,
)
from kaname.core.languages.english.tokens import Token, tokenize
from kaname.core.languages.notation import Rewrite, Wording, outside_quotations
from kaname.core.languages.words import Role
from kaname.core.model.edits import Span

_DAY = r"(?:[12]\d|3[01]|[1-9])(?:st|nd|rd|th)?"
_DAYS = rf"{_DAY}(?:(?:,[ ]{_DAY})*(?:[ ]?[-–][ ]?|[ ](?:and|or|to|through|until)[ ]){_DAY})?"
_NO_MORE_OF_A_NUMBER = r"(?![\w%]|[.,:/]\d)"
_DATE = re.compile(
    rf"""(?<![\w$£€#.,:/])
        (?:(?P<month>{MONTH})[ ](?P<days>{_DAYS})(?![ ]{MONTH}){_NO_MORE_OF_A_NUMBER}
          | (?P<early_days>{_DAYS})[ ](?P<late_month>{MONTH})(?![\w'’]))
        (?:(?P<comma>,?)[ ](?P<year>1[5-9]\d\d|20\d\d){_NO_MORE_OF_A_NUMBER})?""",
    re.VERBOSE,
)
_ANY_MONTH = re.compile("|".join(month[:3] for month in MONTHS))
# "In June 3 people died", "Theresa May 12 times", "Apollo 11 July landing".
_A_MONTH_ALONE = re.compile(r"\b(?:in|last|this|next|early|late|mid|during|each|every)[ -]$", re.IGNORECASE)
_A_NAME_BEFORE = re.compile(rf"(?<=\w )(?!{WEEKDAY})[A-Z]\w*[a-z] $")
_OPENS_A_RANGE = re.compile(rf"\b(?:on|from|between|of|for|the|{WEEKDAY},?) $", re.IGNORECASE)
_A_NUMBER_AFTER = re.compile(
    rf" \d|, \d{{4}}\w|[-–/]\d(?!\d? {MONTH})| (?:[mb]illion|thousand|hundred|per ?cent|[ap]\.?m)\b"
)


def _counts(following: Sequence[Token]) -> bool:
    """Whether a number before these words may count them: "2000 people", "4 armed men"."""
    for token in following:
        if token.tag in PLURAL_NOUNS + LIKELY_S_FORM or token.word == "people":
            return True
        if token.role not in (Role.MODIFIER, Role.NOUN, Role.NAME):
            break
    return False


def _is_sure(found: re.Match[str]) -> bool:
    before, after = found.string[: found.start()][-30:], found.string[found.end() :][:40]
    days, following = found["days"] or found["early_days"], tokenize(after) if after.startswith(" ") else []
    is_several, has_an_article = not re.fullmatch(_DAY, days), before.lower().endswith("the ")
    if re.search(r"\d $", before) or _A_NUMBER_AFTER.match(after):
        return False
    if found["year"]:
        # "On June 3, 2000 people marched".
        if found["comma"] and not has_an_article and _counts(following):
            return False
    elif (
        _A_NAME_BEFORE.search(before)
        or (found["month"] and _A_MONTH_ALONE.search(before))
        # "The May 4 Movement", "6 October City".
        or (following and following[0].tag == NAME and (has_an_article or not _OPENS_A_RANGE.search(before)))
        or (found["month"] and _counts(following) and (is_several or not _OPENS_A_RANGE.search(before)))
    ):
        return False
    if found["early_days"] and has_an_article and not days[-1].isdigit():
        return False
    numbers = list(map(int, re.findall(r"\d+", days)))
    is_in_order = numbers == sorted(set(numbers))
    return is_in_order and not (is_several and found["early_days"] and not _OPENS_A_RANGE.search(before))


def _dates(text: str) -> list[re.Match[str]]:
    if not _ANY_MONTH.search(text) or not _DATE.search(text):
        return []
    return list(filter(_is_sure, _DATE.finditer(outside_quotations(text))))


def _order(found: re.Match[str]) -> str:
    return "month_first" if found["month"] else "day_first"


def _only_closes_the_year(wording: Wording, found: re.Match[str]) -> bool:
    """Whether the comma after the year has no other work: "The vote of June 3, 2011, was close"."""
    text, comma = wording.text, Span(found.end(), found.end() + 1)
    if any(span.holds(comma) for span in wording.added):
        return True
    before, following = text[: found.start()], tokenize(text[comma.end :][:40])[:1]
    if not following:
        return False
    if before.lower().endswith("the ") and following[0].tag in NOUNS:
        return True
    is_a_verb = following[0].tag in AUXILIARIES + PAST_FORMS and following[0].role is not Role.REPORTING
    is_in_the_subject = not any(token.tag in MAIN_VERBS + AUXILIARIES for token in tokenize(before))
    return is_a_verb and is_in_the_subject and "," not in before


def rewrites(wording: Wording, order: str) -> Iterator[Rewrite]:
    text = wording.text
    for found in (each for each in _dates(text) if _order(each) != order):
        (start, end), year = found.span(), found["year"]
        if order == "day_first":
            new = f"{found['days']} {found['month']}" + f" {year}" * bool(year)
            if year and text.startswith(",", end) and _only_closes_the_year(wording, found):
                end += 1
            # The stop of "Jan." ends the sentence too.
            new = new.removesuffix(".") if text.startswith(".", end) else new
        else:
            new = f"{found['late_month']} {found['early_days']}" + f", {year}" * bool(year)
            new += "," if year and re.match(r" \w", text[end:]) else "." * (end == len(text) and text.endswith("."))
        yield [(Span(start, end), new)]


@lru_cache(maxsize=1024)
def _orders(sentence: str) -> frozenset[str]:
    """Fitting a length asks about the same sentences many times."""
    return frozenset(map(_order, _dates(sentence)))


def is_mixed(sentences: Sequence[str]) -> bool:
    return len(frozenset[str]().union(*map(_orders, sentences))) > 1


def usual(text: str) -> str | None:
    return next((order for order, _ in Counter(map(_order, _dates(text))).most_common(1)), None)
