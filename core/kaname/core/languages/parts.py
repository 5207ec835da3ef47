"""What every language finds in a text, in terms that need no knowledge of the language."""

import datetime
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, Protocol

from kaname.core.languages.numbers import Number
from kaname.core.languages.predicates import Predicate
from kaname.core.languages.words import Word
from kaname.core.model.edits import Change, Span


class Term(NamedTuple):
    span: Span
    lemma: str


class Clause(NamedTuple):
    span: Span
    # Equal for two clauses that state the same. None if the sentence does not plainly assert the clause.
    statement: Hashable | None = None
    # How to remove the clause once the summary has told its statement. None if that is never safe.
    cut: Change | None = None
    # A cause or a lead-in, which a reader carries over to the sentences that follow.
    sets_scene: bool = False
    # For a lead-in, the stems that say which case the sentence is about. Any telling of that case can stand for it.
    case: tuple[str, ...] = ()


class Quotation(NamedTuple):
    span: Span
    # None unless the sentence goes on to sum the quotation up.
    cut: Change | None = None


class Mention(NamedTuple):
    """A person's name, outside any quotation."""

    surname: Span
    # With the space that goes with it. None where the surname stands alone.
    given: Span | None
    # What stands before the name and says who this is, if the sentence can do without it.
    role: Span | None
    # False for a name that could as well be a firm's or a place's.
    is_person: bool
    # Whether a role could be put before it.
    takes_role: bool = False
    age: Span | None = None
    title: str = ""
    # "Her brother Jon Quill" cannot lose the given name alone.
    can_shorten: bool = True
    # Whether the surname, as it stands, tells a reader nothing of who this is.
    needs_introducing: bool = False
    # "Mr" can take the place of any title.
    is_honorific: bool = False
    # Someone with this title is called by no other: 田中氏 is not 田中容疑者.
    keeps_title: bool = False
    # A surname that stands as a place's or a firm's name would: "in Halden", "Halden shut its plant".
    is_like_a_thing: bool = False

    @property
    def name(self) -> Span:
        given = self.given or self.surname
        return Span(min(given.start, self.surname.start), max(given.end, self.surname.end))

    def may_stand_for(self, full: "Mention") -> bool:
        """As far as their titles tell."""
        return self.title == full.title or not (self.title or full.keeps_title)


class WrittenDate(NamedTuple):
    """A date or part of one. With no part at all it is a word like "last year", which moves the reader in time."""

    span: Span
    year: int | None = None
    month: int | None = None
    day: int | None = None
    # What could go if the reader knew the year, or the year and the month.
    year_words: Span | None = None
    month_words: Span | None = None


class RelativeDate(NamedTuple):
    span: Span
    # The words to put in its place. None if the article has no date, or the wording leaves a choice.
    absolute: str | None
    # The single day meant, where that is sure.
    day: datetime.date | None = None


class Figure(NamedTuple):
    span: Span
    # What is counted. Two figures can disagree only if this is equal.
    kind: str
    value: float
    # "About 300", "more than 20".
    is_rough: bool


