"""What every language finds in a text, in terms that need no knowledge of the language."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol

from kaname.core.edits import Cut, Span


class Term(NamedTuple):
    span: Span
    lemma: str


class Clause(NamedTuple):
    span: Span
    # Equal for two clauses that state the same. None if the sentence does not plainly assert the clause.
    statement: Hashable | None = None
    # How to remove the clause once the summary has told its statement. None if that is never safe.
    cut: Cut | None = None
    # A cause or a lead-in, which a reader carries over to the sentences that follow.
    sets_scene: bool = False


class Quotation(NamedTuple):
    span: Span
    # None unless the sentence goes on to sum the quotation up.
    cut: Cut | None = None


class Structure(NamedTuple):
    """One sentence in detail."""

    terms: tuple[Term, ...]
    clauses: tuple[Clause, ...]
    quotations: tuple[Quotation, ...]


class Language(Protocol):
    """The functions of a language's package. All are safe to call from any thread."""

    CODE: str
    # What stands between two sentences: nothing in a language written without spaces.
    SPACE: str

    def sentences(self, text: str) -> list[Span]:
        """Spans, in order, that hold all of the text but white space between them."""

    def nouns(self, sentence: str) -> tuple[str, ...]:
        """The nouns' lemmas, in order, as the thesaurus spells them. Every sentence passes through here."""

    def structure(self, text: str, sentence: Span) -> Structure:
        """The slower analysis, made only of sentences that a summary might take."""

    def points_back(self, sentence: str) -> bool:
        """Whether the sentence would be misread without the one before it."""

    def is_fragment(self, sentence: str) -> bool:
        """Whether this is a subhead, a caption, a byline or the like."""

    def qualifiers(self, sentence: str) -> frozenset[str]:
        """The figures, negations and hedges, which set apart two sentences that have the same nouns."""
