"""One article, with what the summary takes from it and what it cuts."""

from bisect import bisect_right

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit

from kaname.core.edits import Span
from kaname.desktop.appearance import MARKS, plain_label, shortened, tooltip
from kaname.desktop.views.panel import Panel
from kaname.desktop.views.reading_pane import Marks, ReadingPane
from kaname.desktop.workspace import Workspace


class _Legend(QTextEdit):
    """Drawn with the very formats that it explains."""

    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setAccessibleName("Legend")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        cursor = QTextCursor(self.document())
        for mark in MARKS.values():
            cursor.insertText(f" {mark.label} ".replace(" ", "\xa0"), mark.format())
            cursor.insertText("   ", QTextCharFormat())
        layout = self.document().documentLayout()
        layout.documentSizeChanged.connect(lambda size: self.setFixedHeight(round(size.height())))


class SourcePanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Source", workspace)
        self.origin = plain_label(quiet=True)
        self.headline = plain_label(scale=1.25, bold=True)
        self.details = plain_label()
        self.details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.details.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.pane = ReadingPane("Source", self._explain)
        self.legend = _Legend()
        self.header.addWidget(self.origin)
        self.header.addWidget(self.pane.pager)
        for label in (self.headline, self.details):
            label.setWordWrap(True)
            label.setMinimumWidth(1)
        self.body.addWidget(self.headline)
        self.body.addWidget(self.pane, 1)
        self.body.addWidget(self.legend)
        self.body.addWidget(self.details)
        self.pane.clicked.connect(lambda offset: workspace.select_sentence(self._sentence_at(offset)))
        self.pane.stepped.connect(self._step)
        workspace.summary_changed.connect(lambda: self._refresh(reveal=False))
        workspace.selection_changed.connect(lambda: self._refresh(reveal=True))

    def _sentences(self) -> range:
        ranking, article = self.workspace.ranking, self.workspace.article
        return ranking.story.sentences_of(article) if ranking and article is not None else range(0)

    def _sentence_at(self, offset: int) -> int | None:
        sentences = self._sentences()
        if not sentences or not (ranking := self.workspace.ranking):
            return None
        return sentences[max(bisect_right(sentences, offset, key=lambda each: ranking.story.span(each).start) - 1, 0)]

    def _step(self, step: int) -> None:
        sentences, current = self._sentences(), self.workspace.sentence
        target = sentences.start if current is None else current + step
        if target in sentences:
            self.workspace.select_sentence(target)

    def _marks(self) -> Marks:
        styles = {name: mark.format() for name, mark in MARKS.items()}
        marks = []
        for sentence in self.workspace.chosen.values():
            if sentence.document == self.workspace.article:
                marks.append((Span(sentence.start, sentence.end), styles["chosen"]))
                removals = (edit for edit in sentence.edits if not edit.replacement)
                marks += [(Span(edit.start, edit.end), styles[edit.reason]) for edit in removals]
        return marks

    def _explain(self, offset: int) -> str:
        number = self._sentence_at(offset)
        sentence = None if number is None else self.workspace.chosen.get(number)
        edits = sentence.edits if sentence else ()
        return tooltip(*(MARKS[e.reason].reason for e in edits if e.start <= offset < e.end and not e.replacement))

    def _describe(self, number: int | None) -> str:
        workspace = self.workspace
        if number is None or not workspace.ranking:
            return "Click a sentence to see how it fared."
        order = workspace.ranking.order
        rank = f"Ranked {order.index(number) + 1:,} of {len(order):,}."
        if not (sentence := workspace.chosen.get(number)):
            return f"Not in the summary. {rank}"
        return " ".join(["In the summary.", rank, *(MARKS[cut.reason].reason for cut in sentence.cuts)])

    def _refresh(self, *, reveal: bool) -> None:
        workspace = self.workspace
        if workspace.article is None:
            return
        document = workspace.documents[workspace.article]
        self.headline.setText(shortened(document.headline or "", 200))
        self.headline.setVisible(bool(document.headline))
        origin = (str(document.date or ""), shortened(document.file_name or "", 28))
        self.origin.setText("  ·  ".join(filter(None, origin)))
        self.pane.show_text(document.text, self._marks())
        sentence, ranking = workspace.sentence, workspace.ranking
        self.pane.select(ranking.story.span(sentence) if ranking and sentence is not None else None, reveal=reveal)
        self.details.setText(self._describe(sentence))
