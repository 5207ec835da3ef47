"""From the places where sentences end to their spans."""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise

from kaname.core.languages.sentence_text import spans_of
from kaname.core.model.edits import Span

_WORD = re.compile(r"[^\W_]")


def spans_between(text: str, ends: Iterable[int]) -> list[Span]:
    """Split at the given places and at every line break. Bare punctuation joins the sentence before it."""
    breaks = accumulate([len(line) + 1 for line in text.split("\n")], initial=-1)
    spans: list[tuple[int, int]] = []
    for start, end in pairwise(sorted({0, *ends, *breaks} - {-1})):
        piece = text[start:end]
        if not (stripped := piece.strip()):
            continue
        first = start + piece.index(stripped[0])
        has_a_word = stripped[0].isalnum() or _WORD.search(stripped)
        if spans and not has_a_word and "\n" not in text[spans[-1][1] : first]:
            spans[-1] = spans[-1][0], first + len(stripped)
        else:
            spans.append((first, first + len(stripped)))
    return spans_of(spans)
