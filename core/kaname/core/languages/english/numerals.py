"""Three people, or 3 people. Only a number that counts something is rewritten: any other may be part of a name."""

import re
from collections.abc import Iterator, Sequence

from kaname.core.languages.english.calendar import MONTH
from kaname.core.languages.english.numbers import numbers
from kaname.core.languages.english.tags import (
    ADJECTIVE,
    AUXILIARIES,
    COMMON_NOUNS,
    CONJUNCTION,
    LIKELY_BASE_FORM,
    LIKELY_S_FORM,
    MAIN_VERBS,
    NAME,
    NUMBER,
    OTHER,
    PAST_FORMS,
    PLURAL_NOUNS,
    SINGULAR_NOUNS,
)
from kaname.core.languages.english.tokens import Token, tags_of, tokenize
from kaname.core.languages.notation import Rewrite, Wording, outside_quotations
from kaname.core.languages.words import Role
from kaname.core.model.edits import Span

_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_WORDS = dict(enumerate(_UNITS.split("|"), 1))
_STEM = "(?:twen|thir|fou?r|fif|six|seven|eigh|nine)"
_SPELLED = f"{_STEM}ty(?:[- ](?:{_UNITS}))?|{_STEM}teen|ten|eleven|twelve|{_UNITS}"
_NUMBER = rf"(?:{_SPELLED}|[1-9]\d?)\b(?![.,:/]\d)"
_COUNT = re.compile(
    rf"(?<![\w$£€¥#.,:/+−–-])(?P<first>{_NUMBER})(?:(?: or | to | and | of | out of | in )(?P<second>{_NUMBER}))?"
)
_SCALE = r"(?:[mb]illion|trillion|per ?cent|percentage)\b"
# These take figures in any style.
_MEASURE = re.compile(
    rf"""[ ](?:{_SCALE} | (?:kilo|centi|milli)?(?:met(?:re|er)|gram|lit(?:re|er))s?\b | years?[ ]old
        | (?:[kcm]m|kg|mph|lbs?|ft|feet|foot|inch(?:es)?|miles?|ton(?:ne)?s?|degrees?|cents?|pence|dollars?|euros?
          | pounds?|yen|square|points?)\b) | -years?-old""",
    re.VERBOSE,
)
_PART_OF_MORE_AFTER = re.compile(
    rf"""[ ](?:hundred|thousand|dozen|half|halves|thirds?|quarters?|(?:four|fif|six|seven|eigh|nin|ten)ths?
        | and[ ]a[ ](?:half|quarter) | point[ ](?:{_UNITS}) | o['’]clock | past | [ap]\.?m | {MONTH}(?<!\.) | \d)\b
      | (?:[ ]\w+)?[ ](?:to|by|x)[ ]\d""",
    re.VERBOSE,
)
_PART_OF_MORE_BEFORE = re.compile(
    rf"""(?:\b(?:hundred|thousand|[mb]illion)(?:[ ]and)? | \d(?:[ ](?:to|or|and|by|x|of|in))? | {MONTH}
        | \b(?:half|quarter|five|ten|twenty|minutes)[ ](?:past|to)
        | \b(?i:no|nos|vol|pp?|art|fig)\. | \b(?:aged?|ages|point|minus|plus|top|numbers?|(?i:{_SPELLED})))[ ]$""",
    re.VERBOSE,
)
_A_SPAN = re.compile(r"-(?:year|month|week|day|hour|minute|man|member|person|storey|story)\b")
_AN_AMOUNT_BEFORE = re.compile(r"\b(?:at least|than|only|just|about|up to) $", re.IGNORECASE)
# "One day he left", "at one point", "on one hand".
_NOT_COUNTED = frozenset("day night morning evening time point thing way hand side another".split())


def _value(written: str) -> int | None:
    return 1 if written == "one" else next((int(each.value) for each in numbers(written)), None)


def _has_a_head(following: Sequence[Token], is_plural: bool) -> bool:
    """ "Three British sailors" has, and "7 World Trade Center offices" has not."""
    tags = tags_of(following)
    for number, (token, tag) in enumerate(zip(following, tags, strict=True)):
        is_many = token.tag in PLURAL_NOUNS + LIKELY_S_FORM or token.word in ("people", "police", "staff", "crew")
        if token.surface.islower() and (is_many if is_plural else token.tag in SINGULAR_NOUNS + LIKELY_BASE_FORM):
            return token.word not in _NOT_COUNTED
        if tag not in ADJECTIVE + COMMON_NOUNS + NAME + PAST_FORMS or tags[: number + 1].count(NAME) > 1:
            break
    return False


def _counts(text: str, found: re.Match[str]) -> bool:
    before, after = text[: found.start()][-60:], text[found.end() :][:60]
    if _PART_OF_MORE_BEFORE.search(before) or _PART_OF_MORE_AFTER.match(after):
        return False
    earlier, following = tokenize(before), tokenize(after)
    previous, last = tags_of(earlier)[-1:] or OTHER, found["second"] or found["first"]
    # "Terminal 2", "category 5 storms", "phase one trials".
    is_an_amount = bool(_AN_AMOUNT_BEFORE.search(before))
    if previous in SINGULAR_NOUNS + NAME + NUMBER and earlier[-1].role is not Role.TIME and not is_an_amount:
        return False
    if re.match(f" {_SCALE}", after) or (_A_SPAN.match(after) and last != "one"):
        return True
    if not after.startswith(" "):
        return previous in MAIN_VERBS and _value(last) != 1 and bool(re.match(r"[.,;](?: |$)", after))
    if last == "one":
        is_an_object = previous in MAIN_VERBS + CONJUNCTION and earlier[-1].role is not Role.REPORTING
        return (is_an_object or is_an_amount) and _has_a_head(following, False)
    stands_alone = following and (
        following[0].tag in AUXILIARIES + PAST_FORMS
        or following[0].word in ("of", "more", "other", "others", "dead")
        or (previous in MAIN_VERBS and following[0].tag == CONJUNCTION)
    )
    return bool(stands_alone and last != "1") or _has_a_head(following, last != "1")


def rewrites(wording: Wording, style: str) -> Iterator[Rewrite]:
    """`words` spells out one to nine, and both styles have figures from 10 on. No sentence comes to open with one."""
    text = outside_quotations(wording.text)
    for found in _COUNT.finditer(text):
        # "One of 15 sailors" is no ratio.
        is_a_pronoun = found["first"] == "one" and text.startswith(" of ", found.end("first"))
        if not _counts(text, found):
            continue
        is_measure, opens = _MEASURE.match(text, found.end()), not wording.text[: found.start()].strip("([ ")
        rewrite = []
        for group in ("first", "second")[is_a_pronoun:]:
            if (written := found[group]) and (value := _value(written)):
                is_spelled = style == "words" and value < 10
                new = (written if is_measure else _WORDS[value]) if is_spelled else str(value)
                if new != written:
                    rewrite.append((Span(*found.span(group)), new.capitalize() if opens and group == "first" else new))
        yield rewrite
