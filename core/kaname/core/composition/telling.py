"""Whether an earlier sentence of the summary has told what some words of a later one say."""

from bisect import bisect_left, bisect_right
from itertools import pairwise, takewhile
from operator import itemgetter

from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.languages.parts import Label
from kaname.core.languages.predicates import TO_COME
from kaname.core.languages.sentence_text import HIDDEN
from kaname.core.languages.words import ALL_WORDS, CONTENT_WORDS, KEY_WORDS, NOUNS, Role, Word
from kaname.core.lexicon.thesaurus import is_agent
from kaname.core.model.edits import Span

# A lead-in with this share of its words in one sentence is about that sentence's case.
MOSTLY_TOLD = 0.6
# With fewer, the words may fit two things: 倉庫が燃えた火災で.
FEWEST_WORDS = 3
# The same for a description of someone or something with a name.
_NEARLY_TOLD = 0.8


class Telling:
    """A sentence's words, as far as the reader sees them."""

    def __init__(self, story: Story, drafted: DraftSentence) -> None:
        self._story, self.drafted = story, drafted
        self._all, self._places = story.words(drafted.number), drafted.parsed.word_spans
        self._words = list(zip(self._all, self._places, strict=True))
        self._stems = {word.stem for word in self._all}
        self._key_stems = [word.stem for word in self._all if word.role in KEY_WORDS]
        # Each earlier sentence asks about the same spans.
        self._within: dict[Span, list[Word]] = {}
        self._names: dict[Span, list[Word]] = {}

    def _from(self, place: int) -> int:
        """The number of the first word that starts here or later."""
        return bisect_left(self._places, (place,))

    def _up_to(self, place: int) -> int:
        """How many words have ended here."""
        return bisect_right(self._places, place, key=itemgetter(1))

    def within(self, span: Span) -> list[Word]:
        if span not in self._within:
            self._within[span] = list(self._all[self._from(span.start) : self._up_to(span.end)])
        return self._within[span]

    def shown(self) -> list[Word]:
        return self._uncut(len(self._words))

    def _uncut(self, count: int) -> list[Word]:
        """Among so many words from the start."""
        gone = {
            number
            for cut in self.drafted.cuts
            for number in range(max(self._up_to(cut.start) - 1, 0), min(self._from(cut.end + 1), count))
            if self._places[number].overlaps(cut)
        }
        return [word for number, word in enumerate(self._all[:count]) if number not in gone]

    def may_tell_part_of(self, later: "Telling") -> bool:
        """A cheap test, to spare most sentences the search for their clauses and descriptions."""
        told = list(map(self._stems.__contains__, later._key_stems))
        return sum(told) >= FEWEST_WORDS and any(map(all, pairwise(told)))

    def described(self, span: Span) -> list[Word]:
        """The noun that a description is of: before it if a comma or a bracket sets it off, or else after it."""
        inside = self.within(span)
        if inside and inside[0].role not in (*ALL_WORDS, Role.OPENING_QUOTE):
            beside = self._all[: self._up_to(span.start)][::-1]
        else:
            beside = self._all[self._from(span.end) :]
        return list(takewhile(lambda word: word.role in (*NOUNS, Role.AFFIX, Role.NUMBER), beside))

    def _keeps_the_actors_order(self, words: list[Word]) -> bool:
        code, shown = self.drafted.language.CODE, [word.stem for word in self.shown()]
        nouns = dict.fromkeys(word.stem for word in words if word.role in NOUNS and word.stem in shown)
        names = {word.stem for word in words if word.role == Role.NAME} if self.drafted.language.SPACE else set()
        places = [shown.index(stem) for stem in nouns if stem in names or is_agent(code, stem)]
        return places == sorted(places)

    def _agrees_with(self, later: "Telling", span: Span) -> bool:
        """A plan does not tell its outcome, nor a denial the deed."""
        mine = self.drafted.parsed.predicates
        return all(
            one.is_negative == other.is_negative and (one.tense in TO_COME) == (other.tense in TO_COME)
            for other in later.drafted.parsed.predicates
            if span.overlaps(other.span)
            for one in mine
            if one.stem == other.stem
        )

    def _is_plain(self) -> bool:
        return not self.drafted.parsed.is_hedged

    def _added_names(self, words: list[Word]) -> list[Word]:
        """The names, with the noun that closes each, by which a lead-in is only more exact: 青葉県朝凪市 for 青葉県.

        It must have a figure of this sentence, and every name, or it may be putting one place for another.
        """
        stems, mine = {word.stem for word in words}, self.shown()
        names, figures = ({word.stem for word in mine if word.role == role} for role in (Role.NAME, Role.NUMBER))
        if not names or not names <= stems or figures.isdisjoint(stems):
            return []
        pairs = [pair for pair in pairwise(words) if pair[0].role == Role.NAME]
        return [name for name, _ in pairs] + [noun for _, noun in pairs if len(noun.surface) == 1]

    def tells_the_case(self, later: "Telling", span: Span) -> bool:
        """Most of the words, among them every name, figure and thing. Only what happened may be put otherwise."""
        inside = [word for word in later.within(span) if word.role in ALL_WORDS]
        # …事件で names a case, with a closing noun that a first report would not use. "Because prices fell" states a
        # fact, of which every word must have been told.
        names_a_case = bool(inside) and inside[-1].role == Role.FUNCTION
        words = [word for word in inside if word.role in KEY_WORDS][: -1 if names_a_case else None]
        shown, events = {word.stem for word in self.shown()}, dict(self._story.events(later.drafted.number))
        untold = [word for word in words if word.stem not in shown]
        added = self._added_names(words)
        # A hedge elsewhere in the sentence does not matter if it too speaks of the case as one.
        is_named = not untold and all(word.stem in shown for word in later.within(span) if word.role in NOUNS)
        return (
            len(words) >= FEWEST_WORDS
            and len(untold) <= (1 - MOSTLY_TOLD) * len(words) * names_a_case
            and all(word.role == Role.VERB or word.stem in events or word in added for word in untold)
            and (is_named or self._is_plain())
            and self.drafted.parsed.pairings <= later.drafted.parsed.pairings
            and self._keeps_the_actors_order(words)
            and self._agrees_with(later, span)
        )

    def _name_after(self, span: Span) -> list[Word]:
        """The noun phrase there, if it is one person's or thing's name. Before の the words may be another noun's."""
        parsed = self.drafted.parsed
        after = [
            (word, place)
            for word, place in self._words
            if place.start >= span.end and parsed.bare[place.start - parsed.span.start] != HIDDEN
        ]
        phrase = list(takewhile(lambda each: each[0].role not in (Role.FUNCTION, Role.VERB), after))
        if len(phrase) == len(after) or after[len(phrase)][0].surface not in ("は", "が", "を", "に"):
            return []
        whole = Span(span.end, after[len(phrase)][1].start)
        names = [each.surname for each in parsed.mentions if each.is_person] + [each.head for each in parsed.labels]
        return [word for name in names if whole.holds(name) for word in self.within(name) if word.role in NOUNS]

    def _tells_of_the_named(self, later: "Telling", span: Span) -> bool:
        """A name needs no picking out, so the words may have come in any order: 男を逮捕した, 逮捕された男."""
        if span not in later._names:
            later._names[span] = later._name_after(span)
        if not (name := later._names[span]):
            return False
        words = [word for word in later.within(span) if word.role in KEY_WORDS]
        shown = {word.stem for word in self.shown()}
        untold = [word for word in words if word.stem not in shown]
        return (
            len(words) >= FEWEST_WORDS
            and all(word.stem in shown for word in name)
            and len(untold) <= (1 - _NEARLY_TOLD) * len(words)
            and all(word.role == Role.VERB for word in untold)
            and words[-1].stem in shown
            and self._agrees_with(later, span)
        )

    def has_the_label(self, later: "Telling", label: Label) -> bool:
        words = label.span.of(later.drafted.source)
        mine = (each for each in self.drafted.parsed.labels if each.span.of(self.drafted.source) == words)
        return any(self.drafted.shows(each.span) for each in mine)

    def has_another_label(self, later: "Telling", label: Label) -> bool:
        """Whether the noun also comes with other words, from which these tell it apart."""
        words, head = (span.of(later.drafted.source) for span in label)
        text, labels = self.drafted.span.of(self.drafted.source), self.drafted.parsed.labels
        others = {each.span.of(self.drafted.source) for each in labels if each.head.of(self.drafted.source) == head}
        # A common noun may be anyone's, unless it has "the".
        is_shared = head.islower() and text.count(head) > text.count(words) + text.lower().count(f"the {head}")
        return is_shared or any(other not in words and words not in other for other in others)

    def tells_the_description(self, later: "Telling", span: Span) -> bool:
        """Every word of it, and beside the same name. Before a common noun it may be what picks one out."""
        if self._tells_of_the_named(later, span):
            return True
        words, head = [word for word in later.within(span) if word.role in CONTENT_WORDS], later.described(span)
        if not words or not any(word.role == Role.NAME for word in head):
            return False
        shown = [word.stem for word in self.shown() if word.role in CONTENT_WORDS]
        joins = {(words[-1].stem, head[0].stem), (head[0].stem, words[0].stem)}
        return (
            all(word.stem in shown for word in words + head)
            and not joins.isdisjoint(pairwise(shown))
            and self._agrees_with(later, span)
        )

    def has_the_bracket(self, later: "Telling", span: Span) -> bool:
        """The same bracket after the same name, unless the name also comes with another, or it holds a figure."""
        inside = later.within(span)
        if (
            not inside
            or inside[0].role != Role.OPENING_BRACKET
            or any(word.role == Role.NUMBER for word in inside)
            or not (head := later.described(span))
            # Before a figure it is the unit: "acres (mln) 0.55".
            or any(word.role == Role.NUMBER for word in later._all[later._from(span.end) :][:1])
        ):
            return False
        source, name = later.drafted.source, "".join(word.surface for word in reversed(head))
        words, opening = name + span.of(source), name + source[span.start]
        is_the_only_one = all(each.count(opening) == each.count(words) for each in (source, self.drafted.source))
        # After a common noun, one character adds to it: 学校(園) is schools and kindergartens.
        adds = span.end - span.start <= len("(園)") and head[0].role != Role.NAME
        return (
            is_the_only_one
            and not adds
            and head[0].role in NOUNS
            and any(map(self.drafted.shows, self.drafted.places_of(words)))
        )

    def tells_the_clause(self, later: "Telling", span: Span) -> bool:
        """Word for word, since a particle or an auxiliary may be all that says who did what, and of one subject.

        It must close this sentence too, or what followed from it would be put down to whatever came last.
        """
        words = [word for word in later.within(span) if word.role in ALL_WORDS]
        subject = [word for word in later.shown_before(span) if word.role in KEY_WORDS]
        shown = iter([word.stem for word in self.shown()])
        mine, theirs = ([word.stem for word in each if word.role in KEY_WORDS] for each in (self.shown(), words))
        return (
            len(theirs) >= FEWEST_WORDS
            and mine[-1:] == theirs[-1:]
            and all(word.stem in shown for word in subject + words)
            and self._is_plain()
            and not self.drafted.parsed.is_qualified
            and self._agrees_with(later, span)
        )

    def shown_before(self, span: Span) -> list[Word]:
        return self._uncut(self._up_to(span.start))
