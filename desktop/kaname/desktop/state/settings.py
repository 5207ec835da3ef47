"""What the window remembers. Anything that is damaged, or from another version, gives way to its default."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths

from kaname.core.base.files import file_bytes, write_file
from kaname.core.base.messages import KanameError
from kaname.core.model.house_style import HouseStyle
from kaname.core.model.options import Options
from kaname.core.project.project_file import SUFFIX
from kaname.desktop.state.own_options import with_partners

_VERSION = 1
_MOST_RECENT = 8
THEMES = ("system", "light", "dark")
INTERFACE_LANGUAGES = ("system", "en", "ja")
TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)
# These belong to one story.
_FORGOTTEN = ("query", "verb_relations", "preset")


def data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation), "Kaname")


def _newest(paths: list[str]) -> list[str]:
    """So many of each kind, so that articles do not push the projects out."""
    projects = [path for path in dict.fromkeys(paths) if path.lower().endswith(SUFFIX)]
    articles = [path for path in dict.fromkeys(paths) if path not in projects]
    return sorted(projects[:_MOST_RECENT] + articles[:_MOST_RECENT], key=paths.index)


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

    def __post_init__(self) -> None:
        # As they were when last loaded or saved, to tell what this window has changed since.
        self._before: Settings | None = None
        self._opened: list[str] = []

    @classmethod
    def load(cls) -> "Settings":
        settings = cls._stored()
        settings._before = cls(**asdict(settings))
        return settings

    @classmethod
    def _stored(cls) -> "Settings":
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

    def _merged(self, before: "Settings") -> "Settings":
        """What is stored now, which another window may have written, with only this window's changes made to it."""
        merged = self._stored()
        for name in ("theme", "language", "text_size"):
            if getattr(self, name) != getattr(before, name):
                setattr(merged, name, getattr(self, name))
        toggled = set(self.hidden) ^ set(before.hidden)
        merged.hidden = sorted((set(merged.hidden) - toggled) | (set(self.hidden) & toggled))
        merged.recent = _newest([*self._opened, *merged.recent])
        merged.layout |= {name: state for name, state in self.layout.items() if state != before.layout.get(name)}
        now, then = (each.remembered_options().as_record() for each in (self, before))
        merged.options |= {name: now[name] for name in with_partners(name for name in now if now[name] != then[name])}
        return merged

    def save(self) -> None:
        """Nobody's work depends on it, so a full disk is no reason to stop them."""
        if self == self._before and not self._opened:
            return
        record = {"version": _VERSION, **asdict(self._merged(self._before) if self._before else self)}
        try:
            data_folder().mkdir(parents=True, exist_ok=True)
            write_file(data_folder() / "settings.json", json.dumps(record).encode())
        except (KanameError, OSError):
            return
        self._before, self._opened = Settings(**asdict(self)), []

    def remembered_options(self) -> Options:
        """One that is damaged does not cost the editor the others."""
        options = Options()
        for name, value in self.options.items():
            if name not in _FORGOTTEN:
                with suppress(KanameError, AttributeError, TypeError):
                    options = Options.of(options.values() | {name: HouseStyle.of(value) if name == "style" else value})
        return replace(options, length=None, unit=None) if options.unit == "lines" else options

    def remember_options(self, options: Options) -> None:
        self.options = {name: value for name, value in options.as_record().items() if name not in _FORGOTTEN}

    def add_recent(self, path: Path) -> None:
        name = str(path.absolute())
        self.recent, self._opened = _newest([name, *self.recent]), _newest([name, *self._opened])
