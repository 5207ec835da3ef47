"""The list of articles."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QItemSelectionModel, QModelIndex, Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QListView

from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import named, plain_label
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.article_list import ArticleModel, ArticlePainter
from kaname.desktop.views.correction import Correction
from kaname.desktop.views.panel import Panel

# Not Qt's standard Delete, which on X11 includes Exclude's Ctrl+D.
_KEYS = {"switch": "Space", "correct": "F2", "remove": "Del"}


class _List(QListView):
    def __init__(self, panel: "ArticlesPanel") -> None:
        super().__init__()
        self._panel = panel

    def _switch_at(self, event: QMouseEvent) -> bool:
        point = event.position().toPoint()
        index = self.indexAt(point)
        is_hit = index.isValid() and self._panel.painter.switch_box(index.row(), self.visualRect(index)).adjusted(
            -4, -8, 4, 8
        ).contains(point)
        if is_hit and event.button() == Qt.MouseButton.LeftButton:
            self._panel.switch([index.row()])
        return is_hit

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._switch_at(event):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._switch_at(event) and self.indexAt(event.position().toPoint()).isValid():
            self._panel.correct_current()


class ArticlesPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Articles"), workspace)
        self.count, self.note = plain_label(quiet=True), plain_label(wraps=True)
        self.model = ArticleModel(workspace)
        self.painter = ArticlePainter(self.model)
        self.list = named(_List(self), tr("Articles"))
        self.list.setModel(self.model)
        self.list.setItemDelegate(self.painter)
        self.list.setUniformItemSizes(True)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        # Laying out thousands of rows at once would hold up the window.
        self.list.setLayoutMode(QListView.LayoutMode.Batched)
        self.list.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setFocusProxy(self.list)
        self.header.addWidget(self.count)
        self.body.addWidget(self.note)
        self.body.addWidget(self.list)
        self.list.selectionModel().currentChanged.connect(self._pick)
        self.model.recounted.connect(self.list.viewport().update)
        self.results.grouping_changed.connect(self._regroup)
        self.selection.changed.connect(self._follow)

    def offer(self, commands: Mapping[str, QAction]) -> None:
        """The list has actions of its own for the keys, so that Delete elsewhere removes no article."""
        for name, key in _KEYS.items():
            action = QAction(commands[name].text(), self.list)
            action.setShortcut(key)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.triggered.connect(commands[name].trigger)
            self.list.addAction(action)

    def _articles_in(self, rows: Iterable[int]) -> list[int]:
        return [article for row in rows for article in self.model.entries[row].articles]

    def _selected_rows(self) -> list[int]:
        return [index.row() for index in self.list.selectedIndexes()]

    def switch(self, rows: list[int]) -> None:
        is_on = all(self.model.state(self.model.entries[row]) == Qt.CheckState.Checked for row in rows)
        self.workspace.switch(self._articles_in(rows), not is_on)

    def switch_selected(self) -> None:
        self.switch(self._selected_rows())

    def remove_selected(self) -> None:
        self.workspace.remove(set(self._articles_in(self._selected_rows())))

    def correct_current(self) -> None:
        if self.selection.article is not None:
            Correction(self, self.workspace, self.selection.article).open()

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not (entry := self.model.entries[index.row()]).heading:
            self.selection.select_article(entry.articles[0])

    def _regroup(self) -> None:
        stories = len(self.results.grouping.stories) if self.results.grouping else 1
        note = tr("These seem to be {count} separate stories. Switch off those that you do not want.")
        self.note.setText(note.format(count=f"{stories:,}"))
        self.note.setVisible(stories > 1)
        self.count.setText(f"{len(self.workspace.documents):,}")
        self._follow()

    def _follow(self) -> None:
        row = None if self.selection.article is None else self.model.rows.get(self.selection.article)
        if row is not None and row != self.list.currentIndex().row():
            flags = QItemSelectionModel.SelectionFlag.ClearAndSelect
            self.list.selectionModel().setCurrentIndex(self.model.index(row, 0), flags)
