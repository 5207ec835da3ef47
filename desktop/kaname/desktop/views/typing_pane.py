"""Marked text that can be typed in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QTextCharFormat
from PySide6.QtWidgets import QTextEdit

from kaname.core.base.matching import same_at_the_ends
from kaname.core.composition.typed_text import as_typed
from kaname.core.model.edits import Span
from kaname.desktop.toolkit.input_method import finish_composing, is_typing
from kaname.desktop.toolkit.mime import mime_data
from kaname.desktop.toolkit.offsets import OffsetMap
from kaname.desktop.views.reading_pane import Marks, ReadingPane

Carry = Callable[[int], int]


def carried(old: str, new: str) -> Carry:
    """From an offset in one text to the same place in the other. One in what has changed comes to the change's end."""
    head, tail = same_at_the_ends(old, new)
    return lambda offset: offset if offset <= head else max(offset + len(new) - len(old), len(new) - tail)


class TypingPane(ReadingPane):
    # The whole text, and whether the editor went on where their last key had left them.
    typed = Signal(str, bool)
    composing_changed = Signal(bool)
    # By the editor, with no change to the text.
    caret_moved = Signal(int)

    def __init__(self, name: str, explain: Callable[[int], str]) -> None:
        super().__init__(name, explain)
        self.preedit, self.commits = "", 0
        # How new words look until their marks are known.
        self.typing_format = QTextCharFormat()
        # What opens a new line, after one that reads so.
        self.opening: Callable[[str], str] = lambda line: ""
        # What stands between two sentences.
        self.space = ""
        self.is_outdated: Callable[[], bool] = lambda: False
        self._early: list[Callable[[], object]] = []
        self._last_key: Span | None = None
        self._is_watched = True
        self.setAcceptRichText(False)
        # Such as words that are dragged away, or that a dictation program puts in.
        self.textChanged.connect(lambda: self._take_the_edit(None) if self._is_watched else None)

    @property
    def caret(self) -> int:
        return self._part.start + self._offsets.from_qt(self.textCursor().position())

    def set_editable(self, is_editable: bool) -> None:
        if is_editable == self.isReadOnly():
            self.setReadOnly(not is_editable)

    def replace_text(self, text: str, marks: Marks, carry: Carry) -> None:
        """The caret and the selected words go where `carry` says, and the view stays."""
        if text == self.text:
            self.show_text(text, marks)
            return
        anchor = self._part.start + self._offsets.from_qt(self.textCursor().anchor())
        selected, place = Span(carry(anchor), carry(self.caret)), self.verticalScrollBar().value()
        self.show_text(text, marks, keep_place=True)
        self.setTextCursor(self._cursor(selected))
        # Until the text is laid out, the bar has no range to keep its place in.
        self.document().size()
        self.verticalScrollBar().setValue(place)

    def catch_up(self) -> None:
        """Take the keys that came while the text was outdated."""
        early, self._early = self._early, []
        for key in early if not self.isReadOnly() else ():
            key()

    def insert(self, words: str) -> None:
        """In place of the selected words, as a step of its own."""
        if self.is_outdated():
            self._early.append(partial(self.insert, words))
        elif not self.isReadOnly():
            with self._editing(is_key=False):
                self.textCursor().insertText(as_typed(words), self.typing_format)
            self.ensureCursorVisible()

    def cut(self) -> None:
        if self.textCursor().hasSelection():
            self.copy()
            self.insert("")

    def createMimeDataFromSelection(self) -> QMimeData:
        """Without the marks' colours."""
        return mime_data((self.selected_words() or Span(0, 0)).of(self.text))

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasText():
            self.insert(source.text())

    def _carry_along(self, carry: Carry) -> None:
        self._starts = [0, *map(carry, self._starts[1:])]
        self._marks = [(Span(*map(carry, span)), mark) for span, mark in self._marks]
        self._selected = self._selected and Span(*map(carry, self._selected))

    @contextmanager
    def _unwatched(self) -> Iterator[None]:
        was_watched, self._is_watched = self._is_watched, False
        try:
            yield
        finally:
            self._is_watched = was_watched

    def _show_part(self) -> None:
        with self._unwatched():
            super()._show_part()

    @contextmanager
    def _editing(self, *, is_key: bool = True) -> Iterator[None]:
        was_at = self.selected_words() or Span(self.caret, self.caret)
        with self._unwatched():
            yield
        self._take_the_edit(was_at if is_key else None)

    def _take_the_edit(self, key_was_at: Span | None) -> None:
        old, part = self.text, self._part
        # Not the plain text, which has lost its no-break spaces.
        shown = self.document().toRawText().replace("\u2029", "\n")
        if shown == part.of(old):
            return
        self.text = old[: part.start] + shown + old[part.end :]
        self._part, self._offsets = Span(part.start, part.start + len(shown)), OffsetMap(shown)
        self._carry_along(carried(old, self.text))
        goes_on = key_was_at is not None and key_was_at == self._last_key
        self._last_key = Span(self.caret, self.caret) if key_was_at else None
        self.typed.emit(self.text, goes_on)

    def _break_the_line(self) -> None:
        cursor = self.textCursor()
        line = cursor.block().text()
        opening = self.opening(line)
        with self._editing():
            if cursor.atBlockStart() and not cursor.hasSelection():
                opening = ""
            elif opening and line == opening:
                # An empty bullet ends the list.
                cursor.movePosition(cursor.MoveOperation.StartOfBlock, cursor.MoveMode.KeepAnchor)
                cursor.removeSelectedText()
                return
            # The space between two sentences would open the new line.
            if not cursor.hasSelection() and self.text[self.caret : self.caret + 1] == " ":
                cursor.deleteChar()
            cursor.insertText("\n" + opening, QTextCharFormat())
        self.ensureCursorVisible()

    def _join_the_lines(self, event: QKeyEvent) -> bool:
        """Backspace or Delete on a line break leaves the space that the words on either side need."""
        step = {Qt.Key.Key_Backspace: -1, Qt.Key.Key_Delete: 0}.get(Qt.Key(event.key()))
        if step is None or self.isReadOnly() or self.textCursor().hasSelection():
            return False
        place = self.caret + step
        if not self._part.start < place < self._part.end - 1 or self.text[place] != "\n":
            return False
        if not self.space or self.text[place - 1].isspace() or self.text[place + 1].isspace():
            return False
        self._cursor(Span(place, place + 1)).insertText(self.space, QTextCharFormat())
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.is_outdated():
            copy = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text())
            self._early.append(partial(self.keyPressEvent, copy))
            return
        text, caret = self.text, self.caret
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self.preedit and not self.isReadOnly():
                self._break_the_line()
            return
        with self._editing():
            if is_typing(event) and not self.isReadOnly():
                self.setCurrentCharFormat(self.typing_format)
            if not self._join_the_lines(event):
                QTextEdit.keyPressEvent(self, event)
        if text == self.text and caret != self.caret and not self.textCursor().hasSelection():
            self.caret_moved.emit(self.caret)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.commits += bool(event.commitString())
        if self.is_outdated() and event.commitString():
            self._early.append(partial(self.insert, event.commitString()))
            event = QInputMethodEvent(event.preeditString(), event.attributes())
        self.preedit = event.preeditString()
        if self.preedit:
            self.composing_changed.emit(True)
        with self._editing():
            super().inputMethodEvent(event)
        if not self.preedit:
            self.composing_changed.emit(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A look at another window does not end a word.
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            finish_composing(self)
        super().focusOutEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            # Undo, Cut and the rest are the window's commands.
            is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
            event.setAccepted(is_typing(event) or (is_escape and bool(self.preedit)))
            return True
        return super().event(event)
