"""A copy of unsaved work, which outlives a crash."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from kaname.core.base.messages import KanameError
from kaname.core.project.project import Project
from kaname.core.project.project_file import SUFFIX, save_project
from kaname.desktop.state.settings import data_folder


class Copy:
    """It is locked for as long as its window lives, so another window never takes it for abandoned."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "unsaved" / f"{uuid.uuid4().hex}{SUFFIX}"
        self._lock = QLockFile(f"{self.path}.lock")
        self._lock.setStaleLockTime(0)

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def write(self, project: Project) -> None:
        """On the file thread."""
        try:
            # Unpublished copy is nobody else's to read.
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise KanameError("no_recovery", cause=error.strerror) from error
        self.claim()
        try:
            save_project(project, self.path)
        except KanameError as error:
            raise KanameError("no_recovery", cause=error.arguments.get("cause")) from error

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink(missing_ok=True)
        self.release()


def abandoned() -> Iterator[Copy]:
    """The copies whose windows are gone, the newest first, each claimed as it is given."""
    try:
        paths = sorted((data_folder() / "unsaved").glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime)
    except OSError:
        return
    yield from (copy for copy in map(Copy, paths) if copy.claim())
