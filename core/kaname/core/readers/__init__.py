"""From files and folders to documents."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kaname.core.base.files import file_bytes, printable_name, unreadable
from kaname.core.base.limits import MOST_ARTICLES, check_size
from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Progress, unwatched
from kaname.core.model.document import Document
from kaname.core.readers.formats import READERS, documents_in, format_of
from kaname.core.readers.source import Checkpoint, Source

__all__ = ["READERS", "Reading", "read", "read_all"]

_OPENING_BYTES = 8192
_STEPS_PER_FILE = 1000
_PAGE_ASSETS = re.compile(r"(.+)[_.]files")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")


class Reading(NamedTuple):
    documents: tuple[Document, ...]
    errors: tuple[KanameError, ...]


class _Stopped(BaseException):
    """Carries what the progress function raised past the handlers that report a file as damaged."""


def _checkpoint(progress: Progress, number: int, files: int, done: int, total: int) -> None:
    try:
        progress("reading", _STEPS_PER_FILE * number + _STEPS_PER_FILE * done // total, _STEPS_PER_FILE * files)
    except Exception as error:
        raise _Stopped(error) from None


def _read_file(path: Path, checkpoint: Checkpoint) -> list[Document]:
    data = file_bytes(path)
    return documents_in(Source(data, path.absolute(), checkpoint), format_of(data[:_OPENING_BYTES], path))


def _as_people_sort(path: Path) -> list[str]:
    """2.txt before 10.txt."""
    return [re.sub("[0-9]+", lambda digits: digits[0].zfill(20), part.casefold()) for part in path.parts]


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _SYSTEM_FILES


def is_page_assets(folder: str, files: list[str]) -> bool:
    """A browser saves a page's scripts, pictures and advertisements in a folder beside it."""
    found = _PAGE_ASSETS.fullmatch(folder)
    return found is not None and (f"{found[1]}.html" in files or f"{found[1]}.htm" in files)


def _files_in(folder: Path, errors: list[KanameError]) -> Iterator[Path]:
    def report(error: OSError) -> None:
        errors.append(unreadable(Path(error.filename), error))

    visited = set()
    for parent, folders, files in os.walk(folder, onerror=report, followlinks=True):
        # A link back up the tree must not be followed twice.
        if (real := os.path.realpath(parent)) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not is_clutter(name) and not is_page_assets(name, files))
        yield from (Path(parent, name) for name in files if not is_clutter(name))


def read_all(paths: Iterable[str | os.PathLike[str]], progress: Progress = unwatched) -> Reading:
    """Read files, and folders with their subfolders. One that cannot be read does not stop the others."""
    files: list[Path] = []
    errors: list[KanameError] = []
    for path in map(Path, paths):
        found = sorted(_files_in(path, errors), key=_as_people_sort) if os.path.isdir(path) else [path]  # noqa: PTH112
        if not found:
            errors.append(KanameError("empty_folder", name=printable_name(path)))
        files += found
    if sum(path.suffix.lower() in READERS for path in files) > MOST_ARTICLES:
        raise KanameError("too_many_articles", limit=MOST_ARTICLES)
    documents: list[Document] = []
    firsts: dict[str, Document] = {}
    characters = 0
    for number, path in enumerate(files):
        progress("reading", number, len(files))
        try:
            articles = _read_file(path, partial(_checkpoint, progress, number, len(files)))
        except _Stopped as stopped:
            raise stopped.args[0] from None
        except KanameError as error:
            errors.append(error)
            continue
        for article in articles:
            # Copies in two formats differ in their white space. With one text and id, they count once.
            first = firsts.setdefault("".join(article.text.split()), article)
            is_first = first is article
            documents.append(
                article if is_first else article.amended(text=first.text, id=first.id, blocks=first.blocks)
            )
        characters += sum(len(article.text) for article in articles)
        check_size(len(documents), characters)
    return Reading(tuple(documents), tuple(errors))


def read(path: str | os.PathLike[str]) -> list[Document]:
    """The articles in a file or a folder. Raises for the first file that cannot be read."""
    documents, errors = read_all([path])
    if errors:
        raise errors[0]
    return list(documents)
