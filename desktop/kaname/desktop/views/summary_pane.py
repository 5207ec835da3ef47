"""The summary's text, with a handle over each sentence and a tag over each cut and offer."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication

from kaname.core.model.summary_sentence import SummarySentence
from kaname.desktop.toolkit.appearance import SELECTION, legible, scaled
from kaname.desktop.views.reading_pane import PARAGRAPH_GAP
from kaname.desktop.views.typing_pane import Carry, TypingPane

# The text's scale and its lines' height, the roomiest first.
_SETTINGS = ((1.15, 1.75), (1.15, 1.62), (1.06, 1.62), (1.0, 1.6))
_LONGEST_TO_SHOW_WHOLE = 2_500


class Tag(NamedTuple):
    offset: int
    text: str
    colour: QColor
    tip: str
    act: Callable[[], object]
    is_filled: bool = False
    # A handle's.
    sentence: SummarySentence | None = None


class SummaryPane(TypingPane):
    # A sentence, and the one whose place it is to take.
    moved = Signal(object, object)

    line_height = _SETTINGS[0][1]

    def __init__(self, name: str, explain: Callable[[int], str]) -> None:
        super().__init__(name, explain)
        self._tags: Sequence[Tag] = ()
        self._pressed: tuple[Tag, QPoint] | None = None
        self._target: Tag | None = None
        self._is_dragging = False

    def show_whole(self) -> None:
        """Set the text closer, if that saves scrolling."""
        if self.preedit:
            return
        place = self.verticalScrollBar().value()
        for scale, height in (*_SETTINGS * (len(self.text) <= _LONGEST_TO_SHOW_WHOLE), _SETTINGS[0]):
            if (scale, height) != (self.property("scale"), self.line_height):
                self.line_height = height
                scaled(self, scale)
                self._paint_marks()
            if self.document().size().height() <= self.viewport().height():
                return
        self.verticalScrollBar().setValue(place)

    def _paragraph_gap(self) -> int:
        return PARAGRAPH_GAP

    def show_tags(self, tags: Sequence[Tag]) -> None:
        self._tags = sorted(tags, key=lambda tag: (tag.offset, tag.sentence is None))
        self.viewport().update()

    def _carry_along(self, carry: Carry) -> None:
        super()._carry_along(carry)
        self.show_tags([tag._replace(offset=carry(tag.offset)) for tag in self._tags])

    def let_go(self) -> None:
        """A tag that was pressed in one summary would stand for another sentence in the next."""
        self._pressed, self._target, self._is_dragging = None, None, False

    def _tag_font(self) -> QFont:
        font = self.font()
        font.setPointSizeF(0.62 * font.pointSizeF())
        font.setBold(True)
        return font

    def tag_boxes(self) -> list[tuple[Tag, QRect]]:
        """Those in view. Each stands above its place, or as near to it as the one before leaves room."""
        metrics, boxes, view = QFontMetrics(self._tag_font()), list[tuple[Tag, QRect]](), self.viewport().rect()
        first, last = self.offset_at(QPoint(0, -20)), self.offset_at(view.bottomRight() + QPoint(0, 40))
        for tag in (each for each in self._tags if first <= each.offset <= last + 1):
            place, height = self.caret_at(tag.offset), metrics.height()
            box = QRect(
                place.left(), place.top() - height + 1, max(metrics.horizontalAdvance(tag.text) + 8, height), height
            )
            if boxes and abs(boxes[-1][1].top() - box.top()) < height and box.left() <= boxes[-1][1].right():
                box.moveLeft(boxes[-1][1].right() + 2)
            boxes.append((tag, box))
        # A crowd at the end of a line makes room to the left.
        for (_, later), (_, box) in pairwise([(None, QRect()), *reversed(boxes)]):
            shares_a_line = later.isValid() and abs(later.top() - box.top()) < box.height()
            box.moveRight(min(box.right(), later.left() - 2 if shares_a_line else view.right() - 2))
        return boxes

    def _tag_at(self, point: QPoint) -> Tag | None:
        return next((tag for tag, box in self.tag_boxes() if box.adjusted(-1, -1, 1, 0).contains(point)), None)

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
                ink, paper = legible(tag.colour), self.palette().base().color()
                painter.setPen(ink)
                painter.setBrush(ink if tag.is_filled else paper)
                painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
                painter.setPen(paper if tag.is_filled else ink)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, tag.text)
            if self._is_dragging and self._target and self._pressed:
                place = self.caret_at(self._insertion(self._pressed[0], self._target))
                painter.fillRect(place.adjusted(-1, -4, 2, 2), SELECTION)

    def _handles(self) -> list[Tag]:
        return [tag for tag in self._tags if tag.sentence is not None]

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
        elif self._pressed[0].sentence is not None:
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
            self.moved.emit(pressed[0].sentence, self._target.sentence)
        elif self._tag_at(event.position().toPoint()):
            pressed[0].act()
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._tag_at(event.position().toPoint()):
            super().mouseDoubleClickEvent(event)
