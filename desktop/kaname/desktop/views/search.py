"""Finding words in the articles, whatever their case and width."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from kaname.core.languages.folding import narrow, widen
from kaname.core.model.document import Document
from kaname.core.model.edits import Span
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.line_field import LineField
from kaname.desktop.toolkit.wording import tr

_Hit = tuple[int, Span]
_MOST_HITS = 10_000


def pattern_of(words: str) -> re.Pattern[str]:
    letters = (r"\s" if each == " " else f"[{re.escape(each)}{re.escape(widen(each))}]" for each in narrow(words))
    return re.compile("".join(letters), re.IGNORECASE)


def _hits(documents: Sequence[Document], words: str) -> list[_Hit]:
    pattern, hits = pattern_of(words), list[_Hit]()
    for article, document in enumerate(documents):
        hits += (
            (article, Span(*found.span()))
            for found, _ in zip(pattern.finditer(document.text), range(_MOST_HITS - len(hits)), strict=False)
        )
    return hits


class Search(LineField):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(clearButtonEnabled=True, placeholderText=tr("Find in the articles"))
        self.setAccessibleName(tr("Find in the articles"))
        self._workspace = workspace
        self.hits: list[_Hit] = []
        self.textChanged.connect(self._forget)
        workspace.documents_changed.connect(self._forget)

    def start(self) -> None:
        self.setFocus()
        self.selectAll()

    def _forget(self) -> None:
        had_hits, self.hits = bool(self.hits), []
        if had_hits and not self.text():
            self._workspace.selection.changed.emit()

    def find(self, step: int) -> None:  # type: ignore[override]
        documents, words = self._workspace.documents, self.text().strip()

        def go(hits: list[_Hit]) -> None:
            if documents is self._workspace.documents and words == self.text().strip():
                self.hits = hits
                self._go(step, words)

        if words:
            self._workspace.run(lambda _: self.hits or _hits(documents, words), go)

    def _go(self, step: int, words: str) -> None:
        selection, hits = self._workspace.selection, self.hits
        if not hits:
            self._workspace.announced.emit(tr("“{words}” is in none of the articles").format(words=words))
            return
        here = selection.article or 0, selection.span or Span(-1, -1)
        passed = sum(hit <= here if step > 0 else hit < here for hit in hits)
        number = (passed - (step < 0)) % len(hits)
        selection.select_words(*hits[number])
        self._workspace.announced.emit(
            tr("Match {number} of {count}").format(number=f"{number + 1:,}", count=f"{len(hits):,}")
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.find(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            super().keyPressEvent(event)
