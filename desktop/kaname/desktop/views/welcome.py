"""What the empty window shows."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from kaname.core.base.files import printable_name
from kaname.core.project.project_file import SUFFIX
from kaname.desktop.toolkit.appearance import plain_label, shortened, tooltip
from kaname.desktop.toolkit.icons import application_icon
from kaname.desktop.toolkit.wording import tr, without_mnemonic

_MOST_RECENT = 5


class Welcome(QWidget):
    chosen = Signal(object)

    def __init__(self, openers: Sequence[QAction], samples: Sequence[QMenu]) -> None:
        super().__init__()
        self.buttons: dict[QAction, QPushButton] = {}
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.addStretch(2)
        icon = plain_label()
        icon.setPixmap(application_icon().pixmap(96))
        for label in (
            icon,
            plain_label(tr("Drop one story's articles here, or the morning's pile"), scale=1.8),
            plain_label(
                tr("Text, Word, PDF, web pages, mail or feeds, in Japanese or English. Nothing leaves this computer."),
                quiet=True,
            ),
        ):
            column.addWidget(label, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addLayout(self._row(openers))
        column.addSpacing(12)
        self.recent: list[QPushButton] = []
        self._recent_title, self._recent = plain_label(tr("Recent projects"), quiet=True), QVBoxLayout()
        self._recent.setSpacing(4)
        column.addWidget(self._recent_title, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addLayout(self._recent)
        column.addSpacing(12)
        column.addWidget(
            plain_label(tr("Or try one of the three jobs on fictional articles"), quiet=True),
            alignment=Qt.AlignmentFlag.AlignHCenter,
        )
        for menu in samples:
            row = self._row(menu.actions())
            # An empty label of the same width keeps the buttons in the middle.
            for place, words in ((1, menu.title()), (row.count(), "")):
                row.insertWidget(place, label := plain_label(words, quiet=True))
                label.setMinimumWidth(90)
            for action in menu.actions():
                self.buttons[action].setAccessibleDescription(menu.title())
            column.addLayout(row)
        column.addStretch(3)

    def list_recent(self, names: Sequence[str]) -> None:
        """The disk is not asked whether they are still there, since a share that is down would hold up the start."""
        for button in self.recent:
            button.hide()
            button.deleteLater()
        self.recent = []
        for path in [path for path in map(Path, names) if path.suffix.lower() == SUFFIX][:_MOST_RECENT]:
            name, folder = (printable_name(Path(each)) for each in (path.stem, path.parent.name))
            button = QPushButton(f"{shortened(name, 50)}  ·  {shortened(folder, 24)}".replace("&", "&&"))
            button.setMinimumSize(462, 28)
            button.setToolTip(tooltip(str(path)))
            button.clicked.connect(partial(self._choose, path))
            self._recent.addWidget(button, alignment=Qt.AlignmentFlag.AlignHCenter)
            self.recent.append(button)
        self._recent_title.setVisible(bool(self.recent))

    def _choose(self, path: Path, is_checked: bool = False) -> None:
        self.chosen.emit([path])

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
