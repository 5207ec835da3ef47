"""Words that an input method has in hand, which are on the screen and in no text yet."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


@runtime_checkable
class _Composing(Protocol):
    preedit: str
    commits: int


def finish_composing(widget: QWidget | None = None) -> None:
    """Before a command, or they would be missing from a copy or a save. By default, those of the focused widget."""
    widget = widget or QApplication.focusWidget()
    if not widget or not isinstance(widget, _Composing) or not widget.preedit:
        return
    event, commits = QInputMethodEvent(), widget.commits
    event.setCommitString(widget.preedit)
    # Systems differ in which of the two hands the words over, and some drop them.
    QApplication.inputMethod().commit()
    QApplication.inputMethod().reset()
    if widget.commits == commits:
        QApplication.sendEvent(widget, event)


def is_typing(event: QEvent) -> bool:
    """Whether it is a key that writes a character, and so can be no command's."""
    if not isinstance(event, QKeyEvent) or event.modifiers() & _COMMANDING:
        return False
    return event.text() >= " " and event.text() != "\x7f"
