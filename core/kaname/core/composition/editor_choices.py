"""The editor's decisions, as they bear on the sentences of one story."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from kaname.core.analysis.copies import copies_of
from kaname.core.analysis.roles import switched_off_sentences
from kaname.core.analysis.story import Story
from kaname.core.base.messages import KanameError
from kaname.core.composition.accepted_dates import as_now_dated
from kaname.core.composition.labelling import label_among
from kaname.core.model.cleaning import clean_lines
from kaname.core.model.decisions import (
    OWN,
    Accept,
    AtPlace,
    Cut,
    Decision,
    Dismiss,
    Exclude,
    Headline,
    Hold,
    KeptSentence,
    Order,
    Pin,
    Place,
    Release,
    Restore,
    Reword,
    Rewrite,
    SectionOff,
    SectionOn,
    Settle,
    SwitchOff,
)
from kaname.core.model.edits import Change, Span, edited, edits_of

# In characters: a comma or a space; and so much between two changes was typed again, within one selection.
_BESIDE, _RETYPED = 1, 12


class EditorChoices:
    """A later decision wins. One on an article that is absent, or switched off, lies dormant.

    But an exclusion holds for the sentence's copies in other versions of the story, unless they are pinned or released.
    A sentence of the background counts as excluded unless it is pinned.
    """

    def __init__(self, story: Story, decisions: Sequence[Decision] = ()) -> None:
        self._story = story
        self._articles = {story.documents[article].id: article for article in story.counted}
        self.pinned: set[int] = set()
        self.excluded: set[int] = set()
        self.order: list[int] = []
        # By sentence: the editor's own changes, and where no automatic one may be made.
        self.changes: dict[int, list[Change]] = defaultdict(list)
        self.restored: dict[int, list[Span]] = defaultdict(list)
        # Once the summary is settled, the only automatic changes that may be made.
        self.settled: dict[int, list[Span]] | None = None
        self.paragraphs: set[int] = set()
        self.headline: str | None = None
        self.hold: Hold | None = None
        # The held sentences by their numbers, and their order, in which one of an absent article is None.
        self.held: dict[int, KeptSentence] = {}
        self.held_order: list[int | None] = []
        self.rewritten: dict[int, Rewrite] = {}
        # Where words have been changed since the hold, other than by typing. Later sentences may have rested on them.
        self.changed_since: set[int] = set()
        self._accepted: dict[int, list[Change]] = defaultdict(list)
        self._typed_in: set[int] = set()
        for decision in decisions:
            self._follow(decision)
        self.pinned |= self._typed_in
        self._take_up_the_hold()
        for sentence, rewrite in self.rewritten.items():
            self.restored[sentence] += rewrite.restored
            self.changes[sentence] += self._typed_over(sentence, rewrite)
        self._exclude_copies(decisions)
        for sentence, changes in self.changes.items():
            edits = edits_of(changes)
            if not self._keeps_its_label(sentence) and not any(
                map(str.isalnum, edited(story.analysis(sentence).text, story.span(sentence), edits))
            ):
                self._set({sentence}, self.excluded if changes else None)
        self._set(switched_off_sentences(story), self.excluded)
        # What the editor has taken out, as against what is out only for being background.
        self.struck_out = frozenset(self.excluded)
        self.excluded |= story.background_sentences - self.pinned

    def _typed_over(self, sentence: int, rewrite: Rewrite) -> list[Change]:
        """The automatic cuts that the editor's selection spanned. They could not be seen, and go with the rest."""
        own, held = self.changes[sentence], self.held.get(sentence)
        gone = [each.span for each in own if each in rewrite.changes and each.reason == "editor"]
        cuts = [
            each
            for each in (held.changes if held and gone else ())
            # A date that is left to a label or to an earlier sentence is still being told.
            if not each.replacement and each.reason != "date" and not any(map(each.clashes, own))
            if not any(map(each.touches, self.restored[sentence]))
        ]

        def gap(start: int, end: int) -> int:
            return end - start - sum(len(range(*each.span)) for each in cuts if Span(start, end).holds(each.span))

        def is_spanned(cut: Span) -> bool:
            before = [(gap(each.end, cut.start), each) for each in gone if each.end <= cut.start]
            after = [(gap(cut.end, each.start), each) for each in gone if cut.end <= each.start]
            if any(size <= _BESIDE and each.start < each.end for size, each in before + after):
                return True
            return bool(before and after) and min(before)[0] + min(after)[0] <= _RETYPED

        return [each for each in cuts if is_spanned(each.span)]

    def _keeps_its_label(self, sentence: int) -> bool:
        """An editor may delete a speaker's words in order to type others after the label."""
        held, rewrite = self.held.get(sentence), self.rewritten.get(sentence)
        label = label_among(held.changes) if held else None
        return bool(label and rewrite and rewrite.is_literal and label.span not in rewrite.restored)

    def numbered(self, kept: KeptSentence) -> list[tuple[int, KeptSentence]]:
        """One sentence, unless its article is absent or is now split otherwise."""
        if kept.place.document == OWN:
            return [(-kept.place.start, kept)]
        found = self._touched(kept.place)
        if len(found) == 1 and self._story.span(found[0]) == kept.place.span:
            return [(found[0], kept)]
        return [
            (each, replace(kept, place=self._story.place(each), changes=self._within(each, kept.changes)))
            for each in found
        ]

    def _within(self, sentence: int, changes: Iterable[Change]) -> tuple[Change, ...]:
        span = self._story.span(sentence)
        return tuple(each for each in changes if all(span.holds(edit.span) for edit in each.edits))

    def _take_up_the_hold(self) -> None:
        for kept in (self.hold.sentences or ()) if self.hold else ():
            found = [(number, each) for number, each in self.numbered(kept) if number not in self.held]
            self.held.update(found)
            self.held_order += [number for number, _ in found] or [None]
        # An accepted cut keeps the repairs that it was shown with.
        for sentence in self.held.keys() & self._accepted.keys():
            shown = {each._replace(repairs=()): each for each in self.held[sentence].changes}
            others = self.changes[sentence]
            for place, change in enumerate(others):
                repaired = shown.get(change._replace(repairs=()), change)
                if change in self._accepted[sentence] and not any(
                    repaired.clashes(each) for each in others if each is not change
                ):
                    others[place] = repaired

    def _exclude_copies(self, decisions: Sequence[Decision]) -> None:
        story, latest = self._story, dict[tuple[int, int], int]()
        articles = {document.id: number for number, document in enumerate(story.documents)} if decisions else {}
        for turn, decision in enumerate(decisions):
            if isinstance(decision, Pin | Exclude | Release) and decision.document in articles:
                article = articles[decision.document]
                latest |= {(article, each): turn for each in story.analyses[article].sentences_at(decision.place.span)}
        for place, turn in latest.items():
            for copy in story.once(copies_of, *place) if isinstance(decisions[turn], Exclude) else ():
                if copy not in self.pinned and latest.get((story.article(copy), story.position(copy)), -1) < turn:
                    self.excluded.add(copy)

    def _touched(self, place: Place) -> list[int]:
        document, start, end = place
        if not (isinstance(start, int) and isinstance(end, int) and 0 <= start <= end):
            raise KanameError("bad_span", start=repr(start), end=repr(end))
        if (article := self._articles.get(document)) is None:
            return []
        return self._story.sentences_at(article, Span(start, end))

    def _set(self, sentences: set[int], state: set[int] | None) -> None:
        self.pinned -= sentences
        self.excluded -= sentences
        self._typed_in -= sentences
        if state is not None:
            state |= sentences

    def _follow(self, decision: Decision) -> None:
        match decision:
            case Exclude() if decision.document == OWN:
                self.excluded.add(-decision.start)
            case Pin() if decision.document == OWN:
                self.excluded.discard(-decision.start)
            case Pin() | Exclude() | Release():
                state = {Pin: self.pinned, Exclude: self.excluded}.get(type(decision))
                self._set(set(self._touched(decision.place)), state)
            case Restore():
                self._restore(decision.place)
            case Cut():
                self._replace(decision, "")
            case Reword(text=str()):
                self._replace(decision, one_line(decision.text))
            case Accept(change=Change() as change):
                for sentence in self._touched(Place(decision.document, *change.span))[:1]:
                    current = (
                        as_now_dated(self._story, sentence, change) if change.reason == "absolute_date" else change
                    )
                    if current and all(self._story.span(sentence).holds(edit.span) for edit in current.edits):
                        self._make(sentence, current)
                        self._accepted[sentence].append(current)
            case Order():
                self._arrange(decision.sentences)
            case Settle():
                self._settle(decision)
            case Rewrite():
                self._rewrite(decision)
            case Hold():
                if decision.sentences is not None:
                    self.hold, self.changed_since = decision, set()
            case Headline(text=str() | None as text):
                self.headline = text and " ".join(clean_lines(text)).strip()
            case SwitchOff() | SectionOff() | SectionOn() | Dismiss():
                pass
            case _:
                raise KanameError("bad_decision", found=type(decision).__name__)

    def _withdraw(self, sentence: int, span: Span) -> None:
        self.changed_since.add(sentence)
        for changes in (self.changes, self._accepted):
            changes[sentence] = [change for change in changes[sentence] if not change.touches(span)]

    def _restore(self, place: Place) -> None:
        touched = self._touched(place)
        # Words added at the very end of a sentence are at the start of the next.
        if (
            touched
            and place.start == place.end
            and any(each.span == place.span for each in self.changes.get(touched[0] - 1, ()))
        ):
            touched = [touched[0] - 1]
        for sentence in touched:
            self._withdraw(sentence, place.span)
            self.restored[sentence].append(place.span)

    def _make(self, sentence: int, change: Change) -> None:
        for edit in change.edits:
            self._withdraw(sentence, edit.span)
        self.changes[sentence].append(change)
        if sentence in self.rewritten:
            self.rewritten[sentence] = replace(self.rewritten[sentence], is_literal=False)

    def _rewrite(self, decision: Rewrite) -> None:
        for sentence in self._touched(decision.place):
            typed = self._within(sentence, decision.changes)
            accepted = (
                each
                for each in self._accepted[sentence]
                if not any(map(each.clashes, typed)) and not any(map(each.touches, decision.restored))
            )
            self.changes[sentence] = [*typed, *accepted]
            self.changed_since |= set() if decision.is_literal else {sentence}
            if typed or decision.restored:
                self.rewritten[sentence] = decision
                self._typed_in.add(sentence)
                self.excluded.discard(sentence)
            else:
                self.rewritten.pop(sentence, None)
                self._typed_in.discard(sentence)

    def _replace(self, decision: AtPlace, text: str) -> None:
        for sentence in self._touched(decision.place):
            whole = self._story.span(sentence)
            span = Span(max(decision.start, whole.start), min(decision.end, whole.end))
            # Words that were cut before do not come back because this overlaps some of them.
            for earlier in self.changes[sentence]:
                if earlier.span.overlaps(span) and not earlier.replacement:
                    span = Span(min(span.start, earlier.span.start), max(span.end, earlier.span.end))
            if text or span.start < span.end:
                self._make(sentence, Change(span, "editor", (), text))
            text = ""

    def _arrange(self, places: Iterable[Place]) -> None:
        found = ([-place[1]] if place[0] == OWN else self._touched(Place(*place)) for place in places)
        self.order = list(dict.fromkeys(sentence for sentences in found for sentence in sentences))

    def _settle(self, decision: Settle) -> None:
        self._arrange(decision.sentences)
        self.pinned.clear()
        self._set({each for each in self.order if each >= 0}, self.pinned)
        self.settled = defaultdict(list)
        self.paragraphs = {sentence for place in decision.paragraphs for sentence in self._touched(place)[:1]}
        for place in decision.changes:
            for sentence in self._touched(place):
                self.settled[sentence].append(Place(*place).span)


def one_line(text: str) -> str:
    """Cleaned as an article is, but a space at either end is meant."""
    return " ".join(clean_lines(f"{text}."))[:-1]
