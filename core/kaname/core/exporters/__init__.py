"""From a summary to a file."""

import os
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from kaname.core.base.files import printable_name, refuse_to_replace, write_file
from kaname.core.base.messages import KanameError, Notice
from kaname.core.exporters.job import Job
from kaname.core.exporters.voice import Voice

# kaname-cli --help lists the formats without loading the analysis.
if TYPE_CHECKING:
    from kaname.core.exporters.clean_copy import Copy
    from kaname.core.review.summary import Summary


class Exporter(NamedTuple):
    label: str
    # A module of this package with a `render(job)`. It is imported on first use, and its library with it.
    # A project has none, since the pipeline saves it.
    module: str | None
    # What its copy is called, if the module has a `render_copy(copy, voice)` too.
    copy_label: str | None = None


EXPORTERS = {
    ".txt": Exporter("Plain text", "plain_text", "Plain text"),
    ".docx": Exporter("Word report with tracked changes", "word", "Word document"),
    ".pdf": Exporter("PDF report", "pdf", "PDF document"),
    ".html": Exporter("HTML report", "web_page", "Web page"),
    ".md": Exporter("Markdown report", "markdown", "Markdown text"),
    ".json": Exporter("JSON with sources and edits", "json_record"),
    ".svg": Exporter("Graph as SVG", "svg"),
    ".png": Exporter("Graph as PNG", "png"),
    ".graphml": Exporter("Graph as GraphML", "graphml"),
    ".kaname": Exporter("Kaname project", None),
}
# By content, each format's suffix and label. The first is the one to propose.
FORMATS = {
    "copy": {
        suffix: label for suffix in (".docx", ".pdf", ".html", ".md", ".txt") if (label := EXPORTERS[suffix].copy_label)
    },
    "report": {suffix: exporter.label for suffix, exporter in EXPORTERS.items() if exporter.module},
}


def check_target(path: Path, sources: Iterable[str | os.PathLike[str] | None], content: str = "report") -> None:
    """Raise unless the path has a format for this content, and is none of the sources."""
    if content not in tuple(FORMATS):
        raise KanameError("bad_option", option="content", expected="one of " + ", ".join(FORMATS), found=repr(content))
    suffix, known = path.suffix.lower(), FORMATS[content] if content == "copy" else EXPORTERS
    if suffix not in known:
        code = "no_clean_copy" if suffix in EXPORTERS else "unsupported_export"
        raise KanameError(code, name=printable_name(path), known=", ".join(known))
    refuse_to_replace(path, sources)


def _module(path: Path) -> ModuleType:
    return import_module(f"{__name__}.{EXPORTERS[path.suffix.lower()].module}")


def _write(path: Path, data: bytes) -> None:
    try:
        write_file(path, data)
    except KanameError as error:
        # Windows refuses to replace a file that a program has open, though both it and its folder are writable.
        if isinstance(error.__cause__, PermissionError) and all(
            os.access(each, os.W_OK) for each in (path, path.parent)
        ):
            raise KanameError("export_in_use", name=printable_name(path)) from error
        raise


def write_copy(copy: "Copy", path: Path, voice: Voice) -> None:
    """To a path that has passed `check_target`."""
    _write(path, _module(path).render_copy(copy, voice))


def export(
    summary: "Summary",
    path: str | os.PathLike[str],
    *,
    content: str = "report",
    language: str | None = None,
    unread: Iterable[KanameError] = (),
) -> tuple[Notice, ...]:
    """Write the summary in the format that the path's suffix names, and return what that format could not show.

    The `content` is "report", for whoever checks, or "copy": only the headline, the summary and its sources.
    The file's own words are in `language`, or else in the summary's main language. A report lists the `unread` files'
    errors with its notices. Any thread may call this.
    """
    path = Path(path)
    check_target(path, (summary.options.verb_relations, *(document.source for document in summary.documents)), content)
    job = Job(summary, language, unread)
    if content == "copy":
        from kaname.core.exporters.clean_copy import Copy, CopyStory

        write_copy(Copy((CopyStory.of(summary),)), path, job)
    elif EXPORTERS[path.suffix.lower()].module:
        _write(path, _module(path).render(job))
    else:
        from kaname.core.pipeline import save_summary

        save_summary(summary, path)
    return job.shortcomings
