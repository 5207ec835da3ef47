"""The main window: the frame with its commands, what is dropped on it, and its closing."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from kaname.core.base.files import printable_name
from kaname.desktop.actions import Actions
from kaname.desktop.frame import Frame
from kaname.desktop.state.settings import Settings
from kaname.desktop.toolkit.input_method import finish_composing
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.welcome import Welcome

_MILLISECONDS_BEFORE_REMEMBERING = 1000


def _accept_as_copy(event: QDropEvent) -> None:
    """Accepted as a move, the text would be deleted from the program that it was dragged out of."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


class Window(Frame):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.setAcceptDrops(True)
        workspace = self.workspace
        self._is_closing = self._closes_after_exports = False
        self._listed: list[str] | None = None
        self.commands = commands = Actions(self)
        self.welcome = Welcome(
            list(commands.named("open open_folder paste")), [commands.menus["samples_ja"], commands.menus["samples_en"]]
        )
        self.articles.offer(commands)
        self.welcome.chosen.connect(self.project_files.open)
        for widget in (self.source.pane, self.graph.canvas):
            widget.addActions(list(commands.named("pin exclude swap restore later")))
        self.source.pane.addActions(list(commands.named("section mend_text")))
        self.summary.pane.addActions(
            list(commands.named("cut copy_words paste_words pin exclude swap restore later move_up move_down"))
        )
        self._lay_out(self.welcome)
        # A text box would otherwise take a dropped file's path as typing.
        for child in self.findChildren(QWidget):
            child.setAcceptDrops(False)
        workspace.reported.connect(self.messages.add)
        self.exports.ended.connect(self._export_ended)
        self.project_files.leaving.connect(finish_composing)
        # Soon after a change, so that a crash does not lose a house style, and the later choice of two windows stands.
        self._remembering = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_REMEMBERING)
        self._remembering.timeout.connect(self._remember)
        self.project_files.changed.connect(self._remembering.start)
        for signal in (
            workspace.busy_changed,
            workspace.selection.changed,
            workspace.history.indexChanged,
            workspace.stale_words.changed,
            self.project_files.changed,
            self.review.currentChanged,
            self.stories.view_changed,
            self.source.pointed,
            self.articles.selection_changed,
            workspace.digests.changed,
        ):
            signal.connect(self._refresh)
        self.theme_changed.connect(commands.tint)
        self._refresh()

    def _refresh(self) -> None:
        if self._is_closing:
            return
        if not self.workspace.documents and self._listed != self.settings.recent:
            self._listed = list(self.settings.recent)
            self.welcome.list_recent(self._listed)
        self._pages.setCurrentIndex(bool(self.workspace.documents))
        self.commands.refresh()
        name = printable_name(Path(self.project_files.path.stem)).replace("[*]", "") if self.project_files.path else ""
        self.setWindowTitle(f"{name}[*] – Kaname" if name else "Kaname[*]")
        self.setWindowModified(self.project_files.is_modified)

    def _remember(self) -> None:
        self._remembering.stop()
        self.settings.remember_options(self.workspace.own_options)
        self.settings.save()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        # Text dragged out of one of Kaname's own panes is no new article.
        if (event.mimeData().hasUrls() or event.mimeData().hasText()) and event.source() is None:
            _accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        self.take(event.mimeData())

    def close_without_asking(self) -> None:
        self._is_closing = True
        self.close()

    def _export_ended(self, went_well: bool) -> None:
        # Closed, the window could not say what went wrong.
        self._closes_after_exports &= went_well
        if self._closes_after_exports and not self.exports.under_way:
            self._closes_after_exports = False
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_composing()
        if not self._is_closing and self.exports.under_way:
            event.ignore()
            self._closes_after_exports = True
            self.workspace.announced.emit(tr("Kaname closes when the export is done"))
            return
        if not self._is_closing and self.project_files.is_at_risk:
            event.ignore()
            self.project_files.unless_unsaved(self.close_without_asking)
            return
        self._is_closing = True
        self._store_layout()
        self._remember()
        self.workspace.close()
        self.project_files.close()
        super().closeEvent(event)
