"""The frame that every panel has."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QHBoxLayout, QTextEdit, QVBoxLayout, QWidget

from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import MARKS, plain_label, scaled
from kaname.desktop.toolkit.wording import tr


class Panel(QWidget):
    def __init__(self, title: str, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.results, self.selection = workspace, workspace.results, workspace.selection
        self.setAccessibleName(title)
        self.title = plain_label(title, bold=True)
        self.header = QHBoxLayout()
        self.header.addWidget(self.title)
        self.header.addStretch()
        # Keeps the titles of neighbouring panels level, whether or not they have buttons.
        self.header.addStrut(self.fontMetrics().height() + 10)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(4, 0, 4, 2)
        self.body.setSpacing(3)
        self.body.addLayout(self.header)
        self._is_covered = False
        self._put_off: dict[Callable[[], None], None] = {}

    def once_shown(self, refresh: Callable[[], None]) -> Callable[[], None]:
        """The same, but put off while the whole digest stands in the panel's place."""
        return lambda: self._put_off.setdefault(refresh) if self._is_covered else refresh()

    def set_covered(self, is_covered: bool) -> None:
        self._is_covered = is_covered
        if not is_covered:
            put_off, self._put_off = self._put_off, {}
            for refresh in put_off:
                refresh()


class Legend(QTextEdit):
    """Drawn with the very formats that it explains."""

    _marks: tuple[str, ...] = ()

    def __init__(self, marks: Iterable[str]) -> None:
        super().__init__(readOnly=True)
        scaled(self, 0.92)
        self.setAccessibleName(tr("Legend"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.document().setDocumentMargin(2)
        self._marks = tuple(marks)
        self._write()
        layout = self.document().documentLayout()
        layout.documentSizeChanged.connect(lambda size: self.setFixedHeight(round(size.height())))

    def _write(self) -> None:
        cursor = QTextCursor(self.document())
        cursor.select(QTextCursor.SelectionType.Document)
        for mark in map(MARKS.__getitem__, self._marks):
            cursor.insertText(f" {tr(mark.label)} ".replace(" ", "\xa0"), mark.format())
            cursor.insertText("  ", QTextCharFormat())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._write()
