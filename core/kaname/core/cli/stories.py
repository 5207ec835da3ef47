"""The stories in a batch's folder."""

import os
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kaname.core.base.files import printable_name, unreadable
from kaname.core.base.messages import KanameError, Notice
from kaname.core.readers import is_clutter, is_page_assets
from kaname.core.readers.source import listed


class StoryFolder(NamedTuple):
    name: str
    inputs: tuple[Path, ...]


class Survey(NamedTuple):
    stories: list[StoryFolder]
    notices: list[Notice]


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _entries(folder: Path) -> tuple[list[Path], list[Path]]:
    """The subfolders and the files that a reader would look at."""

    def refuse(error: OSError) -> None:
        raise unreadable(folder, error)

    _, folders, files = next(os.walk(folder, onerror=refuse))
    folders = [name for name in folders if not is_page_assets(name, files)]
    return (
        [folder / name for name in sorted(folders) if not is_clutter(name)],
        [folder / name for name in sorted(files) if not is_clutter(name)],
    )


def _without(path: Path, output: Path) -> list[Path]:
    """The path, or its parts if the reports go inside it, so that a second run does not read the first one's."""
    if real(path) == output:
        return []
    if real(path) not in output.parents:
        return [path]
    folders, files = _entries(path)
    return [*files, *(part for each in folders for part in ([each] if each.is_symlink() else _without(each, output)))]


def size(story: StoryFolder) -> int:
    total = 0
    for path in story.inputs:
        with suppress(OSError):
            total += sum(each.stat().st_size for each in (path, *path.rglob("*")))
    return total


def survey(folder: Path, output: Path, reports: Container[str]) -> Survey:
    """`reports` has the names that earlier runs wrote in `output`."""
    if not os.path.isdir(folder):  # noqa: PTH112
        raise KanameError("not_a_folder", name=printable_name(folder))
    (folders, files), output = _entries(folder), real(output)
    stories = [StoryFolder(each.name, tuple(inputs)) for each in folders if (inputs := _without(each, output))]
    if not stories:
        raise KanameError("no_stories", name=printable_name(folder))
    if output == real(folder):
        files = [file for file in files if file.name not in reports]
    notices = [Notice.of("loose_files", files=listed(list(map(printable_name, files))))] if files else []
    if output.is_dir() and any(output.is_relative_to(real(each)) for each in folders):
        inner_folders, inner_files = _entries(output)
        if others := [*inner_folders, *(file for file in inner_files if file.name not in reports)]:
            listing = listed(list(map(printable_name, others)))
            notices.append(Notice.of("story_is_output", name=printable_name(output), files=listing))
    return Survey(stories, notices)
