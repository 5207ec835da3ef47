"""The application's icon, and line icons in the palette's own ink."""

import json
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from kaname.resources import FOLDER


def _icon(svg: bytes, sizes: tuple[int, ...]) -> QIcon:
    icon, renderer = QIcon(), QSvgRenderer(svg)
    for size in sizes:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        icon.addPixmap(pixmap)
    return icon


def application_icon() -> QIcon:
    return _icon((FOLDER / "icons" / "kaname.svg").read_bytes(), (32, 96, 256))


@cache
def _outlines() -> dict[str, str]:
    outlines: dict[str, str] = json.loads((FOLDER / "icons" / "actions.json").read_bytes())
    return outlines


def action_icon(name: str, ink: QColor) -> QIcon:
    """Empty for an action that has none."""
    if name not in _outlines():
        return QIcon()
    style = f'fill="none" stroke="{ink.name()}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"'
    return _icon(f'<svg viewBox="0 0 24 24"><path d="{_outlines()[name]}" {style}/></svg>'.encode(), (18, 36, 54))
