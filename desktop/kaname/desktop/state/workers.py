"""The background threads. What they find arrives on the window's thread."""

import logging
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, Signal

from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Cancelled, Progress

_SECONDS_BETWEEN_REPORTS = 0.05


def unexpected(error: BaseException) -> KanameError:
    """The log gets the place and the kind only: an exception's own words may quote an article."""
    place = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger(__name__).error("Unexpected %s\n%s", type(error).__name__, place)
    return KanameError("unexpected", cause=type(error).__name__)


class Worker(QObject):
    """One thread, whose jobs run in order."""

    progressed = Signal(str, int, int)
    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1)
        self._reported = 0.0
        self._is_closed = False
        self._finished.connect(self._deliver)

    def submit(
        self,
        work: Callable[[Progress], object],
        then: Callable[[Any], object],
        is_wanted: Callable[[str], bool] = lambda step: True,
    ) -> None:
        """`then` gets the result, or the error, on the window's thread.

        `is_wanted` is asked on the worker's thread, before the work starts and at each of its checkpoints.
        """

        def checkpoint(step: str, done: int, total: int) -> None:
            if not is_wanted(step):
                raise Cancelled
            if step and (now := time.monotonic()) - self._reported > _SECONDS_BETWEEN_REPORTS:
                self._reported = now
                self.progressed.emit(step, done, total)

        def run() -> None:
            try:
                checkpoint("", 0, 0)
                outcome = work(checkpoint)
            except KanameError as error:
                outcome = error.detached()
            # A library's panic is no Exception, and must not leave the window waiting either.
            except BaseException as error:
                outcome = unexpected(error)
            self._finished.emit(then, outcome)

        if not self._is_closed:
            self._thread.submit(run)

    def _deliver(self, then: Callable[[object], object], outcome: object) -> None:
        if not self._is_closed:
            then(outcome)

    def close(self) -> None:
        """Waits for the jobs that are still wanted, such as an export."""
        self._is_closed = True
        self._thread.shutdown()
