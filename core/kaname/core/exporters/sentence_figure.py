"""The sentence network, drawn, with a key to its numbers and colours under it."""

import numpy as np
from matplotlib.collections import LineCollection

from kaname.core.exporters.blocks import COLOURS, INK
from kaname.core.exporters.graphs import positions, sentence_network
from kaname.core.exporters.sheet import Sheet, colour_of, fitted
from kaname.core.graphs.event_network import Box
from kaname.core.review.summary import Summary

# In points.
_INSET, _ROW, _KEY_SIZE, _RING = 12, 15, 9.5, 17
_MOST_ROWS = 10
# More numbers than this would hide the network.
_MOST_NUMBERED = 60


def key_height(summary: Summary) -> float:
    return _ROW * (min(max(len(summary.sentences), len(summary.story.counted)), _MOST_ROWS) + 1)


def _column(sheet: Sheet, left: float, top: float, width: float, rows: list[str], total: int) -> int:
    """Returns how many of the rows it had room for."""
    shown = total if total <= _MOST_ROWS else _MOST_ROWS - 1
    for number, row in enumerate(rows[:shown], 1):
        sheet.write(left, top + number * _ROW, fitted(row, width / _KEY_SIZE), _KEY_SIZE)
    if shown < total:
        sheet.write(left, top + _MOST_ROWS * _ROW, sheet.job.more(total - shown), _KEY_SIZE, COLOURS["quiet"])
    return shown


def _key(sheet: Sheet, box: Box) -> None:
    summary, half = sheet.job.summary, (box.right - box.left) / 2
    sentences = [f"{number}. {each.text}" for number, each in enumerate(summary.sentences[:_MOST_ROWS], 1)]
    _column(sheet, box.left, box.bottom, half - _ROW, sentences, len(summary.sentences))
    # The articles that the summary draws on come first.
    articles = list(dict.fromkeys([*(each.document for each in summary.sentences), *summary.story.counted]))
    titles = [summary.documents[article].title for article in articles[:_MOST_ROWS]]
    shown = _column(sheet, box.left + half + _ROW, box.bottom, half - _ROW, titles, len(articles))
    heights = box.bottom + _ROW * np.arange(1, shown + 1)
    sheet.axes.scatter([box.left + half + 5] * shown, heights, 50, list(map(colour_of, articles[:shown])), lw=0)


def draw_sentences(sheet: Sheet, box: Box) -> None:
    summary, axes = sheet.job.summary, sheet.axes
    network, chosen = sentence_network(summary), positions(summary)
    corner, far = np.array(box[:2]) + _INSET, np.array(box[2:]) - _INSET
    points = corner + (network.positions + 1) / 2 * (far - corner)
    strongest = max((weight for *_, weight in network.links), default=1)
    if network.links:
        lines = [points[[one, other]] for one, other, _ in network.links]
        widths = [0.3 + 1.2 * weight / strongest for *_, weight in network.links]
        axes.add_collection(LineCollection(lines, colors="#c2c9d3", linewidths=widths, zorder=1), autolim=False)
    scores = summary.ranking.scores[list(network.sentences)].clip(0)
    largest = float(np.clip(190 / np.sqrt(len(points)), 4, 15))
    areas = (largest * (0.4 + 0.6 * np.sqrt(scores / (scores.max() or 1)))) ** 2
    colours = np.array([colour_of(summary.story.article(number)) for number in network.sentences])
    axes.scatter(points[:, 0], points[:, 1], s=areas, c=colours, edgecolors="white", linewidths=0.5, zorder=2)
    nodes = [node for node, number in enumerate(network.sentences) if number in chosen]
    if len(nodes) > _MOST_NUMBERED:
        xs, ys = points[nodes].T
        axes.scatter(xs, ys, s=areas[nodes], c=colours[nodes], edgecolors=INK, linewidths=0.8, zorder=3)
    else:
        for node in nodes:
            x, y = points[node]
            axes.scatter(x, y, areas[node] + 30, [colours[node]], edgecolors=INK, linewidths=1.5, zorder=3)
            tag = {"boxstyle": "round,pad=0.22", "facecolor": "#ffe27a", "edgecolor": INK, "linewidth": 0.6}
            number = str(chosen[network.sentences[node]])
            sheet.write(x + _RING * 0.6, y - _RING * 0.6, number, 10, ha="center", bbox=tag, zorder=4)
    _key(sheet, box)
