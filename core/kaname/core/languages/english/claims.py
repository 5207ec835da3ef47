"""What an English article counts, alleges, denies and takes back."""

import re

from kaname.core.languages.english.cues import any_of
from kaname.core.languages.parts import Figure
from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Span

_ALLEGATION = any_of(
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
_MAY_DENY = re.compile("den[yi]|guilty|reject|dis(?:miss|pute)|refute|innocence|wrong")
_RETRACTION = re.compile(
    r"(?<!not )\bretract(?:ed|s)\b"
    r"|\bcorrect(?:ed|ing) (?:an? |the |its |their |his |her )?(?:earlier|initial|previous|report|statement)"
    r"|\bwithdr[ae]wn? (?:\w+ ){1,2}(?:statement|claim|report|allegation|remark)"
    r"|\b(?:report|statement|claim|announcement)s?\b[^.\n]{0,120}?\b(?:was|were|proved|to be) "
    r"(?:false|wrong|incorrect|mistaken|erroneous|a hoax|untrue)\b"
    r"|\b(?:mistakenly|wrongly|incorrectly|erroneously) (?:said|stated|reported|announced|identified)"
)
_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty""".split()
_ROUGH = "at least|about|around|some|nearly|almost|more than|over|up to|an estimated|as many as|approximately"
_NUMBER = (
    rf"(?:(?P<about>{_ROUGH}) )?(?<![\w,.$-])(?P<number>\d[\d,]{{0,12}}(?<!,)|{'|'.join(_SMALL)})(?![\w%-]|[.,:]\d)"
)
_PEOPLE = "(?: (?:people|persons|others))"
_WERE = "(?: (?:were|was|are|is|have|has|had|been|now|reported|confirmed|still|remain))"
# For each toll, its participles and its active verbs.
_TOLLS = {
    "dead": ("killed|dead|died|deaths|fatalities", "kill(?:ed|ing|s)"),
    "injured": ("injured|wounded|hurt", "injur(?:ed|ing)|wound(?:ed|ing)"),
    "missing": ("missing|unaccounted", "missing"),
    "evacuated": ("evacuated", "evacuat(?:ed|ing)"),
}
_COUNT = re.compile(_NUMBER, re.IGNORECASE)
_AFTER = re.compile(
    rf"{_PEOPLE}?{_WERE}{{0,3}} (?:{'|'.join(f'(?P<{kind}>{done})' for kind, (done, _) in _TOLLS.items())})\b"
)
_VERB_BEFORE = re.compile(rf"\b(?:{'|'.join(f'(?P<{kind}>{does})' for kind, (_, does) in _TOLLS.items())}) $")
_ENDS_THE_OBJECT = re.compile(rf"{_PEOPLE}|[,.]| and| in\b")
_TOLL_BEFORE = re.compile(r"\b(?P<dead>[Dd]eath toll)\b[^.\d]{0,60}? (?:to|at|is|of|reached) $")
_MAGNITUDE = re.compile(r"magnitude(?: of)?[ -](\d\.\d)|(\d\.\d)[ -]magnitude")
_SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_AMOUNT = re.compile(
    rf"(?:(?P<about>{_ROUGH}) )?(?P<sign>[$£€¥])?(?<![\w,.:-])(?P<number>(?P<digits>\d+(?:,\d{{3}})*(?:\.\d+)?)"
    rf"(?: (?P<scale>{'|'.join(_SCALES)}))?)"
    r"(?: ?(?P<unit>%|(?<= )(?:[a-z]{2,}s|people|percent|children|men|women)\b))?"
)
_NO_UNIT = frozenset("seconds minutes hours days weeks months years was has".split())
_MAY_COUNT = re.compile("kill|dead|died|death|fatal|injur|wound|hurt|missing|unaccounted|evacuat|magnitude")
# These count a part, or what was added.
_PART = re.compile(r"\b(?:another|further|additional|including|among|of (?:the|them|whom)|other)\W+(?:\w+\W+){0,2}$")


def _toll(text: str, count: re.Match[str]) -> Figure | None:
    before, span = text[max(count.start() - 80, 0) : count.start()], Span(*count.span("number"))
    toll = _AFTER.match(text, span.end) or _TOLL_BEFORE.search(before)
    toll = toll or (_ENDS_THE_OBJECT.match(text, span.end) and _VERB_BEFORE.search(before[-14:]))
    if not toll or _PART.search(text, max(span.start - 30, 0), span.start):
        return None
    number = count["number"].lower()
    value = _SMALL.index(number) + 1 if number in _SMALL else float(number.replace(",", ""))
    return Figure(span, str(toll.lastgroup), value, bool(count["about"]))


def figures(text: str) -> list[Figure]:
    """Numbers are looked for only near a word that makes a toll of one."""
    found: dict[Span, Figure] = {}
    for cue in _MAY_COUNT.finditer(text):
        window = max(cue.start() - 60, 0), cue.end() + 100
        if cue[0] == "magnitude":
            spans = (Span(*each.span(each.lastindex or 0)) for each in _MAGNITUDE.finditer(text, *window))
            found.update((span, Figure(span, "magnitude", float(span.of(text)), False)) for span in spans)
        else:
            counts = (each for each in _COUNT.finditer(text, *window) if each.end() < window[1])
            for toll in filter(None, (_toll(text, count) for count in counts)):
                found.setdefault(toll.span, toll)
    return sorted(found.values())


def amounts(sentence: str) -> list[Figure]:
    found = []
    for each in _AMOUNT.finditer(sentence):
        value = float(each["digits"].replace(",", "")) * _SCALES.get(each["scale"], 1)
        unit = each["sign"] or each["unit"] or ""
        if unit and unit not in _NO_UNIT and not (each["unit"] and 1900 <= value <= 2100):
            found.append(Figure(Span(*each.span("number")), unit, value, bool(each["about"])))
    return found


def denials(text: str) -> list[int]:
    """Looked for only near a likely word, since the pattern is slow."""
    near = (cue.start() for cue in _MAY_DENY.finditer(text))
    return sorted({each.start() for place in near for each in _DENIAL.finditer(text, max(place - 40, 0), place + 80)})


def retractions(text: str) -> list[int]:
    return [found.start() for found in _RETRACTION.finditer(text)]


def is_allegation(sentence: SentenceText) -> bool:
    return bool(_ALLEGATION.search(sentence.plain))
