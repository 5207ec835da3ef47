"""The phrases that an English sentence is grammatical without: times, places and descriptions."""

import re
from collections.abc import Iterator

from kaname.core.languages.english import cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.outline import Outline
from kaname.core.languages.english.tags import (
    ADJECTIVE,
    ADVERB,
    COMMA,
    COMMON_NOUNS,
    CONJUNCTION,
    DETERMINER,
    ENCLOSED,
    ING_FORMS,
    MAIN_VERBS,
    NAME,
    NOMINALS,
    NOUNS,
    NUMBER,
    PARTICIPLE,
    PAST_FORMS,
    PLURAL_NOUNS,
    POSSESSIVE,
    PREPOSITIONS,
    PRONOUN,
    SUBORDINATOR,
    TO,
)
from kaname.core.languages.words import Role
from kaname.core.lexicon.thesaurus import is_kind_of
from kaname.core.model.edits import Change, Edit, Span

WEEKDAY = "(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
_PART_OF_A_DAY = "(?:morning|afternoon|evening|night)"
_DATE = rf"(?:{MONTH} \d\d?(?:st|nd|rd|th)?|\d\d? {MONTH})(?:,? \d{{4}}| (?:last|this) year)?"
_CLOCK = r"(?:\d\d?(?:[:.]\d\d)? ?(?i:[ap]\.m\.(?= )|[ap]m\b)|\d\d?:\d\d)(?: local time| [A-Z]{1,3}T| UTC)?(?: \0+)?"
_TIMES = (
    rf"(?:on |last )?{WEEKDAY}(?: {_PART_OF_A_DAY})?(?:, {_DATE})?",
    rf"on {_DATE}",
    rf"(?:yesterday|today|tonight)(?: {_PART_OF_A_DAY})?",
    rf"(?:last|this) (?:week(?:end)?|month|year|{_PART_OF_A_DAY})",
    rf"in (?:{MONTH}(?: \d{{4}}| (?:last|this) year)?|(?:19|20)\d\d)",
    rf"at (?:about |around |approximately )?{_CLOCK}",
)
_TIME = re.compile(rf"(?<= )(?:(?:early|earlier|late|later) )?(?:{'|'.join(_TIMES)})(?![\w'’-])")
_COMPARES = re.compile(
    r"\b(?:compared?|versus|vs|(?<!more )(?<!less )(?<!fewer )than|unchanged)\b"
    r"|\b(?:from|against|after)(?: [a-z]+){0,4} (?:[$£€¥]?(?!\d{4}\b)\d|[a-z]+ (?:pct|per ?cent|[bm]illion|mln)\b)"
)
_PLACE = re.compile(f"{DETERMINER}?[{ADJECTIVE}{NOUNS}{POSSESSIVE}]*{NAME}[{COMMON_NOUNS}]?")
_KIND_OF_PLACE = re.compile(f"{DETERMINER}[{ADJECTIVE}{NAME}]*[{COMMON_NOUNS}]")
_OF_PLACE = ("in", "at", "near", "outside", "off")
# What follows these is no mere setting.
_TAKES_A_COMPLEMENT = any_of(
    r"""part place role interest involvement stakes? shares? confidence faith put puts placed? keep kept base[ds] due
    scheduled set is are was were be been lasts? lasted effective early late earlier later than ended ending"""
)
# These tell apart, limit or doubt, or the noun means something else without them.
_MUST_STAY = any_of(
    r"""former\w* ex then only sole first second third fourth fifth \w*\d(?:st|nd|rd|th) last latter next previous same
    other own few little many much more most less least \w{3,}est best worst such so called possible potential
    would fake false mock acting interim deputy vice prime chief non anti pro one whole entire near late early past
    \w{3,}ed final sufficient enough similar good great long short high low large small wide certain
    foreign civil human general public red black white middle"""
)
_MODIFIERS = re.compile(f"(?<={DETERMINER})({NUMBER}?{ADJECTIVE}*)(?=[{COMMON_NOUNS}])")
_CLEAR_VOWEL = re.compile(r"[aei](?!u|we)|o(?!ne|nc)", re.IGNORECASE)
_CLEAR_CONSONANT = re.compile(r"[^aeiouh\W\d]")
_APPOSITION = re.compile(
    f"(?<={NAME}){COMMA}{DETERMINER}[{ADJECTIVE}{NOUNS}{NUMBER}{POSSESSIVE}{PREPOSITIONS}{DETERMINER}{ADVERB}{PARTICIPLE}]+"
)


