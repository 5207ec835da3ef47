"""Fit: one step that takes offers until the summary is within its length, and the record of what it took."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kaname.core import steering
from kaname.core.model.decisions import Accept, Decision, without_superseded
from kaname.core.model.edits import Change
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.project.project import Project
from kaname.core.review.summary import Summary
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.wording import counted, tr, unit_name


class _Fit(NamedTuple):
    # As Fit left them.
    decisions: tuple[Decision, ...]
    made: frozenset[Decision]
    count_before: int
    length: tuple[int, str]


class Fitting(QObject):
    ended = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._results = workspace, workspace.results
        self._last: _Fit | None = None
        workspace.documents_changed.connect(self._forget)

    @property
    def is_possible(self) -> bool:
        return bool(self._results.summary and self._results.summary.overflow)

    def start(self) -> None:
        def work(summary: Summary) -> None:
            if summary.overflow:
                finish = partial(self._finish, self._workspace.project, summary)
                self._workspace.run(
                    partial(steering.fit, summary), finish, if_cancelled=tr("Cancelled: nothing was cut")
                )

        self._results.when_ready(work)

    def cuts(self) -> list[tuple[SummarySentence, Change]]:
        """Those of the last Fit that the summary still has."""
        summary, last = self._results.summary, self._last
        if (
            not summary
            or not last
            or not {each for each in last.made if isinstance(each, Accept)} <= set(summary.decisions)
        ):
            return []
        # By span, since a cut that opens a sentence gains a repair.
        spans = {(each.document, each.change.span) for each in last.made if isinstance(each, Accept)}
        return [
            (sentence, change)
            for sentence in summary.sentences
            for change in sentence.changes
            if (sentence.place.document, change.span) in spans
        ]

    def report(self) -> str:
        """For as long as the summary is the one that Fit left."""
        summary, last = self._results.summary, self._last
        if (
            not summary
            or not last
            or (summary.decisions, (summary.length, summary.unit)) != (last.decisions, last.length)
        ):
            return ""
        saved = tr("Fit saved {saved} of {count} {unit}, with {cuts}.").format(
            saved=f"{max(last.count_before - summary.count, 0):,}",
            count=f"{last.count_before:,}",
            unit=unit_name(last.count_before, summary.unit),
            cuts=counted(len(self.cuts()), "{count} cut", "{count} cuts"),
        )
        over = tr("No offer is left that would help, and the summary is still {count} over.")
        return " ".join(
            [saved] * bool(last.made) + [over.format(count=f"{summary.overflow:,}")] * bool(summary.overflow)
        )

    def _forget(self) -> None:
        self._last = None

    def _finish(self, project: Project, summary: Summary, decisions: list[Decision]) -> None:
        # A second click finds the first one's work done.
        if self._workspace.project is not project:
            if not self._last or self._last.decisions != self._workspace.project.decisions:
                self._workspace.announced.emit(tr("The summary changed meanwhile, so Fit cut nothing"))
            return
        # Pinning a sentence accepts the cuts that it had already.
        before = {Accept(each.place.document, change) for each in summary.sentences for change in each.changes}
        made = frozenset(decisions) - before
        self._last = _Fit(
            without_superseded((*project.decisions, *decisions)), made, summary.count, (summary.length, summary.unit)
        )
        self._workspace.decide(tr("Fit to length"), decisions)
        self.ended.emit()
