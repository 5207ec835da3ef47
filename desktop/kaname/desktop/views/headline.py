"""The summary's headline, with its count, its checks and the sources' own."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QMenu, QToolButton, QWidget

from kaname.core.model.decisions import HEADLINE, Headline
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import WARNING, InkedLabel, named, plain_label, scaled, shortened, tooltip
from kaname.desktop.toolkit.line_field import LineField
from kaname.desktop.toolkit.wording import amount, tr, worded

_MOST_PROPOSED = 12


class HeadlineField(LineField):
    preedit, commits = "", 0

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.preedit, self.commits = event.preeditString(), self.commits + bool(event.commitString())
        super().inputMethodEvent(event)

    def event(self, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        if isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo)):
            # The project has the one history.
            event.ignore()
            return True
        return super().event(event)


class HeadlineRow(QWidget):
    def __init__(self, workspace: Workspace, editing: Editing) -> None:
        super().__init__()
        self._workspace, self._editing, self._draft = workspace, editing, editing.draft
        self.field = scaled(named(HeadlineField(placeholderText=tr("Headline")), tr("Headline")), 1.15, bold=True)
        self.field.setTextMargins(6, 2, 2, 2)
        self.count, self.warning = plain_label(quiet=True), InkedLabel(WARNING, wraps=True)
        self.menu = QMenu(self)
        self.proposals = named(QToolButton(), tr("The articles' headlines"))
        self.proposals.setToolTip(tooltip(tr("The articles' headlines")))
        self.proposals.setArrowType(Qt.ArrowType.DownArrow)
        # A menu of its own would give it a second arrow, and a style sheet to hide that would fix its colours.
        self.proposals.clicked.connect(
            lambda: self.menu.popup(self.proposals.mapToGlobal(self.proposals.rect().bottomLeft()))
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        for column, widget in enumerate((self.field, self.proposals, self.count)):
            grid.addWidget(widget, 0, column)
        grid.addWidget(self.warning, 1, 0, 1, 3)
        self.warning.hide()
        self.field.textEdited.connect(self._type)
        self.menu.aboutToShow.connect(self._propose)
        self._draft.changed.connect(self._refresh)
        workspace.results.details_changed.connect(self._warn)

    def _type(self, text: str) -> None:
        self._show_count()
        self._draft.type_headline(text)

    def _show_count(self) -> None:
        summary = self._draft.summary
        self.count.setText(amount(summary.budget.width(self.field.text().strip()), "characters") if summary else "")

    def _propose(self) -> None:
        self.menu.clear()
        if not (summary := self._draft.summary):
            return
        for proposal in summary.headlines[:_MOST_PROPOSED]:
            document = summary.documents[proposal.document]
            origin = "  ".join(filter(None, (shortened(document.outlet or "", 24), str(document.date or ""))))
            words = (each.replace("&", "&&").replace("\t", " ") for each in (shortened(proposal.text, 90), origin))
            action = self.menu.addAction("\t".join(words), partial(self._editing.set_headline, proposal.text))
            action.setCheckable(True)
            action.setChecked(proposal.text == summary.headline)
        self.menu.addSeparator()
        self.menu.addAction(tr("Let Kaname choose"), partial(self._editing.set_headline, None))
        self.menu.addAction(tr("No headline"), partial(self._editing.set_headline, ""))

    def _refresh(self) -> None:
        summary = self._draft.summary
        typed = [each.text for each in self._workspace.project.decisions if isinstance(each, Headline)]
        text = (summary.headline or "") if summary else ""
        # What is being typed may end in a space, or be ahead of the summary.
        if text != self.field.text() and not self.field.preedit and not (summary and typed == [self.field.text()]):
            self.field.setText(text)
            self.field.setCursorPosition(0 if not self.field.hasFocus() else len(text))
        self.field.setReadOnly(summary is None)
        self.proposals.setEnabled(summary is not None)
        self.warning.setVisible(summary is not None and bool(self.warning.text()))
        self._show_count()

    def _warn(self) -> None:
        details = self._workspace.results.details
        flags = [each for each in details.checks if each.sentence.place.document == HEADLINE] if details else []
        self.warning.setText(shortened("  ".join(worded(each.message) for each in flags), 160))
        self.warning.setVisible(bool(flags))
