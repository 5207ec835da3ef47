"""What an English article alleges, denies, takes back and calls off."""

import re

from kaname.core.languages.english.cues import in_small_letters
from kaname.core.languages.searching import starts_of
from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Span

_ALLEGATION = in_small_letters(
    r"""alleg\w+ accus\w+ charged_with charges indicted suspect(?:s|ed)?_(?:of|that) on_suspicion arrested sued
    lawsuit blame[sd]? fraud\w* brib\w+ embezzl\w+ corrupt\w* misconduct stole stolen kickbacks? lied harass\w+
    abus(?:e[sd]?|ing) illegal\w* cover-?up falsif\w+ doping plagiari\w+"""
)
# "Denied bail" and "was denied entry" deny no allegation.
_DENIAL = re.compile(
    r"(?<!was )(?<!were )(?<!been )(?<!being )\bden(?:y|ie[sd]|ying)\b"
    r"(?! (?:\w+ )?(?:bail|access|entry|visas?|permission))"
    r"|\bnot guilty\b|\b(?:reject|dismiss|dispute|refute)\w* (?:\w+ ){0,2}(?:allegation|accusation|claim|charge)s?\b"
    r"|\b(?:maintain|protest)\w* \w+ innocence|\bno wrongdoing\b|\bnothing wrong\b"
)
_MAY_DENY = "deny deni guilty reject dismiss dispute refute innocence wrong".split()
_ADMISSION = re.compile(r"(?<!not )(?<!never )\b(?:confessed|pleaded guilty|pled guilty)\b")
_RETRACTION = re.compile(
    r"(?<!not )\bretract(?:ed|s)\b"
    r"|\bcorrect(?:ed|ing) (?:an? |the |its |their |his |her )?(?:earlier|initial|previous|report|statement)"
    r"|\bwithdr[ae]wn? (?:\w+ ){1,2}(?:statement|claim|report|allegation|remark)"
    r"|\b(?:report|statement|claim|announcement)s?\b[^.\n]{0,120}?\b(?:was|were|proved|to be) "
    r"(?:false|wrong|incorrect|mistaken|erroneous|a hoax|untrue)\b"
    r"|\b(?:mistakenly|wrongly|incorrectly|erroneously) (?:said|stated|reported|announced|identified|named)"
    r"|\bmisidentif|\b(?:nam|identif)\w+ the wrong\b|\b(?:was|were|is|are) not (?:in fact )?from\b|\bfalse alarm"
)
_MAY_RETRACT = "retract|correct|withdr|false|wrong|mistaken|erron|hoax|untrue|misid| not from| not in fact from".split(
    "|"
)
_CLEARING = re.compile(
    r"\b(?:acquitted|exonerated|cleared of|found not guilty|without charge|charges? (?:\w+ ){0,4}(?:dropped|dismissed)"
    r"|(?:dropped|dismissed) (?:\w+ ){0,2}charges?|conviction (?:\w+ ){0,2}(?:overturned|quashed))\b"
)
_MAY_CLEAR = "acquit exoner cleared guilty charge conviction".split()
_CANCELLATIONS = ("called off", "canceled", "cancelled", "postponed", "scrapped", "abandoned", "shelved")
_CHARGE = re.compile(
    r"\b(?:allegation|accusation|claim|charge|wrongdoing|wrong|guilty|innocence|involve|responsib|report)"
    r"|\bden(?:y|ie[sd]|ying) (?:it|this|them|that\W*$|any|all)\b"
)
_REVISES = in_small_letters("later_reports? toll_(?:was|has_been)_(?:later_)?(?:revised|corrected|lowered)")
_UNKNOWN_TOLL = in_small_letters(
    r"""(?:unknown|undetermined)_number_of_(?:people|\w+ers|victims|casualties|deaths)
    no_(?:immediate_)?(?:reports?|word)_(?:of|on)_(?:any_)?(?:casualties|deaths|fatalities)"""
)
_DEATH = in_small_letters("died killed killing (?:found|pronounced)_dead")
_LIFE_IN_DOUBT = in_small_letters("critical_condition critically coma unconscious missing")
_MORE_DEAD = in_small_letters("also_(?:died|killed)")
_AS_OF_NOW = in_small_letters(
    r"""now currently so_far thus_far to_date at_present presently still yet current as_of latest continu\w+ ongoing
    preliminary initial\w* the_(?:past|last)_(?:\w+_)?(?:hours|days)"""
)


def _near(cues: list[str], pattern: re.Pattern[str], text: str, reach: int) -> list[int]:
    """The pattern is slow, so it is looked for only near a likely word."""
    places = starts_of(cues, text)
    return sorted(
        {each.start() for place in places for each in pattern.finditer(text, max(place - reach, 0), place + 80)}
    )


def denials(text: str) -> list[int]:
    return _near(_MAY_DENY, _DENIAL, text, 40)


def admissions(text: str) -> list[int]:
    return _near(["confessed", "guilty"], _ADMISSION, text, 20)


def retractions(text: str) -> list[int]:
    return _near(_MAY_RETRACT, _RETRACTION, text, 150)


def clearings(text: str) -> list[int]:
    return _near(_MAY_CLEAR, _CLEARING, text, 40)


def cancellations(text: str) -> list[int]:
    return starts_of(_CANCELLATIONS, text)


def denies_a_charge(sentence: SentenceText) -> bool:
    return bool(_CHARGE.search(sentence.plain))


def is_as_of_now(sentence: SentenceText) -> bool:
    return bool(_AS_OF_NOW.search(sentence.plain.lower()))


def is_allegation(sentence: SentenceText) -> bool:
    return bool(_ALLEGATION.search(sentence.plain.lower()))


def unknown_toll(sentence: SentenceText) -> Span | None:
    found = _UNKNOWN_TOLL.search(sentence.plain.lower())
    return found and sentence.where(found)


def tells_of_a_life_in_doubt(sentence: SentenceText) -> bool:
    return bool(_LIFE_IN_DOUBT.search(sentence.plain.lower()))


def tells_a_death(sentence: SentenceText) -> bool:
    return bool(_DEATH.search(sentence.plain.lower()))


def adds_to_the_dead(sentence: SentenceText) -> bool:
    return bool(_MORE_DEAD.search(sentence.plain.lower()))


def revises(sentence: SentenceText) -> bool:
    return bool(_REVISES.search(sentence.plain.lower()))


def opens_with_a_contrast(sentence: SentenceText) -> bool:
    return sentence.plain.startswith(("But ", "However", "Yet "))
