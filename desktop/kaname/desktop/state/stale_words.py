"""The words that a later article overtook, worked out for what is on show."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kaname.core.analysis.overtaking import overtaken
from kaname.core.analysis.story import Story
from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.progress import Progress
from kaname.core.model.decisions import Place
from kaname.core.model.edits import Span
from kaname.core.review.reasons import why_stale
from kaname.desktop.state.results import Results
from kaname.desktop.state.workers import Worker


class Stale(NamedTuple):
    span: Span
    why: Notice
    # The later sentence.
    text: str
    article: int
    place: Place


def _find(story: Story, sentences: Sequence[int], progress: Progress) -> dict[int, tuple[Stale, ...]]:
    found = {}
    for done, number in enumerate(sentences):
        progress("checking", done, len(sentences))
        found[number] = tuple(
            Stale(each.span, why_stale(story, number, each), story.text(by), story.article(by), story.place(by))
            for each in overtaken(story, number)
            for by in [each.by]
        )
    return found


class StaleWords(QObject):
    """For the window's thread only. It has a thread of its own, so that no summary waits for it."""

    changed = Signal()

    def __init__(self, results: Results) -> None:
        super().__init__(results)
        self._results, self._worker = results, Worker(self)
        self._story: Story | None = None
        self._found: dict[int, tuple[Stale, ...]] = {}
        self._awaited: list[int] = []
        results.summary_changed.connect(self._follow)

    @property
    def is_awaited(self) -> bool:
        return bool(self._awaited)

    def of(self, sentence: int | None) -> tuple[Stale, ...]:
        """The likeliest first. There are none until the sentence has been looked at."""
        return () if sentence is None else self._found.get(sentence, ())

    def look_at(self, sentences: Sequence[int]) -> None:
        """In place of any that were asked for before."""
        missing = [each for each in dict.fromkeys(sentences) if each not in self._found]
        if self._story is not None and missing != self._awaited:
            self._awaited = missing
            if missing:
                work, receive = partial(_find, self._story, missing), partial(self._receive, missing)
                self._worker.submit(work, receive, lambda step: self._awaited is missing)

    def close(self) -> None:
        self._story, self._awaited = None, []
        self._worker.close()

    def _follow(self) -> None:
        story = self._results.ranking.story if self._results.ranking else None
        if story is not self._story:
            self._story, self._found, self._awaited = story, {}, []

    def _receive(self, asked: list[int], outcome: dict[int, tuple[Stale, ...]] | KanameError) -> None:
        if asked is not self._awaited:
            return
        self._awaited = []
        if isinstance(outcome, KanameError):
            # Or every click would meet the same failure.
            self._found |= dict.fromkeys(asked, ())
            self._results.failed.emit(outcome)
        else:
            self._found |= outcome
            if any(outcome.values()):
                self.changed.emit()
