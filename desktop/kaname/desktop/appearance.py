"""Fonts, colours and marks. Backgrounds are translucent, so that they suit a light or a dark palette."""

import html
from typing import NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase, QFontInfo, QPalette, QTextCharFormat
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from kaname.resources import FOLDER

_Widget = TypeVar("_Widget", bound=QWidget)
_Underline = QTextCharFormat.UnderlineStyle
_GOLDEN_ANGLE = 137.508

SELECTION = QColor(30, 115, 235)


class Mark(NamedTuple):
    label: str
    reason: str
    background: QColor
    underline: _Underline
    is_struck: bool

    def format(self) -> QTextCharFormat:
        style = QTextCharFormat()
        style.setBackground(self.background)
        style.setUnderlineStyle(self.underline)
        style.setFontStrikeOut(self.is_struck)
        return style


# Each has its own lines as well as its own colour.
MARKS = {
    "chosen": Mark("In the summary", "", QColor(255, 205, 40, 85), _Underline.SingleUnderline, False),
    "repetition": Mark(
        "Removed clause",
        "Clause removed: the summary has already said this.",
        QColor(235, 70, 60, 70),
        _Underline.NoUnderline,
        True,
    ),
    "quotation": Mark(
        "Removed quotation",
        "Quotation removed: the sentence goes on to sum it up.",
        QColor(150, 90, 230, 70),
        _Underline.WaveUnderline,
        True,
    ),
}


def install_font() -> None:
    """A fresh Linux has no Japanese font, and elsewhere the first fallback for kanji may be a Chinese one."""
    shipped = QFontDatabase.addApplicationFont(str(FOLDER / "fonts" / "ipaexg.ttf"))
    font = QApplication.font()
    font.setFamilies([QFontInfo(font).family(), *QFontDatabase.applicationFontFamilies(shipped)])
    QApplication.setFont(font)


def article_colour(article: int) -> QColor:
    """Neighbours in the list are far apart in hue, and three shades set apart those that come round again."""
    return QColor.fromHsl(round(205 + article * _GOLDEN_ANGLE) % 360, 165, (125, 160, 100)[article % 3])


def tooltip(*paragraphs: str) -> str:
    """Qt shows a tooltip as HTML whenever it looks like it, so make it HTML, with the text escaped."""
    return "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs if paragraph)


def plain_label(text: str = "", *, scale: float = 1, bold: bool = False, quiet: bool = False) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    font = label.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    label.setFont(font)
    if quiet:
        palette = label.palette()
        ink = palette.color(QPalette.ColorRole.WindowText)
        ink.setAlpha(170)
        palette.setColor(QPalette.ColorRole.WindowText, ink)
        label.setPalette(palette)
    return label


def named(widget: _Widget, name: str) -> _Widget:
    """The widget, with the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
