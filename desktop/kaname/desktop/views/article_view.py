"""The list of stories and articles under the mouse and the keys: switches, folds and dragging."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QListView

from kaname.desktop.toolkit.appearance import SELECTION
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.article_list import ArticleModel
from kaname.desktop.views.article_painter import ArticlePainter

_MILLISECONDS_PER_SCROLL = 30
# A drag that comes this near the top or the bottom scrolls the list.
_EDGE = 18


class Drop(NamedTuple):
    story: int
    where: Literal["before", "into", "after"]


class ArticleView(QListView):
    """Dragging is its own and not Qt's, so that files dropped on it still reach the window."""

    # Each with a row.
    switched = Signal(int)
    opened = Signal(int)
    # With the rows that were dragged, and a `Drop`.
    dropped = Signal(object, object)

    def __init__(self, model: ArticleModel, painter: ArticlePainter) -> None:
        super().__init__()
        self._model, self._painter = model, painter
        self.setModel(model)
        self.setItemDelegate(painter)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self._dragged: list[int] = []
        self._start = self._point = QPoint()
        self._scrolling = QTimer(self, interval=_MILLISECONDS_PER_SCROLL)
        self._scrolling.timeout.connect(self._scroll)
        model.regrouping.connect(self._let_go)
        # Kept, since the menus ask many times for each step.
        self.selected_rows: list[int] = []
        for signal in (self.selectionModel().selectionChanged, model.modelReset):
            signal.connect(self._note_selection)

    def _note_selection(self) -> None:
        spans = self.selectionModel().selection().toList()
        self.selected_rows = sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def _let_go(self) -> None:
        self._dragged = []
        self._scrolling.stop()
        self.viewport().unsetCursor()
        self.viewport().update()

    def _works_a_control(self, event: QMouseEvent) -> bool:
        point = event.position().toPoint()
        if not (index := self.indexAt(point)).isValid() or event.button() != Qt.MouseButton.LeftButton:
            return False
        entry, box = self._model.entries[index.row()], self.visualRect(index)
        if entry.is_story and self._painter.fold_box(box).contains(point):
            self._model.unfold(entry.story, not self._model.is_unfolded(self._model.story_of(entry)))
        elif self._painter.switch_box(index.row(), box).adjusted(-4, -8, 4, 8).contains(point):
            self.switched.emit(index.row())
        else:
            return False
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._let_go()
        if self._works_a_control(event):
            return
        self._start, selected = event.position().toPoint(), self.selected_rows
        row = self.indexAt(self._start).row()
        super().mousePressEvent(event)
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if row >= 0 and is_plain and self._model.project.is_digest:
            entries = self._model.entries
            rows = selected if row in selected else [row]
            self._dragged = [each for each in rows if entries[each].is_story == entries[row].is_story]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point = event.position().toPoint()
        if not self._dragged:
            if not self._model.project.is_digest:
                super().mouseMoveEvent(event)
        elif self._scrolling.isActive():
            self.viewport().update()
        elif (self._point - self._start).manhattanLength() >= QApplication.startDragDistance():
            self._scrolling.start()
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._point = event.position().toPoint()
        rows, drop, was_dragging = self._dragged, self._drop(), self._scrolling.isActive()
        self._let_go()
        if not was_dragging:
            super().mouseReleaseEvent(event)
        elif drop:
            self.dropped.emit(rows, drop)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._works_a_control(event) and (index := self.indexAt(event.position().toPoint())).isValid():
            self.opened.emit(index.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key = self.currentIndex().row(), event.key()
        is_in_a_digest = row >= 0 and self._model.project.is_digest
        if key == Qt.Key.Key_Escape and self._dragged:
            self._let_go()
        elif is_in_a_digest and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._model.unfold(self._model.entries[row].story, key == Qt.Key.Key_Right)
        elif is_in_a_digest and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._model.entries[row].is_story:
            self.opened.emit(row)
        else:
            super().keyPressEvent(event)

    def _scroll(self) -> None:
        y, bar = self._point.y(), self.verticalScrollBar()
        bar.setValue(bar.value() + min(y - _EDGE, 0) + max(y - self.viewport().height() + _EDGE, 0))
        self.viewport().update()

    def _drop(self) -> Drop | None:
        """A story goes between two at a row's edge, and into one at its middle. An article goes into one anywhere."""
        index, entries = self.indexAt(self._point), self._model.entries
        if not self._scrolling.isActive() or not index.isValid() or not self.viewport().rect().contains(self._point):
            return None
        entry, box, dragged = entries[index.row()], self.visualRect(index), [entries[row] for row in self._dragged]
        if {each.story for each in dragged} == {entry.story}:
            return None
        depth = (self._point.y() - box.top()) / box.height()
        is_last = index.row() == self._rows_of(entry.story)[-1]
        if dragged[0].is_story and entry.is_story and depth < 0.3:
            return Drop(entry.story, "before")
        return Drop(entry.story, "after" if dragged[0].is_story and is_last and depth > 0.7 else "into")

    def _rows_of(self, story: int) -> list[int]:
        return [row for row, entry in enumerate(self._model.entries) if entry.story == story]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not (drop := self._drop()):
            return
        rows = self._rows_of(drop.story)
        box = self.visualRect(self._model.index(rows[0])).united(self.visualRect(self._model.index(rows[-1])))
        with QPainter(self.viewport()) as painter:
            if drop.where != "into":
                y = box.top() if drop.where == "before" else box.bottom()
                painter.fillRect(0, y - 1, box.width(), 3, SELECTION)
                return
            painter.setPen(QPen(SELECTION, 2))
            painter.drawRect(box.adjusted(1, 1, -1, -1))
            words = tr("Merge") if self._model.entries[self._dragged[0]].is_story else tr("Move here")
            label = painter.fontMetrics().boundingRect(words).adjusted(-6, -2, 6, 2)
            label.moveTopRight(QPoint(box.right(), max(box.top(), 0)))
            painter.fillRect(label, SELECTION)
            painter.setPen(Qt.GlobalColor.white)
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter, words)
