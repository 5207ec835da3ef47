"""One sentence in detail, in terms that need no knowledge of its language."""

import datetime
from collections.abc import Sequence
from types import ModuleType
from typing import Any, Generic, TypeVar

from kaname.core.languages.parts import Attribution, Clause, Label, Mention, Quotation, RelativeDate, WrittenDate
from kaname.core.languages.predicates import Predicate
from kaname.core.languages.sentence_text import SentenceText, lazy
from kaname.core.languages.timeline import YearClues
from kaname.core.model.edits import Change, Span

_Value = TypeVar("_Value")
# A longer "sentence" is a table or a run-on that the rules cannot follow, and would take them minutes.
_LONGEST_EDITED = 3000


class by_rule(Generic[_Value]):
    """Worked out when first asked for, by the function of the same name in the language's `rules`.

    `otherwise` holds where the language has no such rule, and for a list of parts in a sentence that is too long.
    """

    def __init__(self, otherwise: _Value) -> None:
        self._otherwise, self._is_a_list = otherwise, otherwise == ()

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, sentence: "ParsedSentence", owner: type | None = None) -> _Value:
        rule = getattr(sentence.rules, self._name, None)
        is_given_up = self._is_a_list and len(sentence.plain) > _LONGEST_EDITED
        value: _Value = self._otherwise if rule is None or is_given_up else rule(sentence)
        sentence.__dict__[self._name] = value
        return value


class ParsedSentence(SentenceText):
    """Each language adds its own tokens and grammar, for its rules to work on."""

    def __init__(self, text: str, sentence: Span, rules: ModuleType, words: Sequence[Any] = ()) -> None:
        super().__init__(text, sentence)
        self.rules, self._given_words = rules, words
        self._relative_dates: dict[datetime.date | None, Sequence[RelativeDate]] = {}

    @lazy
    def word_spans(self) -> list[Span]:
        """Where each of the words that `Language.tokenize` finds is."""
        raise NotImplementedError

    clauses = by_rule[Sequence[Clause]](())
    predicates = by_rule[Sequence[Predicate]](())
    quotations = by_rule[Sequence[Quotation]](())
    mentions = by_rule[Sequence[Mention]](())
    labels = by_rule[Sequence[Label]](())
    dates = by_rule[Sequence[WrittenDate]](())

    def relative_dates(self, published: datetime.date | None) -> Sequence[RelativeDate]:
        if published not in self._relative_dates:
            self._relative_dates[published] = self.rules.relative_dates(self, published)
        return self._relative_dates[published]

    @lazy
    def year_clues(self) -> dict[Span, YearClues]:
        """For those of its dates that have any. They take the tense, so `dates` does not wait for them."""
        found = ((date.span, self.rules.year_clues(self, date.span)) for date in self.dates if date.is_yearless)
        return {span: clues for span, clues in found if clues}

    def day_meant(self, date: WrittenDate, published: datetime.date) -> datetime.date | None:
        """For a date with clues to its year. None unless they make it sure."""
        clues = self.year_clues.get(date.span)
        return clues.day_meant(date.month, date.day, published) if clues and date.month and date.day else None

    # The word, other than a connective that can go, for which the sentence needs the one before it.
    # It is empty where a subject is left out.
    pointer = by_rule[Span | None](None)

    @property
    def points_by_a_word(self) -> bool:
        """And not only by leaving out its subject."""
        return self.pointer is not None and self.pointer.start < self.pointer.end

    # Whether it has the kind of subject that later sentences may leave out.
    has_a_topic = by_rule(True)
    # Whether the pointer stands for someone, as "he" does, and not for what was said, as "however" does.
    points_at_a_name = by_rule(False)
    # Whether it stands for what the article is about, as この事故 does, and not for the sentence before.
    points_at_the_event = by_rule(False)
    # The noun of an opening "The agency", which a reader must have met.
    known_noun = by_rule[str | None](None)
    # Words like "here" or "this town", which take the place as known.
    points_at_a_place = by_rule(False)
    # "The paper", 同紙: they take an earlier credit as known.
    points_at_a_source = by_rule(False)
    # Whether its dateline names a place that the rest of it does not.
    is_placed_by_its_dateline = by_rule(False)
    # A subhead, a caption, a byline or the like.
    is_fragment = by_rule(False)
    # All in the simple present, as an English caption is.
    is_in_the_present = by_rule(False)

    # The figures, negations and hedges, which set apart two sentences that have the same nouns.
    qualifiers = by_rule(frozenset[str]())

    @property
    def is_hedged(self) -> bool:
        """Or negated."""
        return any(not each[0].isdigit() for each in self.qualifiers)

    # Whether it has a source, a hedge or a condition, which may hold for the next sentence too.
    is_qualified = by_rule(False)
    # The wordings by which it may report two cases, which a later lead-in would choose between.
    pairings = by_rule(frozenset[str]())
    # Whether it credits a source that it does not name.
    is_hearsay = by_rule(False)
    # Whether it has a credit of its own, and so borrows none from the sentence before.
    names_a_source = by_rule(False)
    is_allegation = by_rule(False)
    # Whether what it denies is a charge, and not some other matter that it names.
    denies_a_charge = by_rule(False)
    # "But", しかし.
    opens_with_a_contrast = by_rule(False)
    # Whether it gives a figure as corrected, or as from a later report.
    revises = by_rule(False)
    # The words by which it says that nobody knows of any dead or injured yet, or how many there are.
    unknown_toll = by_rule[Span | None](None)
    # That someone is gravely hurt or missing, which will not last.
    tells_of_a_life_in_doubt = by_rule(False)
    tells_a_death = by_rule(False)
    # "Also died", …も死亡した.
    adds_to_the_dead = by_rule(False)
    # "So far", "still", 現在.
    is_as_of_now = by_rule(False)
    # Whether it has the kind of event that makes a story, and whether it refers to one that went before.
    tells_an_outcome = by_rule(False)
    follows_up = by_rule(False)
    # How far it takes a criminal case: 1 for a warrant, 2 an arrest, 3 a charge or a further arrest, 4 a verdict.
    legal_stage = by_rule(0)
    # Whether it has what the language's news leads hardly ever lack.
    is_worded_as_a_lead = by_rule(True)

    # An opening "Meanwhile," that only adds.
    connective = by_rule[Change | None](None)
    # A dateline, asides, appositions, times, credits for plain fact and minor details: none changes the meaning.
    trims = by_rule[Sequence[Change]](())
    # The letters that a newspaper leaves out of a well-known name.
    short_forms = by_rule[Sequence[Change]](())
    # A news outlet's credit, which can go if another outlet reports the same. Never for an allegation or a rumour.
    credit = by_rule[Change | None](None)
    # Its credit to a source of any kind, for when the sentence beside it has one too.
    attribution = by_rule[Attribution | None](None)
    # Cuts for the editor to decide on. Each leaves a grammatical sentence. A `clause` or `last_clause` never holds
    # the subject of what is left, or a source, hedge, condition or denial that covers it.
    offers = by_rule[Sequence[Change]](())

    # What turns the news of its own day into that of an earlier one.
    past_tense = by_rule[Sequence[Change]](())

    # Whether it ends in です or ます. None if its ending shows no style.
    is_polite = by_rule[bool | None](None)
    plain_style = by_rule[Sequence[Change]](())
    # 体言止め.
    noun_ending = by_rule[Change | None](None)
