"""From the places where sentences end to their spans."""

import re
from collections.abc import Iterable
from itertools import pairwise

from kaname.core.model.edits import Span

_WORD = re.compile(r"[^\W_]")
_LINE_BREAK = re.compile("\n")


def spans_between(text: str, ends: Iterable[int]) -> list[Span]:
    """Split at the given places and at every line break. Bare punctuation joins the sentence before it."""
    places = sorted({0, len(text), *ends, *(found.start() for found in _LINE_BREAK.finditer(text))})
    spans: list[Span] = []
    for start, end in pairwise(places):
        piece = text[start:end]
        if not (stripped := piece.strip()):
            continue
        first = start + len(piece) - len(piece.lstrip())
        if spans and not _WORD.search(stripped) and "\n" not in text[spans[-1].end : first]:
            spans[-1] = Span(spans[-1].start, first + len(stripped))
        else:
            spans.append(Span(first, first + len(stripped)))
    return spans
