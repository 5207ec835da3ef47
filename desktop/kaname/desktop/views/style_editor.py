"""The house style: editing it, and loading and saving its file."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QGroupBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from kaname.core.base.messages import KanameError
from kaname.core.languages.folding import narrow
from kaname.core.model.house_style import CHOICES, UNITS, HouseStyle
from kaname.desktop.toolkit.appearance import named, plain_label
from kaname.desktop.toolkit.dialogs import Dialogs
from kaname.desktop.toolkit.wording import choice_name, tr, worded

_Role = QDialogButtonBox.ButtonRole


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    for line in filter(str.strip, text.splitlines()):
        left, _, right = (
            line.replace("->", "→").replace("＝", "=").partition("→" if "→" in line or "->" in line else "=")
        )
        yield left.strip(), right.strip()


def _preset(written: str) -> object:
    """ "120", "200 words" or "12 × 30". Anything else is passed on, for the style to refuse by name."""
    match narrow(written).replace("x", "×").replace("*", "×").replace("×", " × ").split():
        case [length] if length.isdecimal():
            return int(length)
        case [length, unit] if length.isdecimal():
            return {"length": int(length), "unit": next((each for each in UNITS if tr(each) == unit), unit)}
        case [width, "×", lines] if width.isdecimal() and lines.isdecimal():
            return {"length": int(lines), "line_length": int(width)}
    return written


def _choice_names() -> dict[tuple[str, str], str]:
    """Most are shown by an example."""
    return {
        ("half_width", "half"): tr("Half a character"),
        ("japanese_numerals", "myriads"): "2万7000",
        ("japanese_numerals", "commas"): "27,000",
        ("brackets", "full"): tr("Full width （ ）"),
        ("brackets", "half"): tr("Half width ( )"),
        ("english_numerals", "words"): tr("One to nine in words"),
        ("english_numerals", "figures"): tr("All in figures"),
        ("date_order", "day_first"): "3 June 2031",
        ("date_order", "month_first"): "June 3, 2031",
        ("quotation_marks", "curly"): tr("Curly “ ”"),
        ("quotation_marks", "straight"): tr('Straight " "'),
        ("quotation_marks", "single"): tr("Single ‘ ’"),
    }


def _form(parent: QWidget, *rows: tuple[str, QWidget]) -> QWidget:
    form = QFormLayout(parent)
    for label, widget in rows:
        form.addRow(label, named(widget, widget.text() if isinstance(widget, QCheckBox) else label))
        if isinstance(widget, QPlainTextEdit):
            widget.setMaximumHeight(5 * widget.fontMetrics().lineSpacing())
            widget.setMinimumWidth(16 * widget.fontMetrics().height())
    return parent


class StyleEditor(QDialog):
    def __init__(self, parent: QWidget, dialogs: Dialogs, style: HouseStyle, use: Callable[[HouseStyle], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("House style"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._dialogs, self._use = dialogs, use
        self.name, self.indent = QLineEdit(), QSpinBox(maximum=8)
        self.choices = {key: QComboBox() for key in CHOICES}
        names = _choice_names()
        for key, box in self.choices.items():
            for choice in CHOICES[key]:
                box.addItem(names.get((key, choice)) or choice_name(choice), choice)
        self.written_indent = QCheckBox(tr("Write the indent as full-width spaces"))
        self.noun_endings = QCheckBox(tr("End sentences on the noun (体言止め)"))
        hints = "インターチェンジ → IC", tr("One word to a line"), tr("brief = 120\ncolumn = 12 × 30")
        self.replacements, self.never_cut, self.lengths = (
            QPlainTextEdit(placeholderText=hint, tabChangesFocus=True) for hint in hints
        )
        self.problem = plain_label(wraps=True)
        grid = self._lay_out()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        self.load, self.save, reset = (
            buttons.addButton(text, _Role.ResetRole) for text in (tr("Load…"), tr("Save as…"), tr("Reset"))
        )
        self.load.clicked.connect(
            lambda: dialogs.choose_files(
                tr("Load a house style"), [".toml"], lambda paths: self._load(paths[0]), only_one=True, parent=self
            )
        )
        self.save.clicked.connect(self._choose_target)
        reset.clicked.connect(lambda: self._show(HouseStyle()))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        grid.addWidget(self.problem, 2, 0, 1, 2)
        grid.addWidget(buttons, 3, 0, 1, 2)
        self._show(style)

    def _lay_out(self) -> QGridLayout:
        """In two columns, so that it fits a small screen."""
        general = _form(
            QGroupBox(tr("Any language")),
            (tr("Name"), self.name),
            (tr("Paragraph indent"), self.indent),
            (tr("Replacements"), self.replacements),
            (tr("Never cut"), self.never_cut),
            (tr("Length presets"), self.lengths),
        )
        japanese = _form(
            QGroupBox(tr("Japanese text")),
            (tr("Large numbers"), self.choices["japanese_numerals"]),
            (tr("Width of digits"), self.choices["digits"]),
            (tr("Width of Latin letters"), self.choices["letters"]),
            (tr("Brackets"), self.choices["brackets"]),
            (tr("Turn です・ます plain"), self.choices["plain_style"]),
            (tr("A half-width character counts"), self.choices["half_width"]),
            ("", self.noun_endings),
            ("", self.written_indent),
        )
        english = _form(
            QGroupBox(tr("English text")),
            (tr("Numerals"), self.choices["english_numerals"]),
            (tr("Order of a date"), self.choices["date_order"]),
            (tr("Quotation marks"), self.choices["quotation_marks"]),
        )
        grid = QGridLayout(self)
        grid.addWidget(general, 0, 0, 2, 1)
        grid.addWidget(japanese, 0, 1)
        grid.addWidget(english, 1, 1)
        return grid

    def _show(self, style: HouseStyle) -> None:
        self.name.setText(style.name)
        for key, box in self.choices.items():
            box.setCurrentIndex(box.findData(getattr(style, key)))
        self.noun_endings.setChecked(style.noun_endings)
        self.written_indent.setChecked(style.written_indent)
        self.indent.setValue(style.indent)
        self.replacements.setPlainText("\n".join(f"{word} → {other}" for word, other in style.replacements))
        self.never_cut.setPlainText("\n".join(style.never_cut))
        self.lengths.setPlainText(
            "\n".join(
                f"{name} = {width} × {length}" if width else f"{name} = {length} {tr(unit)}"
                for name, length, unit, width in style.lengths
            )
        )
        self.problem.clear()

    def _checked(self, make: Callable[[], HouseStyle]) -> HouseStyle | None:
        try:
            return make()
        except KanameError as error:
            self.problem.setText(worded(error))
            return None

    def _typed(self) -> HouseStyle:
        table: dict[str, Any] = {key: box.currentData() for key, box in self.choices.items()} | {
            "name": self.name.text().strip(),
            "noun_endings": self.noun_endings.isChecked(),
            "written_indent": self.written_indent.isChecked(),
            "indent": self.indent.value(),
            "replacements": dict(_pairs(self.replacements.toPlainText())),
            "never_cut": [line.strip() for line in self.never_cut.toPlainText().splitlines() if line.strip()],
            "lengths": {name: _preset(length) for name, length in _pairs(self.lengths.toPlainText())},
        }
        return HouseStyle.of(table, tr("House style"))

    def _load(self, path: Path) -> None:
        if style := self._checked(lambda: HouseStyle.load(path)):
            self._show(style)

    def _choose_target(self) -> None:
        def write(style: HouseStyle, path: Path) -> HouseStyle:
            style.save(path)
            return style

        if style := self._checked(self._typed):
            title, formats = tr("Save the house style"), {".toml": tr("House style")}
            self._dialogs.choose_target(
                title, formats, style.name or "style", lambda path: self._checked(lambda: write(style, path)), self
            )

    def accept(self) -> None:
        if style := self._checked(self._typed):
            self._use(style)
            super().accept()
