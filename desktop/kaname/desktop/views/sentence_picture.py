"""The sentence network, as the canvas draws it."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from kaname.core.graphs.network import Network, Points
from kaname.core.methods.ranking import Ranking
from kaname.core.review.summary import Summary
from kaname.desktop.toolkit.appearance import CUT, SELECTION, article_colour, faded, shortened, tooltip
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.canvas import Canvas

_SMALLEST_NUMBERED, _LARGEST = 8, 18


class SentencePicture:
    margin = _LARGEST + 4

    def __init__(
        self, ranking: Ranking, network: Network, summary: Summary | None, selected: int | None, hidden: float
    ) -> None:
        """`hidden` is the share of the links, the weakest, that is not drawn."""
        self.sentences, self.positions = network.sentences, network.positions
        self.selected = None if selected is None else self.sentences.index(selected)
        self.links = sorted(network.links, key=lambda link: link[2])[round(hidden * len(network.links)) :]
        self._ranking = ranking
        places = {number: place for place, number in enumerate(summary.by_number, 1)} if summary else {}
        # For each node in the summary, its place there.
        self.numbers = {node: places[each] for node, each in enumerate(self.sentences) if each in places}
        self.weights = ranking.scores[list(self.sentences)] / (ranking.scores.max() or 1)
        self.colours = [article_colour(ranking.story.article(sentence)) for sentence in self.sentences]
        pinned, excluded = (summary.choices.pinned, summary.choices.excluded) if summary else ((), ())
        self._pinned = {node for node, sentence in enumerate(self.sentences) if sentence in pinned}
        self._excluded = [node for node, sentence in enumerate(self.sentences) if sentence in excluded]

    def radii(self, canvas: Canvas) -> Points:
        """A node's area grows with its weight. Zooming opens gaps faster than it enlarges nodes."""
        room = (canvas.width() * canvas.height() / len(self.sentences)) ** 0.5
        largest = min(0.38 * room, _LARGEST) * canvas.zoom**0.6
        radii: Points = np.maximum(largest * np.sqrt(self.weights), max(0.25 * largest, 2))
        radii[list(self.numbers)] = np.maximum(radii[list(self.numbers)], _SMALLEST_NUMBERED)
        return radii

    def covers(self, node: int, point: QPointF, canvas: Canvas) -> bool:
        return bool(QLineF(point, canvas.point_of(node)).length() <= self.radii(canvas)[node] + 4)

    def explain(self, node: int) -> str:
        story, sentence = self._ranking.story, self.sentences[node]
        source = tr("From: {title}").format(title=story.documents[story.article(sentence)].title)
        return tooltip(
            shortened(story.text(sentence), 300),
            source,
            f"{tr(self._ranking.SCORE)}: {self._ranking.scores[sentence]:.3g}",
        )

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        places, radii, palette = canvas.placed(self.positions), self.radii(canvas), canvas.palette()
        points = [QPointF(x, y) for x, y in places.tolist()]
        focus = self.selected if canvas.hovered is None else canvas.hovered
        # Smoothing a thousand faint lines would take most of a frame.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(self.links) <= 300)
        painter.setPen(QPen(faded(palette.text().color(), 28 if len(self.links) > 300 else 60), 1))
        painter.drawLines([QLineF(points[one], points[other]) for one, other, _ in self.links])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(SELECTION, 1.6))
        painter.drawLines([QLineF(points[one], points[other]) for one, other, _ in self.links if focus in (one, other)])
        in_view = ((places > -radii[:, None]) & (places < radii[:, None] + (canvas.width(), canvas.height()))).all(
            axis=1
        )
        sizes = radii.tolist()
        painter.setPen(Qt.PenStyle.NoPen)
        for node in np.flatnonzero(in_view).tolist():
            painter.setBrush(self.colours[node])
            painter.drawEllipse(points[node], sizes[node], sizes[node])
        self._paint_marks(painter, canvas, points, sizes)

    def _paint_marks(self, painter: QPainter, canvas: Canvas, points: list[QPointF], radii: list[float]) -> None:
        font = canvas.font()
        font.setBold(True)
        font.setPixelSize(10)
        painter.setFont(font)
        for node, number in self.numbers.items():
            colour, point = self.colours[node], points[node]
            painter.setPen(QPen(SELECTION, 3) if node in self._pinned else QPen(canvas.palette().text().color(), 2))
            painter.setBrush(colour)
            painter.drawEllipse(point, radii[node], radii[node])
            if number < 100:
                is_light = colour.greenF() * 0.6 + colour.redF() * 0.3 + colour.blueF() * 0.1 > 0.55
                painter.setPen(Qt.GlobalColor.black if is_light else Qt.GlobalColor.white)
                painter.drawText(
                    QRectF(point.x() - 12, point.y() - 12, 24, 24), Qt.AlignmentFlag.AlignCenter, str(number)
                )
        painter.setPen(QPen(CUT, 2))
        for node in self._excluded:
            for corner in (QPointF(1, 1), QPointF(1, -1)):
                painter.drawLine(points[node] - corner * (radii[node] + 1), points[node] + corner * (radii[node] + 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for marked, width in ((canvas.hovered, 1.5), (self.selected, 3)):
            if marked is not None:
                painter.setPen(QPen(SELECTION, width))
                painter.drawEllipse(points[marked], radii[marked] + 4, radii[marked] + 4)
