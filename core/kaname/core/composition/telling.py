"""Whether an earlier sentence of the summary has told what some words of a later one say."""

from itertools import pairwise, takewhile

from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.languages.predicates import TO_COME
from kaname.core.languages.words import ALL_WORDS, CONTENT_WORDS, KEY_WORDS, NOUNS, Role, Word
from kaname.core.lexicon.thesaurus import is_agent
from kaname.core.model.edits import Span

# A lead-in with this share of its words in one sentence is about that sentence's case.
MOSTLY_TOLD = 0.6
# With fewer, the words may fit two things: 倉庫が燃えた火災で.
FEWEST_WORDS = 3


class Telling:
    """A sentence's words, as far as the reader sees them."""

    def __init__(self, story: Story, drafted: DraftSentence) -> None:
        self._story, self.drafted = story, drafted
        self._words = list(zip(story.words(drafted.number), drafted.parsed.word_spans, strict=True))

    def within(self, span: Span) -> list[Word]:
        return [word for word, place in self._words if span.holds(place)]

    def shown(self) -> list[Word]:
        cuts = self.drafted.cuts
        return [word for word, place in self._words if not any(map(place.overlaps, cuts))]

    def described(self, span: Span) -> list[Word]:
        """The noun that a description is of: before it if a comma or a bracket sets it off, or else after it."""
        inside = self.within(span)
        if inside and inside[0].role not in (*ALL_WORDS, Role.OPENING_QUOTE):
            beside = [word for word, place in reversed(self._words) if place.end <= span.start]
        else:
            beside = [word for word, place in self._words if place.start >= span.end]
        return list(takewhile(lambda word: word.role in (*NOUNS, Role.AFFIX, Role.NUMBER), beside))

    def _keeps_the_actors_order(self, words: list[Word]) -> bool:
        code, shown = self.drafted.language.CODE, [word.stem for word in self.shown()]
        nouns = dict.fromkeys(word.stem for word in words if word.role in NOUNS and word.stem in shown)
        places = [shown.index(stem) for stem in nouns if is_agent(code, stem)]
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
        return all(each[0].isdigit() for each in self.drafted.parsed.qualifiers)

    def tells_the_case(self, later: "Telling", span: Span) -> bool:
        """Most of the words, among them every name, figure and thing. Only what happened may be put otherwise."""
        # Less the closing 事件 or "case", which a first report would not use.
        words = [word for word in later.within(span) if word.role in KEY_WORDS][:-1]
        shown, events = {word.stem for word in self.shown()}, dict(self._story.events(later.drafted.number))
        untold = [word for word in words if word.stem not in shown]
        return (
            len(words) >= FEWEST_WORDS
            and len(untold) <= (1 - MOSTLY_TOLD) * len(words)
            and all(word.role == Role.VERB or word.stem in events for word in untold)
            and self._is_plain()
            and self.drafted.parsed.pairings <= later.drafted.parsed.pairings
            and self._keeps_the_actors_order(words)
            and self._agrees_with(later, span)
        )

    def tells_the_description(self, later: "Telling", span: Span) -> bool:
        """Every word of it, and beside the same name. Before a common noun it may be what picks one out."""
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
        inside, head = later.within(span), later.described(span)
        if (
            not head
            or not inside
            or inside[0].role != Role.OPENING_BRACKET
            or any(word.role == Role.NUMBER for word in inside)
        ):
            return False
        source, name = later.drafted.source, "".join(word.surface for word in reversed(head))
        words, opening = name + span.of(source), name + source[span.start]
        is_the_only_one = all(each.count(opening) == each.count(words) for each in (source, self.drafted.source))
        return is_the_only_one and head[0].role in NOUNS and any(map(self.drafted.shows, self.drafted.places_of(words)))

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
        cuts = self.drafted.cuts
        return [word for word, place in self._words if place.end <= span.start and not any(map(place.overlaps, cuts))]
