"""What the background threads have found for the current project, and asking them again when it changes."""

import time
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Cancelled
from kaname.core.methods.ranking import Ranking
from kaname.core.model.decisions import sections_off, switched_off
from kaname.core.project.project import Project
from kaname.core.review.summary import Summary
from kaname.desktop.state.jobs import (
    Details,
    Grouping,
    Outcome,
    Pictures,
    SummaryJobs,
    details_of,
    grouping_of,
    pictures_of,
)
from kaname.desktop.state.workers import Worker

# While the length is dragged every request is soon outdated. A quick one finishes, or nothing would be shown.
_SECONDS_OF_GRACE = 0.25
_MILLISECONDS_BEFORE_DETAILS = 30
# Every panel follows a new summary, which would hold up the next key.
_MILLISECONDS_AFTER_A_KEY = 250
# More take seconds to summarize, and the same pause lets the window show them without a worker in its way.
_ARTICLES_LISTED_FIRST = 300


def have_the_same_articles(one: Project, other: Project) -> bool:
    return one.documents is other.documents and len(one.summarized) == len(other.summarized)


def _brings_a_crowd(before: Project | None, project: Project) -> bool:
    added = len(project.articles) - len(before.articles if before else ())
    return max(added, len(project.documents)) > _ARTICLES_LISTED_FIRST


def _rank_alike(one: Project, other: Project) -> bool:
    return (
        have_the_same_articles(one, other)
        and (one.background, one.is_digest) == (other.background, other.is_digest)
        and sections_off(one.decisions) == sections_off(other.decisions)
        and one.options.for_ranking() == other.options.for_ranking()
        and switched_off(one.decisions) == switched_off(other.decisions)
    )


