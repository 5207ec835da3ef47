"""What the empty window shows."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kaname.desktop.appearance import plain_label


class Welcome(QWidget):
    def __init__(self, openers: Sequence[QAction], samples: Sequence[QAction]) -> None:
        super().__init__()
        self.buttons: dict[QAction, QPushButton] = {}
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.addStretch(2)
        for label in (
            plain_label("要", scale=6, quiet=True),
            plain_label("Drop the articles on one story here", scale=1.8),
            plain_label(
                "Text files, folders or copied text, in Japanese or English. Nothing leaves this computer.",
                quiet=True,
            ),
        ):
            column.addWidget(label, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addLayout(self._row(openers))
        column.addSpacing(24)
        column.addWidget(plain_label("Or try a fictional story", quiet=True), alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addLayout(self._row(samples))
        column.addStretch(3)

    def _row(self, actions: Sequence[QAction]) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addStretch()
        for action in actions:
            button = self.buttons[action] = QPushButton(action.text().replace("&", ""))
            button.setMinimumSize(150, 34)
            button.clicked.connect(action.trigger)
            row.addWidget(button)
        row.addStretch()
        return row
