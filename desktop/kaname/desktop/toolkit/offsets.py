"""Kaname counts code points, and Qt counts UTF-16 units: they part after 𠮷 or an emoji."""

import re
from bisect import bisect_left

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class OffsetMap:
    def __init__(self, text: str) -> None:
        self._offsets = [found.start() for found in _TWO_UNITS.finditer(text)]
        self._positions = [offset + number for number, offset in enumerate(self._offsets)]

    def to_qt(self, offset: int) -> int:
        return offset + bisect_left(self._offsets, offset)

    def from_qt(self, position: int) -> int:
        return position - bisect_left(self._positions, position)
