"""Opening, saving and closing a project, so that no work is lost on the way."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from kaname.core.base.files import printable_name
from kaname.core.base.messages import KanameError
from kaname.core.project.project import Project
from kaname.core.project.project_file import SUFFIX, open_project
from kaname.desktop.state.adding import Adding
from kaname.desktop.state.recovery import Copy, abandoned
from kaname.desktop.state.samples import before_the_sample, sample_folder
from kaname.desktop.state.saved_file import SavedFile
from kaname.desktop.state.settings import Settings
from kaname.desktop.state.workers import Worker
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.dialogs import Dialogs
from kaname.desktop.toolkit.wording import tr

_MILLISECONDS_BEFORE_COPYING = 700


class ProjectFiles(QObject):
    changed = Signal()
    # Before the work is closed or replaced, for words that are still being typed.
    leaving = Signal()

    def __init__(self, workspace: Workspace, dialogs: Dialogs, settings: Settings) -> None:
        super().__init__(workspace)
        self._file: SavedFile | None = None
        # Counts the pieces of work that the window has held.
        self._work = 0
        self._renamings = 0
        self._workspace, self._dialogs, self._settings = workspace, dialogs, settings
        self._saved: Project | None = None
        self._adding = Adding(workspace)
        self._copy, self._copier, self._has_warned = Copy(), Worker(self), False
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_COPYING)
        self._timer.timeout.connect(self.keep_copy)
        # Not restarted by each change, so that steady work is copied too.
        workspace.project_changed.connect(lambda: self._timer.isActive() or self._timer.start())
        workspace.project_changed.connect(self.changed)
        workspace.looked_elsewhere.connect(self._look_elsewhere)

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def is_modified(self) -> bool:
        project = self._workspace.project
        return project is not self._saved and bool(project.articles or self.path)

    @property
    def is_at_risk(self) -> bool:
        """Whether the window holds what no file does. It may read the file, so it is for the moment of leaving."""
        return self.is_modified or (self._file is not None and not self._file.is_as_left)

    def _look_elsewhere(self, before: Project, after: Project) -> None:
        self._saved = after if self._saved is before else self._saved

    def keep_copy(self) -> None:
        copy, project = self._copy, self._workspace.project_as_shown
        # With every article removed, the copy may be all that is left of them.
        if self.is_modified and project.articles:
            self._copier.submit(lambda _: copy.write(project), self._warn_once)
        elif self._workspace.project is self._saved:
            self._copier.submit(lambda _: copy.discard(), self._warn_once)

    def _warn_once(self, outcome: object) -> None:
        if isinstance(outcome, KanameError) and not self._has_warned:
            self._has_warned = True
            self._workspace.reported.emit([outcome])

    def _start(self, project: Project, file: SavedFile | None, *, is_saved: bool = True) -> None:
        self._file, self._saved = file, project if is_saved else None
        self._work += 1
        self._workspace.start(project)

    def unless_unsaved(self, then: Callable[[], object]) -> None:
        """Go on at once, or when the editor has saved or given up their work."""
        self.leaving.emit()
        if self.is_at_risk:
            self._dialogs.ask_to_save(lambda: self.save(then), then, has_lost_its_file=not self.is_modified)
        else:
            then()

    def _take_up(self, read: Callable[[], Project], use: Callable[[Project], None]) -> None:
        """It is read before any question, since it may be damaged, and again after, since Save may have written it."""

        def arrived(given_up: Project | None, project: Project) -> None:
            self.leaving.emit()
            if self._workspace.project is given_up or not self.is_at_risk:
                use(project)
            else:
                self.unless_unsaved(lambda: fetch(self._workspace.project))

        def fetch(given_up: Project | None) -> None:
            self._workspace.run(lambda _: read(), partial(arrived, given_up))

        fetch(None)

    def _empty(self) -> Project:
        return Project.of(options=replace(self._workspace.own_options, query=None))

    def new(self) -> None:
        self.unless_unsaved(lambda: self._start(self._empty(), None))

    def open_sample(self, job: str, language: str) -> None:
        """As a project of its own, so that fiction never joins real articles."""

        def opened(project: Project) -> None:
            self._start(project, None)
            self._adding.files([sample_folder(job, language)])

        self._take_up(partial(before_the_sample, job, language, self._empty()), opened)

    def open(self, paths: Sequence[Path]) -> None:
        """Articles are added. A project takes the place of what is open, and then gets the articles."""
        projects = [path for path in paths if path.suffix.lower() == SUFFIX]
        articles = [path for path in paths if path not in projects]

        def opened(file: SavedFile, project: Project) -> None:
            self._settings.add_recent(file.path)
            self._start(project, file)
            if articles:
                self._adding.files(articles)

        if len(projects) > 1:
            self._workspace.reported.emit([KanameError("one_project", name=printable_name(projects[0]))])
        if projects:
            file = SavedFile(projects[0])
            self._take_up(file.read, partial(opened, file))
        else:
            for path in articles[:3]:
                self._settings.add_recent(path)
            self._adding.files(articles)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self._renamings:
            # Until Save As has ended, the file is still the one that the editor meant to leave as it was.
            work = self._work
            self._after_the_files(lambda: self.save(then) if work == self._work else None)
        elif self._file:
            self._write(then, self._file, overwrites=False)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None, name: str = "") -> None:
        self._dialogs.choose_target(
            tr("Save the project"),
            {SUFFIX: tr("Kaname project")},
            name or (self.path.stem if self.path else "project"),
            partial(self._write_as, then),
        )

    def _after_the_files(self, then: Callable[[], object]) -> None:
        """When the reads and writes that are under way have ended, well or badly."""
        self._workspace.run(lambda _: None, lambda _: then())

    def _write_as(self, then: Callable[[], object], path: Path) -> None:
        def ended() -> None:
            self._renamings -= 1

        self._renamings += 1
        self._write(then, SavedFile(path), overwrites=True)
        self._after_the_files(ended)

    def _write(self, then: Callable[[], object], file: SavedFile, *, overwrites: bool) -> None:
        project, snapshot, work = self._workspace.project, self._workspace.project_as_shown, self._work

        digest = self._workspace.digests.digest

        def write(_: object) -> bool:
            # With every story's wording, if the digest has caught up.
            return file.write(
                digest.project if digest and digest.source is project else snapshot, overwrites=overwrites
            )

        def finish(is_written: bool) -> None:
            if is_written:
                self._settings.add_recent(file.path)
                self._workspace.announced.emit(tr("Saved {name}").format(name=printable_name(file.path)))
            # Other work, begun during a slow save, must not take this file for its own.
            if work != self._work:
                return
            if not is_written:
                self._ask_to_overwrite(then, file)
                return
            self._file, self._saved = file, project
            self.keep_copy()
            self.changed.emit()
            if self._workspace.project is project:
                then()

        self._workspace.run(write, finish)

    def _ask_to_overwrite(self, then: Callable[[], object], file: SavedFile) -> None:
        self._dialogs.ask_to_overwrite(
            file.path,
            lambda: self.save_as(then, tr("{name} (copy)").format(name=file.path.stem)),
            lambda: self._write(then, file, overwrites=True),
            is_gone=file.is_gone,
        )

    def offer_recovery(self) -> None:
        if not (copy := next(abandoned(), None)):
            return

        def recovered(project: Project) -> None:
            earlier, self._copy = self._copy, copy
            self._copier.submit(lambda _: earlier.discard(), self._warn_once)
            self._start(project, None, is_saved=False)

        def recover() -> None:
            self._take_up(partial(open_project, copy.path), recovered)

        def discard() -> None:
            copy.discard()
            self.offer_recovery()

        self._dialogs.ask_to_recover(recover, discard, copy.release)

    def close(self) -> None:
        self._timer.stop()
        self._copier.close()
        self._copy.discard()
