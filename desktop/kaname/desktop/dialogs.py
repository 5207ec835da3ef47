"""Questions to the editor. Each returns at once, and hands over its answer when it is given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from kaname.desktop.wording import tr

_Role = QMessageBox.ButtonRole
_Action = Callable[[], object]


class Dialogs:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._folder = ""

    def _dialog(
        self, title: str, then: Callable[[Sequence[Path]], object], parent: QWidget | None = None
    ) -> QFileDialog:
        dialog = QFileDialog(parent or self._window, title, self._folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def accept() -> None:
            paths = [Path(name) for name in dialog.selectedFiles()]
            self._folder = str(paths[0].parent)
            then(paths)

        dialog.accepted.connect(accept)
        return dialog

    def choose_files(
        self,
        title: str,
        suffixes: Iterable[str],
        then: Callable[[Sequence[Path]], object],
        *,
        only_one: bool = False,
        parent: QWidget | None = None,
    ) -> None:
        dialog = self._dialog(title, then, parent)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile if only_one else QFileDialog.FileMode.ExistingFiles)
        patterns = " ".join(f"*{suffix}" for suffix in suffixes if suffix)
        dialog.setNameFilters(
            [f"{tr('Files that Kaname reads')} ({patterns})"] * bool(patterns) + [f"{tr('All files')} (*)"]
        )
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.open()

    def choose_folder(self, then: Callable[[Sequence[Path]], object]) -> None:
        dialog = self._dialog(tr("Open a folder of articles"), then)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.open()

    def choose_target(
        self,
        title: str,
        formats: Mapping[str, str],
        name: str,
        then: Callable[[Path], object],
        parent: QWidget | None = None,
    ) -> None:
        """`formats` has each suffix's name, the usual one first."""
        dialog = self._dialog(title, lambda paths: then(paths[0]), parent)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        suffixes = {f"{label} (*{suffix})": suffix for suffix, label in formats.items()}
        dialog.setNameFilters(list(suffixes))
        # The dialog adds the suffix itself, so that it asks before replacing the file that is really meant.
        dialog.setDefaultSuffix(next(iter(formats)))
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
        dialog.selectFile(name)
        dialog.open()

    def _ask(self, question: str, detail: str, *answers: tuple[str, _Role, _Action]) -> None:
        """The first answer is the default, and Escape gives the last."""
        if self._window.findChild(QMessageBox, question):
            return
        box = QMessageBox(QMessageBox.Icon.Question, "Kaname", question, parent=self._window)
        box.setObjectName(question)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setInformativeText(detail)
        buttons = [box.addButton(text, role) for text, role, _ in answers]
        box.setDefaultButton(buttons[0])
        box.setEscapeButton(buttons[-1])

        def answer() -> None:
            box.setObjectName("")
            answers[buttons.index(box.clickedButton()) if box.clickedButton() else -1][2]()  # type: ignore[arg-type]

        box.finished.connect(answer)
        box.open()

    def ask_to_save(self, save: _Action, discard: _Action) -> None:
        self._ask(
            tr("Save this work first?"),
            tr("The articles and your edits are not saved in a project file."),
            (tr("Save"), _Role.AcceptRole, save),
            (tr("Don't save"), _Role.DestructiveRole, discard),
            (tr("Cancel"), _Role.RejectRole, lambda: None),
        )

    def ask_to_recover(self, recover: _Action, discard: _Action, later: _Action) -> None:
        self._ask(
            tr("Recover unsaved work?"),
            tr("Kaname did not close properly last time. It kept a copy of what you were working on."),
            (tr("Recover"), _Role.AcceptRole, recover),
            (tr("Delete it"), _Role.DestructiveRole, discard),
            (tr("Later"), _Role.RejectRole, later),
        )
