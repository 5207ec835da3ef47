"""The .kaname file. docs/projects.md describes it."""

import json
import os
from pathlib import Path

from kaname.core.base.files import file_bytes, printable_name, refuse_to_replace, write_file
from kaname.core.base.limits import check_size
from kaname.core.base.messages import KanameError
from kaname.core.project.migrations import VERSION, migrated
from kaname.core.project.project import Project
from kaname.core.project.reading import expect, project_from
from kaname.core.project.writing import FORMAT, pieces_of

SUFFIX = ".kaname"


def save_project(project: Project, path: str | os.PathLike[str]) -> None:
    refuse_to_replace(Path(path), (document.source for document in project.articles))
    pieces = pieces_of(project, Path(path).absolute().parent)
    # A file name that is no Unicode becomes the escape that JSON has for it.
    write_file(Path(path), b"".join(piece.encode(errors="backslashreplace") for piece in pieces))


def open_project(path: str | os.PathLike[str]) -> Project:
    name, data = printable_name(Path(path)), file_bytes(Path(path))
    try:
        # The hook lets the window's thread run between articles.
        record = json.loads(data, object_hook=lambda each: each)
        expect(record["format"] == FORMAT and record["version"] >= 1)
        is_known = record["version"] <= VERSION
        project = project_from(migrated(record), Path(path).absolute().parent) if is_known else None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, KanameError) as error:
        raise KanameError("damaged_project", name=name) from error
    if project is None:
        raise KanameError("newer_project", name=name)
    check_size(len(project.articles), sum(len(document.text) for document in project.articles))
    return project
