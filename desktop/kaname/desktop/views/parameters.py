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
    QVBoxLayout,
    QWidget,
)

from kaname.core.options import DEFAULT_LENGTHS, OPTIONS
from kaname.desktop.appearance import named
from kaname.desktop.views.controls import control_for
from kaname.desktop.views.panel import Panel
from kaname.desktop.workspace import Workspace

# The slider covers the usual lengths. Any other can be typed.
_SLIDER_ENDS = {"characters": 2000, "words": 1000, "sentences": 40, "percent": 100}


class ParametersPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Parameters", workspace)
        self._controls = {name: control_for(option, partial(self._change, name)) for name, option in OPTIONS.items()}
        length, unit = self._controls["length"].widget, self._controls["unit"].widget
        assert isinstance(length, QSpinBox) and isinstance(unit, QComboBox)
        self._length, self._unit = length, unit
        self.slider = named(QSlider(Qt.Orientation.Horizontal), "Length")
        self.slider.valueChanged.connect(partial(self._change, "length"))

        self._forms = {"summary": QFormLayout(), "details": QFormLayout()}
        self._add_length_rows(self._forms["summary"])
        self._rows: dict[str, QFormLayout] = {}
        for name, option in OPTIONS.items():
            if name not in ("length", "unit"):
                form = self._rows[name] = self._forms["summary" if option.group == "summary" else "details"]
                if option.kind is bool:
                    form.addRow(self._controls[name].widget)
                else:
                    form.addRow(option.label, self._controls[name].widget)
        self.reset = QPushButton("Reset to defaults")
        self.reset.clicked.connect(self._reset)
        self._forms["details"].addRow(self.reset)

        self.body.addLayout(self._forms["summary"])
        self._add_fold(self._forms["details"])
        workspace.options_changed.connect(self._refresh)
        workspace.summary_changed.connect(self._refresh)
        self._refresh()

    def _add_length_rows(self, form: QFormLayout) -> None:
        # Left alone, the box is as wide as its greatest value.
        self._length.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._length.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * 9))
        row = QHBoxLayout()
        row.addWidget(self._length, 1)
        row.addWidget(self._unit)
        form.addRow(OPTIONS["length"].label, row)
        form.addRow(self.slider)

    def _add_fold(self, form: QFormLayout) -> None:
        inside = QWidget()
        column = QVBoxLayout(inside)
        column.setContentsMargins(0, 0, 4, 0)
        column.addLayout(form)
        column.addStretch()
        details = QScrollArea(widgetResizable=True)
        details.hide()
        details.setFrameShape(QFrame.Shape.NoFrame)
        details.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        details.setWidget(inside)
        details.setMinimumHeight(12 * self.fontMetrics().height())
        self.fold = QToolButton(autoRaise=True)
        self.fold.setText("More options")
        self.fold.setCheckable(True)
        self.fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.fold.setArrowType(Qt.ArrowType.RightArrow)
        self.fold.toggled.connect(details.setVisible)
        self.fold.toggled.connect(
            lambda is_open: self.fold.setArrowType(Qt.ArrowType.DownArrow if is_open else Qt.ArrowType.RightArrow)
        )
        self.body.addWidget(self.fold)
        self.body.addWidget(details, 1)

    def _change(self, name: str, value: object) -> None:
        # A length means nothing without its unit, so they change together.
        changes = {name: value}
        if name == "length":
            changes["unit"] = self._unit.currentText()
        elif name == "unit":
            changes["length"] = None
        self.workspace.set_options(**changes)

    def _reset(self) -> None:
        self.workspace.set_options(**{name: None for name, option in OPTIONS.items() if option.group != "summary"})

    def _refresh(self) -> None:
        options, ranking = self.workspace.options, self.workspace.ranking
        has_words = ranking.story.has_words if ranking else self._unit.currentText() == "words"
        unit = options.unit or ("words" if has_words else "characters")
        length = options.length or DEFAULT_LENGTHS[unit]
        with QSignalBlocker(self._length), QSignalBlocker(self.slider):
            self._length.setMaximum(100 if unit == "percent" else int((OPTIONS["length"].range or (0, 0))[1]))
            if not self.slider.isSliderDown():
                self.slider.setRange(1, max(_SLIDER_ENDS[unit], length))
            self.slider.setSingleStep(max(_SLIDER_ENDS[unit] // 200, 1))
            self.slider.setPageStep(_SLIDER_ENDS[unit] // 20)
            self.slider.setValue(length)
        for name, control in self._controls.items():
            with QSignalBlocker(control.widget):
                control.show({"length": length, "unit": unit}.get(name, getattr(options, name)))
        for name, form in self._rows.items():
            form.setRowVisible(self._controls[name].widget, options.method in OPTIONS[name].methods)
