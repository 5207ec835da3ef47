"""Paints the event graph's scene on the canvas."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from kaname.core.graphs.scene import Points, Scene
from kaname.desktop.toolkit.appearance import SELECTION, faded, tooltip
from kaname.desktop.toolkit.wording import counted
from kaname.desktop.views.canvas import Canvas

# The window starts without networkx.
if TYPE_CHECKING:
    from kaname.core.methods.events.extraction import EventRanking

_HEAD_LENGTH, _HEAD_ANGLE = 7, 24


def _arrow(tail: list[float], tip: list[float]) -> list[QLineF]:
    shaft = QLineF(*tip, *tail)
    barbs = (
        QLineF.fromPolar(_HEAD_LENGTH, shaft.angle() + turn).translated(shaft.p1())
        for turn in (-_HEAD_ANGLE, _HEAD_ANGLE)
    )
    return [shaft, *barbs]


class EventPicture:
    margin = 3

    def __init__(self, ranking: "EventRanking", scene: Scene, term: int | None) -> None:
        self._ranking, self.scene, self.selected = ranking, scene, scene.node_of(term)

    def _font(self, canvas: Canvas) -> QFont:
        font, room = canvas.font(), self.scene.room(canvas.width(), canvas.height())
        font.setPointSizeF(min(max(room * canvas.zoom / 6.5, 6), font.pointSizeF() * 1.3))
        return font

    def _half_sizes(self, canvas: Canvas) -> Points:
        metrics = QFontMetricsF(self._font(canvas))
        height = (metrics.height() + 1) / 2
        return np.array([(metrics.horizontalAdvance(node.label) / 2 + 4, height) for node in self.scene.nodes])

    def covers(self, node: int, point: QPointF, canvas: Canvas) -> bool:
        offset = point - canvas.point_of(node)
        return bool((np.abs([offset.x(), offset.y()]) <= self._half_sizes(canvas)[node] + 2).all())

    def labelled_at(self, point: QPointF, canvas: Canvas) -> int | None:
        """A term is its own label."""
        return None

    def explain(self, node: int) -> str:
        name, term = self.scene.nodes[node].label, self.scene.nodes[node].subject
        sentences = counted(len(self._ranking.terms.sentences[term]), "{count} sentence", "{count} sentences")
        return tooltip(name, sentences, counted(self._ranking.graph.degree[term], "{count} link", "{count} links"))

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        points, halves = canvas.placed(self.scene.positions), self._half_sizes(canvas)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_outlines(painter, canvas)
        self._paint_links(painter, canvas, self.scene.arrows(points, halves))
        self._paint_terms(painter, canvas, [QRectF(*box) for box in np.hstack([points - halves, 2 * halves]).tolist()])

    def _paint_outlines(self, painter: QPainter, canvas: Canvas) -> None:
        font = self._font(canvas)
        font.setBold(True)
        painter.setFont(font)
        for label, colour, box in self.scene.outlines:
            (left, top), (right, bottom) = canvas.placed(np.reshape(box, (2, 2))).tolist()
            outline = QRectF(QPointF(left, top), QPointF(right, bottom)).adjusted(2, 2, -2, -2)
            painter.setPen(QPen(QColor.fromRgbF(*colour), 1.4))
            painter.setBrush(QColor.fromRgbF(*colour, 0.1))
            painter.drawRoundedRect(outline, 8, 8)
            painter.setPen(canvas.palette().text().color())
            painter.drawText(outline.adjusted(6, 1, 0, 0), label)

    def _paint_links(self, painter: QPainter, canvas: Canvas, arrows: Points) -> None:
        ink, focus = canvas.palette().text().color(), self.selected if canvas.hovered is None else canvas.hovered
        for (one, other, strength), (tail, tip) in zip(self.scene.links, arrows.tolist(), strict=True):
            painter.setPen(
                QPen(SELECTION, 1.6) if focus in (one, other) else QPen(faded(ink, round(35 + 115 * strength)), 1)
            )
            painter.drawLines(_arrow(tail, tip))

    def _paint_terms(self, painter: QPainter, canvas: Canvas, boxes: list[QRectF]) -> None:
        palette = canvas.palette()
        painter.setFont(self._font(canvas))
        painter.setBrush(palette.base())
        for place, (node, box) in enumerate(zip(self.scene.nodes, boxes, strict=True)):
            if place in (self.selected, canvas.hovered):
                painter.setPen(QPen(SELECTION, 2))
            elif node.is_chosen:
                painter.setPen(QPen(palette.text().color(), 2))
            else:
                painter.setPen(QPen(QColor.fromRgbF(*node.colour) if node.colour else palette.mid().color(), 1))
            painter.drawRoundedRect(box, 5, 5)
            painter.setPen(faded(palette.text().color(), 255 if node.colour or node.is_chosen else 120))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, node.label)
