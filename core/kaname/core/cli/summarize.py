"""kaname-cli summarize: one summary, printed or written."""

import argparse
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from kaname.core.base.files import printable_name
from kaname.core.base.messages import KanameError
from kaname.core.cli.arguments import given_options
from kaname.core.cli.console import say, show
from kaname.core.cli.inputs import STANDARD_INPUT, expanded, is_project, read_background, read_files
from kaname.core.exporters import check_target, export
from kaname.core.exporters.clipboard import clipping
from kaname.core.exporters.job import overflow_notices
from kaname.core.model.explanations import CHECKS
from kaname.core.pipeline import Summarizer
from kaname.core.project.project import Project
from kaname.core.project.project_file import SUFFIX, open_project
from kaname.core.review.summary import Summary


def _check_output(arguments: argparse.Namespace) -> None:
    """Before any work, and against the files that turn out unreadable as well."""
    files = [
        Path("/dev/stdin" if file == STANDARD_INPUT else file) for file in (*arguments.files, *arguments.background)
    ]
    target = Path(os.path.realpath(arguments.output))
    inside = [target] if any(target.is_relative_to(os.path.realpath(file)) for file in files) else []
    check_target(arguments.output, (*files, *inside, arguments.style, arguments.verb_relations), arguments.content)


def _spare_decisions(target: Path, project: Project) -> None:
    """A project that cannot be opened may hold some too, so its error stands."""
    holds_a_project = target.suffix.lower() == SUFFIX and os.path.isfile(target) and target.stat().st_size  # noqa: PTH113
    if holds_a_project and not set(open_project(target).decisions) <= set(project.decisions):
        raise KanameError("export_over_decisions", name=printable_name(target))


def _with_options(project: Project, given: dict[str, Any]) -> Project:
    """A length, its unit and a preset go together, so a new one must not be read with the project's others."""
    options = project.options
    if "preset" in given:
        options = replace(options, length=None, unit=None)
    elif given.keys() & {"length", "unit", "line_length", "style"}:
        options = options.with_preset()
    if options.unit and given.get("unit", options.unit) != options.unit:
        options = replace(options, length=None)
    return project.with_options(**options.values() | given).with_kept(None) if given else project


def _say_checks(summary: Summary) -> None:
    numbers = {sentence.place: number for number, sentence in enumerate(summary.sentences, 1)}
    for flag in summary.checks:
        say(f"{CHECKS[flag.kind]}, sentence {numbers[flag.sentence.place]}: {flag.message}")


def run(arguments: argparse.Namespace) -> int:
    arguments.files, arguments.background = expanded(arguments.files), expanded(arguments.background)
    projects = [file for file in arguments.files if is_project(file)]
    if len(projects) > 1:
        raise KanameError("several_projects")
    project = _with_options(open_project(projects[0]) if projects else Project(), given_options(arguments))
    if arguments.output:
        _check_output(arguments)
    documents, errors = read_files([file for file in arguments.files if file not in projects])
    for error in errors:
        say(error)
    background = read_background(arguments.background)
    if documents:
        project = project.with_documents(project.documents + documents)
    if errors and not project.documents:
        return 1
    if background:
        project = project.with_story(project.story.with_background(background))
    summary = Summarizer().summary(project)
    for notice in (*summary.notices, *overflow_notices(summary)):
        say(notice)
    if arguments.checks:
        _say_checks(summary)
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
