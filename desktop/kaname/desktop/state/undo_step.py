"""One step of the history."""

import time
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QUndoCommand

from kaname.core.model.options import Options
from kaname.core.project.project import Project

# Keys, or changes of one option, that come this close together are one step to undo.
_SECONDS_OF_ONE_STEP = 1.0


class State(NamedTuple):
    project: Project
    own_options: Options


class Step(QUndoCommand):
    """It has been taken when it is pushed. One that `merges` joins the one before, if that is of its kind."""

    def __init__(self, text: str, before: State, after: State, show: Callable[[State], None], merges: bool) -> None:
        super().__init__(text)
        self._before, self._after, self._show, self._merges, self._time = before, after, show, merges, time.monotonic()
        self._is_undone = False

    def redo(self) -> None:
        if self._is_undone:
            self._show(self._after)

    def undo(self) -> None:
        self._is_undone = True
        self._show(self._before)

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if (
            not isinstance(other, Step)
            or not other._merges
            or other.text() != self.text()
            or other._time - self._time > _SECONDS_OF_ONE_STEP
            or version_of(other._before.project) != version_of(self._after.project)
        ):
            return False
        self._after, self._time = other._after, other._time
        return True


def version_of(project: Project) -> tuple[int, ...]:
    """Which one is on show. The counts tell when another has taken a removed one's place."""
    return project.current, len(project.stories), project.story.current, len(project.story.versions)
