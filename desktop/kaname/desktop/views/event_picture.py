"""The event term graph, as the canvas draws it."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from kaname.core.review.summary import Summary
from kaname.desktop.toolkit.appearance import SELECTION, article_colour, faded, tooltip
from kaname.desktop.toolkit.wording import counted
from kaname.desktop.views.canvas import Canvas

if TYPE_CHECKING:
    from kaname.core.graphs.event_network import EventNetwork
    from kaname.core.methods.events.extraction import EventRanking

_HEAD_LENGTH, _HEAD_ANGLE = 7, 24


def _edge_of(box: QRectF, toward: QPointF) -> QPointF:
    """Where the line from the box's middle to the point leaves the box."""
    offset = toward - box.center()
    reach = max(abs(offset.x()) / (box.width() / 2 + 1), abs(offset.y()) / (box.height() / 2 + 1), 1)
    return box.center() + offset / reach


def _arrow(start: QRectF, end: QRectF) -> list[QLineF]:
    shaft = QLineF(_edge_of(end, start.center()), _edge_of(start, end.center()))
    barbs = (
        QLineF.fromPolar(_HEAD_LENGTH, shaft.angle() + turn).translated(shaft.p1())
        for turn in (-_HEAD_ANGLE, _HEAD_ANGLE)
    )
    return [shaft, *barbs]


class EventPicture:
    margin = 3

    def __init__(
        self, ranking: "EventRanking", network: "EventNetwork", summary: Summary | None, term: int | None
    ) -> None:
        self.network, self.positions = network, network.positions
        self.selected = network.terms.index(term) if term in network.terms else None
        self.names = [ranking.terms.names[each] for each in network.terms]
        self._ranking = ranking
        self._choosers = {summary.terms.get(number) for number in summary.by_number} if summary else set()

    def _font(self, canvas: Canvas) -> QFont:
        font, room = canvas.font(), (canvas.width() * canvas.height() / len(self.names)) ** 0.5
        font.setPointSizeF(min(max(room * canvas.zoom / 6.5, 6), font.pointSizeF() * 1.3))
        return font

    def _boxes(self, canvas: Canvas) -> list[QRectF]:
        metrics, boxes = QFontMetricsF(self._font(canvas)), []
        for name, (x, y) in zip(self.names, canvas.placed(self.positions).tolist(), strict=True):
            width, height = metrics.horizontalAdvance(name) + 8, metrics.height() + 1
            boxes.append(QRectF(x - width / 2, y - height / 2, width, height))
        return boxes

    def covers(self, node: int, point: QPointF, canvas: Canvas) -> bool:
        return self._boxes(canvas)[node].adjusted(-2, -2, 2, 2).contains(point)

    def explain(self, node: int) -> str:
        term = self.network.terms[node]
        sentences = counted(len(self._ranking.terms.sentences[term]), "{count} sentence", "{count} sentences")
        return tooltip(
            self.names[node], sentences, counted(self._ranking.graph.degree[term], "{count} link", "{count} links")
        )

    def _paint_outlines(self, painter: QPainter, canvas: Canvas) -> None:
        font = self._font(canvas)
        font.setBold(True)
        painter.setFont(font)
        for cluster, name, box in self.network.outlines:
            (left, top), (right, bottom) = canvas.placed(np.reshape(box, (2, 2))).tolist()
            outline = QRectF(QPointF(left, top), QPointF(right, bottom)).adjusted(2, 2, -2, -2)
            painter.setPen(QPen(article_colour(cluster), 1.4))
            painter.setBrush(faded(article_colour(cluster), 26))
            painter.drawRoundedRect(outline, 8, 8)
            painter.setPen(canvas.palette().text().color())
            painter.drawText(outline.adjusted(6, 1, 0, 0), f"{cluster + 1}  {name}")

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_outlines(painter, canvas)
        boxes, palette, clusters = self._boxes(canvas), canvas.palette(), self.network.clusters
        focus = self.selected if canvas.hovered is None else canvas.hovered
        for one, other in self.network.links:
            is_inside = clusters[one] is not None and clusters[one] == clusters[other]
            painter.setPen(
                QPen(SELECTION, 1.6)
                if focus in (one, other)
                else QPen(faded(palette.text().color(), 150 if is_inside else 35), 1)
            )
            painter.drawLines(_arrow(boxes[one], boxes[other]))
        painter.setFont(self._font(canvas))
        for node, (name, box, cluster) in enumerate(zip(self.names, boxes, clusters, strict=True)):
            rim = QPen(palette.mid().color() if cluster is None else article_colour(cluster), 1)
            if node in (self.selected, canvas.hovered) or name in self._choosers:
                rim = QPen(SELECTION if node in (self.selected, canvas.hovered) else palette.text().color(), 2)
            painter.setPen(rim)
            painter.setBrush(palette.base())
            painter.drawRoundedRect(box, 5, 5)
            painter.setPen(faded(palette.text().color(), 120 if cluster is None else 255))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)
