"""The parts that every language finds in a sentence, in terms that need no knowledge of the language."""

import datetime
from collections.abc import Hashable
from typing import NamedTuple

from kaname.core.model.edits import Change, Edit, Span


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


class Attribution(NamedTuple):
    """A credit that opens or closes its sentence."""

    span: Span
    # Equal for two credits to one source.
    source: str
    opens: bool
    # False if part of the sentence has another source.
    covers_all: bool = True
    accuses: bool = False
    # Whether a reader carries it over from one article's sentence to another's.
    is_official: bool = False
    # 同紙によると.
    points_back: bool = False
    # How it can go after a sentence with the same source.
    cut: Change | None = None
    # How it can stay, in another form at the sentence's end, or in other words where it is.
    moved: Change | None = None
    reworded: Change | None = None


class Label(NamedTuple):
    """A name or a noun with words that need be given only once: 食品会社「北斗」, "Halden Steel Corp"."""

    span: Span
    # What is left of it.
    head: Span

    @property
    def cut(self) -> Change:
        sides = (Span(self.span.start, self.head.start), Span(self.head.end, self.span.end))
        first, *others = (side for side in sides if side.start < side.end)
        return Change(first, "description", tuple(Edit(*side, "", "description") for side in others))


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
    # Whether it is a month and day whose year is left to the article's date.
    is_yearless: bool = False


class RelativeDate(NamedTuple):
    span: Span
    # The words to put in its place. None if the article has no date, or the wording leaves a choice.
    absolute: str | None
    # The single day meant, where that is sure.
    day: datetime.date | None = None


class EventDate(NamedTuple):
    """A date that a sentence gives, as exactly as it does."""

    year: int
    month: int | None = None
    day: int | None = None
    # How the sentence does without the date, under a label that gives it.
    cut: Change | None = None
    # Whether it is when the main event happened.
    is_main: bool = False

    @property
    def when(self) -> tuple[int, int, int]:
        return self.year, self.month or 0, self.day or 0


# The kinds of figure that are known by what they count, whatever the wording.
TOLLS = frozenset({"dead", "injured", "missing", "evacuated", "infected", "magnitude"})


class Figure(NamedTuple):
    span: Span
    # One of the `TOLLS`, or else the unit. Two figures can disagree only if this is equal.
    kind: str
    value: float
    # "About 300", "more than 20".
    is_rough: bool
