"""The story along time. A click selects a development that is in the summary, and adds one that is not."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QShowEvent

from kaname.core import steering
from kaname.core.analysis.story import Story
from kaname.core.base.messages import KanameError
from kaname.core.graphs.time_scene import Overtaking, TimeScene, time_scene
from kaname.core.model.decisions import Pin
from kaname.core.review.reasons import why_stale
from kaname.core.review.summary import Summary
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import shortened, tooltip
from kaname.desktop.toolkit.wording import counted, tr, worded
from kaname.desktop.views.painted_rows import PaintedRows, date_name
from kaname.desktop.views.time_picture import TimePicture

_LONGEST_QUOTED, _MOST_REASONS, _MOST_DETAILS, _MOST_SOURCES = 240, 4, 6, 4


class DevelopmentList(PaintedRows):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        self.scene = TimeScene()
        self._picture: TimePicture | None = None
        super().__init__(tr("Developments"))
        self.setAccessibleDescription(tr("The story by date. Enter adds a development to the summary."))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._workspace, self._results, self._selection = workspace, workspace.results, workspace.selection
        # The story that the scene is of, and the newest request for one.
        self._story: Story | None = None
        self._request: object = None
        self._is_outdated = False
        self.chosen.connect(self._select_or_add)
        self._results.summary_changed.connect(self._ask)
        self._selection.changed.connect(self._follow)

    @property
    def is_awaited(self) -> bool:
        return self._request is not None

    def _ask(self) -> None:
        """Nothing is worked out while it is hidden."""
        ranking, self._request, self._is_outdated = self._results.ranking, None, not self.isVisible()
        if self._story and (not ranking or ranking.story is not self._story):
            self._show(None, TimeScene())
        if ranking and self.isVisible():
            request = self._request = object()
            self._results.draw(
                partial(time_scene, ranking, self._results.summary),
                partial(self._receive, request),
                lambda: self._request is request and self._results.ranking is ranking,
            )

    def _receive(self, request: object, outcome: TimeScene | KanameError) -> None:
        if request is self._request and self._results.ranking:
            self._request = None
            if isinstance(outcome, TimeScene):
                self._show(self._results.ranking.story, outcome)
            elif outcome.code == "unexpected":
                self._results.failed.emit(outcome)

    def _show(self, story: Story | None, scene: TimeScene) -> None:
        """The row that the editor is at stays where it is, as others come and go. A new story opens on its newest."""
        held = self.selected
        if held is None or not self.box_of(held).intersects(self.viewport().rect()):
            held = self.row_at(QPoint())
        anchor = None if held is None else (self.scene.rows[held].sentence, self.box_of(held).top())
        bar, offset = self.verticalScrollBar(), self.verticalOffset()
        self._story, self.scene = story, scene
        self.name_rows([self._name(row) for row in range(len(scene.rows))])
        self._lay_out()
        self._follow()
        if anchor and (row := scene.row_of(anchor[0])) is not None:
            offset = self.verticalOffset() + self.box_of(row).top() - anchor[1]
        bar.setValue(offset if anchor else bar.maximum())
        self.changed.emit()

    def _lay_out(self) -> None:
        self._picture = TimePicture(self.scene, self.size(), self.font())
        self.set_row_height(self._picture.row_height)

    def _follow(self) -> None:
        self.select(self.scene.row_of(self._selection.sentence))

    def _select_current(self) -> None:
        if (row := self.selected) is not None:
            self._selection.select_sentence(self.scene.rows[row].sentence)

    def _select_or_add(self, row: int) -> None:
        story, development = self._story, self.scene.rows[row]
        self._selection.select_sentence(development.sentence)
        if not story or development.place:
            return
        place = story.place(development.sentence)

        def add(summary: Summary | None = None) -> None:
            if not summary:
                self._workspace.decide(tr("Add to the summary"), [Pin(*place)])
            elif all(each.place != place for each in summary.sentences):
                self._workspace.decide(tr("Add to the summary"), steering.add(summary, place))

        self._results.when_ready(add, lambda: add() if self._story is story and self._results.problem else None)

    def _reason(self, line: Overtaking) -> list[str]:
        assert self._story
        story, later = self._story, self.scene.rows[line.later]
        why = worded(why_stale(story, self.scene.rows[line.earlier].sentence, line.found))
        words = shortened(story.text(line.found.by), _LONGEST_QUOTED)
        by = tr("Overtaken on {date} by: {words}") if later.when else tr("Overtaken by: {words}")
        return [why, by.format(date=date_name(*later.when) if later.when else "", words=words)]

    def _state(self, row: int) -> list[str]:
        each = self.scene.rows[row]
        place = tr("Sentence {number} of the summary").format(number=each.place)
        return [
            date_name(*each.when) if each.when else tr("No date"),
            counted(each.articles, "{count} article", "{count} articles"),
            place if each.place else tr("Excluded") if each.is_excluded else tr("Not in the summary"),
            *[counted(len(each.details), "+{count} sentence", "+{count} sentences")] * bool(each.details),
            *[tr("Already told")] * each.is_known,
        ]

    def _reasons(self, row: int) -> list[str]:
        return [words for line in self.scene.lines if line.earlier == row for words in self._reason(line)]

    def _name(self, row: int) -> str:
        words = shortened(self.scene.rows[row].words.text, _LONGEST_QUOTED)
        return "; ".join([*self._state(row), words, *self._reasons(row)])

    def explain(self, row: int, point: QPoint) -> str:
        assert self._story
        if self._picture and (lines := self._picture.lines_at(row, point.x())):
            nearest = sorted(lines, key=lambda each: abs(each.earlier - row))[:_MOST_REASONS]
            return tooltip(*(self._reason(each)[0] for each in nearest), self._reason(lines[0])[1])
        each, chosen = self.scene.rows[row], self._results.summary.by_number if self._results.summary else {}
        articles = map(self._story.article, [each.sentence, *sorted(each.tellings - {each.sentence})][:_MOST_SOURCES])
        return tooltip(
            "  ·  ".join(self._state(row)),
            shortened(each.words.text if each.place else self._story.text(each.sentence), 2 * _LONGEST_QUOTED),
            *(tr("From: {title}").format(title=self._story.documents[article].title) for article in articles),
            *("+ " + shortened(chosen[n].text, _LONGEST_QUOTED) for n in each.details[:_MOST_DETAILS] if n in chosen),
            *self._reasons(row),
            "" if each.place else tr("Click to add it to the summary."),
        )

    def legend(self) -> list[str]:
        scene = self.scene
        if not scene.rows:
            return []
        parts = [tr("Numbered: in the summary"), tr("Click + to add")]
        parts += [tr("Arrow: to the later report")] * bool(scene.lines)
        if not any(each.when for each in scene.rows):
            parts.append(tr("No dates: in the articles' order"))
        if articles := scene.articles_left_out:
            parts.append(
                counted(
                    articles,
                    "Only the weightiest: {count} article is not shown",
                    "Only the weightiest: {count} articles are not shown",
                )
            )
        if sentences := scene.sentences_left_out:
            parts.append(
                counted(
                    sentences,
                    "{count} sentence of the summary is not shown",
                    "{count} sentences of the summary are not shown",
                )
            )
        return parts

    def paint_rows(self, painter: QPainter, rows: range) -> None:
        if self._picture:
            focus = self.selected if self.hovered is None else self.hovered
            self._picture.paint(painter, self.palette(), rows, self.box_of, focus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.selected
        super().keyPressEvent(event)
        if self.selected != before:
            self._select_current()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        # With the right button too, so that the menu that follows is about this row.
        self._select_current()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        # A drag moves the list's own selection.
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_outdated:
            self._ask()

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        was_at_the_end = bar.value() == bar.maximum()
        super().resizeEvent(event)
        self._lay_out()
        if was_at_the_end:
            bar.setValue(bar.maximum())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self._picture:
            self._lay_out()
