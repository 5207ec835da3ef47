"""Reads, saves and exports run in order on one thread, and none is dropped for a newer one."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Cancelled, Progress
from kaname.desktop.state.workers import Worker


class FileQueue(QObject):
    """For the window's thread only."""

    busy_changed = Signal()
    reported = Signal(object)
    announced = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self._jobs = self._cancellations = 0

    @property
    def is_busy(self) -> bool:
        return self._jobs > 0

    def run(
        self,
        work: Callable[[Progress], object],
        then: Callable[[Any], object],
        *,
        if_cancelled: str = "",
        failed: Callable[[KanameError], object] | None = None,
    ) -> None:
        """An error goes to `failed`, or else is reported. Only work with something to say `if_cancelled` can be."""
        cancellations = self._cancellations

        def is_wanted(step: str = "") -> bool:
            return not if_cancelled or cancellations == self._cancellations

        def finish(outcome: object) -> None:
            self._jobs -= 1
            if isinstance(outcome, Cancelled) or not is_wanted():
                self.announced.emit(if_cancelled)
            elif not isinstance(outcome, KanameError):
                then(outcome)
            elif failed:
                failed(outcome)
            else:
                self.reported.emit([outcome])
            self.busy_changed.emit()

        self._jobs += 1
        self.worker.submit(work, finish, is_wanted)
        self.busy_changed.emit()

    def cancel(self) -> None:
        self._cancellations += 1
