"""A project's file, and whether it is still as this window left it."""

import os
from pathlib import Path

from kaname.core.base.files import fingerprint
from kaname.core.project.project import Project
from kaname.core.project.project_file import open_project, save_project


class SavedFile:
    """Read and written on the file thread, so that each save is checked against the one before it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._fingerprint: str | None = None

    @property
    def is_as_left(self) -> bool:
        return fingerprint(self.path) == self._fingerprint

    @property
    def is_gone(self) -> bool:
        return not os.path.lexists(self.path)

    def read(self) -> Project:
        # First, so that a change made during the reading counts as a change.
        self._fingerprint = fingerprint(self.path)
        return open_project(self.path)

    def write(self, project: Project, *, overwrites: bool) -> bool:
        """False, with nothing written, if it is not as it was left and is not to be overwritten."""
        if not overwrites and not self.is_as_left:
            return False
        save_project(project, self.path)
        self._fingerprint = fingerprint(self.path)
        return True
