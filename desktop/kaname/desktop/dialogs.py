"""File dialogs. They return at once, and hand over their choice when it is made."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from kaname.core.exporters import EXPORTERS
from kaname.core.readers import READERS


class Dialogs:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._folder = ""

    def _dialog(self, title: str, then: Callable[[Sequence[Path]], None]) -> QFileDialog:
        dialog = QFileDialog(self._window, title, self._folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def accept() -> None:
            paths = [Path(name) for name in dialog.selectedFiles()]
            self._folder = str(paths[0].parent)
            then(paths)

        dialog.accepted.connect(accept)
        return dialog

    def choose_files(self, then: Callable[[Sequence[Path]], None]) -> None:
        dialog = self._dialog("Open articles", then)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.setNameFilters([f"Articles ({' '.join(f'*{suffix}' for suffix in READERS if suffix)})", "All files (*)"])
        dialog.open()

    def choose_folder(self, then: Callable[[Sequence[Path]], None]) -> None:
        dialog = self._dialog("Open a folder of articles", then)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.open()

    def choose_export(self, then: Callable[[Path], None]) -> None:
        dialog = self._dialog("Export the summary", lambda paths: then(paths[0]))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        suffixes = {f"{exporter.label} (*{suffix})": suffix for suffix, exporter in EXPORTERS.items()}
        dialog.setNameFilters(list(suffixes))
        # The dialog adds the suffix itself, so that it asks before replacing the file that is really meant.
        dialog.setDefaultSuffix(next(iter(EXPORTERS)))
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
        dialog.selectFile("summary")
        dialog.open()
