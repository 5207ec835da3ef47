"""From files and folders to documents."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from kaname.core.document import Document, printable_name
from kaname.core.limits import MOST_MEGABYTES, check_size
from kaname.core.messages import KanameError
from kaname.core.progress import Progress, unwatched
from kaname.core.readers.text import read_text

READERS: dict[str, Callable[[bytes, Path], list[Document]]] = {
    ".txt": read_text,
    ".text": read_text,
    "": read_text,
}
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")


class Reading(NamedTuple):
    documents: tuple[Document, ...]
    errors: tuple[KanameError, ...]


def _unreadable(path: Path, error: OSError | ValueError) -> KanameError:
    if isinstance(error, FileNotFoundError | ValueError):
        return KanameError("missing_file", name=printable_name(path))
    return KanameError("unreadable_file", name=printable_name(path), cause=error.strerror)


def _read_file(path: Path) -> list[Document]:
    name = printable_name(path)
    try:
        if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
            raise KanameError("file_too_large", name=name, limit=MOST_MEGABYTES)
        if path.suffix.lower() not in READERS:
            raise KanameError("unsupported_format", name=name, suffix=printable_name(Path(path.suffix)))
        # A pipe or a device would be waited on for ever.
        if not path.is_file():
            raise KanameError("not_text", name=name)
        data = path.read_bytes()
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from error
    return READERS[path.suffix.lower()](data, path.absolute())


def _as_people_sort(path: Path) -> list[str]:
    """2.txt before 10.txt."""
    return [re.sub("[0-9]+", lambda digits: digits[0].zfill(20), part.casefold()) for part in path.parts]


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _SYSTEM_FILES


def _files_in(folder: Path, errors: list[KanameError]) -> Iterator[Path]:
    def report(error: OSError) -> None:
        errors.append(_unreadable(Path(error.filename), error))

    visited = set()
    for parent, folders, files in os.walk(folder, onerror=report, followlinks=True):
        # A link back up the tree must not be followed twice.
        if (real := os.path.realpath(parent)) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        yield from (Path(parent, name) for name in files if not _is_clutter(name))


def read_all(paths: Iterable[str | os.PathLike[str]], progress: Progress = unwatched) -> Reading:
    """Read files, and folders with their subfolders. One that cannot be read does not stop the others."""
    files: list[Path] = []
    errors: list[KanameError] = []
    for path in map(Path, paths):
        found = sorted(_files_in(path, errors), key=_as_people_sort) if os.path.isdir(path) else [path]  # noqa: PTH112
        if not found:
            errors.append(KanameError("empty_folder", name=printable_name(path)))
        files += found
    documents: list[Document] = []
    characters = 0
    for number, path in enumerate(files):
        progress("reading", number, len(files))
        try:
            articles = _read_file(path)
        except KanameError as error:
            errors.append(error)
            continue
        documents += articles
        characters += sum(len(article.text) for article in articles)
        check_size(len(documents), characters)
    return Reading(tuple(documents), tuple(errors))


def read(path: str | os.PathLike[str]) -> list[Document]:
    """The articles in a file or a folder. Raises for the first file that cannot be read."""
    documents, errors = read_all([path])
    if errors:
        raise errors[0]
    return list(documents)
