"""A matplotlib figure to draw on. It is measured in points from its top left, and uses neither pyplot nor settings."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.text import Text

from kaname.core.exporters.blocks import INK
from kaname.core.exporters.characters import WIDE, legible, stand_in
from kaname.core.exporters.fonts import JAPANESE, WESTERN, draws
from kaname.core.exporters.job import Job
from kaname.core.graphs.scene import Box, Colour, Points

WIDTH, MARGIN = 640, 16
_POINTS_AN_INCH, _DOTS_AN_INCH = 72, 180


def placed(positions: Points, box: Box) -> Points:
    """From a scene's positions to points in this box."""
    corner, far = np.reshape(box, (2, 2))
    points: Points = corner + (positions + 1) / 2 * (far - corner)
    return points


def ems(character: str) -> float:
    """About how wide it is."""
    if not draws(JAPANESE, character):
        return 0.6 * len(stand_in(character))
    return 1 if WIDE.match(character) else 0.7 if character.isupper() else 0.56


def fitted(text: str, room: float) -> str:
    """On one line of about so many ems."""
    text = " ".join(text.split())
    for place, character in enumerate(text):
        if (room := room - ems(character)) < 0:
            kept = text[: max(place - 1, 1)]
            return kept + ("..." if kept.isascii() else "…")
    return text


class Sheet:
    def __init__(self, job: Job, height: float) -> None:
        self.job = job
        size = WIDTH / _POINTS_AN_INCH, height / _POINTS_AN_INCH
        self.figure = Figure(size, _DOTS_AN_INCH, facecolor="white")
        self.figure.set_layout_engine("none")
        self.axes = self.figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(height, 0))
        self.axes.set_axis_off()

    def write(self, x: float, y: float, text: str, size: float, colour: str | Colour = INK, **style: Any) -> Text:
        """One label has one font."""
        text = legible(text)
        is_western = not WIDE.search(text) and not text.isascii()
        font = WESTERN if is_western and all(draws(WESTERN, each) for each in text) else JAPANESE
        lacking = {each for each in text if not draws(font, each)}
        self.job.lacking |= lacking
        shown = "".join(stand_in(each) if each in lacking else each for each in text)
        letters = FontProperties(fname=font, size=size)
        return self.axes.text(
            x, y, shown, fontproperties=letters, color=colour, va="center", parse_math=False, usetex=False, **style
        )
