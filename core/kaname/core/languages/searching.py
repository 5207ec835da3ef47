"""Finding plain words in a text, which patterns are slow at."""

import re
from collections.abc import Iterator


def places_of(word: str, text: str) -> Iterator[tuple[int, int]]:
    """A pattern made for each name would take longer to compile than to run."""
    start = -1
    while (start := text.find(word, start + 1)) >= 0:
        yield start, start + len(word)


def matches_after(word: str, pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Where the word starts, each time that the pattern follows it. As in a search, no two overlap."""
    taken = 0
    for start, end in places_of(word, text):
        if start >= taken and (found := pattern.match(text, end)):
            taken = found.end()
            yield start, found