class ParsedSentence(Protocol):
    """One sentence in detail. Each part is worked out when first asked for."""

    @property
    def terms(self) -> Sequence[Term]: ...

    @property
    def word_spans(self) -> Sequence[Span]:
        """Where each of the words that `read` finds is."""

    @property
    def clauses(self) -> Sequence[Clause]: ...

    @property
    def predicates(self) -> Sequence[Predicate]: ...

    @property
    def quotations(self) -> Sequence[Quotation]: ...

    @property
    def quoted(self) -> Sequence[Span]:
        """All that stands in quotation marks, names and titles too."""

    @property
    def pointer(self) -> Span | None:
        """The word, other than a connective that can go, for which the sentence needs the one before it.

        It is empty where a subject is left out.
        """

    @property
    def points_at_a_name(self) -> bool:
        """Whether the pointer stands for someone, as "he" does, and not for what was said, as "however" does."""

    @property
    def is_fragment(self) -> bool:
        """Whether this is a subhead, a caption, a byline or the like."""

    @property
    def is_in_the_present(self) -> bool:
        """Whether it is all in the simple present, as an English caption is."""

    @property
    def qualifiers(self) -> frozenset[str]:
        """The figures, negations and hedges, which set apart two sentences that have the same nouns."""

    @property
    def is_qualified(self) -> bool:
        """Whether it has a source, a hedge or a condition, which may hold for the next sentence too."""

    @property
    def pairings(self) -> frozenset[str]:
        """The wordings by which it may report two cases, which a later lead-in would choose between."""

    @property
    def is_hearsay(self) -> bool:
        """Whether it credits a source that it does not name."""

    @property
    def is_allegation(self) -> bool: ...

    @property
    def connective(self) -> Change | None:
        """An opening "Meanwhile," that only adds."""

    @property
    def trims(self) -> Sequence[Change]:
        """A dateline, asides, appositions and minor details that can go without a change of meaning."""

    @property
    def is_placed_by_its_dateline(self) -> bool:
        """Whether its dateline names a place that the rest of it does not."""

    @property
    def points_at_a_place(self) -> bool:
        """Whether it has words like "here" or "this town", which take the place as known."""

    @property
    def credit(self) -> Change | None:
        """A news outlet's credit, unless it is for an allegation or a rumour."""

    @property
    def offers(self) -> Sequence[Change]:
        """Cuts for the editor to decide on."""

    @property
    def mentions(self) -> Sequence[Mention]: ...

    @property
    def dates(self) -> Sequence[WrittenDate]: ...

    def relative_dates(self, published: datetime.date | None) -> Sequence[RelativeDate]: ...

    @property
    def is_polite(self) -> bool | None:
        """Whether it ends in です or ます. None if its ending shows no style."""

    @property
    def plain_style(self) -> Sequence[Change]: ...

    @property
    def noun_ending(self) -> Change | None:
        """体言止め."""


class Language(Protocol):
    """The functions of a language's package. All are safe to call from any thread."""

    CODE: str
    # What stands between two sentences: nothing in a language written without spaces.
    SPACE: str

    def is_doubtful(self, text: str) -> bool:
        """Whether the text only shares the language's script."""

    def sentences(self, text: str) -> list[Span]:
        """Spans, in order, that hold all of the text but white space between them."""

    def read(self, sentence: str) -> list[int]:
        """A number for each word and mark. Every sentence passes through here."""

    def words(self, numbers: Iterable[int]) -> Sequence[Word]: ...

    def nouns(self, numbers: Sequence[int]) -> tuple[str, ...]:
        """The nouns' lemmas, in order, as the thesaurus spells them."""

    def events(self, numbers: Sequence[int]) -> tuple[tuple[str, str], ...]:
        """The verbs and action nouns: each one's lemma, and its dictionary form as this text spells it."""

    @property
    def parse(self) -> Callable[[str, Span], ParsedSentence]:
        """Takes an article's text and a sentence's span."""

    def numbers(self, text: str) -> list[Number]:
        """All of them, in digits or in words."""

    def figures(self, text: str) -> list[Figure]:
        """The tolls and other counts of an article."""

    def amounts(self, sentence: str) -> list[Figure]:
        """Every number that has a unit, which is its kind. Dates and times are none."""

    def denials(self, text: str) -> list[int]:
        """The places where an article reports that an allegation was denied."""

    def retractions(self, text: str) -> list[int]:
        """The places where it reports that something said earlier was withdrawn or wrong."""

    def given_names(self, text: str, surname: str) -> frozenset[str]:
        """One entry for each person, or anything else, that the text calls by this surname in full."""

    def variants(self, name: str, others: Iterable[str]) -> Iterable[tuple[str, bool]]:
        """Those of the other names that may be this one, and for each whether the spelling alone shows it."""

    def respellings(self, name: str) -> str | None:
        """A pattern for this name in characters that the analysis takes for the same."""

    def opening(self, text: str) -> str:
        """The first letter that these words need to open a sentence."""

    def spelled_out(self, date: datetime.date) -> str:
        """With every part that a writer might give."""

    def with_year(self, written: str, date: datetime.date) -> str:
        """A date as written, made whole."""
