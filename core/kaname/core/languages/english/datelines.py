"""Where an English article was filed, LONDON (Reuters) –, and the words that lean on that place."""

import re
from collections.abc import Iterator
from itertools import takewhile

from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import (
    AUXILIARIES,
    CONJUNCTION,
    DETERMINER,
    NAME,
    POSSESSIVE,
    PREPOSITIONS,
    PRONOUN,
    WH_WORD,
)
from kaname.core.lexicon.tables import table
from kaname.core.lexicon.thesaurus import is_kind_of, senses_of
from kaname.core.model.edits import Change

OUTLET = (
    r"(?:[Tt]he )?(?:Reuters|Associated Press|AP|AFP|BBC(?: News)?|CNN|CBS(?: News)?|NBC(?: News)?|ABC(?: News)?|NHK"
    r"|Bloomberg|Kyodo(?: News)?|Al Jazeera|Sky News|Guardian|Wall Street Journal"
    r"|(?:[A-Z][a-z]+ ){1,2}(?:Times|Post|Herald|Tribune|Gazette|Telegraph))(?: news agency)?"
)
_DATELINE = re.compile(
    r"^(?P<place>[A-Z][\w.'’-]+(?: [A-Z][\w.'’-]+){0,3})"
    r"(?P<region>(?:, [A-Z][\w.]+(?: [A-Z\d][\w.]*){0,2}){1,2}(?:, \d{4})?)?"
    r"(?: ?\((?P<agency>[A-Z][\w /-]{1,25})\))?(?: ?(?:—|–|--) ?| [-_] |(?<=\)): )(?=\W?[A-Z\d])",
    re.MULTILINE,
)
# With no "On" and no comma after it, the date is no part of the sentence.
_DATE_STAMP = re.compile(
    r"^[A-Z][a-z]{2,5}day, (?:[A-Z][a-z]+ \d\d?,|\d\d? [A-Z][a-z]+) \d{4} ?(?=[A-Z][a-z]* )", re.MULTILINE
)
_KNOWN_AGENCY = re.compile(rf"{OUTLET}(?:/\w+)*|[\w ]*(?:News|Press|Agency|[Ww]ire)", re.IGNORECASE)
_LABEL = any_of(
    r"""un(?:confirmed|verified|official) correct\w+ update[ds]? breaking urgent exclusive rumou?r\w* opinion
    satire analysis embargo\w* draft advert\w* sponsored warning false retract\w+ alleg\w+ developing forecast
    editorial comment\w* preview hypothetical fiction disputed withdrawn kill review"""
)
_OPENS_A_PLACE = ("NEW ", "SAN ", "LOS ", "LAS ", "PORT ", "HONG ", "ST. ", "CAPE ", "FORT ", "TEL ", "RIO ")
_END_OF_A_SENTENCE = re.compile(r"[a-z]{2}[.!?]")
# Room for a headline and a byline.
_LONGEST_HEAD = 500
# WordNet has these under other things than districts.
_LANDS = ("capital", "nation", "region", "area")
_HERE = any_of("here hereabouts local(?:s|ly)? nearby downtown")

_AFTER_A_NOUN_PHRASE = AUXILIARIES + DETERMINER + PREPOSITIONS + CONJUNCTION + PRONOUN + WH_WORD + POSSESSIVE


def _is_a_time(words: str) -> bool:
    return any(word.isdigit() or is_kind_of("en", word, "period") for word in re.findall(r"\w+", words.lower()))


def _is_place(name: str) -> bool:
    return name.upper().startswith(_OPENS_A_PLACE) or is_kind_of("en", name.lower(), "location")


def _heads_the_article(sentence: TaggedSentence, shape: re.Pattern[str]) -> bool:
    """Further down, or as one of a series, it is an entry of a list or a timeline, and says where or when."""
    start = sentence.span.start
    is_first = start <= _LONGEST_HEAD and not _END_OF_A_SENTENCE.search(sentence.text, 0, start)
    return is_first and len(shape.findall(sentence.surroundings)) <= 1


def _names_a_place(found: re.Match[str]) -> bool:
    """Without a known agency to show it, since a speaker, a firm or a topic may stand in the same way."""
    place, region, agency = found["place"], found["region"] or "", found["agency"] or ""
    # With no agency, a date may be the event's.
    if found[0].endswith(": ") or _is_a_time(region):
        return False
    if any(table("en-tags").get(word) or senses_of("en", word) for word in agency.lower().split()):
        return False
    if place.isupper() and (_is_place(place) or ((region or agency) and not senses_of("en", place.lower()))):
        return True
    is_a_phrase = any(table("en-tags").get(word)[:2] in ("IN", "VB") for word in place.lower().split())
    is_in_a_region = bool(region) and is_kind_of("en", region.lower().split()[-1], "location")
    return is_in_a_region and not is_a_phrase and not re.match(r"[^—–]* [—–] [a-z]", found.string[found.end() :])


def _is_dateline(sentence: TaggedSentence, found: re.Match[str]) -> bool:
    place = found["place"]
    if _LABEL.search(found[0]) or is_kind_of("en", place.lower(), "period"):
        return False
    if _KNOWN_AGENCY.fullmatch(found["agency"] or ""):
        is_a_name = not any(table("en-tags").get(word) for word in place.lower().split())
        if place.isupper() or is_a_name or _is_place(place):
            return True
    return _names_a_place(found) and _heads_the_article(sentence, _DATELINE)


def is_placed_by_its_dateline(sentence: TaggedSentence) -> bool:
    found = _DATELINE.match(sentence.plain)
    rest = sentence.plain[found.end() :] if found else ""
    return found is not None and not re.search(rf"\b{re.escape(found['place'])}\b", rest, re.IGNORECASE)


def _points(sentence: TaggedSentence, determiner: int) -> bool:
    """ "This" does before anything that one can be in, and "the" before a town or a land that it does not name."""
    tokens, tags = sentence.tokens, sentence.tags
    is_definite = tokens[determiner].word == "the"
    following = range(determiner + 1, min(determiner + 9, len(tokens)))
    phrase = list(takewhile(lambda number: tags[number] not in _AFTER_A_NOUN_PHRASE, following))
    if not is_definite:
        nouns = (tokens[number].noun or tokens[number].word for number in phrase)
        return any(
            is_kind_of("en", noun, "object", "group", "sea", "stream", "lake", senses=9)
            and not is_kind_of("en", noun, "period")
            for noun in nouns
        )
    for number in takewhile(lambda number: tags[number] != NAME, phrase[:3]):
        if tokens[number].word in _LANDS or is_kind_of("en", tokens[number].word, "district", "island", senses=3):
            is_named = number + 1 < len(tokens) and (tokens[number + 1].word == "of" or tags[number + 1] == NAME)
            return not is_named
    return False


def points_at_a_place(sentence: TaggedSentence) -> bool:
    determiners = (number for number, token in enumerate(sentence.tokens) if token.word in ("this", "these", "the"))
    return bool(_HERE.search(sentence.plain)) or any(_points(sentence, number) for number in determiners)


def dateline(sentence: TaggedSentence) -> Iterator[Change]:
    if (stamp := _DATE_STAMP.match(sentence.plain)) and _heads_the_article(sentence, _DATE_STAMP):
        yield Change(sentence.where(stamp), "dateline")
    found = _DATELINE.match(sentence.plain)
    if not found or not _is_dateline(sentence, found):
        return
    if not (is_placed_by_its_dateline(sentence) and points_at_a_place(sentence)):
        yield Change(sentence.where(found), "dateline")
