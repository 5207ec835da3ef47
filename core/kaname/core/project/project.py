"""A piece of work: the articles, the options, the editor's decisions and, once saved, the summary as it stood."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from kaname.core.model.decisions import Decision, Place
from kaname.core.model.document import Document
from kaname.core.model.edits import Change
from kaname.core.model.options import Options

if TYPE_CHECKING:
    from kaname.core.review.summary import Summary


@dataclass(frozen=True)
class KeptSentence:
    place: Place
    changes: tuple[Change, ...]
    separator: str
    # The event term that chose it.
    term: str | None = None


def kept_sentences(summary: "Summary") -> tuple[KeptSentence, ...]:
    return tuple(
        KeptSentence(each.place, each.changes, each.separator, summary.terms.get(each.number))
        for each in summary.sentences
    )


@dataclass(frozen=True)
class Project:
    documents: tuple[Document, ...] = ()
    options: Options = field(default_factory=Options)
    decisions: tuple[Decision, ...] = ()
    # Shown as it is, whatever the methods would now choose, until something is changed.
    kept: tuple[KeptSentence, ...] | None = None

    def with_documents(self, documents: tuple[Document, ...]) -> "Project":
        return replace(self, documents=documents, kept=None)

    def with_options(self, **changes: object) -> "Project":
        options = Options.of(self.options.values() | changes)
        return self if options == self.options else replace(self, options=options, kept=None)

    def with_decisions(self, decisions: tuple[Decision, ...]) -> "Project":
        return replace(self, decisions=decisions, kept=None)