class Results(QObject):
    """For the window's thread only. All that it holds is of the current documents, and of one ranking."""

    summary_changed = Signal()
    details_changed = Signal()
    pictures_changed = Signal()
    grouping_changed = Signal()
    comparison_changed = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.ranking: Ranking | None = None
        self.summary: Summary | None = None
        # Why there is no summary.
        self.problem: KanameError | None = None
        self.details: Details | None = None
        self.pictures: Pictures | None = None
        self.grouping: Grouping | None = None
        self.comparison: dict[str, Summary | KanameError] = {}
        self.is_awaited = self.awaits_only_typing = False
        self._pause = QTimer(self, singleShot=True, interval=_MILLISECONDS_AFTER_A_KEY)
        self._pause.timeout.connect(self._ask)
        self._wants_comparison = False
        self._drawn: Ranking | None = None
        self._leftovers: list[object] = []
        self._project: Project | None = None
        self._grouped: tuple[object, float] | None = None
        self._waiting: list[tuple[Callable[[Summary], object], Callable[[], object]]] = []
        self._jobs = SummaryJobs()
        # A picture takes longer than a summary, and must not hold up the next one.
        self.worker, self._painter = Worker(self), Worker(self)

    def request(self, project: Project, *, is_typed: bool = False) -> None:
        """A newer request supersedes an older one. What is typed waits for a pause."""
        self.awaits_only_typing = is_typed and (self.awaits_only_typing or not self.is_awaited)
        before = self._project
        is_new_story = before is None or not have_the_same_articles(before, project)
        self._project, self.is_awaited = project, bool(project.documents)
        if is_new_story:
            self.grouping = self._grouped = None
            self._show(None, None)
            self.grouping_changed.emit()
        if (self.awaits_only_typing or (is_new_story and _brings_a_crowd(before, project))) and not self._waiting:
            self._pause.start()
        else:
            self._ask()

    def _ask(self) -> None:
        self._pause.stop()
        project, asked = self._project, time.monotonic()
        if project is None:
            return

        def is_wanted(step: str) -> bool:
            if (latest := self._project) is project:
                return self.is_awaited
            # A ranking is worth finishing for as long as the newest request will use it.
            is_useful = bool(step) and self.is_awaited and latest is not None and _rank_alike(project, latest)
            return is_useful and (step != "composing" or time.monotonic() - asked < _SECONDS_OF_GRACE)

        if project.documents:
            self.worker.submit(partial(self._jobs.outcome, project), partial(self._receive, project), is_wanted)
        else:
            self._jobs = SummaryJobs()
            self.forget_waiting()
            self._free_leftovers()

    def discard(self, things: Iterable[object]) -> None:
        """They are freed one by one after the next summary. Thousands of analyses at once would stop every thread."""
        self._leftovers += things

    def _free_leftovers(self) -> None:
        leftovers, self._leftovers = self._leftovers, []

        def free(_: object) -> None:
            while leftovers:
                leftovers.pop()

        if leftovers:
            QTimer.singleShot(_MILLISECONDS_BEFORE_DETAILS, self, partial(self._painter.submit, free, lambda _: None))

    def when_ready(self, use: Callable[[Summary], object], otherwise: Callable[[], object] = lambda: None) -> None:
        """So that what is copied or exported is never older than the editor's last step.

        `otherwise` is called instead if there is no summary, or the wait is given up.
        """
        if self.is_awaited:
            self._waiting.append((use, otherwise))
            if self._pause.isActive():
                self._ask()
        elif self.summary:
            use(self.summary)
        else:
            otherwise()

    def after_the_waiting(self, then: Callable[[], object]) -> None:
        """At once, unless something has asked for the summary and has not had it yet."""
        if self._waiting:
            self.when_ready(lambda _: then(), then)
        else:
            then()

    def forget_waiting(self) -> None:
        """What was asked of one piece of work must not be done to the next."""
        waiting, self._waiting = self._waiting, []
        for _, otherwise in waiting:
            otherwise()

    def compare(self, is_wanted: bool) -> None:
        self._wants_comparison = is_wanted
        if is_wanted and (project := self._project) and project.documents and not self.is_awaited:
            work = partial(self._jobs.comparison, project)
            self._follow(self.worker, work, "comparison", lambda: self._project is project and self._wants_comparison)

    def ask_for_pictures(self) -> None:
        """Only when they are to be seen, since laying them out slows all else for a while."""
        if (ranking := self.ranking) and ranking is not self._drawn:
            self._drawn = ranking
            self._follow(self._painter, partial(pictures_of, ranking), "pictures", lambda: self.ranking is ranking)

    def draw(self, work: Callable[..., object], then: Callable[..., object], holds: Callable[[], bool]) -> None:
        """A view's own work, on the pictures' thread. `then` gets the result, or the error."""
        self._painter.submit(work, then, lambda step: holds())

    def cancel(self) -> None:
        if self.is_awaited and not self.awaits_only_typing:
            self.is_awaited = False
            self.forget_waiting()
            # The old summary would no longer be what the options say.
            self._show(self.ranking, Cancelled())

    def close(self) -> None:
        self._project = self.ranking = self.summary = self._grouped = self._drawn = None
        self._leftovers = []
        self.worker.close()
        self._painter.close()

    def _follow(self, worker: Worker, work: Callable[..., object], name: str, holds: Callable[[], bool]) -> None:
        """Work out the attribute of this name, for as long as what it is made from holds."""

        def receive(outcome: object) -> None:
            if isinstance(outcome, KanameError):
                if outcome.code == "unexpected":
                    self.failed.emit(outcome)
            elif holds():
                setattr(self, name, outcome)
                getattr(self, f"{name}_changed").emit()

        worker.submit(work, receive, lambda step: holds())

    def _show(self, ranking: Ranking | None, outcome: Summary | KanameError | None) -> None:
        if ranking is not self.ranking:
            self.discard(self.ranking.story.analyses if self.ranking else ())
            self.ranking, self.pictures, self._drawn = ranking, None, None
        self.summary, self.problem = (None, outcome) if isinstance(outcome, KanameError) else (outcome, None)
        self.details, self.comparison = None, {}
        self.summary_changed.emit()

    def _receive(self, project: Project, outcome: Outcome | KanameError) -> None:
        latest = self._project
        if isinstance(outcome, Cancelled) or not self.is_awaited or not latest or not _rank_alike(project, latest):
            return
        ranking, summary = (None, outcome) if isinstance(outcome, KanameError) else outcome
        self.is_awaited = project is not latest
        self._show(ranking, summary)
        if self.is_awaited or self._project is not project:
            return
        self._free_leftovers()
        if shown := self.summary:

            def is_current() -> bool:
                # An undo brings the same project back while another summary is still shown.
                return self._project is project and self.summary is shown

            # Not at once: the thread would slow the painting of the summary, and a drag outdates it anyway.
            work = partial(self._follow, self.worker, partial(details_of, shown), "details", is_current)
            QTimer.singleShot(_MILLISECONDS_BEFORE_DETAILS, self, work)
        key = project.documents, project.options.subtopic_distance
        if not self._grouped or self._grouped[1] != key[1]:
            self._grouped = key
            group = partial(grouping_of, key[0], ranking, key[1])
            work = partial(self._follow, self.worker, group, "grouping", lambda: self._grouped is key)
            QTimer.singleShot(_MILLISECONDS_BEFORE_DETAILS, self, work)
        self.compare(self._wants_comparison)
        waiting, self._waiting = self._waiting, []
        # One of them may change the project, and then the rest wait again.
        for use, otherwise in waiting:
            self.when_ready(use, otherwise)
