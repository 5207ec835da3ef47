"""A list of rows with wrapped text, each leading to a place and offering something to do."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from kaname.core.model.decisions import Place
from kaname.desktop.toolkit.appearance import SELECTION, faded, shortened, tooltip
from kaname.desktop.toolkit.wording import tr

LeadTo = Callable[[Place], object]

_Index = QModelIndex | QPersistentModelIndex
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop
_PADDING, _INDENT = 5, 16
# Every row is measured on the window's thread.
_MOST_ROWS, _LONGEST_TEXT = 120, 170


class Row(NamedTuple):
    title: str = ""
    text: str = ""
    note: str = ""
    show: Callable[[], object] | None = None
    button: str = ""
    act: Callable[[], object] | None = None
    is_indented: bool = False
    # It has a second button, under the first.
    dismiss: Callable[[], object] | None = None


class _Painter(QStyledItemDelegate):
    def __init__(self, rows: "Rows") -> None:
        super().__init__(rows)
        self._rows = rows

    def button_box(self, row: Row, box: QRect) -> QRect:
        metrics = self._rows.fontMetrics()
        width = metrics.horizontalAdvance(row.button) + 18 if row.button else 0
        return QRect(box.right() - width - _PADDING, box.top() + _PADDING - 1, width, metrics.height() + 6)

    def dismiss_box(self, row: Row, box: QRect) -> QRect:
        place = self.button_box(Row(button=tr("Dismiss") * bool(row.dismiss)), box)
        return place.translated(0, (place.height() + 3) * bool(row.button))

    def _buttons(self, row: Row, box: QRect) -> list[tuple[str, QRect]]:
        both = (row.button, self.button_box(row, box)), (tr("Dismiss"), self.dismiss_box(row, box))
        return [(text, place) for text, place in both if place.width()]

    def _paragraphs(self, row: Row, box: QRect) -> list[tuple[str, QFont, bool, QRect]]:
        left, top = box.left() + 2 * _PADDING + _INDENT * row.is_indented, box.top() + _PADDING + 1
        right = min(self.button_box(row, box).left(), self.dismiss_box(row, box).left())
        width, found = max(right - left - _PADDING, 40), []
        for text, is_bold, is_quiet in ((row.title, True, False), (row.text, False, False), (row.note, False, True)):
            if text := shortened(text, _LONGEST_TEXT):
                font = self._rows.font()
                font.setBold(is_bold)
                height = QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), _WRAPPED, text).height()
                found.append((text, font, is_quiet, QRect(left, top, width, height)))
                top += height + 1
        return found

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        row, box = self._rows.rows[index.row()], QRect(0, 0, self._rows.viewport().width(), 0)
        bottoms = [place.bottom() for *_, place in self._paragraphs(row, box)]
        bottoms += (place.bottom() for _, place in self._buttons(row, box))
        return QSize(0, max(bottoms, default=0) + _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        row, palette = self._rows.rows[index.row()], option.palette
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, faded(SELECTION, 55 if self._rows.hasFocus() else 30))
        if index.row() and not row.is_indented:
            painter.fillRect(option.rect.adjusted(0, 0, 0, 1 - option.rect.height()), faded(palette.mid().color(), 110))
        for text, font, is_quiet, place in self._paragraphs(row, option.rect):
            painter.setFont(font)
            painter.setPen((palette.placeholderText() if is_quiet else palette.text()).color())
            painter.drawText(place, _WRAPPED, text)
        for text, box in self._buttons(row, option.rect):
            painter.setFont(self._rows.font())
            painter.setPen(palette.mid().color())
            painter.setBrush(palette.button())
            painter.drawRoundedRect(box, 4, 4)
            painter.setPen(palette.link().color())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()


class Rows(QListWidget):
    """A click or an arrow key shows a row's place. Its button, or Enter, acts. Delete dismisses."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._placeholder = ""
        self._painter = _Painter(self)
        self.setAccessibleName(name)
        self.setItemDelegate(self._painter)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)

    def show_rows(self, rows: Sequence[Row], placeholder: str = "", *, keep_place: bool = False) -> None:
        more = [Row(note=tr("And {count} more.").format(count=f"{len(rows) - _MOST_ROWS:,}"))] * (
            len(rows) > _MOST_ROWS
        )
        rows, self._placeholder = [*rows[:_MOST_ROWS], *more], placeholder
        if [(*each[:3], each.button) for each in rows] == [(*each[:3], each.button) for each in self.rows]:
            self.rows = rows
        else:
            current, place = self.currentRow(), self.verticalScrollBar().value()
            # Qt still measures the old rows as it removes them.
            self.clear()
            self.rows = rows
            for row in rows:
                item = QListWidgetItem(" ".join(filter(None, (*row[:3], row.button))), self)
                if row.dismiss:
                    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, tr("Delete dismisses this check."))
                item.setToolTip(tooltip(row.text) if len(row.text) > _LONGEST_TEXT else "")
            if self.hasFocus():
                self.setCurrentRow(min(current, len(self.rows) - 1))
            if keep_place and place:
                self.doItemsLayout()
                self.verticalScrollBar().setValue(place)
        self.viewport().update()

    def button_of(self, number: int) -> QRect:
        return self._painter.button_box(self.rows[number], self.visualItemRect(self.item(number)))

    def dismiss_button_of(self, number: int) -> QRect:
        return self._painter.dismiss_box(self.rows[number], self.visualItemRect(self.item(number)))

    def _follow(self, number: int, *, acts: bool) -> None:
        row = self.rows[number] if 0 <= number < len(self.rows) else Row()
        if call := row.act if acts and row.button else row.show:
            call()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and (number := self.indexAt(point).row()) >= 0:
            if self.dismiss_button_of(number).contains(point) and (dismiss := self.rows[number].dismiss):
                dismiss()
            else:
                self._follow(number, acts=self.button_of(number).contains(point))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentRow()
        is_bare = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if is_bare and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            # Held down, it would dismiss checks that nobody has read.
            if before >= 0 and not event.isAutoRepeat() and (dismiss := self.rows[before].dismiss):
                dismiss()
            return
        super().keyPressEvent(event)
        acts = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if acts or before != self.currentRow() or event.key() == Qt.Key.Key_Space:
            self._follow(self.currentRow(), acts=acts)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                box = self.viewport().rect().adjusted(16, 0, -16, 0)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._placeholder)
