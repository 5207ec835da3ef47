"""The frame that every panel has."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from kaname.desktop.appearance import plain_label
from kaname.desktop.workspace import Workspace


class Panel(QWidget):
    def __init__(self, title: str, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.setAccessibleName(title)
        self.header = QHBoxLayout()
        self.header.addWidget(plain_label(title, bold=True))
        self.header.addStretch()
        # Keeps the titles of neighbouring panels level, whether or not they have buttons.
        self.header.addStrut(self.fontMetrics().height() + 10)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(4, 0, 4, 4)
        self.body.setSpacing(4)
        self.body.addLayout(self.header)
