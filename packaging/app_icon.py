"""Kaname's icon as Windows and macOS want it."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from kaname.resources import FOLDER

_SIDE = 1024


def write_icon(path: Path) -> Path:
    """An .ico or an .icns, with every size that the format has."""
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(FOLDER / "icons" / "kaname.svg")).render(painter)
    Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(image.constBits())).save(path)
    return path
