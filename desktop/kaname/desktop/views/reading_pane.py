"""Read-only text with marks, addressed in Kaname's own offsets."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QSpinBox, QTextEdit, QToolTip

from kaname.core.edits import Span
from kaname.desktop.appearance import SELECTION, named
from kaname.desktop.offsets import OffsetMap

Marks = Sequence[tuple[Span, QTextCharFormat]]

# Qt lays text out on the window's thread, so a very long one is shown a part at a time.
_PART_LENGTH = 12_000
_GOOD_PLACE_TO_PART = re.compile(r"\n|。|[.!?] ")
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


def _part_starts(text: str) -> list[int]:
    starts = [0]
    while len(text) - starts[-1] > 1.5 * _PART_LENGTH:
        place = starts[-1] + _PART_LENGTH
        found = _GOOD_PLACE_TO_PART.search(text, place, place + _PART_LENGTH // 10)
        starts.append(found.end() if found else place)
    return starts


class ReadingPane(QTextEdit):
    clicked = Signal(int)
    # −1 or 1, for an arrow key.
    stepped = Signal(int)

    def __init__(self, name: str, explain: Callable[[int], str]) -> None:
        """`explain` gives the tooltip for an offset."""
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.setAccessibleName(name)
        self._explain = explain
        self._text = ""
        self._starts = [0]
        self._part = Span(0, 0)
        self._offsets = OffsetMap("")
        self._marks: Marks = ()
        self._selected: Span | None = None
        self.pager = named(QSpinBox(prefix="Part ", minimum=1), f"Part of the {name.lower()}")
        self.pager.hide()
        self.pager.valueChanged.connect(self._show_part)
        font = self.font()
        font.setPointSizeF(1.15 * font.pointSizeF())
        self.setFont(font)
        self.document().setDocumentMargin(12)
        self.viewport().installEventFilter(self)

    def show_text(self, text: str, marks: Marks = (), *, keep_place: bool = False) -> None:
        """Later marks replace earlier ones where they overlap."""
        self._marks = marks
        if text == self._text:
            self._paint_marks()
            return
        place = self.verticalScrollBar().value() if keep_place else 0
        self._text, self._starts, self._selected = text, _part_starts(text), None
        self.pager.blockSignals(True)
        self.pager.setMaximum(len(self._starts))
        self.pager.setValue(self.pager.value() if keep_place else 1)
        self.pager.blockSignals(False)
        self.pager.setSuffix(f" of {len(self._starts)}")
        self.pager.setVisible(len(self._starts) > 1)
        self._show_part()
        self.verticalScrollBar().setValue(place)

    def select(self, span: Span | None, *, reveal: bool = True) -> None:
        self._selected = span
        if span and reveal and not span.overlaps(self._part):
            self.pager.setValue(bisect_right(self._starts, span.start))
        self._paint_selection()
        if span and reveal:
            for offset in (span.end, span.start):
                self.setTextCursor(self._cursor(Span(offset, offset)))
                self.ensureCursorVisible()

    def point_of(self, offset: int) -> QPoint:
        """A point of the viewport that lies on the character."""
        return self.cursorRect(self._cursor(Span(offset, offset))).center() + QPoint(2, 0)

    def _cursor(self, span: Span) -> QTextCursor:
        start, end = (min(max(offset, self._part.start), self._part.end) - self._part.start for offset in span)
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._offsets.to_qt(start))
        cursor.setPosition(self._offsets.to_qt(end), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _show_part(self) -> None:
        number = self.pager.value()
        self._part = Span(*[*self._starts, len(self._text)][number - 1 : number + 1])
        shown = self._part.of(self._text)
        self._offsets = OffsetMap(shown)
        self.setExtraSelections([])
        self.setPlainText(shown)
        self._paint_marks()
        self._paint_selection()

    def _paint_marks(self) -> None:
        spacing = QTextBlockFormat()
        spacing.setLineHeight(1.45 * self.fontMetrics().height(), QTextBlockFormat.LineHeightTypes.MinimumHeight.value)
        spacing.setBottomMargin(0 if "\n\n" in self._text[: 2 * _PART_LENGTH] else 8)
        everything = self._cursor(self._part)
        everything.beginEditBlock()
        everything.setBlockFormat(spacing)
        everything.setCharFormat(QTextCharFormat())
        for span, style in self._marks:
            if span.overlaps(self._part):
                self._cursor(span).setCharFormat(style)
        everything.endEditBlock()

    def _paint_selection(self) -> None:
        selections = []
        if self._selected and self._selected.overlaps(self._part):
            selection = QTextEdit.ExtraSelection()
            selection.cursor = self._cursor(self._selected)
            style = QTextCharFormat()
            style.setBackground(QColor(SELECTION.red(), SELECTION.green(), SELECTION.blue(), 60))
            selection.format = style
            selections.append(selection)
        self.setExtraSelections(selections)

    def _offset_at(self, point: QPoint) -> int:
        """The character under the point, not the nearest gap between two."""
        scrolled = point + QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        position = self.document().documentLayout().hitTest(scrolled, Qt.HitTestAccuracy.ExactHit)
        if position < 0:
            position = self.cursorForPosition(point).position()
        return self._part.start + self._offsets.from_qt(position)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.clicked.emit(self._offset_at(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self.stepped.emit(step)
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self._explain(self._offset_at(event.pos())), self)
            return True
        return super().eventFilter(watched, event)
