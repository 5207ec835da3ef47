"""The whole digest, kept up with the project on a thread of its own."""

import threading
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Cancelled, Progress
from kaname.core.digesting import Digest, Digester
from kaname.core.project.project import Project
from kaname.core.review.checks import check, check_headline
from kaname.core.review.summary import Summary
from kaname.desktop.state.results import Results
from kaname.desktop.state.workers import Worker

if TYPE_CHECKING:
    from kaname.core.exporters.blocks import Block

# The story on show comes first, and so does its painting.
_MILLISECONDS_AFTER_A_SUMMARY = 70

# A story is known by its articles' ids, since its place changes.
StoryKey = frozenset[str]


class Told(NamedTuple):
    """What the digest has of one story."""

    summary: Summary
    name: str
    # As it is exported, below its headline.
    blocks: "tuple[Block, ...]"


class DigestJobs:
    """For any thread, so that an export waits for the work that is under way and does not repeat it."""

    def __init__(self) -> None:
        self._digester, self._lock = Digester(), threading.Lock()
        self._told: dict[StoryKey, Told] = {}
        self._language = ""
        self._checked: dict[StoryKey, tuple[Summary, int]] = {}

    def digest(self, project: Project, progress: Progress) -> Digest:
        with self._lock:
            return self._digester.digest(project, progress)

    def told(self, project: Project, progress: Progress) -> tuple[Digest, dict[StoryKey, Told]]:
        # The window starts without the exporters.
        from kaname.core.exporters.clean_copy import CopyStory, story_blocks
        from kaname.core.exporters.voice import Voice

        digest, told = self.digest(project, progress), {}
        voice, known = Voice(digest.language), self._told if digest.language == self._language else {}
        self._told, self._language = known, digest.language
        for done, (summary, place) in enumerate(zip(digest.stories, digest.places, strict=True)):
            key = project.stories[place].ids
            if key not in known or known[key].summary is not summary:
                progress("composing", done, len(digest.stories))
                copy = CopyStory.of(summary)
                name = project.stories[place].title if summary.says_nothing_new else copy.name
                known[key] = Told(summary, summary.headline or name, tuple(story_blocks(copy, voice)))
            told[key] = known[key]
        _ = digest.date
        self._told = dict(told)
        return digest, told

    def open_checks(self, told: dict[StoryKey, Told], progress: Progress) -> dict[StoryKey, int]:
        def quietly(*_: object) -> None:
            progress("", 0, 0)

        self._checked = checked = {key: self._checked[key] for key in told if key in self._checked}
        for key, (summary, _, _) in told.items():
            if key not in checked or checked[key][0] is not summary:
                quietly()
                checked[key] = summary, len(check_headline(summary)) + len(check(summary, quietly))
        return {key: count for key, (_, count) in checked.items()}


class Digests(QObject):
    """For the window's thread only. What it holds may be a step behind the project."""

    changed = Signal()
    busy_changed = Signal()

    def __init__(self, results: Results) -> None:
        super().__init__(results)
        self._results, self.worker, self.jobs = results, Worker(self), DigestJobs()
        self.digest: Digest | None = None
        self.told: dict[StoryKey, Told] = {}
        self.open_checks: dict[StoryKey, int] = {}
        # Why the digest is not that of the project.
        self.problem: KanameError | None = None
        self.is_awaited = self.is_at_work = self.is_checking = False
        self._project: Project | None = None
        self._request = object()
        self._pause = QTimer(self, singleShot=True, interval=_MILLISECONDS_AFTER_A_SUMMARY)
        self._pause.timeout.connect(self._ask)
        results.summary_changed.connect(self._pause.start)

    def request(self, project: Project) -> None:
        was_digest, self._project = self._project is not None, project if project.is_digest else None
        self._request, self.problem = object(), None
        self.is_awaited, self.is_at_work, self.is_checking = project.is_digest, False, False
        if was_digest and not project.is_digest:
            self.forget()
        self._pause.start()

    def forget(self) -> None:
        self._results.discard(self.told.values())
        self.jobs, self.digest, self.told, self.open_checks = DigestJobs(), None, {}, {}
        self.changed.emit()

    def cancel(self) -> None:
        if self.is_awaited and not self._results.awaits_only_typing:
            self._receive(self._request, Cancelled())
            self._request = object()

    def close(self) -> None:
        self._request, self._project = object(), None
        self.worker.close()
        self.jobs, self.digest, self.told = DigestJobs(), None, {}

    def _ask(self) -> None:
        if self._project and self.is_awaited and not self.is_at_work and not self._results.is_awaited:
            request, self.is_at_work = self._request, True
            work = partial(self.jobs.told, self._project)
            self.worker.submit(work, partial(self._receive, request), lambda step: self._request is request)
            self.busy_changed.emit()

    def _receive(self, request: object, outcome: tuple[Digest, dict[StoryKey, Told]] | KanameError) -> None:
        if request is not self._request:
            return
        self.is_awaited = self.is_at_work = False
        if isinstance(outcome, KanameError):
            self.digest, self.problem = None, outcome
        else:
            (self.digest, self.told), self.is_checking = outcome, True
            work = partial(self.jobs.open_checks, self.told)
            count = partial(self.worker.submit, work, partial(self._count, request), lambda _: self._request is request)
            QTimer.singleShot(_MILLISECONDS_AFTER_A_SUMMARY, self, count)
        self.changed.emit()
        self.busy_changed.emit()

    def _count(self, request: object, outcome: dict[StoryKey, int] | KanameError) -> None:
        if request is not self._request:
            return
        self.is_checking = False
        if isinstance(outcome, KanameError):
            self._results.failed.emit(outcome)
        else:
            self.open_checks = outcome
            self.changed.emit()
