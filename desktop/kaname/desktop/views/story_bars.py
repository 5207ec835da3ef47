"""A digest's stories along time: each one's headline, how many articles it has, and a bar over their days."""

import datetime

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen, QResizeEvent

from kaname.core.graphs.digest_scene import Bar, DigestScene
from kaname.desktop.toolkit.appearance import SELECTION, faded, plain_label, shortened, tooltip
from kaname.desktop.toolkit.wording import counted, tr
from kaname.desktop.views.painted_rows import PADDING, PaintedRows, date_name

# Of the view's width.
_AXIS_SHARE = 0.3
_DOT = 3
# A longer axis is named by its months.
_DAYS_NAMED = 300


def days_named(days: tuple[datetime.date, ...], *, with_year: bool = True) -> str:
    ends = dict.fromkeys(days[:1] + days[-1:])
    return " – ".join(date_name(day.year, day.month, day.day, with_year=with_year) for day in ends) or tr("No date")


def _facts(bar: Bar, *, with_year: bool = True) -> list[str]:
    return [
        *[tr("Dropped from the digest")] * bar.story.is_dropped,
        *[tr("Has new articles")] * bar.story.is_new,
        counted(len(bar.story.dates), "{count} article", "{count} articles"),
        days_named(bar.days, with_year=with_year),
    ]


class StoryBars(PaintedRows):
    def __init__(self) -> None:
        super().__init__(tr("Stories"))
        self.scene = DigestScene()
        # The axis's first and last dates stay above it as the rows scroll.
        self.ends = [plain_label(quiet=True, scale=0.88) for _ in range(2)]
        for label in self.ends:
            label.setParent(self)

    def show_scene(self, scene: DigestScene, current: int | None) -> None:
        offset = self.verticalOffset()
        if scene != self.scene:
            self.scene = scene
            self.name_rows(["; ".join([bar.story.headline, *_facts(bar)]) for bar in scene.bars])
            self._lay_out()
            self.verticalScrollBar().setValue(offset)
        self.select(current)

    def _lay_out(self) -> None:
        self.set_row_height(2 * self.fontMetrics().lineSpacing() + PADDING)
        self.setViewportMargins(0, self.fontMetrics().height() * self._has_an_axis, 0, 0)
        self._name_the_ends()

    def _name_the_ends(self) -> None:
        for label in self.ends:
            label.setVisible(self._has_an_axis)
        if not (span := self.scene.span):
            return
        is_long = (span[1] - span[0]).days > _DAYS_NAMED
        for label, day in zip(self.ends, span, strict=True):
            label.setText(date_name(day.year, day.month, 0 if is_long else day.day, with_year=False))
            label.adjustSize()
        (first, last), width = self.ends, self.viewport().width()
        last.move(width - PADDING - last.width(), 1)
        first.move(min(width - self._axis - PADDING, last.x() - first.width() - PADDING), 1)

    @property
    def _axis(self) -> int:
        return round(_AXIS_SHARE * self.viewport().width()) * self._has_an_axis

    @property
    def _has_an_axis(self) -> bool:
        """Stories that are all of one day leave the room to their headlines."""
        return self.scene.span is not None and self.scene.span[0] < self.scene.span[1]

    def legend(self) -> list[str]:
        parts = [counted(len(self.scene.bars), "{count} story", "{count} stories"), tr("Click one to open it")]
        if self.scene.span and self._has_an_axis:
            parts.append(tr("Dots: days with articles, {span}").format(span=days_named(self.scene.span)))
        return parts

    def explain(self, row: int, point: QPoint) -> str:
        bar = self.scene.bars[row]
        return tooltip(shortened(bar.story.headline, 300), "  ·  ".join(_facts(bar)))

    def paint_rows(self, painter: QPainter, rows: range) -> None:
        axis = self._axis
        for row in rows:
            box, bar = self.box_of(row), self.scene.bars[row]
            painter.fillRect(0, box.bottom(), box.width(), 1, faded(self.palette().mid().color(), 110))
            self._paint_words(painter, bar, box.adjusted(PADDING, PADDING // 2, -axis - PADDING, -PADDING // 2))
            if axis:
                self._paint_bar(painter, bar, QRect(box.right() - axis, box.top(), axis - 2 * PADDING, box.height()))

    def _paint_words(self, painter: QPainter, bar: Bar, box: QRect) -> None:
        span, quiet = self.scene.span, self.palette().placeholderText().color()
        large, small = QFont(self.font()), QFont(self.font())
        large.setStrikeOut(bar.story.is_dropped)
        large.setBold(bar.story.is_new)
        small.setPointSizeF(small.pointSizeF() * 0.88)
        facts = "  ·  ".join(_facts(bar, with_year=span is not None and span[0].year < span[1].year))
        ink = quiet if bar.story.is_dropped else self.palette().text().color()
        for words, font, colour, side in (
            (" ".join(bar.story.headline.split()), large, ink, Qt.AlignmentFlag.AlignTop),
            (facts, small, quiet, Qt.AlignmentFlag.AlignBottom),
        ):
            painter.setFont(font)
            painter.setPen(colour)
            painter.drawText(box, side, QFontMetrics(font).elidedText(words, Qt.TextElideMode.ElideRight, box.width()))

    def _paint_bar(self, painter: QPainter, bar: Bar, box: QRect) -> None:
        middle, colour = box.center().y() + 0.5, self.palette().mid().color() if bar.story.is_dropped else SELECTION
        for x in (box.left(), box.right()):
            painter.fillRect(x, box.top(), 1, box.height(), self.palette().mid())
        # Days that fall on one pixel are one dot.
        places = sorted({box.left() + round(self.scene.share(day) * (box.width() - 1)) for day in bar.days})
        if places:
            painter.setPen(QPen(faded(colour, 90), 2 * _DOT + 4, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(places[0], middle), QPointF(places[-1], middle))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for x in places:
            painter.drawEllipse(QPointF(x, middle), _DOT, _DOT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._name_the_ends()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()
