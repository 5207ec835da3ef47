"""How a row of the list of stories and articles looks."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOption, QStyleOptionButton, QStyleOptionViewItem

from kaname.desktop.toolkit.appearance import SELECTION, WARNING, article_colour, faded, legible
from kaname.desktop.views.article_list import DETAILS, ArticleModel, Index
from kaname.desktop.views.badges import paint_badges

_State = Qt.CheckState
_MARGIN, _BOX, _INDENT, _FOLD = 5, 16, 12, 16


class ArticlePainter(QStyledItemDelegate):
    """A story's fold, a switch, the article's colour, the title, and the details beneath."""

    def __init__(self, model: ArticleModel) -> None:
        super().__init__(model)
        self._model = model

    @staticmethod
    def fold_box(box: QRect) -> QRect:
        return QRect(box.left(), box.top(), _FOLD + 2, box.height())

    def switch_box(self, row: int, box: QRect) -> QRect:
        left = _MARGIN + _FOLD * self._model.project.is_digest + _INDENT * self._model.entries[row].depth
        return QRect(box.left() + left, box.center().y() - _BOX // 2, _BOX, _BOX)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 2 * _MARGIN)

    def editorEvent(self, *arguments: object) -> bool:
        """The list itself knows where the switch is."""
        return False

    def _paint_controls(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        entry, switch, style = self._model.entries[row], QStyleOptionButton(), option.widget.style()
        flags = {_State.Checked: QStyle.StateFlag.State_On, _State.Unchecked: QStyle.StateFlag.State_Off}
        switch.state = QStyle.StateFlag.State_Enabled | flags.get(
            self._model.state(entry), QStyle.StateFlag.State_NoChange
        )
        switch.rect, switch.palette = self.switch_box(row, option.rect), option.palette
        style.drawPrimitive(QStyle.PrimitiveElement.PE_IndicatorCheckBox, switch, painter)
        # The style's own edge cannot be seen on a dark list.
        painter.setPen(option.palette.placeholderText().color())
        painter.drawRect(switch.rect.adjusted(0, 0, -1, -1))
        if entry.is_story:
            fold, arrows = QStyleOption(), QStyle.PrimitiveElement
            fold.rect, fold.palette = self.fold_box(option.rect).adjusted(4, 0, 0, 0), option.palette
            is_unfolded = self._model.is_unfolded(self._model.story_of(entry))
            style.drawPrimitive(
                arrows.PE_IndicatorArrowDown if is_unfolded else arrows.PE_IndicatorArrowRight, fold, painter
            )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, palette, box = self._model, option.palette, option.rect
        entry = model.entries[index.row()]
        painter.save()
        if entry.heading:
            painter.fillRect(box, palette.alternateBase())
        if entry.is_story and index.row():
            painter.fillRect(box.left(), box.top(), box.width(), 1, faded(palette.mid().color(), 110))
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, faded(SELECTION, 70 if option.widget.hasFocus() else 40))
        if model.project.is_digest and entry.story == model.project.current:
            painter.fillRect(box.left(), box.top(), 3, box.height(), SELECTION)
        self._paint_controls(painter, option, index.row())
        gap = 2 * _MARGIN if entry.is_article else _MARGIN + 2
        line = box.adjusted(self.switch_box(index.row(), box).right() + gap, _MARGIN, -_MARGIN, 0)
        line.setHeight(option.fontMetrics.height())
        if entry.is_article:
            painter.fillRect(line.left() - 4, line.top(), 4, 2 * line.height(), article_colour(entry.articles[0]))
            line.adjust(_MARGIN, 0, 0, 0)
        quiet, font = palette.placeholderText().color(), QFont(option.font)
        font.setBold(bool(entry.heading))
        font.setStrikeOut(entry.is_story and model.story_of(entry).is_dropped)
        painter.setFont(font)
        painter.setPen(quiet if model.is_dim(entry) else palette.text().color())
        _write(painter, line, index.data())
        painter.setFont(option.font)
        line = paint_badges(painter, line.translated(0, line.height()), model.is_new(entry), model.open_checks(entry))
        painter.setPen(legible(WARNING) if model.has_notice(entry) else quiet)
        _write(painter, line, index.data(DETAILS))
        painter.restore()


def _write(painter: QPainter, line: QRect, text: str) -> None:
    elided = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, elided)
