"""The little about a word that code outside the languages may know."""

from collections.abc import Iterable, Set
from enum import IntEnum
from typing import Protocol


class Role(IntEnum):
    NOUN = 0
    NAME = 1
    NUMBER = 2
    VERB = 3
    MODIFIER = 4
    # A prefix, a suffix or a counter.
    AFFIX = 5
    # A weekday, "yesterday" and the like.
    TIME = 6
    # A verb of saying, or a word for the press.
    REPORTING = 7
    FUNCTION = 8
    MARK = 9
    OPENING_QUOTE = 10
    CLOSING_QUOTE = 11
    STRAIGHT_QUOTE = 12
    OPENING_BRACKET = 13
    CLOSING_BRACKET = 14


NOUNS = frozenset({Role.NOUN, Role.NAME})
NOUNS_AND_VERBS = NOUNS | {Role.VERB}
# Those that tell who did what, and how many.
KEY_WORDS = NOUNS_AND_VERBS | {Role.NUMBER}
KEY_WORDS_AND_MODIFIERS = KEY_WORDS | {Role.MODIFIER}
CONTENT_WORDS = KEY_WORDS_AND_MODIFIERS | {Role.AFFIX, Role.TIME, Role.REPORTING}
ALL_WORDS = CONTENT_WORDS | {Role.FUNCTION}
MARKS = frozenset(Role) - ALL_WORDS

MARK_ROLES = {
    **dict.fromkeys("「“〝", Role.OPENING_QUOTE),
    **dict.fromkeys("」”〟", Role.CLOSING_QUOTE),
    '"': Role.STRAIGHT_QUOTE,
    "(": Role.OPENING_BRACKET,
    ")": Role.CLOSING_BRACKET,
}


class Word(Protocol):
    @property
    def surface(self) -> str: ...

    @property
    def stem(self) -> str:
        """What all forms of the word share."""

    @property
    def role(self) -> Role: ...


def stems_of(words: Iterable[Word], roles: Set[Role]) -> set[str]:
    return {word.stem for word in words if word.role in roles}
