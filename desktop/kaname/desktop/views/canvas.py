"""A surface that can be zoomed, panned and pointed at. What is drawn on it is a `Picture`."""

from typing import Protocol

import numpy as np
from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from kaname.core.graphs.scene import Points, Scene
from kaname.desktop.toolkit.wording import tr

_ZOOM_RANGE = 0.5, 20.0
_ZOOM_PER_NOTCH = 1.25
_PANS = {Qt.Key.Key_Left: (1, 0), Qt.Key.Key_Right: (-1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}
_ZOOMS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class Picture(Protocol):
    scene: Scene
    selected: int | None
    margin: int

    def paint(self, painter: QPainter, canvas: "Canvas") -> None: ...

    def covers(self, node: int, point: QPointF, canvas: "Canvas") -> bool: ...

    def labelled_at(self, point: QPointF, canvas: "Canvas") -> int | None: ...

    def explain(self, node: int) -> str: ...


class Canvas(QWidget):
    """The arrow keys go to the nearest node that way; with Shift they pan. + and − zoom."""

    # The node, or None for the background.
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Graph"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.picture: Picture | None = None
        self.zoom = 1.0
        self.hovered: int | None = None
        self._pan = np.zeros(2)
        self._pressed_at: QPointF | None = None
        self._is_dragging = False

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 110)

    def show_picture(self, picture: Picture | None) -> None:
        self.picture, self.hovered = picture if picture and len(picture.scene.positions) else None, None
        self.update()

    def fit(self) -> None:
        self.zoom, self._pan = 1.0, np.zeros(2)
        self.update()

    def _middle(self) -> Points:
        return np.array([self.width() / 2, self.height() / 2])

    def placed(self, positions: Points) -> Points:
        middle = self._middle()
        return middle + self._pan + positions * (middle - (self.picture.margin if self.picture else 0)) * self.zoom

    def point_of(self, node: int) -> QPointF:
        assert self.picture
        return QPointF(*self.placed(self.picture.scene.positions[node]))

    def reveal(self, node: int) -> None:
        if self.picture and not self.rect().contains(self.point_of(node).toPoint()):
            self._pan += self._middle() - self.placed(self.picture.scene.positions[node])
            self.update()

    def _node_at(self, point: QPointF) -> int | None:
        if not self.picture:
            return None
        if (labelled := self.picture.labelled_at(point, self)) is not None:
            return labelled
        offsets = self.placed(self.picture.scene.positions) - (point.x(), point.y())
        nearest = np.argsort(np.hypot(*offsets.T))[:4].tolist()
        return next((node for node in nearest if self.picture.covers(node, point, self)), None)

    def _zoom_by(self, notches: float, about: Points) -> None:
        zoom = float(np.clip(self.zoom * _ZOOM_PER_NOTCH**notches, *_ZOOM_RANGE))
        anchor = about - self._middle()
        self._pan = anchor - (anchor - self._pan) * zoom / self.zoom
        self.zoom = zoom
        self.update()

    def _step(self, picture: Picture, direction: Points) -> None:
        points = self.placed(picture.scene.positions)
        offsets = points - (self._middle() if picture.selected is None else points[picture.selected])
        along = offsets @ direction
        costs = np.where((along > 0) | (picture.selected is None), 3 * np.hypot(*offsets.T) - 2 * along, np.inf)
        if np.isfinite(costs.min()):
            self.picked.emit(int(costs.argmin()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            if self.picture:
                self.picture.paint(painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)
            painter.setPen((self.palette().highlight() if self.hasFocus() else self.palette().mid()).color())
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom_by(event.angleDelta().y() / 120, np.array([event.position().x(), event.position().y()]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _PANS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._pan += 40 * np.array(_PANS[Qt.Key(key)])
            self.update()
        elif key in _PANS and self.picture:
            self._step(self.picture, -np.array(_PANS[Qt.Key(key)], float))
        elif key in _ZOOMS:
            self._zoom_by(_ZOOMS[Qt.Key(key)], self._middle())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at, self._is_dragging = event.position(), False
        elif event.button() == Qt.MouseButton.RightButton:
            # So that the menu that follows is about this node.
            self.picked.emit(self._node_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            moved = event.position() - self._pressed_at
            if self._is_dragging or moved.manhattanLength() >= QApplication.startDragDistance():
                self._pan += moved.x(), moved.y()
                self._pressed_at, self._is_dragging = event.position(), True
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
                self.update()
        elif self.picture and (node := self._node_at(event.position())) != self.hovered:
            self.hovered = node
            QToolTip.showText(
                event.globalPosition().toPoint(), "" if node is None else self.picture.explain(node), self
            )
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None and not self._is_dragging:
            self.picked.emit(self._node_at(event.position()))
        self._pressed_at = None
        self.unsetCursor()

    def leaveEvent(self, event: object) -> None:
        self.hovered = None
        self.update()
