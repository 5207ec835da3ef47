"""Cut, Copy and Paste: of words where some are selected or can be typed, and else of the summary or an article."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QTextEdit

from kaname.core.review.summary import Summary
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.mime import mime_data
from kaname.desktop.toolkit.wording import tr


def _box() -> QLineEdit | QTextEdit | QPlainTextEdit | None:
    widget = QApplication.focusWidget()
    widget = widget.findChild(QLineEdit) if isinstance(widget, QAbstractSpinBox) else widget
    return widget if isinstance(widget, QLineEdit | QTextEdit | QPlainTextEdit) else None


class Clipboard:
    def __init__(self, workspace: Workspace, take: Callable[[QMimeData | None], None]) -> None:
        self._workspace, self._take = workspace, take

    def cut(self) -> None:
        if (box := _box()) and not box.isReadOnly():
            box.cut()

    def copy(self) -> None:
        box = _box()
        if box and (box.hasSelectedText() if isinstance(box, QLineEdit) else box.textCursor().hasSelection()):
            box.copy()
        else:
            self.copy_summary()

    def paste(self) -> None:
        data = QApplication.clipboard().mimeData()
        has_files = data is not None and any(url.isLocalFile() for url in data.urls())
        if (box := _box()) and not box.isReadOnly() and not has_files:
            box.paste()
        else:
            self.paste_article()

    def select_all(self) -> None:
        if select := getattr(QApplication.focusWidget(), "selectAll", None):
            select()

    def paste_article(self) -> None:
        self._take(QApplication.clipboard().mimeData())

    def copy_summary(self) -> None:
        def put(summary: Summary) -> None:
            # The window starts without the exporters.
            from kaname.core.exporters.clipboard import clipping

            copy = clipping(summary)
            QApplication.clipboard().setMimeData(mime_data(copy.text, copy.html))
            self._workspace.announced.emit(tr("Copied the headline, the summary and its sources"))

        self._workspace.results.when_ready(put)

    def copy_text(self) -> None:
        def put(summary: Summary) -> None:
            QApplication.clipboard().setText(summary.text)
            self._workspace.announced.emit(tr("Copied the summary"))

        self._workspace.results.when_ready(put)
