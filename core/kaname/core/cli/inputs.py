"""What the FILE arguments stand for: files, folders, standard input and projects."""

import glob
import sys
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from kaname.core.base.files import unreadable
from kaname.core.base.limits import MOST_BYTES, MOST_MEGABYTES
from kaname.core.base.messages import KanameError
from kaname.core.model.document import Document
from kaname.core.project.project import Project
from kaname.core.project.project_file import SUFFIX, open_project
from kaname.core.project.regrouping import continued_by
from kaname.core.readers import Reading, is_clutter, read_all
from kaname.core.readers.formats import documents_in, format_of
from kaname.core.readers.source import Source

STANDARD_INPUT = "-"
_OPENING_BYTES = 8192
_SHELL_EXPANDS = sys.platform != "win32"


def expanded(files: Sequence[str]) -> list[str]:
    """Windows leaves *.docx to the program. A pattern that matches nothing stays, to be named as missing."""
    names = []
    for file in files:
        is_a_pattern = not _SHELL_EXPANDS and ("*" in file or "?" in file)
        # A bracket may be part of a name there.
        matches = glob.glob(file.replace("[", "[[]")) if is_a_pattern else []  # noqa: PTH207
        names += sorted(each for each in matches if not is_clutter(Path(each).name)) or [file]
    return names


def is_project(file: str) -> bool:
    return Path(file).suffix.lower() == SUFFIX and not Path(file).is_dir()


def _piped() -> list[Document]:
    """As bytes, so that the format and the encoding are found as a file's are."""
    name = Path("standard input")
    try:
        data = getattr(sys.stdin, "buffer", sys.stdin).read(MOST_BYTES + 1) if sys.stdin else b""
    except OSError as error:
        raise unreadable(name, error) from error
    data = data.encode() if isinstance(data, str) else data
    if len(data) > MOST_BYTES:
        raise KanameError("file_too_large", name=name.name, limit=MOST_MEGABYTES)
    found = documents_in(Source(data, name, lambda done, total: None), format_of(data[:_OPENING_BYTES], name))
    return [document.amended(source=None) for document in found]


def read_files(files: Sequence[str]) -> Reading:
    """In the order given. One that cannot be read does not stop the others."""
    documents, errors = list[Document](), list[KanameError]()
    # Standard input can be read only once.
    first_dash = files.index(STANDARD_INPUT) if STANDARD_INPUT in files else None
    files = [file for number, file in enumerate(files) if file != STANDARD_INPUT or number == first_dash]
    for special, group in groupby(files, lambda file: file if file == STANDARD_INPUT or is_project(file) else None):
        if special is None:
            reading = read_all(group)
            documents += reading.documents
            errors += reading.errors
            continue
        try:
            documents += _piped() if special == STANDARD_INPUT else open_project(special).articles
        except KanameError as error:
            errors.append(error)
    return Reading(tuple(documents), tuple(errors))


def only_project(files: Sequence[str]) -> str | None:
    projects = list(filter(is_project, files))
    if len(projects) > 1:
        raise KanameError("several_projects")
    return projects[0] if projects else None


def _sent(project: Project, story: Sequence[Document]) -> list[Document]:
    stories = project.stories
    if story and len(stories) > 1:
        stories = continued_by(story, stories)
    return [each for one in stories if not one.is_dropped for each in one.documents if each.id not in one.off]


def read_background(files: Sequence[str], story: Sequence[Document] = ()) -> tuple[Document, ...]:
    """Of a project, the articles that were sent; if the new ones are one `story`, only those that it continues.

    An error stops the work, or old news would be told as new.
    """
    documents, errors = read_files([file for file in files if not is_project(file)])
    if errors:
        raise errors[0]
    return (*(each for file in filter(is_project, files) for each in _sent(open_project(file), story)), *documents)
