"""The versions of the current story."""

from collections.abc import Callable
from contextlib import suppress

from kaname.core import steering
from kaname.core.base.messages import KanameError
from kaname.core.model.decisions import Settle
from kaname.core.project.project import Project
from kaname.core.project.version import Version
from kaname.core.review.summary import Summary
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.wording import amount, choice_name, tr


class Versions:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    @property
    def all(self) -> tuple[Version, ...]:
        return self._workspace.project.story.versions

    @property
    def current(self) -> int:
        return self._workspace.project.story.current

    def name(self, index: int) -> str:
        """The editor's, or else its length and form."""
        version = self.all[index]
        form = [choice_name(version.options.form)] * (version.options.form != "paragraphs")
        return version.name or " · ".join([amount(*self._workspace.length_of(version.options)), *form])

    def is_accepted(self, index: int) -> bool:
        return any(isinstance(each, Settle) for each in self.all[index].decisions)

    def add(self, name: str = "", *, from_current: bool, **options: object) -> None:
        def add(summary: Summary | None = None) -> None:
            project = self._workspace.project_as_shown
            project = project.with_story(project.story.add_version(name, from_current=from_current))
            project = project.with_options(**options)
            # A length that cannot be counted is reported with the new version's summary.
            with suppress(KanameError):
                if summary and (shorter := steering.shorten(summary, project.options)):
                    project = project.with_decisions((*project.decisions, *shorter))
            self._workspace.change(tr("New version"), project, is_a_copy=from_current)

        if from_current:
            self._workspace.results.when_ready(add, add)
        else:
            self._workspace.results.after_the_waiting(add)

    def switch(self, index: int) -> None:
        def switch(project: Project) -> None:
            if index != self.current and index < len(self.all):
                self._workspace.look_at(project.with_story(project.story.switch_version(index)))

        self._leave(switch)

    def step(self, step: int) -> None:
        self.switch((self.current + step) % len(self.all))

    def rename(self, index: int, name: str) -> None:
        project = self._workspace.project_as_shown
        if index < len(self.all) and name != self.all[index].name:
            self._workspace.change(tr("Rename version"), project.with_story(project.story.rename_version(index, name)))

    def remove(self, index: int) -> None:
        def remove(project: Project) -> None:
            if index < len(self.all) > 1:
                said = tr("Deleted the version “{name}”. Undo brings it back").format(name=self.name(index))
                self._workspace.change(tr("Delete version"), project.with_story(project.story.remove_version(index)))
                self._workspace.announced.emit(said)

        self._leave(remove)

    def _leave(self, go: Callable[[Project], None]) -> None:
        """A copy or an export that was asked of this version must not be given the next."""
        self._workspace.results.after_the_waiting(lambda: go(self._workspace.project_as_shown))
