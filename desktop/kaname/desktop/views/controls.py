"""A control for each kind of option."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QMenu,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from kaname.core.base.files import printable_name
from kaname.core.model.options import Option
from kaname.desktop.toolkit.appearance import tooltip
from kaname.desktop.toolkit.dialogs import Dialogs
from kaname.desktop.toolkit.line_field import LineField
from kaname.desktop.toolkit.wording import choice_name, tr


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


def _file_control(option: Option, change: Callable[[object], None], dialogs: Dialogs) -> Control:
    button = QPushButton()
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    button.setMinimumWidth(90)
    menu = QMenu(button)
    menu.addAction(tr("Built in"), lambda: change(None))
    menu.addAction(
        tr("Choose…"), lambda: dialogs.choose_files(tr(option.label), (), lambda paths: change(paths[0]), only_one=True)
    )
    button.setMenu(menu)
    return Control(
        button, lambda path: button.setText(printable_name(path).replace("&", "&&") if path else tr("Built in"))
    )


def _control(option: Option, change: Callable[[object], None]) -> Control:
    if option.choices:
        menu = QComboBox()
        for choice in option.choices:
            menu.addItem(choice_name(choice), choice)
        menu.currentIndexChanged.connect(lambda: change(menu.currentData()))
        return Control(menu, lambda value: menu.setCurrentIndex(menu.findData(value)))
    if option.range:
        box: Any = QSpinBox() if option.kind is int else QDoubleSpinBox(singleStep=0.05)
        box.setRange(*option.range)
        box.setKeyboardTracking(False)
        box.valueChanged.connect(change)
        return Control(box, box.setValue)
    if option.kind is bool:
        check = QCheckBox(tr(option.label))
        check.toggled.connect(change)
        return Control(check, check.setChecked)
    line = LineField(clearButtonEnabled=True, placeholderText=tr("A subject, if any"))
    line.editingFinished.connect(lambda: line.setModified(False))
    line.editingFinished.connect(lambda: change(line.text().strip() or None))
    line.textChanged.connect(lambda text: None if text else change(None))

    def show(text: str | None) -> None:
        # Text that is being typed is not overwritten.
        if not line.hasFocus() or not line.isModified():
            line.setText(text or "")

    return Control(line, show)


def control_for(option: Option, change: Callable[[object], None], dialogs: Dialogs) -> Control:
    control = _file_control(option, change, dialogs) if option.kind is Path else _control(option, change)
    widget = control.widget
    widget.setObjectName(option.name)
    widget.setAccessibleName(tr(option.label))
    widget.setToolTip(tooltip(tr(option.help)))
    widget.setAccessibleDescription(tr(option.help))
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    widget.installEventFilter(_NoStrayWheel(widget))
    return control
