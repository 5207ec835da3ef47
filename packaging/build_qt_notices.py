"""Gather the notices of the code by others in Qt's libraries, which the PySide6 wheels do not carry.

uv run packaging/build_qt_notices.py FOLDER_OF_QTBASE_SOURCE
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from third_party.component import TEXTS, text_of

# The Wayland client's protocols are listed under the compositor.
_MODULES = ("qtcore", "qtdbus", "qtgui", "qtwidgets", "qtwaylandcompositor")
_OTHER_SYSTEMS = ("android", "gradle", "wasm")


def _several(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else value or []


def _parts(source: Path) -> Iterator[tuple[str, str]]:
    """Each one's name with its holders, and its licence."""
    for path in sorted((source / "src").rglob("qt_attribution.json")):
        found = json.loads(text_of(path), strict=False)
        for part in found if isinstance(found, list) else [found]:
            if part["QDocModule"] not in _MODULES or path.parent.name in _OTHER_SYSTEMS:
                continue
            holders = _several(part.get("Copyright")) or [text_of(path.parent / part["CopyrightFile"])]
            files = [path.parent / name for name in _several(part.get("LicenseFiles") or part.get("LicenseFile"))]
            files = files or [source / "LICENSES" / f"{name}.txt" for name in re.split(" AND | OR ", part["LicenseId"])]
            yield "\n".join([f"{part['Name']}: {part['LicenseId']}", *holders]), "\n\n".join(map(text_of, files))


def main(source: Path) -> None:
    by_licence: dict[str, list[str]] = {}
    for heading, licence in _parts(source):
        by_licence.setdefault(licence, []).append(heading)
    if not by_licence:
        raise SystemExit(f"{source} is not the source of qtbase.")
    sections = ("\n\n".join(["-" * 40, *headings, licence]) for licence, headings in by_licence.items())
    (TEXTS / "Qt-parts.txt").write_text("\n\n".join(sections) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
