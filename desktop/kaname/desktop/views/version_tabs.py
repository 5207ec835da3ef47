"""A tab for each version of the story, and the questions that make and name one."""

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QInputDialog,
    QLineEdit,
    QMenu,
    QRadioButton,
    QSpinBox,
    QTabBar,
    QWidget,
)

from kaname.core.model.options import DEFAULT_LENGTHS, OPTIONS
from kaname.desktop.state.versions import Versions
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import named, shortened, tooltip
from kaname.desktop.toolkit.input_method import finish_composing
from kaname.desktop.toolkit.wording import choice_name, tr


def _choice(option: str, value: str) -> QComboBox:
    menu = named(QComboBox(), tr(OPTIONS[option].label))
    for choice in OPTIONS[option].choices:
        menu.addItem(choice_name(choice), choice)
    menu.setCurrentIndex(menu.findData(value))
    return menu


class NewVersion(QDialog):
    """Enter alone makes one of half the length, from the text as it has been edited."""

    def __init__(self, parent: QWidget, workspace: Workspace, versions: Versions) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New version"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._versions, self._workspace = versions, workspace
        self._column: dict[str, int | None] = {}
        length, unit = workspace.length_of(workspace.options)
        self.length = named(QSpinBox(), tr("Length"))
        self.unit, self.form = _choice("unit", unit), _choice("form", workspace.options.form)
        self._take_unit()
        self.length.setValue(max(length // 2, 1))
        self.name = named(QLineEdit(placeholderText=tr("Its length, if you give none")), tr("Name"))
        self.name.setMinimumWidth(self.fontMetrics().horizontalAdvance(self.name.placeholderText()) + 24)
        self.edited = QRadioButton(tr("From this version, with my edits"))
        self.edited.setChecked(True)
        self.afresh = QRadioButton(tr("Afresh from the articles"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.unit.currentIndexChanged.connect(self._take_unit)
        row, form = QHBoxLayout(), QFormLayout(self)
        row.addWidget(self.length, 1)
        row.addWidget(self.unit)
        form.addRow(tr("Length"), row)
        form.addRow(tr("Form"), self.form)
        form.addRow(tr("Name"), self.name)
        for widget in (self.edited, self.afresh, buttons):
            form.addRow(widget)
        self.length.setFocus()
        self.length.selectAll()

    def _take_unit(self) -> None:
        unit = self.unit.currentData()
        self.length.setRange(1, 100 if unit == "percent" else int((OPTIONS["length"].range or (0, 0))[1]))
        is_new = unit == "lines" != self._workspace.length_of(self._workspace.options)[1]
        self._column = self._workspace.as_lines() if is_new else {}
        self.length.setValue(self._column.pop("length", None) or DEFAULT_LENGTHS[unit])

    def accept(self) -> None:
        self._versions.add(
            self.name.text().strip(),
            from_current=self.edited.isChecked(),
            length=self.length.value(),
            unit=self.unit.currentData(),
            form=self.form.currentData(),
            preset=None,
            **self._column,
        )
        super().accept()


class VersionTabs(QTabBar):
    def __init__(self, workspace: Workspace, versions: Versions) -> None:
        super().__init__(drawBase=False, expanding=False, elideMode=Qt.TextElideMode.ElideNone)
        self._workspace, self._versions = workspace, versions
        self.setAccessibleName(tr("Versions"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.currentChanged.connect(self._switch)
        self.tabBarDoubleClicked.connect(self.ask_for_name)
        self.customContextMenuRequested.connect(self._show_menu)
        workspace.project_changed.connect(self._refresh)
        workspace.results.summary_changed.connect(self._refresh)

    def minimumSizeHint(self) -> QSize:
        """Qt's leaves room for two arrows, even beside one short tab."""
        return super().minimumSizeHint().boundedTo(self.sizeHint())

    def ask_for_new(self) -> None:
        finish_composing()
        NewVersion(self.window(), self._workspace, self._versions).open()

    def ask_for_name(self, index: int) -> None:
        if index < 0:
            return
        dialog = QInputDialog(self.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(tr("Rename version"))
        dialog.setLabelText(tr("Name"))
        dialog.setTextValue(self._versions.all[index].name)
        dialog.textValueSelected.connect(lambda name: self._versions.rename(index, name.strip()))
        dialog.open()

    def _switch(self, index: int) -> None:
        finish_composing()
        self._versions.switch(index)

    def _show_menu(self, point: QPoint) -> None:
        if (index := self.tabAt(point)) >= 0:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(tr("Rename version") + "…", lambda: self.ask_for_name(index))
            menu.addAction(tr("Delete version"), lambda: self._versions.remove(index)).setEnabled(self.count() > 1)
            menu.popup(self.mapToGlobal(point))

    def _refresh(self) -> None:
        versions = self._versions
        with QSignalBlocker(self):
            while self.count() > len(versions.all):
                self.removeTab(self.count() - 1)
            for index in range(len(versions.all)):
                is_accepted = versions.is_accepted(index)
                text = "✓ " * is_accepted + shortened(versions.name(index), 28).replace("&", "&&")
                if index == self.count():
                    self.addTab("")
                if text != self.tabText(index):
                    self.setTabText(index, text)
                    self.setTabToolTip(index, tooltip(versions.name(index), tr("Accepted as it stands") * is_accepted))
            self.setCurrentIndex(versions.current)
