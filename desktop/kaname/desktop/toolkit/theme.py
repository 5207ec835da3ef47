"""The application's font, its size, and its light or dark palette."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from kaname.resources import JAPANESE_FONT

_Role = QPalette.ColorRole
# For the light theme and the dark.
_COLOURS = {
    _Role.Window: ("#f3f3f1", "#2e3034"),
    _Role.Base: ("#ffffff", "#17181a"),
    _Role.AlternateBase: ("#f0f2f5", "#26282c"),
    _Role.Button: ("#f7f7f6", "#3d4045"),
    _Role.WindowText: ("#1d1f22", "#e6e6e4"),
    _Role.Text: ("#1d1f22", "#e6e6e4"),
    _Role.ButtonText: ("#1d1f22", "#e6e6e4"),
    _Role.PlaceholderText: ("#64686e", "#a2a6ad"),
    _Role.Mid: ("#c4c6c9", "#6a6e75"),
    _Role.Highlight: ("#1e6bd6", "#3b82e6"),
    _Role.HighlightedText: ("#ffffff", "#ffffff"),
    _Role.Link: ("#1a5fc0", "#7db2ff"),
    _Role.ToolTipBase: ("#ffffff", "#36393d"),
    _Role.ToolTipText: ("#1d1f22", "#e6e6e4"),
}


def set_theme(theme: str) -> None:
    is_dark = theme == "dark" or (theme == "system" and QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    palette = QPalette(QColor(_COLOURS[_Role.Button][is_dark]), QColor(_COLOURS[_Role.Window][is_dark]))
    for role, colours in _COLOURS.items():
        palette.setColor(role, QColor(colours[is_dark]))
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(("#a3a6aa", "#6d7177")[is_dark]))
    QApplication.setPalette(palette)
    if is_dark:
        # The style draws their edges a shade darker than the window's colour, which they do not otherwise use.
        palette.setColor(_Role.Window, QColor("#b4b9c2"))
        for kind in ("QCheckBox", "QRadioButton", "QLineEdit", "QAbstractSpinBox"):
            QApplication.setPalette(palette, kind)  # type: ignore[arg-type]
        palette.setColor(_Role.Base, QColor(_COLOURS[_Role.ToolTipBase][is_dark]))
        palette.setColor(_Role.Window, QColor("#70757d"))
        QApplication.setPalette(palette, "QMenu")  # type: ignore[arg-type]


def install_font() -> None:
    """A fresh Linux has no Japanese font, and elsewhere the first fallback for kanji may be a Chinese one."""
    shipped = QFontDatabase.addApplicationFont(str(JAPANESE_FONT))
    font = QApplication.font()
    font.setFamilies([QFontInfo(font).family(), *QFontDatabase.applicationFontFamilies(shipped)])
    QApplication.setFont(font)
    # The one style that takes any palette on every system.
    QApplication.setStyle("Fusion")


def set_text_size(percent: int) -> None:
    font = QApplication.font()
    usual = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).pointSizeF()
    font.setPointSizeF((usual if usual > 0 else 9) * percent / 100)
    QApplication.setFont(font)
    for widget in QApplication.allWidgets():
        if scale := widget.property("scale"):
            own = widget.font()
            own.setPointSizeF(font.pointSizeF() * scale)
            widget.setFont(own)
