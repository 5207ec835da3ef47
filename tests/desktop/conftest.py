import threading

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QInputMethodEvent, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from kaname.core import Pin, pipeline
from kaname.desktop.startup import prepare
from kaname.desktop.state import recovery, settings
from kaname.desktop.state.settings import Settings
from kaname.desktop.window import Window


class Editor:
    """Does to the real window what a person would."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    def wait(self):
        workspace = self.window.workspace
        self.qtbot.waitUntil(lambda: not workspace.is_busy, timeout=60_000)
        results = workspace.results
        if results.ranking:
            self.qtbot.waitUntil(lambda: bool(results.grouping), timeout=60_000)
        self.qtbot.waitUntil(lambda: not self.window.graph.is_drawing, timeout=60_000)
        self.qtbot.waitUntil(lambda: not workspace.is_busy, timeout=60_000)
        if results.summary:
            self.qtbot.waitUntil(lambda: bool(results.details), timeout=60_000)
        self.qtbot.waitUntil(lambda: not workspace.stale_words.is_awaited, timeout=60_000)
        self.qtbot.waitUntil(
            lambda: not (workspace.digests.is_awaited or workspace.digests.is_checking), timeout=60_000
        )

    @property
    def summary(self):
        return self.window.workspace.results.summary

    @property
    def text(self):
        return self.window.summary.pane.toPlainText()

    def press(self, keys, on=None):
        target = on or QApplication.focusWidget() or self.window
        target.setFocus()
        combination = QKeySequence(keys)[0]
        self.qtbot.keyClick(target, combination.key(), combination.keyboardModifiers())
        self.wait()

    def do(self, command):
        assert self.window.commands[command].isEnabled()
        self.window.commands[command].trigger()
        self.wait()

    def pin(self, *phrases):
        """So that a test does not depend on which sentences are chosen."""
        workspace = self.window.workspace
        for phrase in phrases:
            document = next(each for each in workspace.documents if phrase in each.text)
            start = document.text.index(phrase)
            workspace.decide("Pin", [Pin(document.id, start, start + len(phrase))])
        self.wait()

    def show(self, phrase):
        """Bring the article that has these words into the source pane, and click them."""
        workspace = self.window.workspace
        workspace.selection.select_article(next(n for n, each in enumerate(workspace.documents) if phrase in each.text))
        self.wait()
        self.click_text(self.window.source.pane, phrase)
        self.wait()

    def use_row(self, rows, words):
        """Click the button of the first row that has these words."""
        self.window.review.setCurrentWidget(rows)
        number = next(n for n, row in enumerate(rows.rows) if row.button and words in rows.item(n).text())
        rows.scrollToItem(rows.item(number))
        self.click(rows.viewport(), rows.button_of(number).center())
        self.wait()

    def show_graph(self, kind):
        self.window.review.setCurrentWidget(self.window.graph)
        self.window.graph.show_kind(kind)
        self.wait()

    def tag(self, text):
        return next(box.center() for tag, box in self.window.summary.pane.tag_boxes() if tag.text == text)

    def answer(self, button):
        self.qtbot.waitUntil(lambda: any(box.isVisible() for box in self.window.findChildren(QMessageBox)))
        [box] = [each for each in self.window.findChildren(QMessageBox) if each.isVisible()]
        next(each for each in box.buttons() if each.text() == button).click()

    @property
    def file_dialog(self):
        [dialog] = [each for each in self.window.findChildren(QFileDialog) if each.isVisible()]
        return dialog

    def name_file(self, path):
        dialog = self.file_dialog
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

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

    def put_caret(self, before="", after=""):
        """In the summary, before the one phrase or after the other. With neither, at its end."""
        pane = self.window.summary.pane
        pane.setFocus()
        pane.moveCursor(QTextCursor.MoveOperation.Start if before or after else QTextCursor.MoveOperation.End)
        if before or after:
            assert pane.find(before or after)
            pane.moveCursor(QTextCursor.MoveOperation.Left if before else QTextCursor.MoveOperation.Right)

    def type(self, text):
        """With no wait for a result."""
        for character in text:
            key = {"\n": Qt.Key.Key_Return, "\b": Qt.Key.Key_Backspace}.get(character, Qt.Key.Key_unknown)
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, character)
            QApplication.sendEvent(QApplication.focusWidget(), event)

    @staticmethod
    def compose(preedit="", commit=""):
        event = QInputMethodEvent(preedit, [])
        event.setCommitString(commit)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    def choose(self, command, path):
        self.window.commands[command].trigger()
        self.name_file(path)
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()
        self.wait()

    def switch_off(self, article):
        self.window.stories.set_role([self.window.workspace.documents[article].id], "off")

    def remove(self, *articles):
        self.window.stories.remove([self.window.workspace.documents[each].id for each in articles])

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
                style = stretch.format
                is_dimmed = mark.is_dim and style.foreground() == mark.format().foreground()
                if is_dimmed or style.background().color() == mark.background:
                    cursor = QTextCursor(block)
                    cursor.setPosition(block.position() + stretch.start)
                    cursor.setPosition(cursor.position() + stretch.length, QTextCursor.MoveMode.KeepAnchor)
                    found.append(cursor.selectedText())
            block = block.next()
        return found

    @staticmethod
    def selected(pane):
        return "".join(selection.cursor.selectedText() for selection in pane.extraSelections()[:1])


@pytest.fixture(scope="session", autouse=True)
def application(qapp):
    prepare(Settings(language="en"))


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("data")
    for module in (settings, recovery):
        monkeypatch.setattr(module, "data_folder", lambda: folder)
    return folder


@pytest.fixture
def start(qtbot):
    """Opens another window, as the application would, and gives its editor."""

    def start():
        window = Window(Settings.load())
        qtbot.addWidget(window, before_close_func=Window.close_without_asking)
        window.resize(1366, 740)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Editor(qtbot, window)

    return start


@pytest.fixture
def editor(start):
    return start()


@pytest.fixture
def window(editor):
    return editor.window


@pytest.fixture
def held_ranking(monkeypatch):
    """Every ranking reports progress, and goes no further until this event is set."""
    release, rank = threading.Event(), pipeline.rank

    def held(story, options, progress):
        while not release.wait(0.005):
            assert threading.current_thread() is not threading.main_thread()
            progress("ranking", 1, 4)
        return rank(story, options, progress)

    monkeypatch.setattr(pipeline, "rank", held)
    yield release
    release.set()
