"""Asking for a story's name, and for one of the other stories."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QSortFilterProxyModel, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QInputDialog, QLineEdit, QListView, QVBoxLayout, QWidget

from kaname.desktop.state.stories import Stories
from kaname.desktop.toolkit.appearance import named
from kaname.desktop.toolkit.wording import tr


def ask_for_name(parent: QWidget, stories: Stories) -> None:
    story, dialog = stories.all[stories.current], QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Rename story"))
    dialog.setLabelText(tr("Its headline in the digest. Leave it empty to let Kaname choose."))
    dialog.setTextValue(stories.name(story))
    dialog.resize(560, dialog.sizeHint().height())

    def rename(name: str) -> None:
        if (place := stories.place_of(story)) is not None:
            stories.rename(place, name)

    dialog.textValueSelected.connect(rename)
    dialog.open()


class StoryChooser(QDialog):
    """Typing narrows the list, and Enter takes the story that is marked."""

    def __init__(
        self, parent: QWidget, title: str, stories: Stories, without: Collection[int], then: Callable[[int], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(560, 440)
        self._stories, self._then = stories, then
        self._choices = [stories.all[place] for place in stories.listed if place not in without]
        self._found = QSortFilterProxyModel(self, filterCaseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        self._found.setSourceModel(QStringListModel(list(map(stories.name, self._choices)), self))
        self.words = named(QLineEdit(placeholderText=tr("Words of its headline")), tr("Words of its headline"))
        self.list = named(QListView(uniformItemSizes=True, spacing=2), tr("Stories"))
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setModel(self._found)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        column = QVBoxLayout(self)
        for widget in (self.words, self.list, buttons):
            column.addWidget(widget)
        self.words.textChanged.connect(self._narrow)
        self.list.doubleClicked.connect(self.accept)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._narrow("")

    def _narrow(self, words: str) -> None:
        self._found.setFilterFixedString(words.strip())
        self.list.setCurrentIndex(self._found.index(0, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.words.hasFocus():
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        if (row := self._found.mapToSource(self.list.currentIndex()).row()) >= 0:
            super().accept()
            if (place := self._stories.place_of(self._choices[row])) is not None:
                self._then(place)
