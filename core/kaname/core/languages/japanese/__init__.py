"""Japanese: the functions of `Language`, on fugashi and UniDic."""

from collections.abc import Sequence

from kaname.core.languages.folding import fold
from kaname.core.languages.japanese.claims import amounts, denials, figures, retractions
from kaname.core.languages.japanese.dates import spelled_out, with_year
from kaname.core.languages.japanese.events import find_events
from kaname.core.languages.japanese.mentions import given_names
from kaname.core.languages.japanese.nouns import find_nouns
from kaname.core.languages.japanese.numbers import numbers
from kaname.core.languages.japanese.sentence import Sentence as parse
from kaname.core.languages.japanese.sentences import sentences
from kaname.core.languages.japanese.spellings import respellings, variants
from kaname.core.languages.japanese.tokens import numbers_of, words

__all__ = [
    "CODE",
    "SPACE",
    "amounts",
    "denials",
    "events",
    "figures",
    "given_names",
    "is_doubtful",
    "nouns",
    "numbers",
    "opening",
    "parse",
    "read",
    "respellings",
    "retractions",
    "sentences",
    "spelled_out",
    "variants",
    "with_year",
    "words",
]  # fmt: skip

CODE = "ja"
SPACE = ""


def is_doubtful(text: str) -> bool:
    """No other language is written in kana."""
    return False


def read(sentence: str) -> list[int]:
    return numbers_of(fold(sentence))


def nouns(codes: Sequence[int]) -> tuple[str, ...]:
    return tuple([lemma for _, _, lemma in find_nouns(words(codes))])


def events(codes: Sequence[int]) -> tuple[tuple[str, str], ...]:
    return tuple(find_events(words(codes)))


def opening(text: str) -> str:
    return text[:1]
