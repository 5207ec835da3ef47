"""Reading articles into the project, and saying where they went."""

from collections.abc import Sequence
from pathlib import Path

from kaname.core.base.limits import check_size
from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Progress, unwatched
from kaname.core.project.project import Project
from kaname.core.readers import Reading, read_all
from kaname.desktop.state.arrivals import Arrivals
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.wording import counted, tr


def _read(paths: Sequence[Path], progress: Progress) -> Reading:
    reading = read_all(paths, progress)
    return reading._replace(errors=tuple(error.detached() for error in reading.errors))


def _read_text(text: str) -> Reading:
    # The window starts without the patterns for headlines and dates.
    from kaname.core.readers.text import pasted_articles

    check_size(1, len(text))
    return Reading(tuple(pasted_articles(text)), ())


class Adding:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def files(self, paths: Sequence[Path]) -> None:
        self._workspace.run(
            lambda progress: _read(paths, progress), self._add, if_cancelled=tr("Cancelled: nothing was added")
        )

    def text(self, text: str) -> None:
        self._workspace.run(lambda _: _read_text(text), self._add, if_cancelled=tr("Cancelled: nothing was added"))

    def _add(self, reading: Reading) -> None:
        workspace = self._workspace
        arrivals, sorter = Arrivals.of(workspace.project, reading.documents), workspace.sorter
        messages, articles = [*reading.errors, *arrivals.notices], (*workspace.project.articles, *arrivals.new)
        text = counted(len(reading.documents), "Add {count} article", "Add {count} articles")

        def add(project: Project, progress: Progress) -> Project:
            return Arrivals.of(project, reading.documents).added_to(project, sorter, progress)

        try:
            check_size(len(articles), sum(len(document.text) for document in articles))
        except KanameError as error:
            messages.append(error)
        else:
            if arrivals.need_sorting(workspace.project):
                workspace.rework(
                    text, add, then=self._tell_of_arrivals, if_cancelled=tr("Cancelled: nothing was added")
                )
            elif arrivals.new or arrivals.amended:
                before = workspace.project
                workspace.change(text, arrivals.added_to(before, sorter, unwatched))
                self._tell_of_arrivals(before)
        if messages:
            workspace.reported.emit(messages)

    def _tell_of_arrivals(self, before: Project) -> None:
        """Where the new articles of a digest went. One that joins a dropped story would otherwise go unseen."""
        workspace = self._workspace
        if not before.is_digest:
            if not workspace.project.is_digest and before.options.unit == "words" != workspace.options.unit:
                workspace.announced.emit(tr("Japanese is not counted in words: the length is now in characters"))
            return
        pairs = zip(before.stories, workspace.project.stories, strict=False)
        grown = [now for then, now in pairs if len(now.documents) > len(then.documents)]
        said = tr("Stories with new articles: {grown}. New stories: {started}.").format(
            grown=f"{len(grown):,}", started=f"{len(workspace.project.stories) - len(before.stories):,}"
        )
        if dropped := sum(each.is_dropped for each in grown):
            said += " " + tr("Dropped stories with new articles: {count}.").format(count=f"{dropped:,}")
        workspace.announced.emit(said)
