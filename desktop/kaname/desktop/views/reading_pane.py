"""Read-only text with marks, addressed in Kaname's own offsets."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QMenu, QSpinBox, QTextEdit, QToolTip

from kaname.core.model.edits import Span
from kaname.desktop.toolkit.appearance import MARKS, SELECTION, Mark, faded, named, scaled
from kaname.desktop.toolkit.offsets import OffsetMap
from kaname.desktop.toolkit.wording import tr

Marks = Sequence[tuple[Span, Mark]]

# Qt lays text out on the window's thread, so a very long one is shown a part at a time.
PARAGRAPH_GAP = 8
_PART_LENGTH = 6_000
_GOOD_PLACE_TO_PART = re.compile(r"\n|。|[.!?] ")
_STEPS = {int(Qt.Key.Key_Up): -1, int(Qt.Key.Key_Down): 1}


def _part_starts(text: str) -> list[int]:
    starts = [0]
    while len(text) - starts[-1] > 1.5 * _PART_LENGTH:
        place = starts[-1] + _PART_LENGTH
        found = _GOOD_PLACE_TO_PART.search(text, place, place + _PART_LENGTH // 10)
        starts.append(found.end() if found else place)
    return starts


class ReadingPane(QTextEdit):
    clicked = Signal(int)
    # Before a menu opens on an offset.
    pointed = Signal(int)
    # −1 or 1, for an arrow key.
    stepped = Signal(int)

    line_height = 1.45
    text = ""

    def __init__(
        self,
        name: str,
        explain: Callable[[int], str] = lambda offset: "",
        is_live: Callable[[int], bool] = lambda offset: False,
    ) -> None:
        """`explain` gives the tooltip for an offset, and `is_live` tells whether a click there changes anything."""
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self._explain, self._is_live = explain, is_live
        self._starts = [0]
        self._part = Span(0, 0)
        self._offsets = OffsetMap("")
        self._marks: Marks = ()
        self._selected: Span | None = None
        self.pager = named(QSpinBox(prefix=tr("Part") + " ", minimum=1), f"{name}: {tr('Part')}")
        self.pager.hide()
        self.pager.valueChanged.connect(self._show_part)
        self.document().setDocumentMargin(10)
        self.viewport().installEventFilter(self)
        self.viewport().setMouseTracking(True)
        scaled(self, 1.15)

    @property
    def part(self) -> Span:
        """What is on show of the text."""
        return self._part

    @property
    def marks(self) -> Marks:
        return self._marks

    def show_text(self, text: str, marks: Marks = (), *, keep_place: bool = False) -> None:
        """Later marks replace earlier ones where they overlap."""
        before, self._marks = self._marks, marks
        if text == self.text:
            if marks != before:
                self._paint_marks()
                self._paint_selection()
            return
        place = self.verticalScrollBar().value() if keep_place else 0
        self.text, self._starts, self._selected = text, _part_starts(text), None
        self.pager.blockSignals(True)
        self.pager.setMaximum(len(self._starts))
        self.pager.setValue(self.pager.value() if keep_place else 1)
        self.pager.blockSignals(False)
        self.pager.setSuffix(f" / {len(self._starts)}")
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

    def caret_at(self, offset: int) -> QRect:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._position(offset))
        return self.cursorRect(cursor)

    def point_of(self, offset: int) -> QPoint:
        """A point of the viewport that lies on the character."""
        return self.caret_at(offset).center() + QPoint(2, 0)

    def selected_words(self) -> Span | None:
        cursor = self.textCursor()
        start, end = (
            self._part.start + self._offsets.from_qt(each) for each in (cursor.selectionStart(), cursor.selectionEnd())
        )
        return Span(start, end) if start < end else None

    def _position(self, offset: int) -> int:
        return self._offsets.to_qt(min(max(offset, self._part.start), self._part.end) - self._part.start)

    def _cursor(self, span: Span) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._position(span.start))
        cursor.setPosition(self._position(span.end), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _show_part(self) -> None:
        number = self.pager.value()
        self._part = Span(*[*self._starts, len(self.text)][number - 1 : number + 1])
        shown = self._part.of(self.text)
        self._offsets = OffsetMap(shown)
        self.setExtraSelections([])
        self.setPlainText(shown)
        self._paint_marks()
        self._paint_selection()

    def _paragraph_gap(self) -> int:
        """An article that parts its paragraphs with empty lines needs no more."""
        return 0 if "\n\n" in self.text[: 2 * _PART_LENGTH] else PARAGRAPH_GAP

    def _paint_marks(self) -> None:
        spacing = QTextBlockFormat()
        spacing.setLineHeight(
            self.line_height * self.fontMetrics().height(), QTextBlockFormat.LineHeightTypes.MinimumHeight.value
        )
        spacing.setBottomMargin(self._paragraph_gap())
        everything = self._cursor(self._part)
        everything.beginEditBlock()
        everything.setBlockFormat(spacing)
        everything.setCharFormat(QTextCharFormat())
        for span, mark in self._marks:
            if span.overlaps(self._part):
                cursor = self._cursor(span)
                # A mark that is only a line keeps the background that is there.
                (cursor.setCharFormat if mark.background else cursor.mergeCharFormat)(mark.format())
        everything.endEditBlock()

    def _paint_selection(self) -> None:
        layers = []
        if (selected := self._selected) and selected.overlaps(self._part):
            # A cut, or the editor's words, keep their colour within the selected sentence.
            inside = (each for each in self._marks if selected.holds(each[0]))
            edits = ((span, mark.background) for span, mark in inside if span != selected or mark is MARKS["own"])
            layers = [(selected, faded(SELECTION, 45)), *((span, colour) for span, colour in edits if colour)]
        selections = [QTextEdit.ExtraSelection() for _ in layers]
        for selection, (span, colour) in zip(selections, layers, strict=True):
            style = QTextCharFormat()
            style.setBackground(colour)
            selection.cursor, selection.format = self._cursor(span), style
        self.setExtraSelections(selections)

    def offset_at(self, point: QPoint) -> int:
        """The character under the point, not the nearest gap between two."""
        scrolled = point + QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        position = self.document().documentLayout().hitTest(scrolled, Qt.HitTestAccuracy.ExactHit)
        if position < 0:
            position = self.cursorForPosition(point).position()
        return self._part.start + self._offsets.from_qt(position)

    def tip_at(self, point: QPoint) -> str:
        return self._explain(self.offset_at(point))

    def is_live(self, point: QPoint) -> bool:
        return self._is_live(self.offset_at(point))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_live = not event.buttons() and self.is_live(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_live else Qt.CursorShape.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.clicked.emit(self.offset_at(event.position().toPoint()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse and not self.textCursor().hasSelection():
            self.pointed.emit(self.offset_at(event.pos()))
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.actions())
        if self.isReadOnly() and self.textCursor().hasSelection():
            menu.addAction(tr("Copy selected words"), self.copy)
        menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _STEPS.get(event.key())) and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.stepped.emit(step)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # Copy takes the selected words if there are any, and else the summary.
            event.setAccepted(event.matches(QKeySequence.StandardKey.Copy) and self.textCursor().hasSelection())
            return True
        is_handled = super().event(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.PaletteChange) and self.text:
            self._paint_marks()
        return is_handled

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self.tip_at(event.pos()), self)
            return True
        return super().eventFilter(watched, event)
