"""The rows of the list of articles: groups, and the articles in them."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionButton, QStyleOptionViewItem

from kaname.core.model.decisions import switched_off
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import SELECTION, WARNING, article_colour, faded, legible, tooltip
from kaname.desktop.toolkit.wording import counted, tr, worded

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_State = Qt.CheckState
DETAILS = _Role.AccessibleDescriptionRole
_MARGIN, _BOX, _INDENT = 5, 16, 12


class Entry(NamedTuple):
    articles: tuple[int, ...]
    depth: int = 0
    # Empty for an article.
    heading: str = ""


def _entries(workspace: Workspace) -> list[Entry]:
    """A heading only for two or more articles, and only where it sets them apart from others."""
    grouping, count = workspace.results.grouping, len(workspace.documents)
    if not grouping:
        return [Entry((article,)) for article in range(count)]
    subtopic_of = {article: group for group in grouping.subtopics for article in group}
    entries, listed, subtopics = list[Entry](), set[int](), 0
    for number, story in enumerate(grouping.stories, 1):
        has_heading = 1 < len(story) < count
        entries += [Entry(story, 0, tr("Story {number}").format(number=number))] * has_heading
        members = set(story)
        for article in (each for each in story if each not in listed):
            group = tuple(each for each in subtopic_of[article] if each in members)
            if is_group := 1 < len(group) < len(story):
                subtopics += 1
                entries.append(Entry(group, has_heading, tr("Sub-topic {number}").format(number=subtopics)))
            entries += (Entry((each,), has_heading + is_group) for each in group)
            listed.update(group)
    return entries + [Entry((article,)) for article in range(count) if article not in listed]


class ArticleModel(QStringListModel):
    """Qt counts the rows itself. It asks once for each row, and in Python each answer would wait for a busy worker."""

    recounted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._documents = workspace.documents
        self.entries: list[Entry] = []
        self.rows: dict[int, int] = {}
        self.off: frozenset[str] = frozenset()
        self._shares: list[float] = []
        workspace.results.grouping_changed.connect(self._reset)
        workspace.project_changed.connect(self._recount)
        workspace.results.details_changed.connect(self._recount)
        workspace.results.summary_changed.connect(self._recount)

    def _reset(self) -> None:
        if self._documents is not self._workspace.documents:
            self._documents, self._shares = self._workspace.documents, []
        self.entries = _entries(self._workspace)
        self.rows = {entry.articles[0]: row for row, entry in enumerate(self.entries) if not entry.heading}
        self.setStringList([""] * len(self.entries))

    def _recount(self) -> None:
        results = self._workspace.results
        # The old shares stay for the moment that a new summary's take, so that the list does not flicker.
        shares = results.details.shares_used if results.details else self._shares if results.summary else []
        state = switched_off(self._workspace.project.decisions), shares
        if state != (self.off, self._shares):
            self.off, self._shares = state
            self.recounted.emit()

    def state(self, entry: Entry) -> _State:
        off = sum(self._documents[article].id in self.off for article in entry.articles) if self.off else 0
        return _State.Unchecked if off == len(entry.articles) else _State.PartiallyChecked if off else _State.Checked

    def has_notice(self, entry: Entry) -> bool:
        return not entry.heading and bool(self._documents[entry.articles[0]].notices)

    def _details(self, entry: Entry) -> str:
        if entry.heading:
            return counted(len(entry.articles), "{count} article", "{count} articles")
        document, share = self._documents[entry.articles[0]], self._shares[entry.articles[0]] if self._shares else 0
        parts = [*filter(None, [document.outlet]), str(document.date or tr("No date"))]
        parts += [tr("{share} used").format(share=f"{max(share, 0.01):.0%}")] * bool(
            share and document.id not in self.off
        )
        notices = (
            tr("Added twice, counts once") if each.code == "added_twice" else worded(each) for each in document.notices
        )
        return "  ·  ".join([*parts, *dict.fromkeys(notices)])

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        entry = self.entries[index.row()]
        document = self._documents[entry.articles[0]]
        if role == _Role.DisplayRole:
            return entry.heading or document.title
        if role == _Role.ToolTipRole and not entry.heading:
            return tooltip(document.title, document.file_name or "", *map(worded, document.notices[:5]))
        if role == _Role.CheckStateRole:
            return self.state(entry)
        return self._details(entry) if role == DETAILS else None


class ArticlePainter(QStyledItemDelegate):
    """A switch, the article's colour, its title, and its details beneath."""

    def __init__(self, model: ArticleModel) -> None:
        super().__init__(model)
        self._model = model

    def switch_box(self, row: int, box: QRect) -> QRect:
        return QRect(
            box.left() + _MARGIN + _INDENT * self._model.entries[row].depth, box.center().y() - _BOX // 2, _BOX, _BOX
        )

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 2 * _MARGIN)

    def editorEvent(self, *arguments: object) -> bool:
        """The list itself knows where the switch is."""
        return False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        entry, palette, switch = self._model.entries[index.row()], option.palette, QStyleOptionButton()
        state = self._model.state(entry)
        painter.save()
        if entry.heading:
            painter.fillRect(option.rect, palette.alternateBase())
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, faded(SELECTION, 70 if option.widget.hasFocus() else 40))
        flags = {_State.Checked: QStyle.StateFlag.State_On, _State.Unchecked: QStyle.StateFlag.State_Off}
        switch.state = QStyle.StateFlag.State_Enabled | flags.get(state, QStyle.StateFlag.State_NoChange)
        switch.rect, switch.palette = self.switch_box(index.row(), option.rect), palette
        option.widget.style().drawPrimitive(QStyle.PrimitiveElement.PE_IndicatorCheckBox, switch, painter)
        # The style's own edge cannot be seen on a dark list.
        painter.setPen(palette.placeholderText().color())
        painter.drawRect(switch.rect.adjusted(0, 0, -1, -1))
        line = option.rect.adjusted(switch.rect.right() + 2 * _MARGIN, _MARGIN, -_MARGIN, 0)
        line.setHeight(option.fontMetrics.height())
        if not entry.heading:
            painter.fillRect(line.left() - 4, line.top(), 4, 2 * line.height(), article_colour(entry.articles[0]))
            line.adjust(_MARGIN, 0, 0, 0)
        quiet = palette.placeholderText().color()
        inks = (
            quiet if state == _State.Unchecked else palette.text().color(),
            legible(WARNING) if self._model.has_notice(entry) else quiet,
        )
        for text, ink, is_bold in zip(
            (index.data(), index.data(DETAILS)), inks, (bool(entry.heading), False), strict=True
        ):
            font = option.font
            font.setBold(is_bold)
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(
                line,
                Qt.AlignmentFlag.AlignVCenter,
                painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width()),
            )
            line.translate(0, line.height())
        painter.restore()
