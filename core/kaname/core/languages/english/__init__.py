"""English: the functions of `Language`, on sentencex, a tagging lexicon and WordNet."""

import re
from collections.abc import Sequence

from kaname.core.languages.english import rules
from kaname.core.languages.english.calendar import MONTH_STEMS
from kaname.core.languages.english.claims import admissions, cancellations, clearings, denials, retractions
from kaname.core.languages.english.cues import is_doubtful
from kaname.core.languages.english.dates import in_a_known_month, spelled_out, with_year
from kaname.core.languages.english.dating import BULLET, date_label, event_dates
from kaname.core.languages.english.events import find_events
from kaname.core.languages.english.figures import figures, toll_cues
from kaname.core.languages.english.mentions import given_names
from kaname.core.languages.english.news_value import designations, stature
from kaname.core.languages.english.notation import NOTATIONS
from kaname.core.languages.english.numbers import numbers
from kaname.core.languages.english.rough_dates import report_note, roughly
from kaname.core.languages.english.sentences import sentences
from kaname.core.languages.english.spellings import respellings, variants
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tokens import Token, noun_numbers, tags_of, tokenize
from kaname.core.model.edits import Span

__all__ = [
    "BULLET",
    "CODE",
    "MONTH_STEMS",
    "NOTATIONS",
    "OUTLET_ENDINGS",
    "SPACE",
    "admissions",
    "cancellations",
    "clearings",
    "date_label",
    "denials",
    "designations",
    "event_dates",
    "events",
    "figures",
    "given_names", "in_a_known_month",
    "is_doubtful",
    "nouns",
    "numbers",
    "opening",
    "parse",
    "report_note",
    "respellings",
    "retractions",
    "roughly",
    "sentences",
    "spelled_out",
    "stature",
    "tokenize",
    "toll_cues",
    "variants",
    "with_year",
]  # fmt: skip

OUTLET_ENDINGS = frozenset[str]()
CODE = "en"
SPACE = " "


def events(tokens: Sequence[Token]) -> tuple[tuple[str, str], ...]:
    return tuple(find_events(tokens))


def nouns(tokens: Sequence[Token]) -> tuple[str, ...]:
    return tuple([tokens[number].noun for number in noun_numbers(tokens, tags_of(tokens))])


def opening(text: str) -> str:
    """A name like "iPhone" keeps its small letter."""
    word = re.match(r"\w*", text)
    return text[:1].upper() if word and word[0].islower() else text[:1]


def parse(text: str, sentence: Span, words: Sequence[Token] = ()) -> TaggedSentence:
    return TaggedSentence(text, sentence, rules, words)
