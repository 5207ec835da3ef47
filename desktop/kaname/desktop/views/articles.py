"""The list of articles."""

from collections import Counter

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPalette
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from kaname.desktop.appearance import article_colour, counted, plain_label, tooltip
from kaname.desktop.views.panel import Panel
from kaname.desktop.workspace import Workspace

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
DETAILS = _Role.UserRole
_MARGIN, _DOT = 6, 10


class _Articles(QAbstractListModel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._documents = workspace.documents
        self._used: Counter[int] = Counter()
        workspace.documents_changed.connect(self._reset)
        workspace.summary_changed.connect(self._recount)

    def _reset(self) -> None:
        self.beginResetModel()
        self._documents = self._workspace.documents
        self.endResetModel()

    def _recount(self) -> None:
        self._used = Counter(sentence.document for sentence in self._workspace.chosen.values())

    def rowCount(self, parent: _Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self._documents)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        document = self._documents[index.row()]
        if role == _Role.DisplayRole:
            return document.title
        if role == _Role.ToolTipRole:
            return tooltip(document.title, document.file_name or "")
        if role == DETAILS:
            used = self._used[index.row()]
            return str(document.date or "No date") + f"  ·  {counted(used, 'sentence')} used" * bool(used)
        return None


class _Row(QStyledItemDelegate):
    """The article's colour, its title, and its details beneath."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 2 * _MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        option.widget.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, option.widget
        )
        is_selected = option.state & QStyle.StateFlag.State_Selected
        ink = option.palette.color(QPalette.ColorRole.HighlightedText if is_selected else QPalette.ColorRole.Text)
        height = option.fontMetrics.height()
        line = option.rect.adjusted(2 * _MARGIN + _DOT, _MARGIN, -_MARGIN, 0)
        line.setHeight(height)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(option.palette.color(QPalette.ColorRole.Base))
        painter.setBrush(article_colour(index.row()))
        painter.drawEllipse(QRect(option.rect.left() + _MARGIN, line.center().y() - _DOT // 2, _DOT + 1, _DOT + 1))
        for text, opacity in ((index.data(), 255), (index.data(DETAILS), 170)):
            ink.setAlpha(opacity)
            painter.setPen(ink)
            elided = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, line.width())
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, elided)
            line.translate(0, height)
        painter.restore()


class ArticlesPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Articles", workspace)
        self.count = plain_label(quiet=True)
        self.header.addWidget(self.count)
        self.list = QListView()
        self.list.setAccessibleName("Articles")
        self.list.setModel(_Articles(workspace))
        self.list.setItemDelegate(_Row(self.list))
        self.list.setUniformItemSizes(True)
        self.list.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.body.addWidget(self.list)
        self.list.selectionModel().currentChanged.connect(self._pick)
        workspace.summary_changed.connect(self.list.viewport().update)
        workspace.selection_changed.connect(self._follow)

    def offer(self, action: QAction) -> None:
        """Its shortcut works only in the list, so that Delete elsewhere removes no article."""
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.list.addAction(action)

    def remove_selected(self) -> None:
        self.workspace.remove({index.row() for index in self.list.selectedIndexes()})

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.workspace.select_article(index.row())

    def _follow(self) -> None:
        self.count.setText(f"{len(self.workspace.documents):,}")
        article = self.workspace.article
        if article is not None and article != self.list.currentIndex().row():
            flags = self.list.selectionModel().SelectionFlag.ClearAndSelect
            self.list.selectionModel().setCurrentIndex(self.list.model().index(article, 0), flags)
