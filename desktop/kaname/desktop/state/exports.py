"""Exporting the summary, so that each export ends in a file or in a message."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from kaname.core.base.files import printable_name
from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.progress import Progress
from kaname.core.digesting import Digest
from kaname.core.exporters import export
from kaname.core.pipeline import Summarizer
from kaname.core.review.summary import Summary
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.wording import tr


class Exports(QObject):
    """For the window's thread only."""

    # Whether the file was written, with nothing left for the editor to read.
    ended = Signal(bool)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.under_way = 0

    def start(self, path: Path, content: str = "copy") -> None:
        self.under_way += 1
        self._workspace.results.when_ready(
            lambda summary: self._write(path, content, lambda _: summary),
            partial(self._without_a_summary, path, content),
        )

    def start_digest(self, path: Path, content: str = "copy") -> None:
        self.under_way += 1
        self._write(path, content, partial(self._workspace.digests.jobs.digest, self._workspace.project))

    def _without_a_summary(self, path: Path, content: str) -> None:
        if self._workspace.results.is_awaited:
            # Other work is about to take this project's place, so the export makes its own summary.
            self._write(path, content, partial(Summarizer().summary, self._workspace.project))
        else:
            self._fail(KanameError("not_exported", name=printable_name(path)))

    def _write(self, path: Path, content: str, result: Callable[[Progress], Summary | Digest]) -> None:
        def write(progress: Progress) -> tuple[Summary | Digest, tuple[Notice, ...]]:
            made = result(progress)
            return made, export(made, path, content=content)

        def done(written: tuple[Summary | Digest, tuple[Notice, ...]]) -> None:
            (made, shortcomings), count = written, 0
            if isinstance(made, Digest):
                shortcomings += made.own_notices
                # Most of a digest's stories are out of sight, and their checks with them.
                count = sum(map(bool, self._workspace.digests.open_checks.values()))
            words = (
                tr("Exported {name}. Stories that still have open checks: {count}") if count else tr("Exported {name}")
            )
            self._workspace.announced.emit(words.format(name=printable_name(path), count=count))
            self._end(shortcomings)

        self._workspace.run(write, done, failed=self._fail)

    def _fail(self, error: KanameError) -> None:
        self._end((error,))

    def _end(self, messages: tuple[KanameError | Notice, ...]) -> None:
        self.under_way -= 1
        if messages:
            self._workspace.reported.emit(messages)
        self.ended.emit(not messages)
