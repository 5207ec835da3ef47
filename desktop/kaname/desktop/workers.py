"""The two background threads. Their signals arrive on the window's thread."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kaname.core.composition.compose import compose
from kaname.core.document import Document
from kaname.core.messages import KanameError
from kaname.core.methods.ranking import Ranking
from kaname.core.network import lay_out
from kaname.core.options import Options
from kaname.core.pipeline import Ranker
from kaname.core.progress import Cancelled, Progress

_SECONDS_BETWEEN_REPORTS = 0.05
# While the length is dragged every request is soon outdated. A quick one finishes, or nothing would be shown.
_SECONDS_OF_GRACE = 0.25


class _Worker(QObject):
    progressed = Signal(str, int, int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1)
        self._reported = 0.0

    def _report(self, step: str, done: int, total: int) -> None:
        if (now := time.monotonic()) - self._reported > _SECONDS_BETWEEN_REPORTS:
            self._reported = now
            self.progressed.emit(step, done, total)

    def close(self) -> None:
        self._thread.shutdown()


def _outcome_of(work: Callable[[], object]) -> object:
    """The result or the error. A fault of Kaname's own must not leave the window waiting."""
    try:
        return work()
    except KanameError as error:
        return error
    except Exception as error:
        logging.getLogger(__name__).exception("Unexpected failure")
        return KanameError("unexpected", cause=type(error).__name__)


class Request(NamedTuple):
    documents: tuple[Document, ...]
    options: Options

    def ranks_like(self, other: "Request | None") -> bool:
        return (
            other is not None
            and other.documents is self.documents
            and other.options.for_ranking() == self.options.for_ranking()
        )


class SummaryWorker(_Worker):
    """A newer request supersedes an older one."""

    # The request, its ranking if it got that far, and its summary or error.
    finished = Signal(object, object, object)
    # The ranking, and its network or error.
    laid_out = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ranker = Ranker()
        self._latest: Request | None = None
        self._drawn: tuple[Ranking, object] | None = None

    def submit(self, request: Request) -> None:
        self._latest = request
        self._thread.submit(self._run, request)

    def cancel(self) -> None:
        self._latest = None

    def _run(self, request: Request) -> None:
        """On the worker's thread."""
        if request is not self._latest:
            return
        started = time.monotonic()
        ranking: Ranking | None = None

        def checkpoint(step: str, done: int, total: int) -> None:
            is_outdated = request is not self._latest and time.monotonic() - started > _SECONDS_OF_GRACE
            # A ranking is worth finishing for as long as the newest request will use it.
            if not request.ranks_like(self._latest) or (ranking and is_outdated):
                raise Cancelled
            self._report(step, done, total)

        def summarize() -> object:
            nonlocal ranking
            ranking = self._ranker.rank(request.documents, request.options, checkpoint)
            return compose(ranking, request.options, (), checkpoint)

        outcome = _outcome_of(summarize)
        if isinstance(outcome, Cancelled):
            return
        self.finished.emit(request, ranking, outcome)
        if ranking and request is self._latest:
            self._draw(ranking)

    def _draw(self, ranking: Ranking) -> None:
        """After the summary has gone out, since the layout takes longer than all the rest."""
        if self._drawn is None or self._drawn[0] is not ranking:
            self._drawn = ranking, _outcome_of(lambda: lay_out(ranking))
        self.laid_out.emit(*self._drawn)


class FileWorker(_Worker):
    """Reads and exports run in order, and none is dropped for a newer one."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cancellations = 0
        self._finished.connect(self._deliver)

    def submit(self, work: Callable[[Progress], object], then: Callable[[object], None]) -> None:
        """`then` gets the result, or the error, on the window's thread."""
        cancellations = self._cancellations

        def checkpoint(step: str, done: int, total: int) -> None:
            if cancellations != self._cancellations:
                raise Cancelled
            self._report(step, done, total)

        self._thread.submit(lambda: self._finished.emit(then, _outcome_of(lambda: work(checkpoint))))

    def cancel(self) -> None:
        """Stops the work submitted so far at its next checkpoint. An export has none."""
        self._cancellations += 1

    def _deliver(self, then: Callable[[object], None], outcome: object) -> None:
        then(outcome)
