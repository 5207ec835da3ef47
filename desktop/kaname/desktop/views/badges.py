"""The small labels that say a story or an article is new, or has open checks."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter

from kaname.desktop.toolkit.appearance import MOVED, WARNING, faded, legible
from kaname.desktop.toolkit.wording import counted, tr


def paint_badges(painter: QPainter, line: QRect, is_new: bool, checks: int) -> QRect:
    """At the line's right end. Returns what is left of the line."""
    badges = [(counted(checks, "{count} check", "{count} checks"), WARNING)] if checks else []
    badges += [(tr("New"), MOVED)] * is_new
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    font = painter.font()
    font.setPointSizeF(0.85 * font.pointSizeF())
    font.setBold(True)
    painter.setFont(font)
    for text, colour in badges:
        box = QRect(line)
        box.setLeft(line.right() - painter.fontMetrics().horizontalAdvance(text) - 10)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(colour, 45))
        painter.drawRoundedRect(box, 5, 5)
        painter.setPen(legible(colour.darker(125)))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        line = line.adjusted(0, 0, -box.width() - 4, 0)
    painter.restore()
    return line
