"""A list whose rows are a picture. Being a list, it scrolls, takes the keys and speaks to a screen reader."""

from PySide6.QtCore import (
    QDate,
    QEvent,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from kaname.desktop.toolkit.appearance import SELECTION, faded
from kaname.desktop.toolkit.wording import tr

Index = QModelIndex | QPersistentModelIndex
PADDING = 6


def date_name(year: int, month: int, day: int, *, with_year: bool = True) -> str:
    """As exact as it is known: a month or a day may be 0. The patterns are Qt's."""
    of_a_day = tr("d MMM yyyy") if with_year else tr("d MMM")
    pattern = of_a_day if day else tr("MMM yyyy") if month else tr("yyyy")
    return QLocale.c().toString(QDate(year, month or 1, day or 1), pattern)


class _Heights(QStyledItemDelegate):
    height = 1

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self.height)


class PaintedRows(QListView):
    """A subclass paints the rows, and gives their names as a screen reader says them."""

    # By a click, Enter or Space.
    chosen = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._names, self._heights = QStringListModel(self), _Heights(self)
        self.setAccessibleName(name)
        self.setModel(self._names)
        self.setItemDelegate(self._heights)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.hovered: int | None = None
        self.clicked.connect(self._choose)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 110)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())

    def name_rows(self, names: list[str]) -> None:
        if names != self._names.stringList():
            self._names.setStringList(names)
            self.hovered = None
        self.viewport().update()

    def set_row_height(self, height: int) -> None:
        self._heights.height = height
        self.doItemsLayout()
        self.verticalScrollBar().setSingleStep(self.fontMetrics().height())

    def box_of(self, row: int) -> QRect:
        height = self._heights.height
        return QRect(0, row * height - self.verticalOffset(), self.viewport().width(), height)

    def row_at(self, point: QPoint) -> int | None:
        row = (point.y() + self.verticalOffset()) // self._heights.height
        return row if 0 <= row < self._names.rowCount() else None

    @property
    def selected(self) -> int | None:
        return next((each.row() for each in self.selectedIndexes()), None)

    def select(self, row: int | None) -> None:
        if row is None:
            self.clearSelection()
        elif row != self.selected:
            self.setCurrentIndex(self._names.index(row))

    def paint_rows(self, painter: QPainter, rows: range) -> None:
        raise NotImplementedError

    def explain(self, row: int, point: QPoint) -> str:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        top, height = self.verticalOffset(), self._heights.height
        rows = range(top // height, min((top + self.viewport().height()) // height + 1, self._names.rowCount()))
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hovered is not None:
                painter.fillRect(self.box_of(self.hovered), faded(SELECTION, 28))
            self.paint_rows(painter, rows)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if (row := self.selected) is not None:
                painter.setPen(QPen(SELECTION, 2))
                painter.drawRoundedRect(self.box_of(row).adjusted(1, 1, -1, -1), 3, 3)
            elif self.hasFocus() and self.currentIndex().isValid():
                painter.setPen(QPen(SELECTION, 1, Qt.PenStyle.DotLine))
                painter.drawRect(self.box_of(self.currentIndex().row()).adjusted(1, 1, -1, -1))

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        # What is painted depends on which row is the first.
        self.viewport().update()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            row = self.row_at(event.pos())
            words = "" if row is None else self.explain(row, event.pos())
            QToolTip.showText(event.globalPos(), words, self.viewport(), self.box_of(row or 0))
            return True
        if event.type() in (QEvent.Type.MouseMove, QEvent.Type.Leave):
            row = self.row_at(event.position().toPoint()) if isinstance(event, QMouseEvent) else None
            if row != self.hovered:
                self.hovered = row
                self.viewport().update()
        return super().viewportEvent(event)

    def event(self, event: QEvent) -> bool:
        # The window's commands must not take these keys from the list.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and _chooses(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _chooses(event) and self.currentIndex().isValid():
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)


def _chooses(event: QKeyEvent) -> bool:
    is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return is_plain and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
