"""What the empty window shows."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kaname.desktop.toolkit.appearance import plain_label
from kaname.desktop.toolkit.icons import application_icon
from kaname.desktop.toolkit.wording import tr, without_mnemonic


class Welcome(QWidget):
    def __init__(self, openers: Sequence[QAction], samples: Sequence[QAction]) -> None:
        super().__init__()
        self.buttons: dict[QAction, QPushButton] = {}
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.addStretch(2)
        icon = plain_label()
        icon.setPixmap(application_icon().pixmap(96))
        for label in (
            icon,
            plain_label(tr("Drop the articles on one story here"), scale=1.8),
            plain_label(
                tr("Text, Word, PDF, web pages, mail or feeds, in Japanese or English. Nothing leaves this computer."),
                quiet=True,
            ),
        ):
            column.addWidget(label, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addLayout(self._row(openers))
        column.addSpacing(24)
        column.addWidget(
            plain_label(tr("Or try a fictional story"), quiet=True), alignment=Qt.AlignmentFlag.AlignHCenter
        )
        column.addLayout(self._row(samples))
        column.addStretch(3)

    def _row(self, actions: Sequence[QAction]) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addStretch()
        for action in actions:
            button = self.buttons[action] = QPushButton(without_mnemonic(action.text()))
            button.setMinimumSize(150, 34)
            button.clicked.connect(action.trigger)
            row.addWidget(button)
        row.addStretch()
        return row
