"""kaname-cli summarize: one summary, printed or written."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from kaname.core.base.files import printable_name
from kaname.core.base.messages import KanameError
from kaname.core.cli.arguments import given_options
from kaname.core.cli.console import say, show
from kaname.core.cli.inputs import STANDARD_INPUT, expanded, only_project, read_background, read_files
from kaname.core.exporters import check_target, export
from kaname.core.exporters.clipboard import clipping
from kaname.core.exporters.job import overflow_notices
from kaname.core.model.explanations import CHECKS
from kaname.core.pipeline import Summarizer
from kaname.core.project.lengths import changed
from kaname.core.project.project import Project
from kaname.core.project.project_file import SUFFIX, open_project
from kaname.core.review.summary import Summary


def guarded_files(arguments: argparse.Namespace) -> tuple[Path | None, ...]:
    """What the output must not replace. It is known before any work, and has the files that turn out unreadable."""
    files = [
        Path("/dev/stdin" if file == STANDARD_INPUT else file) for file in (*arguments.files, *arguments.background)
    ]
    target = Path(os.path.realpath(arguments.output))
    inside = [target] if any(target.is_relative_to(os.path.realpath(file)) for file in files) else []
    return *files, *inside, arguments.style, arguments.verb_relations


def _spare_decisions(target: Path, project: Project) -> None:
    """A project that cannot be opened may hold some too, so its error stands."""
    holds_a_project = target.suffix.lower() == SUFFIX and os.path.isfile(target) and target.stat().st_size  # noqa: PTH113
    if holds_a_project and not set(open_project(target).decisions) <= set(project.decisions):
        raise KanameError("export_over_decisions", name=printable_name(target))


def checks_of(summary: Summary) -> Iterator[str]:
    numbers = {sentence.place: number for number, sentence in enumerate(summary.sentences, 1)}
    for flag in summary.checks:
        yield f"{CHECKS[flag.kind]}, sentence {numbers[flag.sentence.place]}: {flag.message}"


def run(arguments: argparse.Namespace) -> int:
    arguments.files, arguments.background = expanded(arguments.files), expanded(arguments.background)
    file = only_project(arguments.files)
    project = open_project(file) if file else Project()
    if given := given_options(arguments):
        project = project.with_options(**changed(project.options, given).values()).with_kept(None)
    if arguments.output:
        check_target(arguments.output, guarded_files(arguments), arguments.content)
    documents, errors = read_files([each for each in arguments.files if each != file])
    for error in errors:
        say(error)
    if documents:
        project = project.with_story(project.story.at_work()).with_documents(project.documents + documents)
    if errors and not project.documents:
        return 1
    if background := read_background(arguments.background, project.documents):
        project = project.with_story(project.story.with_background(background))
    summary = Summarizer().summary(project)
    for notice in (*summary.notices, *overflow_notices(summary)):
        say(notice)
    for check in checks_of(summary) if arguments.checks else ():
        say(check)
    if arguments.output:
        # As late as can be, since somebody may be working on the file meanwhile.
        _spare_decisions(arguments.output, project)
        for notice in export(
            summary, arguments.output, content=arguments.content, language=arguments.report_language, unread=errors
        ):
            say(notice)
    elif arguments.content == "copy":
        show(clipping(summary, arguments.report_language).text)
    else:
        show(summary.text)
    return 1 if errors else 0
