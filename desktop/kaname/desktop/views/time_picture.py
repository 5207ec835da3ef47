"""Paints a story along time: from the left the dates, the lines of overtaking, a dot, the words, and tags."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPainterPath, QPalette, QPen, QStaticText

from kaname.core.graphs.time_scene import Development, Overtaking, TimeScene, When
from kaname.desktop.toolkit.appearance import CUT, MARKS, WARNING, faded
from kaname.desktop.toolkit.wording import counted, tr
from kaname.desktop.views.painted_rows import PADDING, date_name

_LANE, _ARROW = 7, 6
# More lanes than this share their room, and are faint but for the lines of the row in focus.
_MOST_LANES, _MOST_LANES_IF_NARROW = 5, 2
# In lines' heights. A view so tall or so narrow has two lines to a row even if it must scroll.
_TALL, _NARROW = 26, 26
_MOST_LINES = 3
# Wrapping leaves some of each line empty.
_FILLED = 0.88
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def _set_in_type(words: str, width: int) -> QStaticText:
    """Laid out once, and not in every frame. With a width of -1 it is one line."""
    text = QStaticText(words)
    text.setTextFormat(Qt.TextFormat.PlainText)
    text.setTextWidth(width)
    return text


class TimePicture:
    """A scene at one size and in one font."""

    def __init__(self, scene: TimeScene, size: QSize, font: QFont) -> None:
        self.scene, self._font, self._small = scene, font, QFont(font)
        self._small.setPointSizeF(font.pointSizeF() * 0.88)
        self._metrics, self._small_metrics = QFontMetrics(font), QFontMetrics(self._small)
        self._line = line = self._metrics.lineSpacing() + 1
        self._is_narrow = size.width() < _NARROW * line
        fitting = (size.height() // max(len(scene.rows), 1) - PADDING) // line
        self._lines = min(max(fitting, 2 if self._is_narrow or size.height() > _TALL * line else 1), _MOST_LINES)
        self.row_height = self._lines * line + PADDING
        years = {each.when[0] for each in scene.rows if each.when}
        self._dates = [self._date(each.when, len(years)) for each in scene.rows]
        widths = (self._small_metrics.horizontalAdvance(words) for date in set(self._dates) for words in date)
        self._dates_end = PADDING + max(widths, default=0)
        lanes = max((each.lane + 1 for each in scene.lines), default=0)
        most = _MOST_LANES_IF_NARROW if self._is_narrow else _MOST_LANES
        self._lane, self._radius = _LANE * min(most / max(lanes, 1), 1), line * 0.47
        self._is_crowded = lanes > _MOST_LANES
        self._dots = self._dates_end + PADDING + lanes * self._lane + _ARROW * bool(lanes) + self._radius
        self._overtaken = {each.earlier for each in scene.lines}
        self._words: dict[tuple[int, int], list[QStaticText]] = {}

    def _lane_of(self, line: Overtaking) -> float:
        return self._dots - self._radius - _ARROW - (line.lane + 1) * self._lane + 2

    def lines_at(self, row: int, x: float) -> list[Overtaking]:
        """Those that pass this row at about this place."""
        passing = (each for each in self.scene.lines if min(each[:2]) <= row <= max(each[:2]))
        return [each for each in passing if abs(self._lane_of(each) - x) <= self._lane / 2]

    def _date(self, when: When | None, years: int) -> tuple[str, ...]:
        """Its lines. The year is given if the story has several."""
        if not when:
            return (tr("No date"),) * bool(years)
        if self._is_narrow and years > 1 and when[2]:
            return date_name(*when, with_year=False), date_name(when[0], 0, 0)
        return (date_name(*when, with_year=years > 1),)

    def _words_of(self, row: int, width: int) -> list[QStaticText]:
        """The headline, if it has one, and as much of the sentence as the remaining lines hold."""
        if (row, width) not in self._words:
            each = self.scene.rows[row]
            headline = self._metrics.elidedText(each.headline, Qt.TextElideMode.ElideRight, width)
            lines = self._lines - bool(each.headline)
            room = width * (lines * _FILLED if lines > 1 else 1)
            sentence = each.words.within(room, self._metrics.horizontalAdvance) if lines else ""
            self._words[row, width] = [_set_in_type(headline, -1), _set_in_type(sentence, width if lines > 1 else -1)]
        return self._words[row, width]

    def paint(
        self, painter: QPainter, palette: QPalette, rows: range, box_of: Callable[[int], QRect], focus: int | None
    ) -> None:
        for row in rows:
            box, development = box_of(row), self.scene.rows[row]
            if development.place:
                painter.fillRect(box.adjusted(round(self._dots), 1, 0, -1), MARKS["chosen"].format().background())
            self._paint_date(painter, palette, row, box)
            self._paint_dot(painter, palette, development, box)
            self._paint_words(painter, palette, row, box, self._paint_tags(painter, palette, row, box))
        is_in_focus = {each: focus in each[:2] for each in self.scene.lines}
        for line in sorted(self.scene.lines, key=is_in_focus.__getitem__):
            if min(line[:2]) < rows.stop and max(line[:2]) >= rows.start:
                self._paint_line(painter, line, box_of, rows, is_in_focus=is_in_focus[line])

    def _first_line(self, box: QRect) -> QRectF:
        return QRectF(box.left(), box.top() + PADDING / 2, box.width(), self._line)

    def _paint_date(self, painter: QPainter, palette: QPalette, row: int, box: QRect) -> None:
        """Where it changes, and on the first row that is whole."""
        is_new = not row or self._dates[row] != self._dates[row - 1]
        if is_new and row:
            painter.fillRect(box.left(), box.top(), box.width(), 1, faded(palette.mid().color(), 130))
        if is_new or -PADDING <= box.top() < box.height() - PADDING:
            place = self._first_line(box)
            place.setRight(self._dates_end)
            painter.setFont(self._small)
            painter.setPen(palette.text().color())
            for number, words in enumerate(self._dates[row]):
                painter.drawText(place.translated(0, number * self._line), _MIDDLE | Qt.AlignmentFlag.AlignRight, words)

    def _paint_dot(self, painter: QPainter, palette: QPalette, development: Development, box: QRect) -> None:
        centre, radius = QPointF(self._dots, self._first_line(box).center().y()), self._radius
        painter.fillRect(QRectF(self._dots - 0.5, box.top(), 1, box.height()), palette.mid())
        painter.setPen(QPen(CUT if development.is_excluded else palette.placeholderText().color(), 1))
        painter.setBrush(palette.text() if development.place else palette.base())
        painter.drawEllipse(centre, radius, radius)
        if development.place:
            font = QFont(self._font)
            font.setBold(True)
            font.setPixelSize(round(radius * (1.4, 1.15, 0.85)[min(len(str(development.place)), 3) - 1]))
            painter.setFont(font)
            painter.setPen(palette.base().color())
            place = QRectF(centre.x() - 2 * radius, centre.y() - radius, 4 * radius, 2 * radius)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(development.place))
        else:
            # A plus, since a click adds it, or a cross.
            for x, y in ((1, 1), (1, -1)) if development.is_excluded else ((1, 0), (0, 1)):
                arm = QPointF(x, y) * radius * 0.45
                painter.drawLine(centre - arm, centre + arm)

    def _paint_tags(self, painter: QPainter, palette: QPalette, row: int, box: QRect) -> int:
        """Returns where the words must end."""
        articles, right, tags = self.scene.rows[row].articles, box.right() - PADDING, list[tuple[str, QColor]]()
        if articles > 1:
            words = f"×{articles:,}" if self._is_narrow else counted(articles, "{count} article", "{count} articles")
            tags.append((words, faded(palette.text().color(), 28)))
        if details := len(self.scene.rows[row].details):
            words = f"+{details}" if self._is_narrow else counted(details, "+{count} sentence", "+{count} sentences")
            tags.append((words, MARKS["chosen"].format().background().color()))
        if self.scene.rows[row].is_known and not self._is_narrow:
            tags.append((tr("Already told"), faded(palette.text().color(), 28)))
        if row in self._overtaken and not self._is_narrow:
            tags.append((tr("Overtaken"), faded(WARNING, 85)))
        painter.setFont(self._small)
        for words, colour in tags:
            width = self._small_metrics.horizontalAdvance(words) + PADDING + 2
            place = QRectF(right - width, self._first_line(box).top(), width, self._line)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawRoundedRect(place, 4, 4)
            painter.setPen(palette.text().color())
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, words)
            right -= width + 3
        return right

    def _paint_words(self, painter: QPainter, palette: QPalette, row: int, box: QRect, right: int) -> None:
        left = round(self._dots + self._radius) + PADDING
        place = QRect(left, box.top() + PADDING // 2, max(right - left, 1), self._lines * self._line)
        headline, sentence = self._words_of(row, place.width())
        quiet = palette.placeholderText().color()
        is_dim = row in self._overtaken or self.scene.rows[row].is_excluded or self.scene.rows[row].is_known
        painter.setFont(self._font)
        painter.setPen(quiet if is_dim else palette.text().color())
        if headline.text():
            painter.drawStaticText(place.topLeft(), headline)
            painter.setPen(quiet)
            place.setTop(place.top() + self._line)
        # Long words may wrap to a line more than was reckoned.
        painter.setClipRect(place)
        painter.drawStaticText(place.topLeft(), sentence)
        painter.setClipping(False)

    def _paint_line(
        self, painter: QPainter, line: Overtaking, box_of: Callable[[int], QRect], rows: range, *, is_in_focus: bool
    ) -> None:
        ends = (min(max(row, rows.start - 1), rows.stop) for row in line[:2])
        start, end = (self._first_line(box_of(row)).center().y() for row in ends)
        edge, lane, bend = self._dots - self._radius - 1, self._lane_of(line), 5 if end > start else -5
        # A row may both overtake and be overtaken, so a line leaves it a little off its middle.
        start += bend * 0.8
        path = QPainterPath(QPointF(edge + 1, start))
        path.lineTo(lane + 5, start)
        path.quadTo(lane, start, lane, start + bend)
        path.lineTo(lane, end - bend)
        path.quadTo(lane, end, lane + 5, end)
        path.lineTo(edge - _ARROW, end)
        colour = faded(WARNING, 70) if self._is_crowded and not is_in_focus else WARNING
        painter.strokePath(path, QPen(colour, 2.6 if is_in_focus else 1))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon([QPointF(edge + 1, end), QPointF(edge - _ARROW, end - 4), QPointF(edge - _ARROW, end + 4)])
