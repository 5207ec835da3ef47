"""The strip that says which files could not be read. It does not stand in the way of those that could."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPlainTextEdit, QPushButton

from kaname.core.base.messages import KanameError, Notice
from kaname.desktop.toolkit.appearance import named
from kaname.desktop.toolkit.wording import tr, worded

_MOST_LINES_SHOWN = 4


class MessageStrip(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("messages")
        self.hide()
        self.setStyleSheet(
            "#messages { background: rgba(240, 150, 30, 60); border-radius: 4px; margin: 4px }"
            "QPlainTextEdit { background: transparent; border: none }"
        )
        self.text = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Messages"))
        self.dismiss = QPushButton(tr("Close"))
        row = QHBoxLayout(self)
        row.addWidget(self.text, 1)
        row.addWidget(self.dismiss, alignment=Qt.AlignmentFlag.AlignTop)
        self.dismiss.clicked.connect(self.text.clear)
        self.dismiss.clicked.connect(self.hide)

    def add(self, messages: Iterable[KanameError | Notice]) -> None:
        """The newest come first."""
        lines = list(dict.fromkeys([*map(worded, messages), *self.text.toPlainText().splitlines()]))
        self.text.setPlainText("\n".join(lines))
        self.text.setFixedHeight(min(len(lines), _MOST_LINES_SHOWN) * self.fontMetrics().lineSpacing() + 14)
        self.setMaximumHeight(self.text.height() + 36)
        self.show()
