"""Paints the sentence network's scene on a sheet, with a key to its numbers and colours under it."""

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.patches import Rectangle
from matplotlib.textpath import text_to_path

from kaname.core.exporters.blocks import COLOURS, INK
from kaname.core.exporters.sheet import Sheet, ems, fitted, placed
from kaname.core.graphs.labels import place_labels
from kaname.core.graphs.scene import LARGEST_RADIUS, Box, Points, Scene, colour_of, ink_on
from kaname.core.review.summary import Summary

# In points.
_ROW, _KEY_SIZE, _LABEL_SIZE = 15, 9.5, 10
_MOST_ROWS = 10
_CAPTION_SIZE, _CAPTION_WIDTH, _CAPTION_HEIGHT, _PADDING = 8.5, 230, 14, 3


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


def _width(text: str) -> float:
    return _CAPTION_SIZE * sum(map(ems, text))


def _captions(sheet: Sheet, scene: Scene, points: Points, radii: Points, box: Box) -> None:
    words = scene.captions_within(_CAPTION_WIDTH, _width)
    sizes = {node: (_width(text) + 2 * _PADDING, _CAPTION_HEIGHT) for node, text in words.items()}
    for node, (left, top, right, bottom), foot in place_labels(points, radii, sizes, box):
        leader = LineCollection([[points[node], foot]], colors=INK, linewidths=0.7, zorder=2.5)
        sheet.axes.add_collection(leader, autolim=False)
        frame = Rectangle((left, top), right - left, bottom - top, fc="#fff6d6", ec=INK, lw=0.5, zorder=5)
        sheet.axes.add_artist(frame)
        text = sheet.write((left + right) / 2, (top + bottom) / 2, words[node], _CAPTION_SIZE, ha="center", zorder=6)
        # `ems` is only a guess, and a row of wide letters must still keep to its frame.
        drawn = text_to_path.get_text_width_height_descent(text.get_text(), text.get_fontproperties(), False)[0]
        room = right - left - _PADDING
        text.set_fontsize(_CAPTION_SIZE * room / max(drawn, room))


def draw_sentences(sheet: Sheet, scene: Scene, box: Box) -> None:
    axes, inset = sheet.axes, LARGEST_RADIUS + 1
    inside = Box(box.left + inset, box.top + inset, box.right - inset, box.bottom - inset)
    points = placed(scene.positions, inside)
    if scene.links:
        lines = [points[[link.start, link.end]] for link in scene.links]
        widths = [0.3 + 1.2 * link.strength for link in scene.links]
        axes.add_collection(LineCollection(lines, colors="#c2c9d3", linewidths=widths, zorder=1), autolim=False)
    radii = scene.radii(inside.right - inside.left, inside.bottom - inside.top)
    # matplotlib sizes a dot by the square of its diameter.
    areas = (2 * radii) ** 2
    colours = np.array([node.colour for node in scene.nodes])
    axes.scatter(points[:, 0], points[:, 1], s=areas, c=colours, edgecolors="white", linewidths=0.5, zorder=2)
    for node, (x, y), area, colour in zip(scene.nodes, points, areas, colours, strict=True):
        if node.is_chosen:
            axes.scatter(x, y, area, [colour], edgecolors=INK, linewidths=1.5, zorder=3)
        if node.label and node.colour:
            sheet.write(x, y, node.label, _LABEL_SIZE, ink_on(node.colour), ha="center", zorder=4)
    _captions(sheet, scene, points, radii, box)
    _key(sheet, box)
