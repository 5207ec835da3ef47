"""The summary and its count."""

from bisect import bisect_right

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QToolButton

from kaname.core.composition.length import characters
from kaname.core.edits import Span
from kaname.core.progress import Cancelled
from kaname.core.summary import Summary
from kaname.desktop.appearance import MARKS, counted, plain_label, tooltip
from kaname.desktop.views.panel import Panel
from kaname.desktop.views.reading_pane import ReadingPane
from kaname.desktop.workspace import Workspace

_MOST_NOTICES = 3


def _count(summary: Summary) -> str:
    count = f"{summary.count:,} of {summary.length:,} {summary.unit}"
    if summary.unit in ("percent", "sentences"):
        return f"{count}  ·  {counted(characters(summary.text), 'character')}"
    return count


class SummaryPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Summary", workspace)
        # Where each sentence, by its number in the story, stands in the summary's text.
        self.places: dict[int, Span] = {}
        self.count = plain_label()
        self.pane = ReadingPane("Summary", self._explain)
        self.notes = plain_label()
        self.notes.setWordWrap(True)
        self.notes.setMinimumWidth(1)
        self.resume = QPushButton("Summarize")
        self.header.addWidget(self.count)
        self.header.addWidget(self.pane.pager)
        self.header.addWidget(self.resume)
        self.body.addWidget(self.pane, 1)
        self.body.addWidget(self.notes)
        self.resume.hide()
        self.resume.clicked.connect(workspace.summarize)
        self.pane.clicked.connect(lambda offset: workspace.select_sentence(self._sentence_at(offset)))
        self.pane.stepped.connect(self._step)
        workspace.summary_changed.connect(self._refresh)
        workspace.selection_changed.connect(self._follow)

    def offer(self, action: QAction) -> None:
        button = QToolButton()
        button.setDefaultAction(action)
        self.header.addWidget(button)

    def _sentence_at(self, offset: int) -> int | None:
        numbers = list(self.places)
        after = bisect_right(numbers, offset, key=lambda number: self.places[number].start)
        return numbers[after - 1] if after else None

    def _step(self, step: int) -> None:
        numbers, current = list(self.places), self.workspace.sentence
        target = numbers.index(current) + step if current in self.places else 0
        if 0 <= target < len(numbers):
            self.workspace.select_sentence(numbers[target])

    def _explain(self, offset: int) -> str:
        if (number := self._sentence_at(offset)) is None:
            return ""
        sentence = self.workspace.chosen[number]
        source = self.workspace.documents[sentence.document].title
        return tooltip(f"From: {source}", *(MARKS[cut.reason].reason for cut in sentence.cuts))

    def _refresh(self) -> None:
        summary, problem = self.workspace.summary, self.workspace.problem
        self.places = {}
        end = 0
        for sentence in summary.sentences if summary else ():
            start = end + len(sentence.separator)
            end = start + len(sentence.text)
            self.places[sentence.number] = Span(start, end)
        self.pane.setPlaceholderText("" if problem else "Summarizing…")
        self.pane.show_text(summary.text if summary else "", keep_place=True)
        self.count.setText(_count(summary) if summary else "")
        notes = [str(each) for each in (summary.notices if summary else filter(None, [problem]))]
        if len(notes) > _MOST_NOTICES:
            self.notes.setToolTip(tooltip(*notes[:50]))
            notes[_MOST_NOTICES:] = [f"And {len(notes) - _MOST_NOTICES:,} more."]
        self.notes.setText("\n".join(notes))
        self.notes.setVisible(bool(notes))
        self.resume.setVisible(isinstance(problem, Cancelled))
        self._follow(reveal=False)

    def _follow(self, *, reveal: bool = True) -> None:
        sentence = self.workspace.sentence
        self.pane.select(None if sentence is None else self.places.get(sentence), reveal=reveal)
