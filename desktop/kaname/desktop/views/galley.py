"""The summary as a length in lines sets it."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from kaname.core.composition.budget import Budget
from kaname.desktop.toolkit.appearance import CUT, faded, legible
from kaname.desktop.toolkit.wording import tr

_MARGIN, _WIDEST = 6, 330


class Galley(QAbstractScrollArea):
    """Numbered lines, with a cell for each character. Those beyond the length are red."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The lines as they will be set"))
        self.lines: list[str] = []
        self._budget = Budget(1, "lines")

    def show_lines(self, lines: list[str], budget: Budget) -> None:
        self.lines, self._budget = lines, budget
        self._measure()
        self.viewport().update()

    def _cell(self) -> int:
        return self.fontMetrics().horizontalAdvance("0" if self._budget.has_words else "あ") + 1

    def _gutter(self) -> int:
        return self.fontMetrics().horizontalAdvance("0" * max(len(str(self._rows())), 2)) + 2 * _MARGIN

    def _rows(self) -> int:
        return max(len(self.lines), min(self._budget.length, len(self.lines) + 200))

    def _measure(self) -> None:
        width = self._gutter() + self._cell() * self._budget.line_length + _MARGIN
        self.setFixedWidth(min(width, _WIDEST) + self.verticalScrollBar().sizeHint().width() + 2 * self.frameWidth())
        shown = (self.viewport().height() - _MARGIN) // self.fontMetrics().height()
        self.verticalScrollBar().setRange(0, max(self._rows() - shown, 0))
        self.verticalScrollBar().setPageStep(shown)
        self.horizontalScrollBar().setRange(0, max(width - _WIDEST, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        budget, palette, cell, height = self._budget, self.palette(), self._cell(), self.fontMetrics().height()
        first, gutter = self.verticalScrollBar().value(), self._gutter()
        with QPainter(self.viewport()) as painter:
            painter.translate(-self.horizontalScrollBar().value(), _MARGIN)
            for number in range(first, min(first + self.viewport().height() // height + 1, self._rows())):
                row = QRect(gutter, (number - first) * height, cell * budget.line_length, height)
                is_over = number >= budget.length
                painter.fillRect(row.adjusted(0, 0, 0, -1), faded(CUT, 50) if is_over else palette.alternateBase())
                painter.setPen(legible(CUT) if is_over else palette.placeholderText().color())
                painter.drawText(
                    QRect(0, row.top(), gutter - _MARGIN, height), Qt.AlignmentFlag.AlignRight, str(number + 1)
                )
                painter.setPen(palette.text().color())
                left = float(row.left())
                for character in self.lines[number] if number < len(self.lines) else "":
                    # Two of them tell whether one counts as a half.
                    width = cell * budget.width(2 * character) / 2
                    box = QRect(round(left), row.top(), round(width), height)
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, character)
                    left += width
