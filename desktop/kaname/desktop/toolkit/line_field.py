"""A field of one line that stands in the main window, among its commands."""

from PySide6.QtCore import QEvent, QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

_EXPORT = QKeyCombination(Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_E)


class LineField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        # X11 would take Ctrl+E for the end of the line, and Export would do nothing.
        is_export = isinstance(event, QKeyEvent) and event.keyCombination() == _EXPORT
        if is_export and event.type() == QEvent.Type.ShortcutOverride:
            event.ignore()
            return True
        return super().event(event)
