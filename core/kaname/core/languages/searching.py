"""Searching a text without waiting for a pattern to compile."""

import re
from collections.abc import Callable, Iterable, Iterator

from kaname.core.languages.sentence_text import lazy


class RarePattern:
    """Compiled when first used. Each range of kanji takes a millisecond, and a list of outlets has dozens."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    @lazy
    def search(self) -> Callable[[str], re.Match[str] | None]:
        return re.compile(self._pattern).search


def places_of(word: str, text: str) -> Iterator[tuple[int, int]]:
    """A pattern made for each name would take longer to compile than to run."""
    start = -1
    while (start := text.find(word, start + 1)) >= 0:
        yield start, start + len(word)


def starts_of(words: Iterable[str], text: str) -> list[int]:
    """In order. Several times faster than one pattern for them all."""
    return sorted([start for word in words if word in text for start, _ in places_of(word, text)])


def matches_after(word: str, pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Where the word starts, each time that the pattern follows it. As in a search, no two overlap."""
    taken = 0
    for start, end in places_of(word, text):
        if start >= taken and (found := pattern.match(text, end)):
            taken = found.end()
            yield start, found
