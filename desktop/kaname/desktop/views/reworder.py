"""A box over a sentence, to type its new wording in."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from kaname.desktop.toolkit.appearance import SELECTION
from kaname.desktop.toolkit.wording import tr


class Reworder(QPlainTextEdit):
    """Enter, or a click elsewhere, keeps the words, and Escape drops them. An input method gets both keys first."""

    # The words, or None if they are dropped.
    finished = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tabChangesFocus=True)
        self.setAccessibleName(tr("New wording"))
        self.setStyleSheet(f"QPlainTextEdit {{ border: 2px solid {SELECTION.name()}; border-radius: 4px }}")
        self.hide()
        self._is_open = self._is_composing = False

    def start(self, text: str, top: int, width: int, height: int) -> None:
        pane = self.parentWidget()
        assert pane
        height = min(max(height, 4 * pane.fontMetrics().lineSpacing()), pane.height() - 4)
        self.setFont(pane.font())
        self.setGeometry(4, max(min(top, pane.height() - height - 2), 2), width - 6, height)
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self._is_open = True
        self.show()
        self.setFocus()

    def finish(self, *, keeps: bool = True) -> None:
        if self._is_open:
            self._is_open = False
            QApplication.inputMethod().commit()
            if self.hasFocus() and (pane := self.parentWidget()):
                pane.setFocus()
            self.hide()
            self.finished.emit(self.toPlainText() if keeps else None)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._is_composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.key() == Qt.Key.Key_Escape
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            super().keyPressEvent(event)
            # What this box does not use is no command for the pane beneath it.
            event.accept()
        elif not self._is_composing:
            self.finish(keeps=event.key() != Qt.Key.Key_Escape)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # Looking something up in another window, or in a menu, does not end the typing.
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self.finish()
