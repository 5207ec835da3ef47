"""The summary as the editor sees it and types in it, which may be some keys ahead of the results."""

from PySide6.QtCore import QObject, Signal

from kaname.core import steering
from kaname.core.base.matching import same_at_the_ends
from kaname.core.base.messages import KanameError
from kaname.core.model.decisions import Accept, Cut, Decision, Headline, Hold, Restore, Reword, Rewrite, SwitchOff
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.movement import Movement
from kaname.core.review.summary import Summary
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.wording import tr

_STILL = Movement((), (), ())


def _is_as_ordered(before: Summary, after: Summary) -> bool:
    return before.choices.order != after.choices.order == [each.number for each in after.sentences]


class Draft(QObject):
    """Each key is in the project when `type` returns, so whatever reads the project has it. For the window's thread."""

    # Not for the editor's own keys.
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._results = workspace, workspace.results
        # The last one taken from the results, and its text with what has been typed since.
        self.summary: Summary | None = None
        self.text = ""
        # What the last step did, unless it was typing.
        self.movement = _STILL
        # Those that it put in another order, unless the editor moved them.
        self.moved: tuple[SummarySentence, ...] = ()
        # After an undo or a switch of version, the text is not the project's until the result comes.
        self.is_outdated = False
        self._is_composing = False
        self._typed: list[Decision] = []
        self.before_the_step: Summary | None = None
        # The summaries before earlier steps, while the editor brings back one after another of what went in them.
        self._earlier: list[Summary] = []
        self._is_bringing_back = False
        self._results.summary_changed.connect(self._take)
        workspace.stepped.connect(self._step)
        workspace.jumped.connect(self._jump)

    @property
    def reworded(self) -> list[SummarySentence]:
        """By the last step, other than those whose own words it was aimed at."""
        before, now = self.before_the_step, self.summary
        if not before or not now:
            return []
        aims = [
            (each.document, each.change.span if isinstance(each, Accept) else each.place.span)
            for each in set(now.decisions).symmetric_difference(before.decisions)
            if isinstance(each, Accept | Restore | Cut | Reword | Rewrite)
        ]
        return [
            each
            for each in self.movement.reworded
            if not any(document == each.place.document and each.span.holds(span) for document, span in aims)
        ]

    def sentence_at(self, offset: int) -> SummarySentence | None:
        """A bullet's mark belongs to the sentence after it, and a caret at a sentence's end to that sentence."""
        if not (summary := self.summary) or not summary.sentences:
            return None
        head, tail = same_at_the_ends(summary.text, self.text)
        if offset > head:
            offset = offset + len(summary.text) - len(self.text) if offset >= len(self.text) - tail else head
        found = summary.sentences[0]
        for sentence, place in zip(summary.sentences, summary.places, strict=True):
            if place.start - len(sentence.separator.rpartition("\n")[2]) * ("\n" in sentence.separator) > offset:
                break
            found = sentence
        return found

    def type(self, text: str, *, goes_on: bool = False) -> None:
        """The summary now reads so. If the editor `goes_on` where they were, it is one step with their last keys."""
        if not (summary := self.summary) or text == self.text:
            return
        if self.is_outdated:
            self.changed.emit()
            return
        try:
            typed = steering.retype(summary, text) or steering.hold(summary)
        except KanameError as error:
            self._workspace.reported.emit([error])
            self.changed.emit()
            return
        # These keys take the place of the earlier ones. A step whose result has not been shown yet stays.
        project, known = self._workspace.project, {*summary.decisions, *self._typed}
        since = (
            each
            for each in project.decisions
            if isinstance(each, SwitchOff) or not (isinstance(each, Hold) or each in known)
        )
        shown = (each for each in summary.decisions if not isinstance(each, SwitchOff))
        self.text, self._typed = text, typed
        project = project.with_decisions((*shown, *since, *typed))
        self._workspace.change(tr("Typing"), project, merges=goes_on, is_typed=True)

    def type_headline(self, text: str) -> None:
        is_held = any(isinstance(each, Hold) for each in self._workspace.project.decisions)
        self._workspace.steer(tr("Headline"), [*[Hold()] * (not is_held), Headline(text)], is_typed=True)

    def set_composing(self, is_composing: bool) -> None:
        """While an input method has words in hand, no result takes the text from under them."""
        was_composing, self._is_composing = self._is_composing, is_composing
        if was_composing and not is_composing and not self._results.is_awaited:
            self._take()

    def bring_back(self, sentence: SummarySentence, summary: Summary) -> None:
        """One that went. The others that went can still follow it."""
        for before in self._befores:
            if any(each.place == sentence.place for each in before.sentences):
                self._is_bringing_back = True
                self._workspace.decide(tr("Bring back"), steering.bring_back(before, summary, sentence))
                self._is_bringing_back = False
                return

    @property
    def _befores(self) -> list[Summary]:
        """The latest first."""
        return [self.before_the_step, *self._earlier] if self.before_the_step else []

    def _movement_to(self, summary: Summary) -> Movement:
        last, *earlier = (steering.came_and_went(before, summary) for before in self._befores)
        went = {each.sentence.place: each for movement in (*reversed(earlier), last) for each in movement.went}
        return last._replace(went=tuple(went.values()))

    def _step(self, is_typed: bool) -> None:
        self._earlier = self._befores if self._is_bringing_back else []
        self.before_the_step, self.movement, self.moved = None if is_typed else self.summary, _STILL, ()

    def _jump(self, is_comparable: bool) -> None:
        self.is_outdated, self.before_the_step, self._earlier = True, self.summary if is_comparable else None, []

    def _take(self) -> None:
        summary, is_awaited = self._results.summary, self._results.is_awaited
        # The text stays while new articles are read into it, so that the typing can go on.
        if is_awaited and ((self._typed or self.is_outdated) if summary else not self.is_outdated):
            return
        text = summary.text if summary else ""
        if self._is_composing and text != self.text and not self.is_outdated:
            return
        if not self._workspace.documents:
            self.before_the_step, self._earlier = None, []
        before = self.before_the_step
        self.summary, self.text, self._typed, self.is_outdated = summary, text, [], False
        self.movement = self._movement_to(summary) if before and summary else _STILL
        self.moved = (
            steering.moved(before, summary) if before and summary and not _is_as_ordered(before, summary) else ()
        )
        self.changed.emit()
