"""Colours, marks and labels. Backgrounds are translucent, so that they suit a light or a dark palette."""

import html
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QPalette, QTextCharFormat
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from kaname.core.graphs.scene import colour_of
from kaname.core.model.edits import Edit
from kaname.core.model.explanations import EDITS
from kaname.desktop.toolkit.wording import tr

_Widget = TypeVar("_Widget", bound=QWidget)
_Underline = QTextCharFormat.UnderlineStyle

SELECTION = QColor(30, 115, 235)
CUT, OFFER, WARNING = QColor(222, 60, 50), QColor(0, 140, 130), QColor(225, 120, 0)
MOVED, QUIET = QColor(135, 80, 215), QColor(100, 104, 110)


class Mark(NamedTuple):
    label: str
    background: QColor | None
    underline: _Underline
    is_struck: bool = False
    ink: QColor | None = None
    # No one grey can be read on both palettes, so what shows it is painted again when the palette changes.
    is_dim: bool = False

    def format(self) -> QTextCharFormat:
        style = QTextCharFormat()
        if self.background:
            style.setBackground(self.background)
        if self.ink:
            style.setUnderlineColor(legible(self.ink))
        if self.is_dim:
            # Light ink needs more strength to be read over a highlight.
            ink = QApplication.palette().text().color()
            style.setForeground(faded(ink, 185 if ink.lightnessF() > 0.5 else 165))
        style.setUnderlineStyle(self.underline)
        style.setFontStrikeOut(self.is_struck)
        return style


# Each has its own lines as well as its own colour.
MARKS = {
    "chosen": Mark("In the summary", QColor(255, 205, 40, 70), _Underline.SingleUnderline),
    "cut": Mark("Removed", QColor(235, 70, 60, 70), _Underline.NoUnderline, is_struck=True),
    "quotation": Mark("Removed quotation", QColor(150, 90, 230, 70), _Underline.WaveUnderline, is_struck=True),
    "changed": Mark("Changed", QColor(0, 195, 215, 75), _Underline.DotLine),
    "own": Mark("Your words", QColor(60, 190, 90, 70), _Underline.DashUnderline),
    "came": Mark("Just came or changed", QColor(150, 100, 235, 55), _Underline.NoUnderline),
    "excluded": Mark("Excluded", QColor(128, 128, 128, 45), _Underline.DashDotLine, is_struck=True),
    "aside": Mark("Not prose", QColor(128, 128, 128, 28), _Underline.NoUnderline, is_dim=True),
    "stale": Mark("Out of date", None, _Underline.DashUnderline, ink=WARNING, is_dim=True),
    "offer": Mark("Could go", None, _Underline.DotLine, ink=OFFER),
    "flag": Mark("To check", None, _Underline.WaveUnderline, ink=WARNING),
    "found": Mark("Found", QColor(255, 120, 0, 130), _Underline.NoUnderline),
}


def mark_of(edit: Edit) -> str:
    if edit.replacement:
        return "own" if edit.reason == "editor" else "changed"
    return "quotation" if edit.reason == "quotation" else "cut"


def explained(edit: Edit) -> str:
    name, why = EDITS[edit.reason]
    return f"{tr(name)}: {tr(why)}"


def article_colour(article: int) -> QColor:
    return QColor.fromRgbF(*colour_of(article))


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def legible(ink: QColor) -> QColor:
    """As it is on the light palette, and paler on the dark."""
    if QApplication.palette().base().color().lightnessF() > 0.5:
        return ink
    return QColor.fromHslF(max(ink.hslHueF(), 0), 0.85 * ink.hslSaturationF(), 0.72)


def tooltip(*paragraphs: str) -> str:
    """Qt shows a tooltip as HTML whenever it looks like it, so make it HTML, with the text escaped."""
    return "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs if paragraph)


def scaled(widget: _Widget, scale: float, *, bold: bool = False) -> _Widget:
    """The widget, with a font that keeps this ratio to the application's."""
    font = widget.font()
    font.setPointSizeF(QApplication.font().pointSizeF() * scale)
    font.setBold(bold)
    widget.setFont(font)
    widget.setProperty("scale", scale)
    return widget


def plain_label(
    text: str = "", *, scale: float = 1, bold: bool = False, quiet: bool = False, wraps: bool = False
) -> QLabel:
    label = QLabel(wordWrap=wraps)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    if quiet:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    if wraps:
        label.setMinimumWidth(1)
    return scaled(label, scale, bold=bold)


class InkedLabel(QLabel):
    """Plain text in a colour that stays legible when the theme changes. With no ink it is as any label."""

    _ink: QColor | None = None

    def __init__(self, ink: QColor | None, *, bold: bool = False, wraps: bool = False) -> None:
        super().__init__(wordWrap=wraps)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setMinimumWidth(int(wraps))
        scaled(self, 1, bold=bold)
        self.set_ink(ink)

    def set_ink(self, ink: QColor | None) -> None:
        self._ink, palette = ink, QPalette()
        if ink:
            palette.setColor(QPalette.ColorRole.WindowText, legible(ink))
        self.setPalette(palette)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if (
            self._ink
            and event.type() == QEvent.Type.PaletteChange
            and self.palette().windowText().color() != legible(self._ink)
        ):
            self.set_ink(self._ink)


def named(widget: _Widget, name: str) -> _Widget:
    """The widget, with the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
