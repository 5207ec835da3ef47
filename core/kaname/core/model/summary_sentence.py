"""One sentence of a summary."""

from typing import NamedTuple

from kaname.core.model.decisions import Place, own_place
from kaname.core.model.edits import Change, Edit, Span, pieces


class SummarySentence(NamedTuple):
    """`text` is `documents[document].text[start:end]` after the edits, and nothing else."""

    document: int
    start: int
    end: int
    text: str
    edits: tuple[Edit, ...]
    # The same edits, in the groups that are restored together.
    changes: tuple[Change, ...]
    # Its number in the story. Below 0 for the editor's own.
    number: int
    # The space or line break before it, with the bullet's mark or the timeline's date.
    separator: str
    # What a decision calls it.
    place: Place

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def is_own(self) -> bool:
        """The editor's own sentence has an empty span and one edit, and its `document` stands for no source."""
        return self.number < 0

    def part(self, start: int, end: int) -> "SummarySentence":
        """`text[start:end]`, with the source and the edits that make it."""
        if start <= 0 and end >= len(self.text):
            return self
        position, spans, edits = 0, list[Span](), list[Edit]()
        for piece in pieces(self.span, self.edits):
            size = len(piece.replacement) if isinstance(piece, Edit) else piece.end - piece.start
            first, last = max(start - position, 0), min(end - position, size)
            if not isinstance(piece, Edit):
                spans += [Span(piece.start + first, piece.start + last)] * (first < last)
            elif first < last or (not size and start <= position <= end):
                # The words that a broken edit replaces go with its first part.
                edits.append(
                    Edit(piece.end if first else piece.start, piece.end, piece.replacement[first:last], piece.reason)
                )
                spans.append(edits[-1].span)
            position += size
        return self._replace(
            start=spans[0].start,
            end=spans[-1].end,
            text=self.text[max(start, 0) : end],
            edits=tuple(edits),
            changes=tuple(Change(edit.span, edit.reason, (), edit.replacement) for edit in edits),
            separator=self.separator if start <= 0 else "\n",
        )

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


def own_sentence(number: int, text: str, separator: str, document: int) -> SummarySentence:
    change = Change(Span(0, 0), "editor", (), text)
    return SummarySentence(document, 0, 0, text, change.edits, (change,), number, separator, own_place(number))
