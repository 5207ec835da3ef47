import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from kaname.core.methods import METHODS
from kaname.desktop.appearance import install_font
from kaname.desktop.window import Window


class Editor:
    """Does to the real window what a person would."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    def wait(self):
        workspace = self.window.workspace
        self.qtbot.waitUntil(lambda: not workspace.is_busy, timeout=60_000)
        if workspace.ranking:
            self.qtbot.waitUntil(lambda: bool(workspace.network), timeout=60_000)

    def drop(self, *paths, text=None, on=None, wait=True):
        data = QMimeData()
        if text is None:
            data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        else:
            data.setText(text)
        actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        how = actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
        for event in (QDragEnterEvent(QPointF(5, 5), *how), QDropEvent(QPointF(5, 5), *how)):
            QApplication.sendEvent(on or self.window, event)
            assert event.isAccepted()
            assert event.dropAction() == Qt.DropAction.CopyAction
        if wait:
            self.wait()

    def click(self, widget, point=None):
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())

    def click_text(self, pane, phrase):
        self.click(pane.viewport(), pane.point_of(pane.toPlainText().index(phrase) + 1))

    def choose(self, command, path):
        self.window.commands[command].trigger()
        [dialog] = [each for each in self.window.findChildren(QFileDialog) if each.isVisible()]
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()
        self.wait()

    def set(self, **options):
        self.window.workspace.set_options(**options)
        self.wait()

    @staticmethod
    def marked(pane, mark):
        """The stretches of text that are shown with this mark."""
        found = []
        block = pane.document().begin()
        while block.isValid():
            for stretch in block.textFormats():
                if stretch.format.background().color() == mark.background:
                    cursor = QTextCursor(block)
                    cursor.setPosition(block.position() + stretch.start)
                    cursor.setPosition(cursor.position() + stretch.length, QTextCursor.MoveMode.KeepAnchor)
                    found.append(cursor.selectedText())
            block = block.next()
        return found

    @staticmethod
    def selected(pane):
        return "".join(selection.cursor.selectedText() for selection in pane.extraSelections())


@pytest.fixture(scope="session", autouse=True)
def font(qapp):
    install_font()


@pytest.fixture
def window(qtbot):
    window = Window()
    qtbot.addWidget(window)
    window.resize(1360, 760)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return window


@pytest.fixture
def editor(qtbot, window):
    return Editor(qtbot, window)


@pytest.fixture
def held_ranking(monkeypatch):
    """Every ranking reports progress, and goes no further until this event is set."""
    release = threading.Event()
    for name, rank in METHODS.items():

        def held(story, options, progress, rank=rank):
            while not release.wait(0.005):
                assert threading.current_thread() is not threading.main_thread()
                progress("ranking", 1, 4)
            return rank(story, options, progress)

        monkeypatch.setitem(METHODS, name, held)
    yield release
    release.set()
