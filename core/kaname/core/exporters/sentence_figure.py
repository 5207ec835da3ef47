"""Paints the sentence network's scene on a sheet, with a key to its numbers and colours under it."""

import numpy as np
from matplotlib.collections import LineCollection

from kaname.core.exporters.blocks import COLOURS, INK
from kaname.core.exporters.sheet import Sheet, fitted, placed
from kaname.core.graphs.scene import LARGEST_RADIUS, Box, Scene, colour_of, ink_on
from kaname.core.review.summary import Summary

# In points.
_ROW, _KEY_SIZE, _LABEL_SIZE = 15, 9.5, 10
_MOST_ROWS = 10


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
    used = (each.document for each in summary.sourced)
    articles = list(dict.fromkeys([*used, *summary.story.counted]))
    titles = [summary.documents[article].title for article in articles[:_MOST_ROWS]]
    shown = _column(sheet, box.left + half + _ROW, box.bottom, half - _ROW, titles, len(articles))
    heights = box.bottom + _ROW * np.arange(1, shown + 1)
    sheet.axes.scatter([box.left + half + 5] * shown, heights, 50, list(map(colour_of, articles[:shown])), lw=0)


def draw_sentences(sheet: Sheet, scene: Scene, box: Box) -> None:
    axes, inset = sheet.axes, LARGEST_RADIUS + 1
    inside = Box(box.left + inset, box.top + inset, box.right - inset, box.bottom - inset)
    points = placed(scene.positions, inside)
    if scene.links:
        lines = [points[[link.start, link.end]] for link in scene.links]
        widths = [0.3 + 1.2 * link.strength for link in scene.links]
        axes.add_collection(LineCollection(lines, colors="#c2c9d3", linewidths=widths, zorder=1), autolim=False)
    # matplotlib sizes a dot by the square of its diameter.
    areas = (2 * scene.radii(inside.right - inside.left, inside.bottom - inside.top)) ** 2
    colours = np.array([node.colour for node in scene.nodes])
    axes.scatter(points[:, 0], points[:, 1], s=areas, c=colours, edgecolors="white", linewidths=0.5, zorder=2)
    for node, (x, y), area, colour in zip(scene.nodes, points, areas, colours, strict=True):
        if node.is_chosen:
            axes.scatter(x, y, area, [colour], edgecolors=INK, linewidths=1.5, zorder=3)
        if node.label and node.colour:
            sheet.write(x, y, node.label, _LABEL_SIZE, ink_on(node.colour), ha="center", zorder=4)
    _key(sheet, box)
