"""What a clause says happened, holds or is to come."""

from enum import Enum, auto
from typing import NamedTuple

from kaname.core.model.edits import Span


class Tense(Enum):
    """As of the article's own day."""

    PAST = auto()
    # "Has announced": past, but told as news.
    RECENT = auto()
    # "Is searching", "remains", 続いている.
    ONGOING = auto()
    # "Is the largest", である.
    PRESENT = auto()
    # A plan or a forecast.
    FUTURE = auto()
    POSSIBLE = auto()


DONE = frozenset({Tense.PAST, Tense.RECENT})
TO_COME = frozenset({Tense.FUTURE, Tense.POSSIBLE})
STANDING = frozenset({Tense.ONGOING, Tense.PRESENT})


class Predicate(NamedTuple):
    # The verb with its auxiliaries, and the stretch of the sentence that it governs.
    span: Span
    clause: Span
    # The verb's lemma, or else that of the word that a copula goes with.
    stem: str
    tense: Tense
    # False in a relative or an adverbial clause.
    is_main: bool
    is_negative: bool
    # A verb of saying, which only frames the others.
    is_reporting: bool
    is_quoted: bool

    @property
    def is_the_writers(self) -> bool:
        """Whether it is what the sentence itself asserts."""
        return self.is_main and not self.is_reporting and not self.is_quoted
