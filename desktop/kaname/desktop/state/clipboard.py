"""Cut, Copy and Paste: of words where some are selected or can be typed, and else of the summary or an article."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QTextEdit

from kaname.core.base.messages import Notice
from kaname.core.base.progress import Progress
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
            self.copy_all()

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

    def copy_all(self) -> None:
        """The digest, if there is one."""
        workspace = self._workspace
        project, jobs = workspace.project, workspace.digests.jobs

        def clip(progress: Progress) -> tuple[str, str, tuple[Notice, ...]]:
            from kaname.core.exporters.clipboard import digest_clipping

            digest = jobs.digest(project, progress)
            copy = digest_clipping(digest)
            return copy.text, copy.html, digest.own_notices

        def put(clipped: tuple[str, str, tuple[Notice, ...]]) -> None:
            text, html, notices = clipped
            QApplication.clipboard().setMimeData(mime_data(text, html))
            workspace.announced.emit(tr("Copied the whole digest"))
            if notices:
                workspace.reported.emit(notices)

        if project.is_digest:
            workspace.run(clip, put, if_cancelled=tr("Cancelled: nothing was copied"))
        else:
            self.copy_summary()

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
