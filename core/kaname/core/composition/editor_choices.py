"""The editor's decisions, as they bear on the sentences of one story."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kaname.core.analysis.copies import copies_of
from kaname.core.analysis.story import Story
from kaname.core.base.messages import KanameError
from kaname.core.composition.accepted_dates import as_now_dated
from kaname.core.model.cleaning import clean_lines
from kaname.core.model.decisions import (
    Accept,
    AtPlace,
    Cut,
    Decision,
    Dismiss,
    Exclude,
    Order,
    Pin,
    Place,
    Release,
    Restore,
    Reword,
    Settle,
    SwitchOff,
)
from kaname.core.model.edits import Change, Span, edited


class EditorChoices:
    """A later decision wins. One on an article that is absent, or switched off, lies dormant.

    But an exclusion holds for the sentence's copies in other versions of the story, unless they are pinned or released.
    """

    def __init__(self, story: Story, decisions: Sequence[Decision] = ()) -> None:
        self._story = story
        self._articles = {story.documents[article].id: article for article in story.counted} if decisions else {}
        self.pinned: set[int] = set()
        self.excluded: set[int] = set()
        self.order: list[int] = []
        # By sentence: the editor's own changes, and where no automatic one may be made.
        self.changes: dict[int, list[Change]] = defaultdict(list)
        self.restored: dict[int, list[Span]] = defaultdict(list)
        # Once the summary is settled, the only automatic changes that may be made.
        self.settled: dict[int, list[Span]] | None = None
        self.paragraphs: set[int] = set()
        for decision in decisions:
            self._follow(decision)
        self._exclude_copies(decisions)
        for sentence, changes in self.changes.items():
            edits = sorted(edit for change in changes for edit in change.edits)
            if not any(map(str.isalnum, edited(story.analysis(sentence).text, story.span(sentence), edits))):
                self._set({sentence}, self.excluded if changes else None)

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
        if state is not None:
            state |= sentences

    def _follow(self, decision: Decision) -> None:
        match decision:
            case Pin() | Exclude() | Release():
                state = {Pin: self.pinned, Exclude: self.excluded}.get(type(decision))
                self._set(set(self._touched(decision.place)), state)
            case Restore():
                for sentence in self._touched(decision.place):
                    self._withdraw(sentence, decision.place.span)
                    self.restored[sentence].append(decision.place.span)
            case Cut():
                self._replace(decision, "")
            case Reword(text=str()):
                self._replace(decision, _one_line(decision.text))
            case Accept(change=Change() as change):
                for sentence in self._touched(Place(decision.document, *change.span))[:1]:
                    current = (
                        as_now_dated(self._story, sentence, change) if change.reason == "absolute_date" else change
                    )
                    if current and all(self._story.span(sentence).holds(edit.span) for edit in current.edits):
                        self._make(sentence, current)
            case Order():
                self._arrange(decision.sentences)
            case Settle():
                self._settle(decision)
            case SwitchOff() | Dismiss():
                pass
            case _:
                raise KanameError("bad_decision", found=type(decision).__name__)

    def _withdraw(self, sentence: int, span: Span) -> None:
        self.changes[sentence] = [change for change in self.changes[sentence] if not change.touches(span)]

    def _make(self, sentence: int, change: Change) -> None:
        for edit in change.edits:
            self._withdraw(sentence, edit.span)
        self.changes[sentence].append(change)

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
        self.order = list(dict.fromkeys(sentence for place in places for sentence in self._touched(Place(*place))))

    def _settle(self, decision: Settle) -> None:
        self._arrange(decision.sentences)
        self.pinned.clear()
        self._set(set(self.order), self.pinned)
        self.settled = defaultdict(list)
        self.paragraphs = {sentence for place in decision.paragraphs for sentence in self._touched(place)[:1]}
        for place in decision.changes:
            for sentence in self._touched(place):
                self.settled[sentence].append(Place(*place).span)


def _one_line(text: str) -> str:
    """Cleaned as an article is, but a space at either end is meant."""
    return " ".join(clean_lines(f"{text}."))[:-1]