def _can_close_up(outline: Outline, first: int, stop: int) -> bool:
    """Whether the words on either side of a time or a place do without it."""
    tags, words = outline.tags, outline.words
    if tags[first - 1] not in NOMINALS + MAIN_VERBS + NUMBER or _TAKES_A_COMPLEMENT.fullmatch(words[first - 1]):
        return False
    if stop == outline.end:
        return True
    if tags[stop] == COMMA:
        # What follows the comma may be about these words: "in Leeds, a northern city".
        return stop == outline.statement_end or tags[stop + 1] in ING_FORMS or words[stop + 1] in ("but", "after")
    is_a_range = words[stop] in ("of", "through", "until") or (tags[stop] == TO and tags[stop + 1] not in MAIN_VERBS)
    is_relative = words[stop] == "that" and outline.verb_is_at(stop + 1)
    is_second_verb = tags[stop] == CONJUNCTION and outline.verb_is_at(stop + 1)
    goes_on = tags[stop] in PREPOSITIONS + SUBORDINATOR or stop in outline.verbs or is_second_verb
    return goes_on and not is_a_range and not is_relative


def is_a_comparison(words: str) -> bool:
    """Each of its figures needs its period: "rose to 527 million from 478 million in 1985"."""
    return bool(_COMPARES.search(words))


def _times(outline: Outline) -> Iterator[Change]:
    sentence = outline.sentence
    times = list(_TIME.finditer(sentence.bare))
    for found in times if times and not is_a_comparison(sentence.bare) else ():
        first, stop = sentence.word_at(found.start()), sentence.word_at(found.end())
        is_object = outline.tags[first - 1] in MAIN_VERBS and outline.words[first] == "at" and stop == outline.end
        is_before_speech = outline.words[first - 1] == "said" and outline.tags[stop] in DETERMINER + PRONOUN
        # "Statements released late Monday" needs its time, as "were released" does not.
        is_all_it_adds = (
            first > 1
            and outline.tags[first - 1] in PAST_FORMS
            and outline.tags[first - 2] in NOUNS
            and first - 1 not in outline.verbs
            and outline.tags[stop] not in PREPOSITIONS
        )
        if first and not is_object and not is_all_it_adds and (is_before_speech or _can_close_up(outline, first, stop)):
            yield outline.cut(first, stop, "time")


def _place_end(outline: Outline, n: int) -> int | None:
    """For "Leeds", "the Sarn valley", "the town of Sarn" and "Leeds, England"."""
    tags, tokens = outline.tags, outline.sentence.tokens
    kind = _KIND_OF_PLACE.match(tags, n)
    if kind and outline.words[kind.end()] == "of" and is_kind_of("en", tokens[kind.end() - 1].noun, "location"):
        n = kind.end() + 1
    if not (found := _PLACE.match(tags, n)):
        return None
    stop = found.end()
    if tags[stop - 1] != NAME and not is_kind_of("en", tokens[stop - 1].noun, "location", "structure", senses=2):
        return None
    if tags[stop] == COMMA and (region := re.match(f"{NAME}{{1,2}}", tags[stop + 1 :])):
        stop += 1 + region.end() if stop + 1 + region.end() == outline.statement_end else 0
    words = outline.sentence.wording(n, stop)
    return None if re.search(f"{WEEKDAY}|{MONTH}", words) or tokens[stop - 1].role == Role.TIME else stop


