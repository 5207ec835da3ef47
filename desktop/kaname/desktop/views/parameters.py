"""The parameter panel, built from the options' declaration."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QToolButton,
    QWidget,
)

from kaname.core.composition.policy import Policy
from kaname.core.model.options import OPTIONS
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import named
from kaname.desktop.toolkit.dialogs import Dialogs
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.controls import control_for
from kaname.desktop.views.panel import Panel
from kaname.desktop.views.style_editor import StyleEditor

# The slider covers the usual lengths. Any other can be typed.
_SLIDER_ENDS = {"characters": 2000, "words": 1000, "sentences": 40, "percent": 100, "lines": 120}


class ParametersPanel(Panel):
    def __init__(self, workspace: Workspace, dialogs: Dialogs) -> None:
        super().__init__(tr("Length and focus"), workspace)
        self._dialogs = dialogs
        self.controls = {
            name: control_for(option, partial(self._change, name), dialogs)
            for name, option in OPTIONS.items()
            if name not in ("preset", "style")
        }
        length, unit = self.controls["length"].widget, self.controls["unit"].widget
        assert isinstance(length, QSpinBox) and isinstance(unit, QComboBox)
        self._length, self._unit = length, unit
        self.setFocusProxy(length)
        self.slider = named(QSlider(Qt.Orientation.Horizontal), tr("Length"))
        self.slider.valueChanged.connect(partial(self._change, "length"))
        self.presets = named(QComboBox(placeholderText=tr("Choose…")), tr("Preset"))
        self.presets.activated.connect(self._use_preset)
        self.style_button = named(QPushButton(), tr("House style"))
        self.style_button.clicked.connect(self.edit_style)
        self.reset = QPushButton(tr("Reset to defaults"))
        self.reset.clicked.connect(self._reset)
        self.fold = QToolButton(autoRaise=True)
        self._main, self._details = QFormLayout(), QFormLayout()
        self._fill_forms()
        self._add_fold()
        for widget in (length, self.presets, self.style_button, self.controls["method"].widget):
            # Left alone, each is as wide as its longest value.
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            widget.setMinimumWidth(64)
        workspace.project_changed.connect(self._refresh)
        self.results.summary_changed.connect(self._refresh)
        self._refresh()

    def _fill_forms(self) -> None:
        row = QHBoxLayout()
        row.addWidget(self._length, 1)
        row.addWidget(self._unit)
        self._main.addRow(tr("Length"), row)
        self._main.addRow(self.slider)
        for name in ("form", "order"):
            self._main.addRow(tr(OPTIONS[name].label), self.controls[name].widget)
        own = {"preset": self.presets, "style": self.style_button}
        for name, option in OPTIONS.items():
            form = self._main if option.group == "summary" else self._details
            widget = own[name] if name in own else self.controls[name].widget
            if option.kind is bool:
                form.addRow(widget)
            elif name not in ("length", "unit", "form", "order"):
                form.addRow(tr(option.label), widget)
        self._details.addRow(self.reset)
        self._details.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._details.setContentsMargins(0, 0, 4, 0)
        for form in (self._main, self._details):
            form.setVerticalSpacing(4)
            form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def _add_fold(self) -> None:
        details = QScrollArea(widgetResizable=True)
        details.setFrameShape(QFrame.Shape.NoFrame)
        details.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        details.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        inside = QWidget()
        inside.setLayout(self._details)
        details.setWidget(inside)
        details.setMinimumHeight(12 * self.fontMetrics().height())
        self.fold.setText(tr("More options"))
        self.fold.setCheckable(True)
        self.fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

        def unfold(is_open: bool) -> None:
            details.setVisible(is_open)
            self.fold.setArrowType(Qt.ArrowType.DownArrow if is_open else Qt.ArrowType.RightArrow)
            self.setSizePolicy(
                QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred if is_open else QSizePolicy.Policy.Fixed
            )

        self.fold.toggled.connect(unfold)
        self.body.addLayout(self._main)
        self.body.addWidget(self.fold)
        self.body.addWidget(details, 1)
        unfold(is_open=False)

    def edit_style(self) -> None:
        use = partial(self._change, "style")
        StyleEditor(self.window(), self._dialogs, self.workspace.options.style, use).open()

    def _use_preset(self, number: int) -> None:
        options = self.workspace.options
        _, length, unit, line_length = options.style.lengths[number]
        self.workspace.set_options(length=length, unit=unit, line_length=line_length or options.line_length)

    def _change(self, name: str, value: object) -> None:
        # A length means nothing without its unit, so they change together.
        changes = {name: value}
        if name == "length":
            changes["unit"] = self._unit.currentData()
        elif name == "unit":
            changes |= self.workspace.as_lines() if value == "lines" else {"length": None}
        self.workspace.set_options(**changes)

    def _reset(self) -> None:
        self.workspace.set_options(**{name: None for name, option in OPTIONS.items() if option.group != "summary"})

    def _show_length(self, length: int, unit: str) -> None:
        with QSignalBlocker(self._length), QSignalBlocker(self.slider):
            self._length.setMaximum(100 if unit == "percent" else int((OPTIONS["length"].range or (0, 0))[1]))
            if not self.slider.isSliderDown():
                self.slider.setRange(1, max(_SLIDER_ENDS[unit], length))
            self.slider.setSingleStep(max(_SLIDER_ENDS[unit] // 200, 1))
            self.slider.setPageStep(_SLIDER_ENDS[unit] // 20)
            self.slider.setValue(length)

    def _refresh(self) -> None:
        options = self.workspace.options.with_preset()
        (length, unit), presets = self.workspace.length_of(options), options.style.lengths
        self._show_length(length, unit)
        values = options.values() | {"length": length, "unit": unit, "tighten": Policy.of(options).tightens}
        for name, control in self.controls.items():
            with QSignalBlocker(control.widget):
                control.show(values[name])
            if OPTIONS[name].group != "summary":
                self._details.setRowVisible(control.widget, options.method in OPTIONS[name].methods)
        self._main.setRowVisible(self.controls["line_length"].widget, unit == "lines")
        self._main.setRowVisible(self.presets, bool(presets))
        self.presets.clear()
        self.presets.addItems([each.name for each in presets])
        self.presets.setCurrentIndex(next((n for n, each in enumerate(presets) if each[1:3] == (length, unit)), -1))
        self.style_button.setText((options.style.name or tr("Standard")).replace("&", "&&") + "…")
