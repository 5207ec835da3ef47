"""The project that the window shows, and the one route by which it changes."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from kaname.core import steering
from kaname.core.base.progress import Progress
from kaname.core.digesting import Digester
from kaname.core.model.decisions import Decision, Hold, Order, Settle
from kaname.core.model.document import Document
from kaname.core.model.options import DEFAULT_LENGTHS, OPTIONS, Options
from kaname.core.pipeline import kept_summary
from kaname.core.project.project import Project
from kaname.desktop.state.columns import lines_for
from kaname.desktop.state.digests import Digests
from kaname.desktop.state.file_queue import FileQueue
from kaname.desktop.state.own_options import after_choosing
from kaname.desktop.state.results import Results, have_the_same_articles
from kaname.desktop.state.selection import Selection
from kaname.desktop.state.stale_words import StaleWords
from kaname.desktop.state.undo_step import State, Step, version_of
from kaname.desktop.toolkit.wording import tr


class Workspace(QObject):
    """For the window's thread only."""

    project_changed = Signal()
    documents_changed = Signal()
    # A new step to undo, and whether it is typing.
    stepped = Signal(bool)
    # Before an undo, a redo, or another version or project is shown; and whether it has grown from what was.
    jumped = Signal(bool)
    # From one project to another that differs only in what is on show.
    looked_elsewhere = Signal(object, object)
    busy_changed = Signal()
    progressed = Signal(str, int, int)
    # Errors and notices that stay until dismissed; and a passing word on something that went well.
    reported = Signal(object)
    announced = Signal(str)

    def __init__(self, parent: QObject, options: Options) -> None:
        super().__init__(parent)
        self.project = Project.of(options=options)
        self._documents = self.project.documents
        # What the editor chose, as against what came with a project. New work starts from these.
        self.own_options = options
        self.history = QUndoStack(self)
        self.results = Results(self)
        self.selection = Selection(self.results)
        self.stale_words = StaleWords(self.results)
        self.digests = Digests(self.results)
        # For the file thread. It keeps the analyses of the articles that were sorted.
        self.sorter = Digester()
        self._files = FileQueue(self)
        self.run = self._files.run
        self._has_words = False
        for worker in (self.results.worker, self.digests.worker, self._files.worker):
            worker.progressed.connect(self.progressed)
        self.results.failed.connect(lambda error: self.reported.emit([error]))
        self.results.summary_changed.connect(self._count_characters_if_japanese)
        self.results.summary_changed.connect(self.busy_changed)
        self.digests.busy_changed.connect(self.busy_changed)
        self._files.busy_changed.connect(self.busy_changed)
        self._files.reported.connect(self.reported)
        self._files.announced.connect(self.announced)

    @property
    def documents(self) -> tuple[Document, ...]:
        """The current story's, and after them any others that its version was made from."""
        return self._documents

    @property
    def options(self) -> Options:
        return self.project.options

    @property
    def is_busy(self) -> bool:
        return self.results.is_awaited or self.is_reworking

    @property
    def is_reworking(self) -> bool:
        return self._files.is_busy

    @property
    def can_cancel(self) -> bool:
        """The moment that typing takes to reach the summary is no work to show or to stop."""
        is_summarizing = self.results.is_awaited or self.digests.is_at_work
        return (is_summarizing and not self.results.awaits_only_typing) or self.is_reworking

    @property
    def project_as_shown(self) -> Project:
        """With the summary kept, so that it comes back just so."""
        summary = None if self.results.is_awaited else self.results.summary
        return self.project.with_kept(kept_summary(summary)) if summary else self.project

    def length_of(self, options: Options) -> tuple[int, str]:
        """The length and the unit that these options come to with the current articles."""
        if ranking := self.results.ranking:
            self._has_words = ranking.story.has_words
        options = options.with_preset()
        unit = options.unit or ("words" if self._has_words else "characters")
        return options.length or DEFAULT_LENGTHS[unit], unit

    def as_lines(self) -> dict[str, int | None]:
        """The options that keep about as much text when the unit becomes lines."""
        summary, width = self.results.summary, self.options.line_length
        return lines_for(summary, width) if summary else {"length": None}

    @property
    def is_settled(self) -> bool:
        return any(isinstance(decision, Settle) for decision in self.project.decisions)

    def change(
        self,
        text: str,
        project: Project,
        *,
        own_options: Options | None = None,
        merges: bool = False,
        is_typed: bool = False,
        is_a_copy: bool = False,
    ) -> None:
        """One step to undo. If it shows another version, that may be `is_a_copy` of this one."""
        before, after = State(self.project, self.own_options), State(project, own_options or self.own_options)
        steps = self.history.index()
        self.history.push(Step(text, before, after, self._return_to, merges))
        if version_of(project) != version_of(self.project):
            self.jumped.emit(is_a_copy)
        elif self.history.index() != steps:
            self.stepped.emit(is_typed)
        self.own_options = after.own_options
        self._show(project, is_typed=is_typed)

    def rework(
        self,
        text: str,
        work: Callable[[Project, Progress], Project],
        *,
        then: Callable[[Project], object] = lambda before: None,
        merges: bool = False,
        if_cancelled: str = "",
    ) -> None:
        """A step that takes a while. It is worked out again if the editor takes another meanwhile."""
        project, shown = self.project, self.project_as_shown

        def finish(reworked: Project) -> None:
            if self.project is not project:
                self.rework(text, work, then=then, merges=merges, if_cancelled=if_cancelled)
            elif reworked is not shown:
                self.change(text, reworked, merges=merges)
                then(project)

        self.run(
            lambda progress: work(shown, progress),
            finish,
            if_cancelled=if_cancelled or tr("Cancelled: nothing changed"),
        )

    def look_at(self, project: Project) -> None:
        """Show another version or story of this project. It is no step to undo, and leaves nothing to save."""
        self.looked_elsewhere.emit(self.project, project)
        self.jumped.emit(False)
        self._show(project)

    def start(self, project: Project) -> None:
        """Another piece of work, with a history of its own."""
        self._files.cancel()
        self.results.forget_waiting()
        self.history.clear()
        self.sorter = Digester()
        self.digests.forget()
        self.jumped.emit(False)
        self._show(project)

    def set_options(self, **changes: object) -> None:
        if (project := self.project.with_options(**changes)) is not self.project:
            if project.options.order != self.options.order:
                project = self._without_own_order(project)
            name = tr(OPTIONS[next(iter(changes))].label) if len(changes) < 3 else tr("Options")
            # What suits one story of a digest is no choice for the next piece of work.
            chosen = [each for each in changes if each == "style" or not project.is_digest]
            self.change(
                tr("Change: {option}").format(option=name),
                project,
                own_options=after_choosing(self.own_options, chosen, self.options, project.options),
                merges=OPTIONS[next(iter(changes))].range is not None,
            )

    def _without_own_order(self, project: Project) -> Project:
        """A move or a swap fixes the order, and the editor's newer choice of one would then do nothing."""
        others = tuple(each for each in project.decisions if not isinstance(each, Order))
        if self.is_settled:
            self.announced.emit(tr("The summary keeps its order until you turn Accept off"))
        elif others != project.decisions:
            self.announced.emit(tr("This replaces your own order. Undo brings it back"))
            return project.with_decisions(others)
        return project

    def decide(self, text: str, decisions: Iterable[Decision], *, is_typed: bool = False) -> None:
        if decisions := tuple(decisions):
            project = self.project.with_decisions(self.project.decisions + decisions)
            self.change(text, project, merges=is_typed, is_typed=is_typed)

    def steer(self, text: str, decisions: Iterable[Decision], *, is_typed: bool = False) -> None:
        """A step on the summary, which is held as it is shown."""
        summary, steps = self.results.summary, list(decisions)
        if steps and summary and not self.results.is_awaited:
            steps = [*steering.hold(summary), *(each for each in steps if each != Hold())]
        self.decide(text, steps, is_typed=is_typed)

    def take_back(self, text: str, is_meant: Callable[[Decision], bool]) -> None:
        kept = tuple(decision for decision in self.project.decisions if not is_meant(decision))
        if kept != self.project.decisions:
            self.change(text, self.project.with_decisions(kept))

    def correct(self, article: int, **fields: object) -> None:
        documents = list(self.project.documents)
        documents[article] = documents[article].amended(**fields)
        if documents[article] != self.documents[article]:
            self.change(tr("Correct the article's details"), self.project.with_documents(tuple(documents)))

    def summarize(self) -> None:
        self.results.request(self.project)
        self.digests.request(self.project)
        self.busy_changed.emit()

    def cancel(self) -> None:
        self._files.cancel()
        self.digests.cancel()
        self.results.cancel()

    def close(self) -> None:
        self._files.cancel()
        self.results.close()
        self.stale_words.close()
        self.digests.close()
        self._files.worker.close()

    def _return_to(self, state: State) -> None:
        self.jumped.emit(version_of(state.project) == version_of(self.project))
        self.own_options = state.own_options
        self._show(state.project)

    def _show(self, project: Project, *, is_typed: bool = False) -> None:
        has_new_documents, self.project = not have_the_same_articles(project, self.project), project
        if has_new_documents:
            self._documents = project.summarized
            self.selection.follow(self._documents)
            self.documents_changed.emit()
        self.results.request(project, is_typed=is_typed)
        self.digests.request(project)
        self.busy_changed.emit()
        self.project_changed.emit()
        if has_new_documents:
            self.selection.changed.emit()

    def _count_characters_if_japanese(self) -> None:
        """It is no step of the editor's, so it is none to undo."""
        if (problem := self.results.problem) and problem.code == "words_in_japanese" and self.options.unit == "words":
            self.announced.emit(tr("Japanese is not counted in words: the length is now in characters"))
            self._show(self.project.with_options(length=None, unit=None))
