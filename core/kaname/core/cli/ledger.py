"""Which files of an output folder batch wrote. Any other may be an article, or hold somebody's edits."""

import json
import os
from contextlib import suppress
from pathlib import Path

from kaname.core.base.files import file_bytes, fingerprint, write_file
from kaname.core.base.messages import KanameError

_NAME = ".kaname-batch"


def _line(name: str, written: str | None) -> bytes:
    return json.dumps([name, written]).encode() + b"\n"


def recorded(folder: Path) -> dict[str, str]:
    """Each report's name, and its fingerprint as it was last written. A damaged line vouches for nothing."""
    reports = {}
    with suppress(KanameError):
        for line in file_bytes(folder / _NAME).splitlines():
            with suppress(ValueError, RecursionError):
                match json.loads(line):
                    case [str(name), str(written)]:
                        reports[name] = written
    return reports


def is_untouched(report: Path, written: str | None) -> bool:
    return written is not None and fingerprint(report) == written


def record(report: Path) -> None:
    """A line is appended, so that workers need no lock and a run that is stopped keeps what it has done."""
    # Without its line a report is only left alone by the next run.
    with suppress(OSError), report.with_name(_NAME).open("ab") as file:
        file.write(_line(report.name, fingerprint(report)))


def compact(folder: Path, reports: dict[str, str]) -> None:
    """Leave one line for each report that is still there."""
    if os.path.lexists(folder / _NAME):
        lines = (_line(name, written) for name, written in reports.items() if os.path.lexists(folder / name))
        with suppress(KanameError):
            write_file(folder / _NAME, b"".join(lines))
