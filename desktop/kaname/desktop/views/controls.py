"""A control for each kind of option."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget

from kaname.core.options import Option
from kaname.desktop.appearance import tooltip


class Control(NamedTuple):
    widget: QWidget
    show: Callable[[Any], object]


class _NoStrayWheel(QObject):
    """Scrolling the panel must not change whichever value passes under the pointer."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return False


def _control(option: Option, change: Callable[[object], None]) -> Control:
    if option.choices:
        menu = QComboBox()
        menu.addItems(option.choices)
        menu.currentTextChanged.connect(change)
        return Control(menu, menu.setCurrentText)
    if option.range:
        box: Any = QSpinBox() if option.kind is int else QDoubleSpinBox(singleStep=0.05)
        box.setRange(*option.range)
        box.setKeyboardTracking(False)
        box.valueChanged.connect(change)
        return Control(box, box.setValue)
    if option.kind is bool:
        check = QCheckBox(option.label)
        check.toggled.connect(change)
        return Control(check, check.setChecked)
    line = QLineEdit(clearButtonEnabled=True)
    line.editingFinished.connect(lambda: change(line.text().strip() or None))
    line.textChanged.connect(lambda text: None if text else change(None))

    def show(text: str | None) -> None:
        # Text that is being typed is not overwritten.
        if not line.hasFocus():
            line.setText(text or "")

    return Control(line, show)


def control_for(option: Option, change: Callable[[object], None]) -> Control:
    control = _control(option, change)
    widget = control.widget
    widget.setObjectName(option.name)
    widget.setAccessibleName(option.label)
    widget.setToolTip(tooltip(option.help))
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    widget.installEventFilter(_NoStrayWheel(widget))
    return control
