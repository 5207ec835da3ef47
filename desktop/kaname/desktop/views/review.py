"""Beside the summary: why a sentence is there, what to check, what could go, and what was left out."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QTabWidget

from kaname.core.model.decisions import Pin, Place
from kaname.core.model.document import Document
from kaname.core.model.explanations import CHECKS, EDITS
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import Offer
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.jobs import Details
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import shortened
from kaname.desktop.toolkit.wording import counted, tr, worded
from kaname.desktop.views.rows import Row, Rows
from kaname.desktop.views.why import origin, sentence_rows, term_rows

_MOST_EVIDENCE = 3


def saving_of(offer: Offer) -> str:
    return f"{-offer.saving:+,}".replace("-", "−")


class ReviewPanel(QTabWidget):
    def __init__(self, workspace: Workspace, editing: Editing) -> None:
        super().__init__()
        self.setAccessibleName(tr("Review"))
        self.setDocumentMode(True)
        self.tabBar().setAccessibleName(tr("Review"))
        self._workspace, self._editing = workspace, editing
        self.checks, self.why = Rows(tr("Checks")), Rows(tr("This sentence"))
        self.offers, self.left_out = Rows(tr("Offers")), Rows(tr("Left out"))
        for rows in (self.checks, self.why, self.offers, self.left_out):
            self.addTab(rows, rows.accessibleName())
        self._is_leading = False
        workspace.results.details_changed.connect(self._refresh)
        workspace.results.summary_changed.connect(self._refresh)
        workspace.selection.changed.connect(self._follow)

    def show_alternatives(self) -> None:
        self.setCurrentWidget(self.why)
        self.why.setFocus()
        self.why.setCurrentRow(next((n for n, row in enumerate(self.why.rows) if row.button == tr("Swap")), 0))

    def _lead_to(self, place: Place) -> None:
        """From one of the lists, which then stays in front."""
        self._is_leading = True
        self._workspace.selection.select_place(place)
        self._is_leading = False

    def _document(self, place: Place) -> Document:
        return next(document for document in self._workspace.documents if document.id == place.document)

    def _check_rows(self, flags: tuple[Flag, ...]) -> Iterator[Row]:
        decide = partial(self._workspace.decide, tr("Mend"))
        dates = [flag for flag in flags if flag.kind == "relative_date" and flag.remedy]
        for flag in flags:
            if len(dates) > 1 and flag is dates[0]:
                title = counted(len(dates), "{count} date can be given in full", "{count} dates can be given in full")
                yield Row(
                    title, button=tr("Mend all"), act=partial(decide, [step for each in dates for step in each.remedy])
                )
            show = partial(self._lead_to, Place(flag.sentence.place.document, *flag.span))
            text, act = f"{tr(CHECKS[flag.kind])}: {worded(flag.message)}", partial(decide, flag.remedy)
            yield Row("", text, shortened(flag.sentence.text, 60), show, tr("Mend") * bool(flag.remedy), act)
            for place in flag.evidence[:_MOST_EVIDENCE]:
                document = self._document(place)
                yield Row(
                    "", place.span.of(document.text), origin(document), partial(self._lead_to, place), is_indented=True
                )

    def _offer_rows(self, offers: tuple[Offer, ...]) -> Iterator[Row]:
        for reason, group in groupby(
            sorted(offers, key=lambda each: each.change.reason), lambda each: each.change.reason
        ):
            kind = list(group)
            yield Row(
                tr(EDITS[reason].name), button=tr("Take all") * (len(kind) > 1), act=partial(self._editing.accept, kind)
            )
            for offer in kind:
                change, place = offer.change, Place(offer.sentence.place.document, *offer.change.span)
                words = change.span.of(self._document(place).text) + f" → {change.replacement}" * bool(
                    change.replacement
                )
                button = f"{tr('Take')}  {saving_of(offer)}"
                yield Row(
                    "", words, "", partial(self._lead_to, place), button, partial(self._editing.accept, [offer]), True
                )

    def _point_rows(self, details: Details) -> Iterator[Row]:
        for point in details.left_out:
            note, add = (
                origin(self._workspace.documents[point.document]),
                partial(self._workspace.decide, tr("Pin"), [Pin(*point.place)]),
            )
            yield Row(point.phrase, point.text, note, partial(self._lead_to, point.place), tr("Add"), add)

    def _refresh(self) -> None:
        results = self._workspace.results
        details = results.details
        # The old rows stay for the moment that the new ones take, but only while their articles do.
        if details is None and results.summary and results.pictures:
            return
        lists = (
            (
                self.checks,
                details and self._check_rows(details.checks),
                details and details.checks,
                tr("Nothing to check."),
            ),
            (
                self.offers,
                details and self._offer_rows(details.offers),
                details and details.offers,
                tr("No further cut to offer."),
            ),
            (self.left_out, details and self._point_rows(details), (), tr("Nothing of weight is left out.")),
        )
        for rows, found, items, placeholder in lists:
            rows.show_rows(list(found or ()), placeholder if details else "")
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
        if not self._is_leading and (selection.sentence is not None or selection.term is not None):
            self.setCurrentWidget(self.why)
