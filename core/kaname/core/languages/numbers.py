"""A number as any language writes it."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from kaname.core.model.edits import Span


class Number(NamedTuple):
    span: Span
    value: float
    # A currency, a counter or the noun that follows. Empty if there is none.
    unit: str
    # "About 300", "more than 20".
    is_rough: bool
    # Part of a date or of a time of day.
    is_time: bool
    # The stretch between the nearest commas or conjunctions, which says what is counted.
    phrase: Span


def phrase_around(span: Span, edges: list[int]) -> Span:
    """`edges` are in order, and hold the text's two ends."""
    return Span(edges[bisect_right(edges, span.start) - 1], edges[bisect_left(edges, span.end)])
