"""Paints the event graph's scene on a sheet."""

import numpy as np
from matplotlib.patches import FancyArrowPatch, FancyBboxPatch

from kaname.core.exporters.blocks import COLOURS, INK, RULE
from kaname.core.exporters.sheet import Sheet, ems, fitted, placed
from kaname.core.graphs.scene import Box, Node, Outline, Scene

# In points.
_SIZE, _GAP, _PADDING = 9, 3, 2.5
_LONGEST_TERM = 10


def _outline(sheet: Sheet, outline: Outline, box: Box) -> None:
    (left, top), (right, bottom) = placed(np.reshape(outline.box, (2, 2)), box)
    colour, width, height = outline.colour, right - left - 2 * _GAP, bottom - top - 2 * _GAP
    shape = "round,pad=0,rounding_size=6"
    sheet.axes.add_artist(
        FancyBboxPatch((left + _GAP, top + _GAP), width, height, shape, fc=(*colour, 0.08), ec=colour, zorder=0)
    )
    red, green, blue = (0.65 * part for part in colour)
    sheet.write(left + 9, top + 13, fitted(outline.label, width / 11 - 1), 10.5, (red, green, blue))


def _term(sheet: Sheet, node: Node, x: float, y: float) -> tuple[float, float]:
    """Returns half the width and half the height of its box."""
    label, ink = fitted(node.label, _LONGEST_TERM), INK if node.colour or node.is_chosen else "#7d8693"
    tag = {
        "boxstyle": f"round,pad={_PADDING / _SIZE}",
        "facecolor": "#ffe27a" if node.is_chosen else "white",
        "edgecolor": node.colour or RULE,
        "linewidth": 0.7,
    }
    sheet.write(x, y, label, _SIZE, ink, ha="center", bbox=tag, zorder=3)
    return sum(map(ems, label)) * _SIZE / 2 + _PADDING, _SIZE / 2 + _PADDING


def draw_events(sheet: Sheet, scene: Scene, box: Box) -> None:
    if not scene.nodes:
        x, y = placed(np.zeros(2), box)
        sheet.write(x, y, sheet.job.say("There are no event terms."), 12, COLOURS["quiet"], ha="center")
        return
    for outline in scene.outlines:
        _outline(sheet, outline, box)
    points = placed(scene.positions, box)
    halves = np.array([_term(sheet, node, x, y) for node, (x, y) in zip(scene.nodes, points, strict=True)])
    for link, ends in zip(scene.links, scene.arrows(points, halves), strict=True):
        arrow = FancyArrowPatch(
            *map(tuple, ends),
            arrowstyle="-|>",
            mutation_scale=7,
            shrinkA=0,
            shrinkB=0,
            color="#737d8b" if link.strength else "#c9cfd8",
            linewidth=0.6,
        )
        sheet.axes.add_artist(arrow)
