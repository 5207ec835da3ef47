"""The main window: its panels, its actions, and what is dropped or pasted on it."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QMenu,
    QSplitter,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from kaname.core.messages import KanameError
from kaname.desktop.dialogs import Dialogs
from kaname.desktop.views.articles import ArticlesPanel
from kaname.desktop.views.graph import GraphPanel
from kaname.desktop.views.messages import MessageStrip
from kaname.desktop.views.parameters import ParametersPanel
from kaname.desktop.views.source import SourcePanel
from kaname.desktop.views.status import StatusBar
from kaname.desktop.views.summary import SummaryPanel
from kaname.desktop.views.welcome import Welcome
from kaname.desktop.workspace import Workspace
from kaname.resources import FOLDER

_Key = QKeySequence.StandardKey
_ONLY_LINKS = re.compile(r"\s*(?:(?:https?|ftp)://\S++\s*)+")


def _accept_as_copy(event: QDropEvent) -> None:
    """Accepted as a move, the text would be deleted from the program that it was dragged out of."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


def _split(orientation: Qt.Orientation, *parts: tuple[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False)
    for widget, _ in parts:
        splitter.addWidget(widget)
    splitter.setSizes([size for _, size in parts])
    return splitter


def _column(*parts: tuple[QWidget, int]) -> QWidget:
    column = QWidget()
    layout = QVBoxLayout(column)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget, stretch in parts:
        layout.addWidget(widget, stretch)
    return column


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Kaname")
        self.setAcceptDrops(True)
        self.workspace = workspace = Workspace(self)
        self._dialogs = Dialogs(self)
        self.articles = ArticlesPanel(workspace)
        self.parameters = ParametersPanel(workspace)
        self.source = SourcePanel(workspace)
        self.summary = SummaryPanel(workspace)
        self.graph = GraphPanel(workspace)
        self.messages = MessageStrip()
        self.status = StatusBar(workspace)
        self.commands: dict[str, QAction] = {}
        self._add_menus()
        self.welcome = Welcome(
            [self.commands[name] for name in ("open", "open_folder", "paste")],
            [self.commands[name] for name in ("sample_ja", "sample_en")],
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self._desk())
        self.setCentralWidget(_column((self.messages, 0), (self._pages, 1)))
        self.setStatusBar(self.status)
        self.resize(self.screen().availableSize().boundedTo(QSize(1360, 820)))
        # A text box would otherwise take a dropped file's path as typing.
        for child in self.findChildren(QWidget):
            child.setAcceptDrops(False)
        workspace.reported.connect(self.messages.add)
        workspace.summary_changed.connect(self._refresh)
        workspace.busy_changed.connect(self._refresh)
        self._refresh()

    def _desk(self) -> QWidget:
        results = _split(Qt.Orientation.Vertical, (self.summary, 400), (self.graph, 450))
        desk = _split(
            Qt.Orientation.Horizontal,
            (_column((self.articles, 1), (self.parameters, 0)), 280),
            (self.source, 490),
            (results, 590),
        )
        desk.setContentsMargins(4, 4, 4, 0)
        return desk

    def _add_menus(self) -> None:
        workspace, dialogs = self.workspace, self._dialogs

        def add(menu: QMenu, name: str, text: str, act: Callable[[], object], shortcut: _Key | str = "") -> QAction:
            action = self.commands[name] = menu.addAction(text)
            action.setShortcut(QKeySequence(shortcut))
            action.triggered.connect(lambda: act())
            return action

        file = self.menuBar().addMenu("&File")
        add(file, "open", "&Open files…", lambda: dialogs.choose_files(workspace.open_files), _Key.Open)
        add(
            file,
            "open_folder",
            "Open &folder…",
            lambda: dialogs.choose_folder(workspace.open_files),
            "Ctrl+Shift+O",
        )
        samples = file.addMenu("Open &sample")
        add(
            samples,
            "sample_ja",
            "日本語のサンプル",
            lambda: workspace.open_files([FOLDER / "samples" / "ja"]),
        )
        add(samples, "sample_en", "English sample", lambda: workspace.open_files([FOLDER / "samples" / "en"]))
        file.addSeparator()
        export = add(file, "export", "&Export…", lambda: dialogs.choose_export(workspace.export), "Ctrl+E")
        file.addSeparator()
        add(file, "quit", "&Quit", self.close, "Ctrl+Q")

        edit = self.menuBar().addMenu("&Edit")
        for action, key in (
            (workspace.history.createUndoAction(self), _Key.Undo),
            (workspace.history.createRedoAction(self), _Key.Redo),
        ):
            action.setShortcuts(key)
            edit.addAction(action)
        edit.addSeparator()
        add(
            edit,
            "paste",
            "&Paste article",
            lambda: self._take(QApplication.clipboard().mimeData()),
            _Key.Paste,
        )
        copy = add(edit, "copy", "&Copy summary", self._copy, "Ctrl+Shift+C")
        edit.addSeparator()
        self.articles.offer(add(edit, "remove", "&Remove article", self.articles.remove_selected, _Key.Delete))
        add(
            edit,
            "remove_all",
            "Remove &all articles",
            lambda: workspace.remove(range(len(workspace.documents))),
        )
        edit.addSeparator()
        add(edit, "cancel", "Cancel &work", workspace.cancel, "Esc")

        copy.setIconText("Copy")
        export.setIconText("Export…")
        self.summary.offer(copy)
        self.summary.offer(export)

    def _refresh(self) -> None:
        workspace = self.workspace
        self._pages.setCurrentIndex(bool(workspace.documents))
        for names, is_enabled in (
            (("export", "copy"), workspace.summary is not None),
            (("remove", "remove_all"), bool(workspace.documents)),
            (("cancel",), workspace.is_busy),
        ):
            for name in names:
                self.commands[name].setEnabled(is_enabled)

    def _copy(self) -> None:
        if self.workspace.summary:
            QApplication.clipboard().setText(self.workspace.summary.text)
            self.workspace.announced.emit("Copied the summary")

    def _take(self, data: QMimeData | None) -> None:
        """Files if there are any, or else text."""
        urls = data.urls() if data else []
        text = data.text() if data else ""
        if files := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]:
            self.workspace.open_files(files)
        elif _ONLY_LINKS.fullmatch(text):
            self.messages.add([KanameError("web_address")])
        elif text.strip():
            self.workspace.add_text(text)
        else:
            self.messages.add([KanameError("nothing_to_paste")])

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        # Text dragged out of one of Kaname's own panes is no new article.
        if (event.mimeData().hasUrls() or event.mimeData().hasText()) and event.source() is None:
            _accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        self._take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.workspace.close()
        super().closeEvent(event)
