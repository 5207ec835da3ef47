"""Japanese: the functions of `Language`, on fugashi and UniDic."""

from collections.abc import Sequence

from kaname.core.languages.folding import fold
from kaname.core.languages.japanese import rules
from kaname.core.languages.japanese.claims import admissions, cancellations, clearings, denials, retractions
from kaname.core.languages.japanese.dates import in_a_known_month, spelled_out, with_year
from kaname.core.languages.japanese.dating import BULLET, date_label, event_dates
from kaname.core.languages.japanese.events import find_events
from kaname.core.languages.japanese.figures import figures, toll_cues
from kaname.core.languages.japanese.mentions import given_names
from kaname.core.languages.japanese.news_value import designations, stature
from kaname.core.languages.japanese.notation import NOTATIONS
from kaname.core.languages.japanese.nouns import find_nouns
from kaname.core.languages.japanese.numbers import numbers
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.rough_dates import report_note, roughly
from kaname.core.languages.japanese.sentences import sentences
from kaname.core.languages.japanese.spellings import respellings, variants
from kaname.core.languages.japanese.tokens import Token, tokens_of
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

CODE = "ja"
SPACE = ""
MONTH_STEMS = frozenset[str]()
OUTLET_ENDINGS = frozenset({"新聞", "日報", "新報", "民報"})


def is_doubtful(text: str) -> bool:
    """No other language is written in kana."""
    return False


def tokenize(sentence: str) -> list[Token]:
    return tokens_of(fold(sentence))


def nouns(tokens: Sequence[Token]) -> tuple[str, ...]:
    return tuple([lemma for _, _, lemma in find_nouns(tokens)])


def events(tokens: Sequence[Token]) -> tuple[tuple[str, str], ...]:
    return tuple(find_events(tokens))


def opening(text: str) -> str:
    return text[:1]


def parse(text: str, sentence: Span, words: Sequence[Token] = ()) -> PhrasedSentence:
    return PhrasedSentence(text, sentence, rules, words)
