"""The application, which hears of the files that Finder and the Dock open. Other systems pass them as arguments."""

from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    files_opened = Signal(object)

    def __init__(self, arguments: list[str]) -> None:
        self._arrived: list[Path] = []
        super().__init__(arguments)

    # An event filter would do too, but would pass every widget's events through Python.
    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent) or not event.file():
            return super().event(event)
        # Each file has an event of its own, and a project must be opened together with its articles.
        if not self._arrived:
            QTimer.singleShot(0, self._hand_over)
        self._arrived.append(Path(event.file()))
        return True

    def _hand_over(self) -> None:
        paths, self._arrived = self._arrived, []
        self.files_opened.emit(paths)
