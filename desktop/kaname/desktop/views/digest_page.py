"""The whole digest to read, as it will be sent. Only the stories in view are laid out, so any number cost the same."""

import html
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextDocument,
)
from PySide6.QtWidgets import QAbstractScrollArea

from kaname.desktop.state.digests import Told
from kaname.desktop.toolkit.appearance import SELECTION, WARNING, faded, legible, scaled, shortened
from kaname.desktop.toolkit.wording import tr, worded
from kaname.desktop.views.badges import paint_badges

_PADDING, _GUTTER = 12, 100
_MOST_NOTICES = 2
# In lines' heights: a longer line is hard to read.
_WIDEST, _USUAL_HEIGHT = 42, 9


class PageStory(NamedTuple):
    place: int
    # Empty for one with nothing new.
    number: str
    told: Told
    is_new: bool
    checks: int


def _height_of(text: QTextDocument) -> int:
    return round(text.size().height()) + 2 * _PADDING


class DigestPage(QAbstractScrollArea):
    # With the story's place in the project: to work on it, and only to mark it.
    chosen = Signal(int)
    reached = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Whole digest"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setMouseTracking(True)
        self.stories: list[PageStory] = []
        self.placeholder = ""
        self._current: int | None = None
        self._hovered: int | None = None
        # By a story's name, which it mostly keeps from one digest to the next. One not yet seen has a guess.
        self._heights: dict[str, int] = {}
        self._tops = [0]
        self._texts: dict[int, QTextDocument] = {}
        scaled(self, 1.2)

    def show_stories(self, stories: list[PageStory], placeholder: str) -> None:
        alike = {
            row: text
            for row, text in self._texts.items()
            if row < len(stories)
            and stories[row].told is self.stories[row].told
            and stories[row].number == self.stories[row].number
        }
        self.stories, self.placeholder, self._texts, self._hovered = stories, placeholder, alike, None
        self._add_up()

    def mark(self, place: int, *, reveal: bool) -> None:
        self._current = place
        row = self._row_of(place)
        if reveal and row is not None:
            self._text(row)
            box = self.box_of(row)
            if box.top() < 0 or box.bottom() > self.viewport().height():
                self.verticalScrollBar().setValue(self._tops[row])
        self.viewport().update()

    def _row_of(self, place: int | None) -> int | None:
        return next((row for row, story in enumerate(self.stories) if story.place == place), None)

    def _add_up(self) -> None:
        line, bar = self.fontMetrics().height(), self.verticalScrollBar()
        heights = [self._heights.get(each.told.name, _USUAL_HEIGHT * line) for each in self.stories]
        for row, text in self._texts.items():
            heights[row] = _height_of(text)
        self._tops = [0, *accumulate(heights)]
        bar.setRange(0, max(self._tops[-1] - self.viewport().height() + _PADDING, 0))
        bar.setPageStep(self.viewport().height())
        bar.setSingleStep(2 * line)
        self.viewport().update()

    def _column(self) -> tuple[int, int]:
        """The text's left edge and its width."""
        room = self.viewport().width() - _GUTTER - 4 * _PADDING
        width = max(min(room, _WIDEST * self.fontMetrics().height()), 100)
        return 3 * _PADDING + max(room - width, 0) // 2, width

    def _html(self, story: PageStory) -> str:
        quiet, size = self.palette().placeholderText().color().name(), self.font().pointSizeF()
        small = f"color: {quiet}; font-size: {0.82 * size:.1f}pt"
        styles = {"sources": f"{small}; margin-top: 4px", "source": small}
        heading = html.escape(f"{story.number} {story.told.name}".strip())
        parts = [f"<div style='font-size: {1.12 * size:.1f}pt; font-weight: bold; margin-bottom: 5px'>{heading}</div>"]
        # For the editor: they are not sent.
        for notice in [each for each in story.told.summary.notices if each.code != "nothing_new"][:_MOST_NOTICES]:
            words = html.escape(shortened(worded(notice), 200))
            parts.append(
                f"<div style='{small}; color: {legible(WARNING.darker(125)).name()}; margin-bottom: 4px'>{words}</div>"
            )
        for block in story.told.blocks:
            style = styles.get(block.style, "line-height: 130%; margin-bottom: 3px")
            parts.append(f"<div style='white-space: pre-wrap; {style}'>{html.escape(block.label + block.text)}</div>")
        return "".join(parts)

    def _text(self, row: int) -> QTextDocument:
        """Its true height takes the place of the guess, and what is in view stays where it is."""
        if row not in self._texts:
            text = self._texts[row] = QTextDocument()
            text.setDefaultFont(self.font())
            text.setDocumentMargin(0)
            text.setHtml(self._html(self.stories[row]))
            text.setTextWidth(self._column()[1])
            height, bar = _height_of(text), self.verticalScrollBar()
            if growth := height - (self._tops[row + 1] - self._tops[row]):
                offset, was_at_the_end = bar.value(), 0 < bar.value() == bar.maximum()
                self._heights[self.stories[row].told.name] = height
                self._tops[row + 1 :] = [top + growth for top in self._tops[row + 1 :]]
                bar.setMaximum(max(self._tops[-1] - self.viewport().height() + _PADDING, 0))
                bar.setValue(offset + growth * (was_at_the_end or self._tops[row] < offset))
        return self._texts[row]

    def box_of(self, row: int) -> QRect:
        left, width = self._column()
        top, height = self._tops[row] - self.verticalScrollBar().value(), self._tops[row + 1] - self._tops[row]
        return QRect(left - _PADDING, top, width + _GUTTER + 2 * _PADDING, height)

    def _row_at(self, y: int) -> int | None:
        row = bisect_right(self._tops, y + self.verticalScrollBar().value()) - 1
        return row if 0 <= row < len(self.stories) else None

    def _rows_in_view(self) -> range:
        """Each is laid out, which may bring another into view."""
        while True:
            first, last = self._row_at(0), self._row_at(self.viewport().height())
            rows = range(first or 0, len(self.stories) if last is None else last + 1)
            if (missing := next((row for row in rows if row not in self._texts), None)) is None:
                return rows
            self._text(missing)

    def paintEvent(self, event: QPaintEvent) -> None:
        rows, context = self._rows_in_view(), QAbstractTextDocumentLayout.PaintContext()
        context.palette = self.palette()
        with QPainter(self.viewport()) as painter:
            if not self.stories:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(40, 0, -40, 0), flags, self.placeholder)
            for row in rows:
                story, box = self.stories[row], self.box_of(row)
                if row:
                    painter.fillRect(box.left(), box.top(), box.width(), 1, faded(self.palette().mid().color(), 110))
                if row == self._hovered:
                    painter.fillRect(box, faded(SELECTION, 22))
                if story.place == self._current:
                    painter.fillRect(box.left() - 3, box.top() + 4, 3, box.height() - 8, SELECTION)
                line = QRect(box.left(), box.top() + _PADDING, box.width() - 6, self.fontMetrics().height())
                paint_badges(painter, line, False, story.checks)
                paint_badges(painter, line.translated(0, (line.height() + 4) * bool(story.checks)), story.is_new, 0)
                painter.save()
                painter.translate(box.left() + _PADDING, box.top() + _PADDING)
                self._texts[row].documentLayout().draw(painter, context)
                painter.restore()

    def _hover(self, row: int | None) -> None:
        if row != self._hovered:
            self._hovered = row
            shape = Qt.CursorShape.ArrowCursor if row is None else Qt.CursorShape.PointingHandCursor
            self.viewport().setCursor(shape)
            self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._row_at(round(event.position().y())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row = self._row_at(round(event.position().y()))
        if row is not None and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(self.stories[row].place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, last, key = self._row_of(self._current), len(self.stories) - 1, Qt.Key
        here = -1 if row is None else row
        targets = {key.Key_Up: here - 1, key.Key_Down: here + 1, key.Key_Home: 0, key.Key_End: last}
        if event.key() in targets and self.stories:
            self.reached.emit(self.stories[min(max(targets[key(event.key())], 0), last)].place)
        elif event.key() in (key.Key_Return, key.Key_Enter) and row is not None:
            self.chosen.emit(self.stories[row].place)
        else:
            super().keyPressEvent(event)

    def scrollContentsBy(self, across: int, down: int) -> None:
        self._hovered = None
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._texts = {}
        self._add_up()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._texts = {}
        elif event.type() == QEvent.Type.Leave:
            self._hover(None)
        return super().event(event)
