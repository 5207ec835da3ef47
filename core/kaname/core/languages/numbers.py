"""A number as any language writes it."""

import re
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from kaname.core.languages.sentence_text import lazy
from kaname.core.model.edits import Span


class Phrases:
    """A text, parted where the pattern matches. It is searched only if a phrase is asked for."""

    def __init__(self, text: str, edge: re.Pattern[str]) -> None:
        self._text, self._edge = text, edge

    @lazy
    def _edges(self) -> list[int]:
        return [0, *(each.start() for each in self._edge.finditer(self._text)), len(self._text)]

    def around(self, span: Span) -> Span:
        edges = self._edges
        return Span(edges[bisect_right(edges, span.start) - 1], edges[bisect_left(edges, span.end)])


class Number(NamedTuple):
    span: Span
    value: float
    # A currency, a counter or the noun that follows. Empty if there is none.
    unit: str
    # "About 300", "more than 20".
    is_rough: bool
    # Part of a date or of a time of day.
    is_time: bool
    phrases: Phrases

    @property
    def phrase(self) -> Span:
        """The stretch between the nearest commas or conjunctions, which says what is counted."""
        return self.phrases.around(self.span)