def _places(outline: Outline) -> Iterator[Change]:
    tags = outline.tags
    for n in range(1, outline.statement_end - 1):
        # After a verb, the place is often what it is about: "lies in", "arrived at".
        if outline.words[n] in _OF_PLACE and tags[n] != ENCLOSED and tags[n - 1] in NOUNS:
            stop = _place_end(outline, n + 1)
            if (
                stop
                and _can_close_up(outline, n, stop)
                and not {"put", "puts", "putting", "placed"} & set(outline.words[:n])
            ):
                yield outline.cut(n, stop, "place")


def _article(outline: Outline, n: int, noun: int) -> tuple[Edit, ...] | None:
    """The repair of "a" or "an" for a new neighbour. None if the spelling does not tell the sound."""
    span, word = outline.sentence.word_spans[n], outline.words[noun]
    if outline.words[n] not in ("a", "an"):
        return ()
    if not _CLEAR_VOWEL.match(word) and not _CLEAR_CONSONANT.match(word):
        return None
    right = outline.sentence.tokens[n].surface[0] + "n" * bool(_CLEAR_VOWEL.match(word))
    return () if right.lower() == outline.words[n] else (Edit(*span, right, "repair"),)


def _descriptions(outline: Outline) -> Iterator[Change]:
    sentence, words = outline.sentence, outline.words
    for found in _MODIFIERS.finditer(outline.tags):
        first, stop = found.span()
        if first == stop or words[stop - 1] == "-" or words[first - 1] not in ("the", "a", "an", "its", "his", "their"):
            continue
        text, is_indefinite = sentence.wording(first, stop), words[first - 1] in ("a", "an")
        # "The 31 mile route" counts miles, and "a good deal" or "a daily basis" is nothing without its adjective.
        counts_a_unit = NUMBER in found[0] and (is_indefinite or outline.tags[stop] not in PLURAL_NOUNS)
        is_concrete = is_kind_of("en", sentence.tokens[stop].noun, "object", "person", "event", "group")
        if counts_a_unit or not is_concrete or any(cue.search(text) for cue in (_MUST_STAY, cues.HEDGE, cues.SOURCE)):
            continue
        if (repairs := _article(outline, first - 1, stop)) is not None:
            spans = sentence.word_spans
            yield Change(Span(spans[first].start, spans[stop].start), "description", repairs)


def _roles(outline: Outline) -> Iterator[Change]:
    """The national goalkeeper Bo Stel."""
    sentence = outline.sentence
    for mention in sentence.mentions:
        if not (mention.role and mention.given and mention.is_person and mention.can_shorten):
            continue
        first = sentence.word_at(mention.role.start - sentence.span.start)
        first -= first > 0 and outline.words[first - 1] == "the"
        span = Span(sentence.word_spans[first].start, mention.name.start)
        is_whole = (
            first == 0
            or outline.words[first - 1] == "said"
            or (
                outline.tags[first - 1] in PREPOSITIONS + SUBORDINATOR + COMMA
                and outline.words[first - 1] not in ("of", "for")
            )
        )
        # A title of one word is worth its room.
        if (
            is_whole
            and len(span.of(sentence.text).split()) > 1
            and not re.search(r"(?i)\b(?:former|ex|then|late|acting)\b", span.of(sentence.text))
        ):
            yield Change(span, "description")


def closing_appositions(outline: Outline) -> Iterator[tuple[int, int]]:
    """The tokens of ", a town in the north" after a name, at the statement's end."""
    for found in _APPOSITION.finditer(outline.tags, 0, outline.statement_end):
        first, stop = found.span()
        is_in_a_list = any(
            min(outline.verbs, default=0) < comma < first and not outline.verbs_awaited[comma]
            for comma in outline.commas
        )
        if stop == outline.statement_end and outline.is_complete(first) and not is_in_a_list:
            yield first, stop


def phrase_offers(outline: Outline) -> Iterator[Change]:
    for find in (_times, _places, _descriptions, _roles):
        yield from find(outline)
