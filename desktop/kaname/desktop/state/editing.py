"""What the editor can do to the summary, by name. Menus, panels and the canvas all come here."""

from collections.abc import Iterable, Sequence

from kaname.core import steering
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.model.decisions import Decision, Dismiss, Exclude, Hold, Pin, Place, Release, Settle, SwitchOff
from kaname.core.model.edits import Change, Span
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import Offer
from kaname.core.review.summary import Summary
from kaname.desktop.state.fitting import Fitting
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.wording import tr


class Editing:
    """Each step that needs the summary as it is shown waits for any earlier step to be in it."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._results = workspace, workspace.results
        self.fitting = Fitting(workspace)

    @property
    def sentence(self) -> SummarySentence | None:
        """The selected sentence, if it is in the summary."""
        summary, number = self._results.summary, self._workspace.selection.sentence
        return summary.by_number.get(number) if summary and number is not None else None

    @property
    def place(self) -> Place | None:
        ranking, number = self._results.ranking, self._workspace.selection.sentence
        return ranking.story.place(number) if ranking and number is not None else None

    @property
    def state(self) -> type[Decision] | None:
        """Pin or Exclude, if the selected sentence is pinned or excluded."""
        ranking, number = self._results.ranking, self._workspace.selection.sentence
        if not ranking or number is None:
            return None
        choices = EditorChoices(ranking.story, self._workspace.project.decisions)
        return Pin if number in choices.pinned else Exclude if number in choices.excluded else None

    def toggle(self, kind: type[Pin] | type[Exclude]) -> None:
        if place := self.place:
            is_set = self.state is kind
            text = tr("Pin") if kind is Pin else tr("Exclude")
            decisions = steering.pin(self.sentence) if self.sentence and kind is Pin else [Hold(), kind(*place)]
            if is_set:
                self.release(place)
            else:
                self._workspace.steer(text, decisions)

    def add(self, place: Place) -> None:
        self._workspace.steer(tr("Pin"), [Hold(), Pin(*place)])
        self._workspace.selection.select_place(place)

    def release(self, place: Place) -> None:
        self._workspace.decide(tr("Release"), [Release(*place)])

    def swap(self, sentence: SummarySentence, other: Place) -> None:
        if summary := self._results.summary:
            self._workspace.decide(tr("Swap"), steering.swap(summary, sentence, other))
            self._workspace.selection.select_place(other)

    def move(self, sentence: SummarySentence, position: int) -> None:
        summary = self._results.summary
        if summary and 0 <= position < len(summary.sentences) and summary.sentences[position] != sentence:
            self._workspace.decide(tr("Move"), steering.move(summary, sentence, position))

    def nudge(self, step: int) -> None:
        def move(summary: object) -> None:
            if (sentence := self.sentence) and self._results.summary:
                self.move(sentence, self._results.summary.sentences.index(sentence) + step)

        self._results.when_ready(move)

    def cut(self, span: Span) -> None:
        if summary := self._results.summary:
            self._workspace.decide(tr("Cut words"), steering.cut(summary, *span))

    def reword(self, summary: Summary, sentence: SummarySentence, text: str) -> None:
        """The summary and the sentence are as they were shown when the typing began."""
        self._workspace.decide(tr("Reword"), steering.reword(summary, sentence, text))

    def restore(self, sentence: SummarySentence, changes: Iterable[Change]) -> None:
        self._workspace.steer(tr("Restore"), steering.restore(sentence, *changes))

    def restore_all(self) -> None:
        if sentence := self.sentence:
            self.restore(sentence, sentence.changes)

    def accept(self, offers: Iterable[Offer]) -> None:
        self._workspace.steer(tr("Accept offer"), steering.accept(*offers))

    def mend(self, text: str, flags: Sequence[Flag]) -> None:
        def mend(summary: Summary) -> None:
            # A row stays until the next result, so its sentence may have gone.
            places = {sentence.place for sentence in summary.sentences}
            current = (flag for flag in flags if flag.sentence.place in places)
            self._workspace.decide(text, (step for flag in current for step in steering.mend(summary, flag)))

        self._results.when_ready(mend)

    def dismiss(self, flag: Flag) -> None:
        if flag.dismissal not in self._workspace.project.decisions:
            self._workspace.decide(tr("Dismiss"), steering.dismiss(flag))

    def bring_back(self, flags: Iterable[Flag]) -> None:
        self._workspace.take_back(tr("Bring back"), {flag.dismissal for flag in flags}.__contains__)

    @property
    def has_dismissals(self) -> bool:
        return any(isinstance(each, Dismiss) for each in self._workspace.project.decisions)

    def bring_all_back(self) -> None:
        """Those on sentences that have left the summary as well."""
        self._workspace.take_back(tr("Bring all back"), lambda each: isinstance(each, Dismiss))

    def toggle_settled(self) -> None:
        if self._workspace.is_settled:
            # With none of its sentences left, there is nothing to hold either.
            kinds = Settle if self._results.summary or self._results.is_awaited else (Settle, Hold)
            self._workspace.take_back(tr("Let the summary move again"), lambda each: isinstance(each, kinds))
        else:
            self._results.when_ready(
                lambda summary: self._workspace.decide(tr("Accept as it stands"), steering.settle(summary))
            )

    def start_over(self) -> None:
        self._workspace.take_back(tr("Clear my edits"), lambda each: not isinstance(each, SwitchOff))
