"""Words as numbers, and the little about each that code outside the languages may know."""

import threading
from collections.abc import Callable
from enum import IntEnum
from typing import Generic, Protocol, TypeVar

_Token = TypeVar("_Token")


class Role(IntEnum):
    """In order: the words that name something, the other content words, the rest, and then marks."""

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


class Numbering(dict[str, int], Generic[_Token]):
    """Each distinct token is worked out once, and an article keeps only its number, in an array.

    The numbers depend on what the process has read, so nothing may be sorted by them.
    """

    def __init__(self, compute: Callable[[str], _Token]) -> None:
        super().__init__()
        self.tokens: list[_Token] = []
        self._compute = compute
        self._lock = threading.Lock()

    def __missing__(self, key: str) -> int:
        token = self._compute(key)
        with self._lock:
            number = self.setdefault(key, len(self.tokens))
            self.tokens.append(token)
        return number
