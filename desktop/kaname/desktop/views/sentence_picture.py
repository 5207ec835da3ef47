"""Paints the sentence network's scene on the canvas."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from kaname.core.graphs.labels import Label, place_labels
from kaname.core.graphs.scene import LARGEST_RADIUS, Box, Points, Scene, ink_on
from kaname.core.methods.ranking import Ranking
from kaname.desktop.toolkit.appearance import CUT, MARKS, SELECTION, faded, shortened, tooltip
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.canvas import Canvas

# Smoothing a thousand faint lines would take most of a frame.
_MOST_SMOOTH_LINKS = 300
# A caption's width: as a share of the picture's, and at most in lines' heights.
_CAPTION_SHARE, _WIDEST_CAPTION, _PADDING = 0.48, 24, 3


class SentencePicture:
    margin = LARGEST_RADIUS + 4

    def __init__(self, ranking: Ranking, scene: Scene, sentence: int | None) -> None:
        self._ranking, self.scene, self.selected = ranking, scene, scene.node_of(sentence)
        self._colours = [QColor.fromRgbF(*node.colour) if node.colour else QColor() for node in scene.nodes]
        self._laid_out_for: object = None
        self._captions: list[tuple[Label, str]] = []

    @staticmethod
    def _caption_font(canvas: Canvas) -> QFont:
        font = canvas.font()
        font.setPointSizeF(font.pointSizeF() * 0.92)
        return font

    def captions(self, canvas: Canvas) -> list[tuple[Label, str]]:
        """Measured from the scene's middle, so that they keep their places as it is panned."""
        font = self._caption_font(canvas)
        if self._laid_out_for != (key := (canvas.size(), canvas.zoom, font)):
            metrics, half = QFontMetricsF(font), np.array(canvas.size().toTuple()) / 2 * max(canvas.zoom, 1) - 2
            room = min(_CAPTION_SHARE * canvas.width(), _WIDEST_CAPTION * metrics.height())
            words = self.scene.captions_within(room, metrics.horizontalAdvance)
            sizes = {
                node: (metrics.horizontalAdvance(text) + 2 * _PADDING, metrics.height() + 2)
                for node, text in words.items()
            }
            points = canvas.placed(self.scene.positions) - canvas.placed(np.zeros(2))
            labels = place_labels(points, self.radii(canvas), sizes, Box(*-half, *half))
            self._laid_out_for, self._captions = key, [(label, words[label.node]) for label in labels]
        return self._captions

    def labelled_at(self, point: QPointF, canvas: Canvas) -> int | None:
        x, y = np.array(point.toTuple()) - canvas.placed(np.zeros(2))
        labels = (label for label, _ in self.captions(canvas))
        return next(
            (node for node, box, _ in labels if box.left <= x <= box.right and box.top <= y <= box.bottom), None
        )

    def radii(self, canvas: Canvas) -> Points:
        return self.scene.radii(canvas.width(), canvas.height(), canvas.zoom)

    def covers(self, node: int, point: QPointF, canvas: Canvas) -> bool:
        return bool(QLineF(point, canvas.point_of(node)).length() <= self.radii(canvas)[node] + 4)

    def explain(self, node: int) -> str:
        story, sentence = self._ranking.story, self.scene.nodes[node].subject
        source = tr("From: {title}").format(title=story.documents[story.article(sentence)].title)
        return tooltip(
            shortened(story.text(sentence), 300),
            source,
            f"{tr(self._ranking.SCORE)}: {self._ranking.scores[sentence]:.3g}",
        )

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        places, radii = canvas.placed(self.scene.positions), self.radii(canvas)
        points, sizes = [QPointF(x, y) for x, y in places.tolist()], radii.tolist()
        self._paint_links(painter, canvas, points)
        in_view = (places > -radii[:, None]) & (places < radii[:, None] + (canvas.width(), canvas.height()))
        painter.setPen(Qt.PenStyle.NoPen)
        for node in np.flatnonzero(in_view.all(axis=1)).tolist():
            painter.setBrush(self._colours[node])
            painter.drawEllipse(points[node], sizes[node], sizes[node])
        self._paint_captions(painter, canvas, points)
        self._paint_marks(painter, canvas, points, sizes)

    def _paint_captions(self, painter: QPainter, canvas: Canvas, points: list[QPointF]) -> None:
        middle, ink = QPointF(*canvas.placed(np.zeros(2))), canvas.palette().text().color()
        painter.setFont(self._caption_font(canvas))
        painter.setPen(QPen(ink, 1.2))
        for label, _ in self.captions(canvas):
            painter.drawLine(points[label.node], middle + QPointF(*label.foot))
        for (node, (left, top, right, bottom), _), words in self.captions(canvas):
            box = QRectF(left, top, right - left, bottom - top).translated(middle)
            painter.setPen(QPen(SELECTION, 2) if node in (self.selected, canvas.hovered) else QPen(faded(ink, 130), 1))
            for brush in (canvas.palette().base(), MARKS["chosen"].format().background()):
                painter.setBrush(brush)
                painter.drawRoundedRect(box, 3, 3)
            painter.setPen(ink)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)

    def _paint_links(self, painter: QPainter, canvas: Canvas, points: list[QPointF]) -> None:
        """All alike, since one batch of one-pixel lines is what Qt draws fast."""
        links, focus = self.scene.links, self.selected if canvas.hovered is None else canvas.hovered
        are_few = len(links) <= _MOST_SMOOTH_LINKS
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, are_few)
        painter.setPen(QPen(faded(canvas.palette().text().color(), 60 if are_few else 28), 1))
        painter.drawLines([QLineF(points[one], points[other]) for one, other, _ in links])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(SELECTION, 1.6))
        painter.drawLines([QLineF(points[one], points[other]) for one, other, _ in links if focus in (one, other)])

    def _paint_marks(self, painter: QPainter, canvas: Canvas, points: list[QPointF], radii: list[float]) -> None:
        font = canvas.font()
        font.setBold(True)
        font.setPixelSize(10)
        painter.setFont(font)
        for node, colour, point, radius in zip(self.scene.nodes, self._colours, points, radii, strict=True):
            if node.is_chosen:
                painter.setPen(QPen(SELECTION, 3) if node.is_pinned else QPen(canvas.palette().text().color(), 2))
                painter.setBrush(colour)
                painter.drawEllipse(point, radius, radius)
            if node.label and node.colour:
                painter.setPen(QColor.fromRgbF(*ink_on(node.colour)))
                painter.drawText(
                    QRectF(point.x() - 12, point.y() - 12, 24, 24), Qt.AlignmentFlag.AlignCenter, node.label
                )
            if node.is_excluded:
                painter.setPen(QPen(CUT, 2))
                for corner in (QPointF(1, 1), QPointF(1, -1)):
                    painter.drawLine(point - corner * (radius + 1), point + corner * (radius + 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for marked, width in ((canvas.hovered, 1.5), (self.selected, 3)):
            if marked is not None:
                painter.setPen(QPen(SELECTION, width))
                painter.drawEllipse(points[marked], radii[marked] + 4, radii[marked] + 4)
