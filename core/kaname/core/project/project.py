"""A piece of work: the articles, the options, the editor's decisions and, once saved, the summary as it stood."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from kaname.core.model.decisions import Decision, Dismiss, Place
from kaname.core.model.document import Document
from kaname.core.model.edits import Change
from kaname.core.model.options import Options
from kaname.core.model.summary_sentence import SummarySentence


@dataclass(frozen=True)
class KeptSentence:
    place: Place
    changes: tuple[Change, ...]
    separator: str
    # The event term that chose it.
    term: str | None = None


def kept_sentences(sentences: Iterable[SummarySentence], terms: Mapping[int, str]) -> tuple[KeptSentence, ...]:
    return tuple(KeptSentence(each.place, each.changes, each.separator, terms.get(each.number)) for each in sentences)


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
        """A dismissal is about a check, and leaves the summary as it stood."""
        before, after = (
            [each for each in some if not isinstance(each, Dismiss)] for some in (self.decisions, decisions)
        )
        return replace(self, decisions=decisions, kept=self.kept if before == after else None)
