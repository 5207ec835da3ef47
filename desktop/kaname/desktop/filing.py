"""Opening, saving and closing a project, so that no work is lost on the way."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from kaname.core.document import printable_name
from kaname.core.messages import KanameError
from kaname.core.project import Project, kept_sentences
from kaname.core.project_file import SUFFIX, open_project, save_project
from kaname.desktop.dialogs import Dialogs
from kaname.desktop.recovery import Copy, abandoned
from kaname.desktop.settings import Settings
from kaname.desktop.wording import tr
from kaname.desktop.workers import Worker
from kaname.desktop.workspace import Workspace

_MILLISECONDS_BEFORE_COPYING = 700


class Filing(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, dialogs: Dialogs, settings: Settings) -> None:
        super().__init__(workspace)
        self.path: Path | None = None
        self._workspace, self._dialogs, self._settings = workspace, dialogs, settings
        self._saved: Project | None = None
        self._copy, self._copier, self._has_warned = Copy(), Worker(self), False
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_COPYING)
        self._timer.timeout.connect(self.keep_copy)
        # Not restarted by each change, so that steady work is copied too.
        workspace.project_changed.connect(lambda: self._timer.isActive() or self._timer.start())
        workspace.project_changed.connect(self.changed)

    @property
    def is_modified(self) -> bool:
        project = self._workspace.project
        return project is not self._saved and bool(project.documents or self.path)

    def _snapshot(self) -> Project:
        project, results = self._workspace.project, self._workspace.results
        return (
            replace(project, kept=kept_sentences(results.summary))
            if results.summary and not results.is_awaited
            else project
        )

    def keep_copy(self) -> None:
        copy, project = self._copy, self._snapshot()
        # With every article removed, the copy may be all that is left of them.
        if self.is_modified and project.documents:
            self._copier.submit(lambda _: copy.write(project), self._warn_once)
        elif self._workspace.project is self._saved:
            self._copier.submit(lambda _: copy.discard(), self._warn_once)

    def _warn_once(self, outcome: object) -> None:
        if isinstance(outcome, KanameError) and not self._has_warned:
            self._has_warned = True
            self._workspace.reported.emit([outcome])

    def _start(self, project: Project, path: Path | None, *, is_saved: bool = True) -> None:
        self.path, self._saved = path, project if is_saved else None
        self._workspace.start(project)

    def unless_unsaved(self, then: Callable[[], object]) -> None:
        """Go on at once, or when the editor has saved or given up their work."""
        if self.is_modified:
            self._dialogs.ask_to_save(lambda: self.save(then), then)
        else:
            then()

    def new(self) -> None:
        self.unless_unsaved(lambda: self._start(Project(options=replace(self._workspace.options, query=None)), None))

    def open(self, paths: Sequence[Path]) -> None:
        """Articles are added. A project takes the place of what is open, and then gets the articles."""
        projects = [path for path in paths if path.suffix.lower() == SUFFIX]
        articles = [path for path in paths if path not in projects]

        def opened(project: Project) -> None:
            self._settings.add_recent(projects[0])
            self._start(project, projects[0])
            if articles:
                self._workspace.add_files(articles)

        if len(projects) > 1:
            self._workspace.reported.emit([KanameError("one_project", name=printable_name(projects[0]))])
        if projects:
            self._workspace.run(
                lambda _: open_project(projects[0]), lambda project: self.unless_unsaved(partial(opened, project))
            )
        else:
            for path in articles[:3]:
                self._settings.add_recent(path)
            self._workspace.add_files(articles)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self.path:
            self._write(then, self.path)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        self._dialogs.choose_target(
            tr("Save the project"), {SUFFIX: tr("Kaname project")}, "project", partial(self._write, then)
        )

    def _write(self, then: Callable[[], object], path: Path) -> None:
        project, snapshot = self._workspace.project, self._snapshot()
        # It opens by its suffix, and must never take the place of a file of another kind.
        path = path if path.suffix.lower() == SUFFIX else path.with_name(path.name + SUFFIX)

        def saved(_: object) -> None:
            self.path, self._saved = path, project
            self._settings.add_recent(path)
            self.keep_copy()
            self.changed.emit()
            self._workspace.announced.emit(tr("Saved {name}").format(name=printable_name(path)))
            if self._workspace.project is project:
                then()

        self._workspace.run(lambda _: save_project(snapshot, path), saved)

    def offer_recovery(self) -> None:
        if not (copy := next(abandoned(), None)):
            return

        def recovered(project: Project) -> None:
            earlier, self._copy = self._copy, copy
            self._copier.submit(lambda _: earlier.discard(), self._warn_once)
            self._start(project, None, is_saved=False)

        def recover() -> None:
            self._workspace.run(
                lambda _: open_project(copy.path), lambda project: self.unless_unsaved(partial(recovered, project))
            )

        def discard() -> None:
            copy.discard()
            self.offer_recovery()

        self._dialogs.ask_to_recover(recover, discard, copy.release)

    def close(self) -> None:
        self._timer.stop()
        self._copier.close()
        self._copy.discard()
