"""One sentence of a summary."""

from typing import NamedTuple

from kaname.core.decisions import Place
from kaname.core.edits import Change, Edit, Span


class SummarySentence(NamedTuple):
    """`text` is `documents[document].text[start:end]` after the edits, and nothing else."""

    document: int
    start: int
    end: int
    text: str
    edits: tuple[Edit, ...]
    # The same edits, in the groups that are restored together.
    changes: tuple[Change, ...]
    # Its number in the story.
    number: int
    # The space or line break before it.
    separator: str
    # What a decision calls it.
    place: Place

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)
