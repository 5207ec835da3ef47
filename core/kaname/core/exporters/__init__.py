"""From a summary to a file."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from kaname.core.document import printable_name
from kaname.core.exporters.json_record import as_json
from kaname.core.exporters.plain_text import as_text
from kaname.core.files import refuse_to_replace, write_file
from kaname.core.messages import KanameError
from kaname.core.summary import Summary


class Exporter(NamedTuple):
    label: str
    render: Callable[[Summary], bytes]


EXPORTERS = {
    ".txt": Exporter("Plain text", as_text),
    ".json": Exporter("JSON with sources and edits", as_json),
}


def check_target(path: Path, sources: Iterable[str | os.PathLike[str] | None]) -> None:
    """Raise unless the path has a known format and is none of the sources."""
    if path.suffix.lower() not in EXPORTERS:
        raise KanameError("unsupported_export", name=printable_name(path), known=", ".join(EXPORTERS))
    refuse_to_replace(path, sources)


def export(summary: Summary, path: str | os.PathLike[str]) -> None:
    """Write the summary in the format that the path's suffix names."""
    path = Path(path)
    check_target(path, (document.source for document in summary.documents))
    write_file(path, EXPORTERS[path.suffix.lower()].render(summary))
