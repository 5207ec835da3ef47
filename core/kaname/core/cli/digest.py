"""kaname-cli digest: articles on many stories as one piece, printed or written."""

import argparse

from tqdm import tqdm

from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.progress import Progress
from kaname.core.cli.arguments import given_options
from kaname.core.cli.console import say, show
from kaname.core.cli.inputs import expanded, only_project, read_background, read_files
from kaname.core.cli.summarize import checks_of, guarded_files
from kaname.core.digesting import Digest, Digester
from kaname.core.exporters import check_digest_target, export
from kaname.core.exporters.clipboard import digest_clipping
from kaname.core.exporters.job import overflow_notices
from kaname.core.model.document import Document
from kaname.core.project.project import Project
from kaname.core.project.project_file import open_project


def _digest(project: Project, new: tuple[Document, ...], old: tuple[Document, ...], progress: Progress) -> Digest:
    digester = Digester()
    if new or old or not project.is_digest:
        digester.hold((*project.articles, *old, *new), progress)
    if project.is_digest:
        return digester.digest(project.add_articles(new, progress, background=old), progress)
    story = project.story.with_documents(project.documents + new) if new else project.story
    if old:
        story = story.mark_new(story.ids - story.background).with_background(old)
    return digester.digest(project.with_story(story).sort_into_stories(progress), progress)


def _say_what_to_look_at(result: Digest, with_checks: bool) -> None:
    for notice in result.notices:
        say(notice)
    for summary, name in zip(result.stories, result.names, strict=True):
        for message in (*summary.notices, *overflow_notices(summary), *(checks_of(summary) if with_checks else ())):
            say(f"{name}: {message}")


def run(arguments: argparse.Namespace) -> int:
    arguments.files, arguments.background = expanded(arguments.files), expanded(arguments.background)
    file = only_project(arguments.files)
    project = (open_project(file) if file else Project()).with_digest_options(**given_options(arguments))
    project = project.with_heading(arguments.title or project.title, arguments.date or project.date)
    if arguments.content == "report" and not arguments.output:
        raise KanameError("report_needs_a_file")
    if arguments.output:
        check_digest_target(arguments.output, guarded_files(arguments), arguments.content)
    documents, errors = read_files([each for each in arguments.files if each != file])
    for error in errors:
        say(error)
    if errors and not (documents or project.articles):
        return 1
    background = read_background(arguments.background)
    with tqdm(disable=None, dynamic_ncols=True, leave=False, bar_format="{l_bar}{bar}|") as bar:

        def progress(step: str, done: int, total: int) -> None:
            bar.desc, bar.total = step, total
            bar.update(done - bar.n)

        result = _digest(project, documents, background, progress)
    known = {each.id for each in project.articles} if project.is_digest else set()
    for document in documents:
        if document.id in known:
            say(Notice.of("added_twice", name=document.name))
    _say_what_to_look_at(result, arguments.checks)
    if arguments.output:
        language = arguments.report_language
        for notice in export(result, arguments.output, content=arguments.content, language=language, unread=errors):
            say(notice)
    else:
        show(digest_clipping(result, arguments.report_language).text)
    return 1 if errors else 0
