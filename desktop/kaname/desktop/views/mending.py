"""Mending an article's text where it was badly read."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QVBoxLayout, QWidget

from kaname.core.base.limits import check_size
from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.progress import Progress
from kaname.core.project.project import Project
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import WARNING, InkedLabel, named, plain_label, scaled
from kaname.desktop.toolkit.input_method import finish_composing
from kaname.desktop.toolkit.wording import tr, worded


class Mending(QDialog):
    """A text that cannot be an article is refused while the dialog is open, so that no typing is lost."""

    def __init__(self, parent: QWidget, workspace: Workspace, article: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Mend the article's text"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(760, 560)
        self._workspace, self._document = workspace, workspace.documents[article]
        self.text = scaled(named(QPlainTextEdit(self._document.text, tabChangesFocus=True), tr("Source text")), 1.1)
        self.problem = InkedLabel(WARNING, wraps=True)
        hint = tr("For text that was badly read. The file stays as it is, and your edits follow their words.")
        self.buttons = buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self._mend)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (plain_label(hint, quiet=True, wraps=True), self.text, self.problem, buttons):
            column.addWidget(widget)

    def _mend(self) -> None:
        finish_composing()
        if not self.text.document().isModified():
            self.accept()
            return
        workspace, document, text, notices = self._workspace, self._document, self.text.toPlainText(), list[Notice]()

        def mend(project: Project, _: Progress) -> Project:
            from kaname.core.project.mending import mend_text

            mended = mend_text(project, document, text)
            notices[:] = mended.notices
            return mended.project

        def report(_: Project) -> None:
            if notices:
                workspace.reported.emit(notices)

        try:
            check_size(1, len(text))
            document.corrected(text)
        except KanameError as error:
            self.problem.setText(worded(error))
            return
        workspace.rework(tr("Mend the article's text"), mend, then=report)
        self.accept()
