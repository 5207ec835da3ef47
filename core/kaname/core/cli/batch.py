"""kaname-cli batch: a report for each subfolder. Only the workers load the analysis and the report libraries."""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from kaname.core.base.files import printable_name
from kaname.core.base.messages import KanameError, Notice
from kaname.core.cli import ledger
from kaname.core.cli.arguments import given_options
from kaname.core.cli.console import say
from kaname.core.cli.stories import StoryFolder, size, survey
from kaname.core.cli.workers import Crash, cores, in_parallel
from kaname.core.exporters import check_target, export
from kaname.core.model.options import Options
from kaname.core.project.project import Project
from kaname.core.readers import read_all


class Task(NamedTuple):
    story: StoryFolder
    target: Path
    options: Options
    content: str
    language: str | None
    # The fingerprint of the report that an earlier run wrote there.
    earlier: str | None


class Outcome(NamedTuple):
    messages: list[str]
    is_written: bool = False
    is_whole: bool = False


def write_report(task: Task) -> Outcome:
    """Runs in a worker."""
    from kaname.core.pipeline import Summarizer

    said: list[object] = []
    try:
        check_target(task.target, task.story.inputs, task.content)
        documents, errors = read_all(task.story.inputs)
        said += errors
        if documents or not errors:
            summary = Summarizer().summary(Project.of(documents, task.options))
            said += summary.notices
            # As late as can be, since somebody may be working on the file meanwhile.
            if os.path.lexists(task.target) and not ledger.is_untouched(task.target, task.earlier):
                raise KanameError("report_over_file", name=printable_name(task.target))
            said += export(summary, task.target, content=task.content, language=task.language, unread=errors)
            ledger.record(task.target)
            return Outcome(list(map(str, said)), is_written=True, is_whole=not errors)
    except KanameError as error:
        said.append(error)
    except Exception as error:
        said.append(Notice.of("unexpected", cause=repr(error)))
    return Outcome(list(map(str, said)))


def _make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise KanameError(
            "unwritable_file", name=printable_name(path), cause=getattr(error, "strerror", error)
        ) from error


def run(arguments: argparse.Namespace) -> int:
    # The workers import this module too, and show no progress.
    from tqdm import tqdm

    options, output = Options.of(given_options(arguments)), arguments.output
    # An unknown preset, or a format with no copy, would fail every story in turn.
    options.with_preset()
    check_target(Path(f"*.{arguments.format}"), (), arguments.content)
    reports = ledger.recorded(output)
    stories, notices = survey(arguments.folder, output, reports)
    _make_folder(output)
    ledger.compact(output, reports)
    for notice in notices:
        say(notice)
    # The largest first, so that no core is left with a long story at the end.
    tasks = [
        Task(story, output / name, options, arguments.content, arguments.report_language, reports.get(name))
        for story in sorted(stories, key=size, reverse=True)
        for name in [f"{story.name}.{arguments.format}"]
    ]
    written = whole = 0
    with (
        tqdm(total=len(tasks), unit="story", disable=None, dynamic_ncols=True) as bar,
        closing(in_parallel(write_report, tasks, arguments.jobs or cores())) as results,
    ):
        for task, outcome in results:
            if isinstance(outcome, Crash):
                outcome = Outcome([str(Notice.of("worker_stopped", status=outcome.status))])
            with bar.external_write_mode(sys.stderr):
                for message in outcome.messages + [str(Notice.of("no_report"))] * (not outcome.is_written):
                    say(f"{task.story.name}: {message}")
            written += outcome.is_written
            whole += outcome.is_whole
            bar.update()
    say(Notice.of("batch_done", written=written, stories=len(tasks)))
    return 0 if whole == len(tasks) else 1
