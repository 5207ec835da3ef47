"""What a picture of a graph shows, whoever paints it: Qt in the window, or matplotlib in a file."""

import colorsys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.graphs.gist import Gist
from kaname.core.model.summary_sentence import SummarySentence

Points = NDArray[np.float64]
# Red, green and blue, from 0 to 1.
Colour = tuple[float, float, float]

# Lengths are in the painter's unit: pixels, or points.
LARGEST_RADIUS = 18
_SMALLEST_RADIUS, _SMALLEST_LABELLED_RADIUS = 2, 8
_GOLDEN_ANGLE = 137.508


def colour_of(number: int) -> Colour:
    """For an article or a cluster. Neighbours are far apart in hue, and three shades part those that come round."""
    hue = round(205 + number * _GOLDEN_ANGLE) % 360
    return colorsys.hls_to_rgb(hue / 360, (125, 160, 100)[number % 3] / 255, 165 / 255)


def ink_on(colour: Colour) -> Colour:
    """Black or white, whichever can be read."""
    red, green, blue = colour
    return (0, 0, 0) if 0.3 * red + 0.6 * green + 0.1 * blue > 0.55 else (1, 1, 1)


class Summarized(Protocol):
    """As much of a summary as a scene shows."""

    @property
    def by_number(self) -> Mapping[int, SummarySentence]: ...

    @property
    def terms(self) -> Mapping[int, str]: ...

    @property
    def choices(self) -> EditorChoices: ...


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Node(NamedTuple):
    # The number of the sentence, or of the event term.
    subject: int
    label: str
    # None for a term in no cluster.
    colour: Colour | None
    # A dot's radius, as a share of the largest.
    size: float = 1
    # A sentence of the summary, or a term that chose one.
    is_chosen: bool = False
    is_pinned: bool = False
    is_excluded: bool = False


class Link(NamedTuple):
    # Places in the scene's `nodes`.
    start: int
    end: int
    # From 0 to 1.
    strength: float


class Outline(NamedTuple):
    label: str
    colour: Colour
    box: Box


@dataclass(frozen=True, eq=False)
class Scene:
    nodes: tuple[Node, ...]
    # A row for each node. These and the outlines lie within −1 and 1 both ways.
    positions: Points
    # The weakest first, which is the order to paint them in.
    links: tuple[Link, ...]
    outlines: tuple[Outline, ...] = ()
    # What to write beside some of the dots: a place in `nodes` and its words, the first to be served first.
    captions: tuple[tuple[int, Gist], ...] = ()

    def node_of(self, subject: int | None) -> int | None:
        return next((place for place, node in enumerate(self.nodes) if node.subject == subject), None)

    def captions_within(self, room: float, measure: Callable[[str], float]) -> dict[int, str]:
        """Each opens with its dot's number, since a line alone is easily followed to the wrong one."""
        numbers = {node: f"{self.nodes[node].label}  " for node, _ in self.captions}
        return {
            node: numbers[node] + gist.within(room - measure(numbers[node]), measure) for node, gist in self.captions
        }

    def without_weakest(self, share: float) -> "Scene":
        return replace(self, links=self.links[round(share * len(self.links)) :])

    def room(self, width: float, height: float) -> float:
        """The side of the square that each node has to itself."""
        return float(np.sqrt(width * height / len(self.nodes)))

    def radii(self, width: float, height: float, zoom: float = 1) -> Points:
        """For nodes that are painted as dots. Zooming opens gaps faster than it enlarges them."""
        sizes, least = self._sizes
        radii: Points = np.maximum(sizes * min(0.38 * self.room(width, height), LARGEST_RADIUS) * zoom**0.6, least)
        return radii

    @cached_property
    def _sizes(self) -> Points:
        return np.array(
            [(node.size, _SMALLEST_LABELLED_RADIUS if node.label else _SMALLEST_RADIUS) for node in self.nodes]
        ).T

    def arrows(self, points: Points, half_sizes: Points) -> Points:
        """For nodes that are painted as words in boxes: each link's tail and tip, on the edges of its two boxes."""
        ends = np.array([link[:2] for link in self.links], int).reshape(-1, 2)
        offsets = points[ends[:, ::-1]] - points[ends]
        reach = (np.abs(offsets) / (half_sizes[ends] + 1)).max(axis=2, keepdims=True)
        arrows: Points = points[ends] + offsets / np.maximum(reach, 1)
        return arrows
