"""The summary's text, with a handle over each sentence and a tag over each cut and offer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication

from kaname.desktop.toolkit.appearance import SELECTION
from kaname.desktop.views.reading_pane import ReadingPane


class Tag(NamedTuple):
    offset: int
    text: str
    colour: QColor
    tip: str
    act: Callable[[], object]
    is_filled: bool = False
    # A handle's sentence, by its place in the summary.
    position: int | None = None


class SummaryPane(ReadingPane):
    # A sentence's place in the summary, and its new one.
    moved = Signal(int, int)
    delete_pressed = Signal()
    edit_asked = Signal()

    LINE_HEIGHT = 1.85

    def __init__(self, name: str, explain: Callable[[int], str]) -> None:
        super().__init__(name, explain)
        self._tags: Sequence[Tag] = ()
        self._pressed: tuple[Tag, QPoint] | None = None
        self._target: Tag | None = None
        self._is_dragging = False

    def show_tags(self, tags: Sequence[Tag]) -> None:
        self._tags = sorted(tags, key=lambda tag: (tag.offset, tag.position is None))
        self.viewport().update()

    def let_go(self) -> None:
        """A tag that was pressed in one summary would stand for another sentence in the next."""
        self._pressed, self._target, self._is_dragging = None, None, False

    def _tag_font(self) -> QFont:
        font = self.font()
        font.setPointSizeF(0.64 * font.pointSizeF())
        font.setBold(True)
        return font

    def tag_boxes(self) -> list[tuple[Tag, QRect]]:
        """Those in view. Each stands above its place, or as near to it as the one before leaves room."""
        metrics, boxes, view = QFontMetrics(self._tag_font()), list[tuple[Tag, QRect]](), self.viewport().rect()
        first, last = self.offset_at(QPoint(0, -20)), self.offset_at(view.bottomRight() + QPoint(0, 40))
        for tag in (each for each in self._tags if first <= each.offset <= last + 1):
            place, height = self.caret_at(tag.offset), metrics.height() + 1
            box = QRect(
                place.left(), place.top() - height + 1, max(metrics.horizontalAdvance(tag.text) + 8, height), height
            )
            box.moveRight(min(box.right(), view.right() - 2))
            if boxes and abs(boxes[-1][1].top() - box.top()) < height and box.left() <= boxes[-1][1].right():
                box.moveLeft(boxes[-1][1].right() + 2)
            boxes.append((tag, box))
        return boxes

    def _tag_at(self, point: QPoint) -> Tag | None:
        return next((tag for tag, box in self.tag_boxes() if box.adjusted(-1, -2, 1, 1).contains(point)), None)

    def tip_at(self, point: QPoint) -> str:
        return tag.tip if (tag := self._tag_at(point)) else super().tip_at(point)

    def is_live(self, point: QPoint) -> bool:
        return self._tag_at(point) is not None

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._tag_font())
            for tag, box in self.tag_boxes():
                painter.setPen(tag.colour)
                painter.setBrush(tag.colour if tag.is_filled else self.palette().base())
                painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
                painter.setPen(QColor("white") if tag.is_filled else tag.colour)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, tag.text)
            if self._is_dragging and self._target and self._pressed:
                place = self.caret_at(self._insertion(self._pressed[0], self._target))
                painter.fillRect(place.adjusted(-1, -4, 2, 2), SELECTION)

    def _handles(self) -> list[Tag]:
        return [tag for tag in self._tags if tag.position is not None]

    def _insertion(self, dragged: Tag, target: Tag) -> int:
        """Moved up, a sentence goes before the one under the pointer; moved down, after it."""
        following = (tag.offset for tag in self._handles() if tag.offset > target.offset)
        return target.offset if target.offset <= dragged.offset else next(following, len(self.text))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        tag = self._tag_at(point) if event.button() == Qt.MouseButton.LeftButton else None
        self._pressed, self._is_dragging = (tag, point) if tag else None, False
        if not tag:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not self._pressed:
            super().mouseMoveEvent(event)
        elif self._pressed[0].position is not None:
            self._is_dragging |= (point - self._pressed[1]).manhattanLength() >= QApplication.startDragDistance()
            offset, bar = self.offset_at(point), self.verticalScrollBar()
            self._target = next((tag for tag in reversed(self._handles()) if tag.offset <= offset), None)
            bar.setValue(bar.value() + min(point.y(), 0) + max(point.y() - self.viewport().height(), 0))
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, was_dragging, self._pressed, self._is_dragging = self._pressed, self._is_dragging, None, False
        if not pressed:
            super().mouseReleaseEvent(event)
        elif was_dragging and self._target:
            self.moved.emit(pressed[0].position, self._target.position)
        elif self._tag_at(event.position().toPoint()):
            pressed[0].act()
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._tag_at(event.position().toPoint()):
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # With a modifier they are the keys of Undo or Cut, which arrive here when there is nothing to undo or cut.
        is_bare = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if is_bare and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete_pressed.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2):
            self.edit_asked.emit()
        else:
            super().keyPressEvent(event)
