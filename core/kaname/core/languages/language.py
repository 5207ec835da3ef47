"""What a language's package provides."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

from kaname.core.languages.notation import Notation
from kaname.core.languages.numbers import Number
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.parts import EventDate, Figure, RelativeDate
from kaname.core.languages.words import Word
from kaname.core.model.edits import Change, Span


class Language(Protocol):
    """The functions of a language's package. All are safe to call from any thread."""

    CODE: str
    # What stands between two sentences: nothing in a language written without spaces.
    SPACE: str
    # What opens an item of a list.
    BULLET: str
    # Those of the months, where they are names.
    MONTH_STEMS: frozenset[str]
    # What makes a paper's name of a place's, as in 岩手日報.
    OUTLET_ENDINGS: frozenset[str]
    # By their keys in a house style.
    NOTATIONS: Mapping[str, Notation]

    def is_doubtful(self, text: str) -> bool:
        """Whether the text only shares the language's script."""

    def sentences(self, text: str) -> list[Span]:
        """Spans, in order, that hold all of the text but white space between them."""

    def tokenize(self, sentence: str) -> Sequence[Word]:
        """Its words and marks. Every sentence passes through here."""

    def nouns(self, words: Sequence[Any]) -> tuple[str, ...]:
        """The nouns' lemmas, in order, as the thesaurus spells them."""

    def events(self, words: Sequence[Any]) -> tuple[tuple[str, str], ...]:
        """The verbs and action nouns: each one's lemma, and its dictionary form as this text spells it."""

    def parse(self, text: str, sentence: Span, words: Sequence[Any] = ()) -> ParsedSentence:
        """Takes an article's text, a sentence's span, and its words if `tokenize` has already found them."""

    def numbers(self, text: str) -> list[Number]:
        """All of them, in digits or in words."""

    def figures(self, sentence: str) -> list[Figure]:
        """Those that count a whole. Dates, spans of time and parts are none."""

    def toll_cues(self, text: str) -> list[int]:
        """The places where an article may give one of the `TOLLS`."""

    def denials(self, text: str) -> list[int]:
        """The places where an article reports that an allegation was denied."""

    def admissions(self, text: str) -> list[int]:
        """The places where it reports that a suspect confessed."""

    def retractions(self, text: str) -> list[int]:
        """The places where it reports that something said earlier was withdrawn or wrong."""

    def clearings(self, text: str) -> list[int]:
        """The places where it reports that a suspect was cleared or set free."""

    def cancellations(self, text: str) -> list[int]:
        """The places where it reports that something was called off or put off."""

    def designations(self, headline: str, lead: str) -> list[str]:
        """The names or numbers of the storms, flights or leagues that an article is on, the main one first."""

    def stature(self, headline: str) -> int:
        """From 3 for a change of the country's government down to -1 for sport and entertainment. Most news has 0."""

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

    def with_year(self, written: str, date: datetime.date, following: str) -> str:
        """A date as written, made whole. `following` is the character after it."""

    def in_a_known_month(self, text: str, date: RelativeDate, is_same_day: bool) -> Change | None:
        """What stands for the date just after another of its month, if that is less than the whole."""

    def roughly(self, sentence: Any, date: RelativeDate, published: datetime.date | None) -> RelativeDate:
        """One that has no exact wording, with the nearest that is true, if any is. Empty words are a cut."""

    def report_note(self, published: datetime.date, with_year: bool) -> str:
        """What tells the day of a sentence's article, just before its full stop."""

    def event_dates(self, sentence: ParsedSentence, published: datetime.date | None) -> list[EventDate]:
        """Those that are sure, in order."""

    def date_label(self, date: EventDate, with_year: bool) -> str:
        """What opens a line of a timeline, up to its words."""
