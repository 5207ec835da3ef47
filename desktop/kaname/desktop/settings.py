"""What the window remembers. Anything that is damaged, or from another version, gives way to its default."""

import json
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths

from kaname.core.files import file_bytes, write_file
from kaname.core.house_style import HouseStyle
from kaname.core.messages import KanameError
from kaname.core.options import Options

_VERSION = 1
_MOST_RECENT = 8
THEMES = ("system", "light", "dark")
INTERFACE_LANGUAGES = ("system", "en", "ja")
TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)
# These belong to one story.
_FORGOTTEN = ("query", "verb_relations", "preset")


def data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation), "Kaname")


@dataclass
class Settings:
    theme: str = "system"
    language: str = "system"
    text_size: int = 100
    recent: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    # Qt's own record of the window's and each splitter's size, in Base64.
    layout: dict[str, str] = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def load(cls) -> "Settings":
        settings = cls()
        try:
            stored = dict(json.loads(file_bytes(data_folder() / "settings.json")))
        except (KanameError, ValueError, TypeError, RecursionError):
            return settings
        allowed = {"theme": THEMES, "language": INTERFACE_LANGUAGES, "text_size": TEXT_SIZES}
        for name in (each.name for each in fields(cls)):
            value = stored.get(name)
            if type(value) is type(getattr(settings, name)) and value in allowed.get(name, [value]):
                items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
                if name == "options" or all(isinstance(item, str) for item in items):
                    setattr(settings, name, value)
        return settings

    def save(self) -> None:
        """Nobody's work depends on it, so a full disk is no reason to stop them."""
        try:
            data_folder().mkdir(parents=True, exist_ok=True)
            write_file(data_folder() / "settings.json", json.dumps({"version": _VERSION, **asdict(self)}).encode())
        except (KanameError, OSError):
            return

    def remembered_options(self) -> Options:
        try:
            style = HouseStyle.of(self.options.get("style", {}))
            return Options.of(
                {name: each for name, each in self.options.items() if name not in _FORGOTTEN} | {"style": style}
            )
        except (KanameError, AttributeError, TypeError):
            return Options()

    def remember_options(self, options: Options) -> None:
        self.options = {name: value for name, value in options.as_record().items() if name not in _FORGOTTEN}

    def add_recent(self, path: Path) -> None:
        self.recent = list(dict.fromkeys([str(path.absolute()), *self.recent]))[:_MOST_RECENT]
