"""The notices of all that the frozen app holds, found from the files that went into it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from kaname.resources import FOLDER

_TEXTS = Path(__file__).parent / "licences"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|dicdir/BSD", re.IGNORECASE)
_NOT_A_NOTICE = re.compile(r"\.pyc?$|\.pyi$|reportlab/fonts/")
_ALLOWED = re.compile(r"MIT|BSD|Apache|PSF|Python Software|LGPL|Lesser|MPL|Mozilla")
# Their wheels carry no text of their own.
_SUPPLIED = {"PySide6_Essentials": "Qt.txt", "shiboken6": "Qt.txt", "sentencex": "sentencex.txt"}
_IN_FULL = ("LGPL-3.0", "GPL-3.0", "LGPL-2.1", "MPL-2.0")


class Component(NamedTuple):
    name: str
    licence: str
    text: str


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def _licence(distribution: metadata.Distribution) -> str:
    fields = distribution.metadata
    classified = [each.rpartition(":: ")[2] for each in fields.get_all("Classifier", []) if each.startswith("License")]
    stated = fields.get_all("License-Expression") or classified or fields.get_all("License") or [""]
    return ", ".join(stated).partition("\n")[0]


def _component(distribution: metadata.Distribution) -> Component:
    name = distribution.name
    files = [each for each in distribution.files or () if _LICENCE_FILE.search(str(each))]
    texts = [_text(Path(each.locate())) for each in files if not _NOT_A_NOTICE.search(str(each))]
    if name in _SUPPLIED:
        texts.append(_text(_TEXTS / _SUPPLIED[name]))
    if not texts:
        raise SystemExit(f"{name} has no licence text. Put one in {_TEXTS}, and name it in {Path(__file__).name}.")
    addresses = distribution.metadata.get_all("Project-URL") or distribution.metadata.get_all("Home-page") or []
    text = "\n\n".join(["\n".join(addresses), *dict.fromkeys(texts)]).strip()
    return Component(f"{name} {distribution.version}", _licence(distribution), text)


def _distributions(bundled: set[Path]) -> Iterator[Component]:
    found = {
        each.name.lower(): each
        for each in metadata.distributions()
        if any(Path(file.locate()) in bundled for file in each.files or ())
    }
    for name in sorted(found.keys() - {"kaname", "pyinstaller", "pyinstaller-hooks-contrib"}):
        component = _component(found[name])
        if not _ALLOWED.search(component.licence):
            raise SystemExit(f"{component.name} may not be bundled: its licence is {component.licence!r}.")
        yield component


def _system_libraries(bundled: set[Path]) -> Iterator[Component]:
    packages: dict[str, list[str]] = {}
    for path in sorted(bundled):
        if re.match(r"(/usr)?/lib(64)?/(?!python)", path.as_posix()):
            search = ["dpkg", "--search", f"*/{path.parent.name}/{path.name}"]
            owner = subprocess.run(search, capture_output=True, text=True).stdout if shutil.which("dpkg") else ""
            packages.setdefault(owner.partition(":")[0] or path.name, []).append(path.name)
    for package, names in sorted(packages.items()):
        if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
            yield Component(package, "system library", f"{', '.join(names)}\n\n{_text(notice)}")
        else:
            print(f"Warning: this system has no notice for {package}. Add one before handing it out.", file=sys.stderr)
            yield Component(package, "system library", ", ".join(names))


def _runtime() -> Iterator[Component]:
    places = Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt")
    text = next((_text(each) for each in places if each.is_file()), "https://docs.python.org/3/license.html")
    yield Component(f"Python {platform.python_version()}", "PSF-2.0", text)
    yield _component(metadata.distribution("pyinstaller"))._replace(
        licence="its launcher only, under an exception to the GPL that allows any use"
    )


def notices(files: Iterable[Path]) -> str:
    """Stops the build at a distribution whose licence is missing, or is not permissive, LGPL or MPL."""
    bundled = set(files)
    components = [
        Component("Kaname's data", "various", "\n\n".join(f"{each.name}\n\n{_text(each)}" for each in _data_notices())),
        *_runtime(),
        *_distributions(bundled),
        *_system_libraries(bundled),
        *(Component(name, "the text in full", _text(_TEXTS / f"{name}.txt")) for name in _IN_FULL),
    ]
    contents = "\n".join(f"{each.name}: {each.licence}" for each in components)
    sections = (f"{'=' * 79}\n{each.name}: {each.licence}\n\n{each.text}" for each in components)
    return "\n\n".join(["Kaname holds this work of others.", contents, *sections]) + "\n"


def _data_notices() -> list[Path]:
    return sorted((FOLDER / "notices").iterdir())
