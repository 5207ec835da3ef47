"""What a command and a menu are made of."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QKeySequence


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    # It works wherever the focus is, as every menu key does on macOS. A panel keeps its own keys out of the menus.
    shortcut: QKeySequence.StandardKey | str = ""
    is_enabled: Callable[[], object] = lambda: True
    is_checked: Callable[[], bool] | None = None
    # For the toolbar, if the text is too long.
    short: str = ""


class Menu(NamedTuple):
    name: str
    text: str
    # None is a separator.
    entries: "list[Command | Menu | None]"
    is_choice: bool = False
