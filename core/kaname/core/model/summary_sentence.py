"""One sentence of a summary."""

from typing import NamedTuple

from kaname.core.model.decisions import Place
from kaname.core.model.edits import Change, Edit, Span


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

    def shown(self, span: Span, origin: int = 0) -> Span:
        """Where a span of the source stands in `text`, if that starts at `origin`. Cut words come to nothing."""
        start, end = span.start - self.start, span.end - self.start
        for edit in self.edits:
            growth = len(edit.replacement) - (edit.end - edit.start)
            if edit.end <= span.start and edit.span != span:
                start, end = start + growth, end + growth
            elif edit.span.overlaps(span):
                start -= max(span.start - edit.start, 0)
                end += growth + max(edit.end - span.end, 0)
        return Span(origin + start, origin + end)
