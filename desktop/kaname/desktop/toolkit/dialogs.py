"""Questions to the editor. Each returns at once, and hands over its answer when it is given."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QListView, QMessageBox, QWidget

from kaname.core.base.files import printable_name
from kaname.desktop.toolkit.wording import tr

_Role = QMessageBox.ButtonRole
_Action = Callable[[], object]
_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f]')
_LIKE_A_FORMAT = re.compile(r"\.[a-z]{3,4}")


def _completed(path: Path, suffix: str, formats: Collection[str]) -> Path:
    """Where a suffix chooses among formats, `report.rtf` stays, to be refused by name. `ferry 3.11` names none."""
    typed = path.suffix.lower()
    is_complete = typed in formats or (len(formats) > 1 and _LIKE_A_FORMAT.fullmatch(typed))
    return path if is_complete else path.with_name(path.name + suffix)


class Dialogs:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._folder = ""

    def _dialog(
        self, title: str, then: Callable[[Sequence[Path]], object], parent: QWidget | None = None
    ) -> QFileDialog:
        dialog = QFileDialog(parent or self._window, title, self._folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Qt's own Japanese lacks these.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))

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
        """`formats` has each suffix's name, the usual one first, and `name` has no suffix.

        `then` gets the very path to write: a new file, or one that the editor has agreed to replace.
        """
        suffixes = {f"{label} (*{suffix})": suffix for suffix, label in formats.items()}
        # With its suffix, or a dot in the name would pass for one, and a folder of that name would be entered.
        proposed = _NOT_IN_A_NAME.sub("-", name) + next(iter(formats))

        def complete(paths: Sequence[Path]) -> None:
            suffix = suffixes.get(dialog.selectedNameFilter(), next(iter(formats)))
            # Not every system's dialog changes the suffix when another format is chosen.
            path = paths[0].with_suffix(suffix) if paths[0].name == proposed else _completed(paths[0], suffix, formats)
            if path == paths[0] or not os.path.lexists(path):
                then(path)
                return
            self._ask(
                tr("Replace {name}?").format(name=printable_name(path)),
                tr("There is a file of this name already."),
                (
                    tr("Choose another name…"),
                    _Role.AcceptRole,
                    lambda: self.choose_target(title, formats, path.stem, then, parent),
                ),
                (tr("Replace"), _Role.DestructiveRole, lambda: then(path)),
                (tr("Cancel"), _Role.RejectRole, lambda: None),
                parent=parent,
            )

        # It gets no default suffix: Qt adds that after a system's dialog has asked about the name without it.
        dialog = self._dialog(title, complete, parent)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(suffixes))
        dialog.selectFile(proposed)
        dialog.open()
        # Qt's own dialog selects a file of that name, and prefers it to a name entered while the box has no focus.
        if files := dialog.findChild(QListView, "listView"):
            files.clearSelection()

    def _ask(
        self, question: str, detail: str, *answers: tuple[str, _Role, _Action], parent: QWidget | None = None
    ) -> None:
        """The first answer is the default, and Escape gives the last."""
        if self._window.findChild(QMessageBox, question):
            return
        box = QMessageBox(QMessageBox.Icon.Question, "Kaname", question, parent=parent or self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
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

    def ask_to_save(self, save: _Action, discard: _Action, *, has_lost_its_file: bool) -> None:
        self._ask(
            tr("Save this work first?"),
            tr("The project's file has been changed or deleted, and no longer holds what this window shows.")
            if has_lost_its_file
            else tr("The articles and your edits are not saved in a project file."),
            (tr("Save"), _Role.AcceptRole, save),
            (tr("Don't save"), _Role.DestructiveRole, discard),
            (tr("Cancel"), _Role.RejectRole, lambda: None),
        )

    def ask_to_overwrite(self, path: Path, save_copy: _Action, overwrite: _Action, *, is_gone: bool) -> None:
        if is_gone:
            question, detail = tr("{name} has been moved or deleted."), tr("Your work is still in this window.")
        else:
            question = tr("{name} has been changed outside this window.")
            detail = tr("If you overwrite it, those changes are lost.")
        self._ask(
            question.format(name=printable_name(path)),
            detail,
            (tr("Save a copy…"), _Role.AcceptRole, save_copy),
            (tr("Save it there again") if is_gone else tr("Overwrite"), _Role.DestructiveRole, overwrite),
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
