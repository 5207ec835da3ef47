"""From a summary to a file."""

import os
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kaname.core.base.files import printable_name, refuse_to_replace, write_file
from kaname.core.base.messages import KanameError, Notice
from kaname.core.exporters.job import Job

# kaname-cli --help lists the formats without loading the analysis.
if TYPE_CHECKING:
    from kaname.core.review.summary import Summary


class Exporter(NamedTuple):
    label: str
    # A module of this package with a `render(job)`. It is imported on first use, and its library with it.
    # A project has none, since the pipeline saves it.
    module: str | None


EXPORTERS = {
    ".txt": Exporter("Plain text", "plain_text"),
    ".docx": Exporter("Word report with tracked changes", "word"),
    ".pdf": Exporter("PDF report", "pdf"),
    ".html": Exporter("HTML report", "web_page"),
    ".md": Exporter("Markdown report", "markdown"),
    ".json": Exporter("JSON with sources and edits", "json_record"),
    ".svg": Exporter("Graph as SVG", "svg"),
    ".png": Exporter("Graph as PNG", "png"),
    ".graphml": Exporter("Graph as GraphML", "graphml"),
    ".kaname": Exporter("Kaname project", None),
}


def check_target(path: Path, sources: Iterable[str | os.PathLike[str] | None]) -> None:
    """Raise unless the path has a known format and is none of the sources."""
    if path.suffix.lower() not in EXPORTERS:
        raise KanameError("unsupported_export", name=printable_name(path), known=", ".join(EXPORTERS))
    refuse_to_replace(path, sources)


def export(
    summary: "Summary", path: str | os.PathLike[str], *, language: str | None = None, unread: Iterable[KanameError] = ()
) -> tuple[Notice, ...]:
    """Write the summary in the format that the path's suffix names, and return what that format could not show.

    A report's own words are in `language`, or else in the summary's main language. It lists the `unread` files'
    errors with its notices. Any thread may call this.
    """
    path = Path(path)
    check_target(path, (summary.options.verb_relations, *(document.source for document in summary.documents)))
    job = Job(summary, language, unread)
    if module := EXPORTERS[path.suffix.lower()].module:
        write_file(path, import_module(f"{__name__}.{module}").render(job))
    else:
        from kaname.core.pipeline import save_summary

        save_summary(summary, path)
    return job.shortcomings
