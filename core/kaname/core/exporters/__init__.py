"""From a summary or a digest to a file."""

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
    from kaname.core.digesting import Digest
    from kaname.core.exporters.clean_copy import Copy
    from kaname.core.review.summary import Summary


class Exporter(NamedTuple):
    label: str
    # A module of this package with a `render(job)`. It is imported on first use, and its library with it.
    # A project has none, since the pipeline saves it.
    module: str | None
    # What its copy is called, if the module has a `render_copy(copy, voice)` too. All but plain text then have a
    # `render_report(blocks, voice)` as well.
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
_OF_ANY_DIGEST = {".json": EXPORTERS[".json"].label}
DIGEST_FORMATS = {
    "copy": FORMATS["copy"] | _OF_ANY_DIGEST,
    "report": {suffix: EXPORTERS[suffix].label for suffix in (".docx", ".pdf", ".html", ".md")} | _OF_ANY_DIGEST,
}


def _check_content(content: str) -> None:
    if content not in tuple(FORMATS):
        raise KanameError("bad_option", option="content", expected="one of " + ", ".join(FORMATS), found=repr(content))


def check_digest_target(path: Path, sources: Iterable[str | os.PathLike[str] | None], content: str = "copy") -> None:
    _check_content(content)
    if path.suffix.lower() not in (known := (*DIGEST_FORMATS[content], ".kaname")):
        raise KanameError("no_digest_format", name=printable_name(path), known=", ".join(known))
    refuse_to_replace(path, sources)


def check_target(path: Path, sources: Iterable[str | os.PathLike[str] | None], content: str = "report") -> None:
    """Raise unless the path has a format for this content, and is none of the sources."""
    _check_content(content)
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


def _export_digest(
    digest: "Digest", path: Path, content: str, language: str | None, unread: Iterable[KanameError]
) -> tuple[Notice, ...]:
    from kaname.core.digesting import save_digest
    from kaname.core.exporters.digest_copy import copy_of
    from kaname.core.exporters.digest_report import digest_json, digest_report

    relations = {each.options.verb_relations for each in digest.stories}
    check_digest_target(path, (*relations, *(each.source for each in digest.source.articles)), content)
    voice, suffix = Voice(digest.language if language is None else language), path.suffix.lower()
    notices = (*(Notice.of(error.code, **error.arguments) for error in unread), *digest.notices)
    if suffix == ".kaname":
        save_digest(digest, path)
    elif suffix == ".json":
        _write(path, digest_json(digest, voice, notices))
    elif content == "copy":
        write_copy(copy_of(digest, voice), path, voice)
    else:
        _write(path, _module(path).render_report(digest_report(digest, voice, notices, suffix == ".docx"), voice))
    return voice.shortcomings


def export(
    summary: "Summary | Digest",
    path: str | os.PathLike[str],
    *,
    content: str | None = None,
    language: str | None = None,
    unread: Iterable[KanameError] = (),
) -> tuple[Notice, ...]:
    """Write the summary in the format that the path's suffix names, and return what that format could not show.

    The `content` is "report", for whoever checks, or "copy": only the headline, the summary and its sources.
    By default a summary gives a report, and a digest copy.
    The file's own words are in `language`, or else in the summary's main language. A report lists the `unread` files'
    errors with its notices. Any thread may call this.
    """
    from kaname.core.digesting import Digest

    path = Path(path)
    if isinstance(summary, Digest):
        return _export_digest(summary, path, "copy" if content is None else content, language, unread)
    content = "report" if content is None else content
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
