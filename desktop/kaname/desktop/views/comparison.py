"""The three methods side by side."""

from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QPushButton, QWidget

from kaname.core.base.messages import KanameError
from kaname.core.model.options import METHODS
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import MARKS, plain_label
from kaname.desktop.toolkit.wording import choice_name, tr, worded
from kaname.desktop.views.reading_pane import ReadingPane
from kaname.desktop.views.summary import count_of


class Comparison(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare methods"))
        self.resize(parent.size() * 0.85)
        self._workspace = workspace
        self.panes = {method: ReadingPane(choice_name(method)) for method in METHODS}
        self.counts = {method: plain_label(quiet=True, wraps=True) for method in METHODS}
        self.buttons = {method: QPushButton(tr("Use this method"), autoDefault=False) for method in METHODS}
        grid = QGridLayout(self)
        for column, method in enumerate(METHODS):
            title = plain_label(choice_name(method), scale=1.15, bold=True)
            for row, widget in enumerate(
                (title, self.counts[method], self.panes[method], self.panes[method].pager, self.buttons[method])
            ):
                grid.addWidget(widget, row, column)
            grid.setColumnStretch(column, 1)
            self.buttons[method].clicked.connect(partial(self._use, method))
        grid.addWidget(plain_label(tr("A marked sentence is chosen by more than one method."), quiet=True), 5, 0, 1, 3)
        workspace.results.comparison_changed.connect(self._refresh)
        workspace.results.summary_changed.connect(self._refresh)

    def _use(self, method: str, is_checked: bool = False) -> None:
        self._workspace.set_options(method=method)
        self.close()

    def _refresh(self) -> None:
        found = self._workspace.results.comparison
        chosen = [each.by_number for each in found.values() if not isinstance(each, KanameError)]
        for method, pane in self.panes.items():
            summary = found.get(method)
            self.buttons[method].setEnabled(method != self._workspace.options.method)
            if summary is None or isinstance(summary, KanameError):
                pane.show_text("")
                self.counts[method].setText(worded(summary) if summary else tr("Summarizing…"))
                continue
            places = zip(summary.sentences, summary.places, strict=True)
            shared = [place for sentence, place in places if sum(sentence.number in each for each in chosen) > 1]
            pane.show_text(summary.text, [(place, MARKS["chosen"]) for place in shared])
            self.counts[method].setText(count_of(summary))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self._workspace.results.compare(is_wanted=True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._workspace.results.compare(is_wanted=False)
