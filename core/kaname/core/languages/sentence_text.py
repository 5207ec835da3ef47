"""A sentence as the patterns of any language see it."""

import re
from collections.abc import Callable, Iterable
from itertools import repeat
from typing import Any, Generic, TypeVar

from kaname.core.languages.brackets import is_quoted, overwritten, pair
from kaname.core.languages.folding import narrow
from kaname.core.model.edits import Span

_Value = TypeVar("_Value")
HIDDEN = "\0"
# How far to look around a sentence for a namesake or a second use, so that a book takes no longer than its parts.
_REACH = 5000
_SEQUEL = 200


class lazy(Generic[_Value]):
    """Like `cached_property`, without the lock that it shares among all instances in Python 3.11."""

    def __init__(self, find: Callable[[Any], _Value]) -> None:
        self._find = find

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> _Value:
        value = instance.__dict__[self._name] = self._find(instance)
        return value


def spans_of(pairs: Iterable[tuple[int, int]]) -> list[Span]:
    """Several times faster than calling `Span`, whose constructor is in Python, for every word."""
    return list(map(tuple.__new__, repeat(Span), pairs))


class SentenceText:
    """`plain`, `unquoted` and `bare` are as long as the sentence, so a match in any of them is a place in it."""

    def __init__(self, text: str, sentence: Span) -> None:
        self.text, self.span = text, sentence
        self.plain = narrow(sentence.of(text))
        self._found: dict[object, Any] = {}

    def once(self, find: Callable[[Any], _Value]) -> _Value:
        """What `find` makes of the sentence, for a step that several rules share."""
        if find not in self._found:
            self._found[find] = find(self)
        found: _Value = self._found[find]
        return found

    @lazy
    def paired(self) -> tuple[list[Span], list[int]]:
        return pair(self.plain)

    @lazy
    def brackets(self) -> list[Span]:
        """The outermost pairs, by their offsets in the sentence."""
        return self.paired[0]

    @lazy
    def quoted(self) -> list[Span]:
        return [self.at(*span) for span in self.brackets if is_quoted(self.plain, span)]

    def is_quoted(self, span: Span) -> bool:
        return bool(self.quoted) and any(each.holds(span) for each in self.quoted)

    @lazy
    def unquoted(self) -> str:
        return overwritten(self.plain, (span for span in self.brackets if is_quoted(self.plain, span)), HIDDEN)

    @lazy
    def bare(self) -> str:
        """With asides hidden as well as quotations."""
        return overwritten(self.plain, self.brackets, HIDDEN)

    @property
    def surroundings(self) -> str:
        return narrow(self.text[max(self.span.start - _REACH, 0) : self.span.end + _REACH])

    @property
    def sequel(self) -> str:
        """The words that come next in the article, which may point back at these."""
        return narrow(self.text[self.span.end : self.span.end + _SEQUEL])

    def at(self, start: int, end: int) -> Span:
        return Span(self.span.start + start, self.span.start + end)

    def offsets(self, span: Span) -> tuple[int, int]:
        """The way back from `at`."""
        return span.start - self.span.start, span.end - self.span.start

    def where(self, found: re.Match[str], group: int | str = 0) -> Span:
        return self.at(*found.span(group))
