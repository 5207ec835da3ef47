"""A picture of nodes and links that can be zoomed, panned and pointed at."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from kaname.core.network import Points
from kaname.desktop.appearance import SELECTION

_MARGIN = 20
_ZOOM_RANGE = 0.5, 20.0
_ZOOM_PER_NOTCH = 1.25
_SMALLEST_LABELLED = 8
_PANS = {Qt.Key.Key_Left: (1, 0), Qt.Key.Key_Right: (-1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}
_ZOOMS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class Node(NamedTuple):
    # From 0 to 1.
    weight: float
    colour: QColor
    # A node with a number is ringed, and drawn on top.
    number: int | None = None


class Picture(NamedTuple):
    nodes: Sequence[Node] = ()
    positions: Points = np.zeros((0, 2))
    links: Sequence[tuple[int, int, float]] = ()
    selected: int | None = None


class Canvas(QWidget):
    # The node, or None for the background.
    picked = Signal(object)

    def __init__(self, explain: Callable[[int], str]) -> None:
        """`explain` gives a node's tooltip."""
        super().__init__()
        self.setMouseTracking(True)
        self.setAccessibleName("Graph")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._explain = explain
        self.picture = Picture()
        self.zoom = 1.0
        self.hovered: int | None = None
        self._pan = np.zeros(2)
        self._pressed_at: QPointF | None = None
        self._is_dragging = False

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 140)

    def show_picture(self, picture: Picture) -> None:
        self.picture, self.hovered = picture, None
        self.update()

    def fit(self) -> None:
        self.zoom, self._pan = 1.0, np.zeros(2)
        self.update()

    def reveal(self, node: int) -> None:
        if not self.rect().contains(self.point_of(node).toPoint()):
            self._pan += self._middle() - self._points()[node]
            self.update()

    def point_of(self, node: int) -> QPointF:
        return QPointF(*self._points()[node])

    def radius_of(self, node: int) -> float:
        """A node's area grows with its weight. Zooming opens gaps faster than it enlarges nodes."""
        room = (self.width() * self.height() / len(self.picture.nodes)) ** 0.5
        largest = min(0.38 * room, 20) * self.zoom**0.6
        each = self.picture.nodes[node]
        radius = max(largest * each.weight**0.5, 0.25 * largest, 2)
        return float(radius if each.number is None else max(radius, _SMALLEST_LABELLED))

    def _middle(self) -> Points:
        return np.array([self.width() / 2, self.height() / 2])

    def _points(self) -> Points:
        middle = self._middle()
        return middle + self._pan + self.picture.positions * (middle - _MARGIN) * self.zoom

    def _node_at(self, point: QPointF) -> int | None:
        if not self.picture.nodes:
            return None
        gaps = np.hypot(*(self._points() - (point.x(), point.y())).T)
        node = int(gaps.argmin())
        return node if gaps[node] <= self.radius_of(node) + 4 else None

    def _zoom_by(self, notches: float, about: Points) -> None:
        zoom = float(np.clip(self.zoom * _ZOOM_PER_NOTCH**notches, *_ZOOM_RANGE))
        anchor = about - self._middle()
        self._pan = anchor - (anchor - self._pan) * zoom / self.zoom
        self.zoom = zoom
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            painter.setPen(self.palette().mid().color())
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            points = [QPointF(x, y) for x, y in self._points().tolist()]
            self._paint_links(painter, points)
            self._paint_nodes(painter, points)

    def _paint_links(self, painter: QPainter, points: list[QPointF]) -> None:
        ink = self.palette().text().color()
        ink.setAlpha(34 if len(self.picture.links) > 200 else 70)
        focus = self.picture.selected if self.hovered is None else self.hovered
        touching = [link for link in self.picture.links if focus in link[:2]]
        for pen, links in ((QPen(ink, 1), self.picture.links), (QPen(SELECTION, 1.6), touching)):
            painter.setPen(pen)
            painter.drawLines([QLineF(points[one], points[other]) for one, other, _ in links])

    def _paint_nodes(self, painter: QPainter, points: list[QPointF]) -> None:
        nodes, palette = self.picture.nodes, self.palette()
        font = self.font()
        font.setBold(True)
        font.setPixelSize(10)
        painter.setFont(font)
        outline, ring = QPen(palette.base().color(), 1), QPen(palette.text().color(), 2.2)
        for number in sorted(range(len(nodes)), key=lambda each: nodes[each].number is not None):
            node, point, radius = nodes[number], points[number], self.radius_of(number)
            painter.setPen(outline if node.number is None else ring)
            painter.setBrush(node.colour)
            painter.drawEllipse(point, radius, radius)
            if node.number is not None and node.number < 100:
                is_light = node.colour.greenF() * 0.6 + node.colour.redF() * 0.3 + node.colour.blueF() * 0.1 > 0.55
                painter.setPen(Qt.GlobalColor.black if is_light else Qt.GlobalColor.white)
                box = QRectF(point.x() - 12, point.y() - 12, 24, 24)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(node.number))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for marked, width in ((self.hovered, 1.5), (self.picture.selected, 3)):
            if marked is not None:
                painter.setPen(QPen(SELECTION, width))
                painter.drawEllipse(points[marked], self.radius_of(marked) + 4, self.radius_of(marked) + 4)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom_by(event.angleDelta().y() / 120, np.array([event.position().x(), event.position().y()]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _PANS:
            self._pan += 40 * np.array(_PANS[key])
            self.update()
        elif key in _ZOOMS:
            self._zoom_by(_ZOOMS[key], self._middle())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at, self._is_dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            moved = event.position() - self._pressed_at
            if self._is_dragging or moved.manhattanLength() >= QApplication.startDragDistance():
                self._pan += moved.x(), moved.y()
                self._pressed_at, self._is_dragging = event.position(), True
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
                self.update()
        elif (node := self._node_at(event.position())) != self.hovered:
            self.hovered = node
            QToolTip.showText(event.globalPosition().toPoint(), "" if node is None else self._explain(node), self)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None and not self._is_dragging:
            self.picked.emit(self._node_at(event.position()))
        self._pressed_at = None
        self.unsetCursor()

    def leaveEvent(self, event: object) -> None:
        self.hovered = None
        self.update()
