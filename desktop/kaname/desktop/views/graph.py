"""The canvas's panel: a story or a digest along time, the sentence network, or the graph of event terms."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal, cast

from PySide6.QtCore import QBuffer, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QImage, QShowEvent
from PySide6.QtWidgets import QComboBox, QSlider, QStackedWidget, QToolButton

from kaname.core.base.files import printable_name, refuse_to_replace, write_file
from kaname.core.graphs.digest_scene import StoryOutline, digest_scene
from kaname.core.graphs.event_scene import event_scene
from kaname.core.graphs.network import MOST_NODES, including
from kaname.core.graphs.sentence_scene import sentence_scene
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import named, plain_label
from kaname.desktop.toolkit.dialogs import Dialogs
from kaname.desktop.toolkit.wording import counted, tr
from kaname.desktop.views.canvas import Canvas
from kaname.desktop.views.development_list import DevelopmentList
from kaname.desktop.views.event_picture import EventPicture
from kaname.desktop.views.panel import Panel
from kaname.desktop.views.sentence_picture import SentencePicture
from kaname.desktop.views.story_bars import StoryBars

# The window starts without networkx.
if TYPE_CHECKING:
    from kaname.core.methods.events.extraction import EventRanking

Kind = Literal["stories", "time", "terms", "sentences"]

_OF_THE_PAPERS: dict[str, Kind] = {"activation": "sentences", "events": "terms"}
_PICTURE_SCALE = 3


class GraphPanel(Panel):
    # Its place among those given to `show_stories`.
    story_chosen = Signal(int)

    def __init__(self, workspace: Workspace, dialogs: Dialogs) -> None:
        super().__init__(tr("Graph"), workspace)
        self._dialogs = dialogs
        self.canvas, self.developments, self.stories = Canvas(), DevelopmentList(workspace), StoryBars()
        self._views = QStackedWidget()
        for view in (self.developments, self.canvas, self.stories):
            self._views.addWidget(view)
        self._method = ""
        self._unwritten: Path | None = None
        self.kind = named(QComboBox(), tr("Which graph"))
        self.kind.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.threshold = named(QSlider(Qt.Orientation.Horizontal), tr("Link threshold"))
        self.threshold.setMaximum(100)
        self.threshold.setFixedWidth(90)
        self.threshold.setToolTip(tr("Hide the weaker links"))
        self._threshold_name = plain_label(tr("Link threshold"), quiet=True)
        self.fit, self.save = QToolButton(), QToolButton()
        self.fit.setText(tr("Fit"))
        self.save.setText(tr("Save…"))
        self.legend = plain_label(quiet=True, scale=0.92, wraps=True)
        self.header.insertWidget(1, self.kind)
        for widget in (self._threshold_name, self.threshold, self.fit, self.save):
            self.header.addWidget(widget)
        self.body.addWidget(self._views, 1)
        self.body.addWidget(self.legend)
        self.fit.clicked.connect(self.canvas.fit)
        self.save.clicked.connect(self.save_picture)
        self.canvas.picked.connect(self._pick)
        self.stories.chosen.connect(self.story_chosen)
        for signal in (workspace.documents_changed, self.kind.currentIndexChanged):
            signal.connect(self.canvas.fit)
        for signal in (
            self.results.pictures_changed,
            self.results.summary_changed,
            self.kind.currentIndexChanged,
            self.threshold.valueChanged,
            self.developments.changed,
        ):
            signal.connect(self._refresh)
        self.selection.changed.connect(self._follow)
        self._refresh()

    def show_kind(self, kind: Kind) -> None:
        self.kind.setCurrentIndex(max(self.kind.findData(kind), 0))

    def show_stories(self, stories: Iterable[StoryOutline], current: int | None = None) -> None:
        """A digest's stories, or none when there is no digest. The view turns to them when a digest begins."""
        had_stories = bool(self.stories.scene.bars)
        self.stories.show_scene(digest_scene(stories), current)
        if bool(self.stories.scene.bars) != had_stories:
            self._offer_kinds(None if had_stories else "stories")
        self._refresh()

    def _offer_kinds(self, shown: Kind | None) -> None:
        """Unless another is to be shown, a method opens on its own."""
        self._method = self.workspace.options.method
        with QSignalBlocker(self.kind):
            self.kind.clear()
            for kind, name, is_offered in (
                ("stories", tr("Stories"), self.stories.scene.bars),
                ("time", tr("Developments"), True),
                ("terms", tr("Event terms"), self._method == "events"),
                ("sentences", tr("Sentences"), True),
            ):
                if is_offered:
                    self.kind.addItem(name, kind)
            self.show_kind(shown or _OF_THE_PAPERS.get(self._method, "time"))
        self.canvas.fit()

    def showEvent(self, event: QShowEvent) -> None:
        # What can be done to a sentence can be done in either view.
        self.developments.addActions(self.canvas.actions())
        super().showEvent(event)
        self._refresh()

    def _pick(self, node: int | None) -> None:
        picture = self.canvas.picture
        if picture:
            select = self.selection.select_term if isinstance(picture, EventPicture) else self.selection.select_sentence
            select(None if node is None else picture.scene.nodes[node].subject)

    def _refresh(self) -> None:
        if self._method != self.workspace.options.method:
            self._offer_kinds("stories" if self.kind.currentData() == "stories" else None)
        if not self.isVisible():
            # A picture would keep its story alive.
            self.canvas.show_picture(None)
            return
        kind = self.kind.currentData()
        rows = self.developments if kind == "time" else self.stories if kind == "stories" else None
        self._views.setCurrentWidget(rows or self.canvas)
        self.setFocusProxy(rows or self.canvas)
        for widget in (self.threshold, self._threshold_name):
            widget.setVisible(kind == "sentences")
        self.fit.setVisible(not rows)
        if rows:
            self.canvas.show_picture(None)
        legend = rows.legend() if rows else self._draw(kind)
        self.save.setEnabled(bool(legend))
        self.legend.setText("  ·  ".join(legend) or (tr("Drawing…") if self.results.ranking else " "))
        if path := self._unwritten:
            self._unwritten = None
            self._write(path)

    @property
    def is_drawing(self) -> bool:
        if self._views.currentWidget() is self.canvas:
            return self.isVisible() and bool(self.results.ranking) and not self.results.pictures
        return self.developments.is_awaited

    def _draw(self, kind: Kind) -> list[str]:
        """Returns the legend."""
        ranking, pictures, summary = self.results.ranking, self.results.pictures, self.results.summary
        if not ranking or not pictures:
            self.results.ask_for_pictures()
            self.canvas.show_picture(None)
            return []
        if kind == "terms" and (events := pictures.events):
            ranked = cast("EventRanking", ranking)
            self.canvas.show_picture(EventPicture(ranked, event_scene(events, summary), self.selection.term))
            shown, total = len(events.terms), len(ranked.terms.names)
            legend = tr(
                "Box: cluster  ·  Arrow: to a weaker or wider verb  ·  Ringed: chose a sentence  ·  Dim: no cluster"
            )
        else:
            selected = self.selection.sentence
            wanted = [
                *islice(summary.by_number if summary else (), MOST_NODES),
                *([] if selected is None else [selected]),
            ]
            network = including(pictures.sentences, ranking, wanted)
            scene = sentence_scene(ranking, network, summary).without_weakest(self.threshold.value() / 100)
            self.canvas.show_picture(SentencePicture(ranking, scene, selected))
            shown, total = len(network.sentences), len(ranking.story)
            legend = tr("Size: {score}  ·  Colour: article  ·  Number: place in the summary").format(
                score=tr(ranking.SCORE).lower()
            )
        left_out = counted(total - shown, "{count} lesser one is not drawn", "{count} lesser ones are not drawn")
        return [legend, *[left_out] * (shown < total)]

    def _follow(self) -> None:
        self._refresh()
        if self.canvas.picture and self.canvas.picture.selected is not None:
            self.canvas.reveal(self.canvas.picture.selected)

    def save_picture(self) -> None:
        self._dialogs.choose_target(
            tr("Save the graph as it is shown"), {".png": tr("PNG picture")}, "graph", self._write
        )

    def _write(self, path: Path) -> None:
        if self.is_drawing:
            self._unwritten = path
            return
        image = QImage(self._views.size() * _PICTURE_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PICTURE_SCALE)
        self._views.render(image)
        sources, done = [each.source for each in self.workspace.documents], tr("Saved {name}")

        def write(progress: object) -> None:
            refuse_to_replace(path, sources)
            image.save(buffer := QBuffer(), "PNG")  # type: ignore[call-overload]
            write_file(path, bytes(buffer.data().data()))

        self.workspace.run(write, lambda _: self.workspace.announced.emit(done.format(name=printable_name(path))))
