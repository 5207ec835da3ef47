"""The event graph, drawn: terms as words, links as arrows, and an outline round each cluster."""

import numpy as np
from matplotlib.patches import FancyArrowPatch, FancyBboxPatch

from kaname.core.exporters.blocks import COLOURS, INK, RULE
from kaname.core.exporters.graphs import choosing_terms
from kaname.core.exporters.sheet import Sheet, colour_of, ems, fitted
from kaname.core.graphs.event_network import Box, lay_out_events
from kaname.core.graphs.network import Points
from kaname.core.methods.events.extraction import EventRanking

# In points.
_SIZE, _GAP, _PADDING = 9, 3, 2.5
_LONGEST_TERM = 10


def _to_edge(direction: Points, half_size: Points) -> Points:
    """From the middle of a word to where a line leaves its box."""
    return direction / float((np.abs(direction) / half_size).max())


def draw_events(sheet: Sheet, ranking: EventRanking, box: Box) -> None:
    network, chosen = lay_out_events(ranking), choosing_terms(sheet.job.summary)
    corner, size = np.array(box[:2]), np.array(box[2:]) - box[:2]
    if not network.terms:
        x, y = corner + size / 2
        sheet.write(x, y, sheet.job.say("There are no event terms."), 12, COLOURS["quiet"], ha="center")
    for outline in network.outlines:
        (left, top), (right, bottom) = corner + (np.reshape(outline.box, (2, 2)) + 1) / 2 * size
        colour, width, height = colour_of(outline.cluster), right - left - 2 * _GAP, bottom - top - 2 * _GAP
        shape = "round,pad=0,rounding_size=6"
        sheet.axes.add_artist(
            FancyBboxPatch((left + _GAP, top + _GAP), width, height, shape, fc=(*colour, 0.08), ec=colour, zorder=0)
        )
        red, green, blue = (0.65 * part for part in colour)
        sheet.write(left + 9, top + 13, fitted(outline.name, width / 11 - 1), 10.5, (red, green, blue))
    points, halves = corner + (network.positions + 1) / 2 * size, []
    for term, cluster, (x, y) in zip(network.terms, network.clusters, points, strict=True):
        name = ranking.terms.names[term]
        label, is_loose = fitted(name, _LONGEST_TERM), cluster is None and name not in chosen
        tag = {
            "boxstyle": f"round,pad={_PADDING / _SIZE}",
            "facecolor": "#ffe27a" if name in chosen else "white",
            "edgecolor": RULE if cluster is None else colour_of(cluster),
            "linewidth": 0.7,
        }
        sheet.write(x, y, label, _SIZE, "#7d8693" if is_loose else INK, ha="center", bbox=tag, zorder=3)
        halves.append(np.array([sum(map(ems, label)), 1]) * _SIZE / 2 + _PADDING + 1)
    for one, other in network.links:
        direction = points[other] - points[one]
        ends = points[one] + _to_edge(direction, halves[one]), points[other] - _to_edge(direction, halves[other])
        is_inside = network.clusters[one] == network.clusters[other] is not None
        arrow = FancyArrowPatch(
            *map(tuple, ends),
            arrowstyle="-|>",
            mutation_scale=7,
            shrinkA=0,
            shrinkB=0,
            color="#737d8b" if is_inside else "#c9cfd8",
            linewidth=0.6,
            zorder=1 + is_inside,
        )
        sheet.axes.add_artist(arrow)
