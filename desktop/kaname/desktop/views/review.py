"""Beside the summary: why a sentence is there, what to check, what could go, and what was left out."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QTabWidget, QWidget

from kaname.core.model.decisions import Hold, Pin, Place
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.jobs import Details
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.check_rows import check_rows
from kaname.desktop.views.offer_rows import offer_rows
from kaname.desktop.views.rows import Row, Rows
from kaname.desktop.views.why import origin, sentence_rows, term_rows


class ReviewPanel(QTabWidget):
    def __init__(self, workspace: Workspace, editing: Editing, graph: QWidget) -> None:
        super().__init__()
        self.setAccessibleName(tr("Review"))
        self.setDocumentMode(True)
        self.tabBar().setAccessibleName(tr("Review"))
        self._workspace, self._editing, self._graph = workspace, editing, graph
        self.checks, self.why = Rows(tr("Checks")), Rows(tr("This sentence"))
        self.offers, self.left_out = Rows(tr("Offers")), Rows(tr("Left out"))
        for rows in (self.checks, self.why, self.offers, self.left_out, graph):
            self.addTab(rows, rows.accessibleName())
        self._is_leading = False
        self._ranking: object = None
        workspace.results.details_changed.connect(self._refresh)
        workspace.results.summary_changed.connect(self._refresh)
        workspace.selection.changed.connect(self._follow)
        workspace.stale_words.changed.connect(self._explain)
        editing.fitting.ended.connect(lambda: workspace.results.when_ready(lambda _: self._show_what_went()))

    def toggle_graph(self) -> None:
        self.setCurrentWidget(self.checks if self.currentWidget() is self._graph else self._graph)

    def show_alternatives(self) -> None:
        self.setCurrentWidget(self.why)
        self.why.setFocus()
        self.why.setCurrentRow(next((n for n, row in enumerate(self.why.rows) if row.button == tr("Swap")), 0))

    def _lead_to(self, place: Place) -> None:
        """From one of the lists, which then stays in front."""
        self._is_leading = True
        self._workspace.selection.select_place(place)
        self._is_leading = False

    def _show_what_went(self) -> None:
        if self._editing.fitting.cuts():
            self.setCurrentWidget(self.offers)
            self.offers.scrollToTop()

    def _point_rows(self, details: Details) -> Iterator[Row]:
        for point in details.left_out:
            note, add = (
                origin(self._workspace.documents[point.document]),
                partial(self._workspace.steer, tr("Pin"), [Hold(), Pin(*point.place)]),
            )
            yield Row(point.phrase, point.text, note, partial(self._lead_to, point.place), tr("Add"), add)

    def _refresh(self) -> None:
        results = self._workspace.results
        summary, details = results.summary, results.details
        # The old rows stay for the moment that the new ones take, but only while their articles do.
        is_the_same, self._ranking = results.ranking is self._ranking, results.ranking
        if details is None and results.summary and is_the_same:
            return
        lists = (
            (
                self.checks,
                summary and details and check_rows(summary, details, self._editing, self._lead_to),
                details and details.checks,
                tr("Nothing to check."),
            ),
            (
                self.offers,
                summary and details and offer_rows(summary, details, self._editing, self._lead_to),
                details and details.offers,
                tr("No further cut to offer."),
            ),
            (self.left_out, details and self._point_rows(details), (), tr("Nothing of weight is left out.")),
        )
        for rows, found, items, placeholder in lists:
            rows.show_rows(list(found or ()), placeholder if details else "", keep_place=True)
            self.setTabText(self.indexOf(rows), rows.accessibleName() + f" ({len(items or ()):,})" * bool(items))
        self._explain()

    def _explain(self) -> None:
        workspace = self._workspace
        rows = (
            sentence_rows(workspace, self._editing)
            if workspace.selection.term is None
            else term_rows(workspace, self._editing)
        )
        self.why.show_rows(list(rows), tr("Click a sentence to see why it is in, or out."))

    def _follow(self) -> None:
        selection = self._workspace.selection
        self._explain()
        is_chosen = selection.sentence is not None or selection.own is not None
        # The graph is there to be clicked through, but a term's sentences are only in the list.
        stays = self._is_leading or selection.is_passing or self.currentWidget() is self._graph
        if (is_chosen and not stays) or (selection.term is not None and not self._is_leading):
            self.setCurrentWidget(self.why)
