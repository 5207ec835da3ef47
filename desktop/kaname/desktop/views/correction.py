"""Correcting an article's headline, outlet and date."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from kaname.core.model.document import Document
from kaname.core.readers.dates import find_date
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import named, plain_label
from kaname.desktop.toolkit.wording import tr


class Correction(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, article: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Correct the article's details"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._workspace, self._document = workspace, workspace.documents[article]
        self.headline = named(QLineEdit(self._document.headline or ""), tr("Headline"))
        self.headline.setMinimumWidth(420)
        self.outlet = named(QLineEdit(self._document.outlet or ""), tr("Outlet"))
        self.date = named(QLineEdit(str(self._document.date or ""), placeholderText="2024-05-01"), tr("Date"))
        self.problem = plain_label(wraps=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow(tr("Headline"), self.headline)
        form.addRow(tr("Outlet"), self.outlet)
        form.addRow(tr("Date"), self.date)
        form.addRow(self.problem)
        form.addRow(buttons)

    def accept(self) -> None:
        found = find_date(self.date.text())
        if self.date.text().strip() and not (found and found.date):
            self.problem.setText(tr("Write the date as year-month-day, or leave it empty."))
            return
        # Files that were being read may have moved the article meanwhile.
        ids, date = [document.id for document in self._workspace.project.documents], found.date if found else None
        notices = tuple(each for each in self._document.notices if not date or each.code != "ambiguous_date")
        if self._document.id in ids:
            typed = Document("", self.headline.text(), outlet=self.outlet.text())
            self._workspace.correct(
                ids.index(self._document.id), headline=typed.headline, outlet=typed.outlet, date=date, notices=notices
            )
        super().accept()
