"""What the editor can do to the summary, by name. Menus, panels and the canvas all come here."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from kaname.core import steering
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.model.decisions import Decision, Dismiss, Exclude, Hold, Pin, Place, Release, Settle, SwitchOff
from kaname.core.model.edits import Change
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.project.project import Project
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import Offer
from kaname.core.review.summary import Summary
from kaname.desktop.state.draft import Draft
from kaname.desktop.state.fitting import Fitting
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.wording import tr


def _at(summary: Summary, sentence: SummarySentence) -> tuple[int, SummarySentence] | None:
    """Its position and its wording now, which typing may have changed since it was shown."""
    return next((each for each in enumerate(summary.sentences) if each[1].place == sentence.place), None)


class Editing:
    """Each step that needs the summary as it is shown waits for any earlier step to be in it."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._results = workspace, workspace.results
        self.fitting, self.draft = Fitting(workspace), Draft(workspace)
        self._state: tuple[Project, Place, type[Decision] | None] | None = None

    @property
    def sentence(self) -> SummarySentence | None:
        """The selected sentence, if it is in the summary."""
        summary, selection = self._results.summary, self._workspace.selection
        if summary and selection.own is not None:
            return next((each for each in summary.sentences if each.number == selection.own), None)
        return summary.by_number.get(selection.sentence) if summary and selection.sentence is not None else None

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
        # The menus ask several times for each key.
        project, place = self._workspace.project, ranking.story.place(number)
        if not self._state or self._state[0] is not project or self._state[1] != place:
            choices = EditorChoices(ranking.story, project.decisions)
            self._state = (
                project,
                place,
                Pin if number in choices.pinned else Exclude if number in choices.struck_out else None,
            )
        return self._state[2]

    @property
    def shown_state(self) -> type[Decision] | None:
        """For a button, which may wait for a pause in the typing."""
        is_typing = self._results.awaits_only_typing and self._results.is_awaited
        return self._state[2] if self._state and is_typing and self._state[1] == self.place else self.state

    def toggle(self, kind: type[Pin] | type[Exclude]) -> None:
        if kind is Exclude and (sentence := self.sentence) and sentence.is_own:
            self._workspace.steer(tr("Exclude"), [Hold(), Exclude(*sentence.place)])
        elif place := self.place:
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

    def return_sentence(self, sentence: SummarySentence) -> None:
        """One that went in the last step."""
        self._results.when_ready(partial(self.draft.bring_back, sentence))
        if not sentence.is_own:
            self._workspace.selection.select_place(sentence.place)

    def release(self, place: Place) -> None:
        self._workspace.decide(tr("Release"), [Release(*place)])

    def _step(self, text: str, decisions: Callable[[Summary], Iterable[Decision]]) -> None:
        self._results.when_ready(lambda summary: self._workspace.decide(text, decisions(summary)))

    def swap(self, sentence: SummarySentence, other: Place) -> None:
        self._step(
            tr("Swap"), lambda summary: steering.swap(summary, sentence, other) if _at(summary, sentence) else ()
        )
        self._workspace.selection.select_place(other)

    def move(self, sentence: SummarySentence, target: SummarySentence) -> None:
        """To the target's place."""

        def move(summary: Summary) -> list[Decision]:
            here, there = _at(summary, sentence), _at(summary, target)
            return steering.move(summary, here[1], there[0]) if here and there and here != there else []

        self._step(tr("Move"), move)

    def nudge(self, step: int) -> None:
        def move(summary: Summary) -> None:
            found = _at(summary, sentence) if (sentence := self.sentence) else None
            if found and 0 <= found[0] + step < len(summary.sentences):
                self.move(found[1], summary.sentences[found[0] + step])

        self._results.when_ready(move)

    def set_headline(self, text: str | None) -> None:
        self._step(tr("Choose a headline"), lambda summary: steering.set_headline(summary, text))

    @property
    def can_fill(self) -> bool:
        summary = self._results.summary
        return summary is not None and summary.count < summary.length and not self._workspace.is_settled

    def fill(self) -> None:
        workspace = self._workspace

        def finish(project: Project, decisions: list[Decision]) -> None:
            if workspace.project is not project:
                workspace.announced.emit(tr("The summary changed meanwhile, so Fill added nothing"))
            elif not decisions:
                workspace.announced.emit(tr("No further sentence that is worth it fits in the room left"))
            else:
                workspace.decide(tr("Fill"), decisions)

        self._results.when_ready(
            lambda summary: workspace.run(
                partial(steering.fill, summary),
                partial(finish, workspace.project),
                if_cancelled=tr("Cancelled: nothing was added"),
            )
        )

    @property
    def is_held(self) -> bool:
        return any(isinstance(each, Hold) for each in self._workspace.project.decisions)

    def start_afresh(self) -> None:
        self._step(tr("Start afresh"), steering.afresh)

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
            self._step(tr("Accept as it stands"), steering.settle)

    def start_over(self) -> None:
        self._workspace.take_back(tr("Clear my edits"), lambda each: not isinstance(each, SwitchOff))
