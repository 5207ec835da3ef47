"""The status bar: progress, and a way to cancel."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QPushButton, QStatusBar

from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import named, plain_label
from kaname.desktop.toolkit.wording import STEPS, tr

# Work that ends sooner would only make the bar flicker.
_MILLISECONDS_BEFORE_SHOWING = 200
_MILLISECONDS_PER_ANNOUNCEMENT = 8000


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.step = plain_label()
        self.bar = named(QProgressBar(textVisible=False), tr("Progress"))
        self.bar.setFixedSize(180, 12)
        self.cancel = QPushButton(tr("Cancel"))
        self.setMinimumHeight(self.cancel.sizeHint().height() + 6)
        for widget in (self.step, self.bar, self.cancel):
            self.addPermanentWidget(widget)
        self._delay = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_SHOWING)
        self._delay.timeout.connect(lambda: self._set_shown(True))
        self.cancel.clicked.connect(workspace.cancel)
        workspace.busy_changed.connect(self._follow)
        workspace.progressed.connect(self._advance)
        workspace.announced.connect(lambda text: self.showMessage(text, _MILLISECONDS_PER_ANNOUNCEMENT))
        self._follow()

    def _set_shown(self, is_shown: bool) -> None:
        for widget in (self.step, self.bar, self.cancel):
            widget.setVisible(is_shown)

    def _follow(self) -> None:
        if not self._workspace.can_cancel:
            self._delay.stop()
            self._set_shown(False)
        elif not self._delay.isActive():
            self._delay.start()

    def _advance(self, step: str, done: int, total: int) -> None:
        self.step.setText(tr(STEPS[step]))
        self.bar.setRange(0, total)
        self.bar.setValue(done)
