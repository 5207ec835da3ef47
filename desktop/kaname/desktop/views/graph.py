"""The sentence network, or with the events method the graph of event terms."""

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QSlider, QToolButton

from kaname.core.base.files import printable_name, refuse_to_replace, write_file
from kaname.core.graphs.event_scene import event_scene
from kaname.core.graphs.network import MOST_NODES, including
from kaname.core.graphs.sentence_scene import sentence_scene
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import named, plain_label
from kaname.desktop.toolkit.dialogs import Dialogs
from kaname.desktop.toolkit.wording import counted, tr
from kaname.desktop.views.canvas import Canvas
from kaname.desktop.views.event_picture import EventPicture
from kaname.desktop.views.panel import Panel
from kaname.desktop.views.sentence_picture import SentencePicture

# The window starts without networkx.
if TYPE_CHECKING:
    from kaname.core.methods.events.extraction import EventRanking

_PICTURE_SCALE = 3


class GraphPanel(Panel):
    def __init__(self, workspace: Workspace, dialogs: Dialogs) -> None:
        super().__init__(tr("Graph"), workspace)
        self._dialogs = dialogs
        self.canvas = Canvas()
        self.setFocusProxy(self.canvas)
        self.kind = named(QComboBox(), tr("Which graph"))
        self.kind.addItems([tr("Event terms"), tr("Sentences")])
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
        self.body.addWidget(self.canvas, 1)
        self.body.addWidget(self.legend)
        self.fit.clicked.connect(self.canvas.fit)
        self.save.clicked.connect(self.save_picture)
        self.canvas.picked.connect(self._pick)
        for signal in (workspace.documents_changed, self.kind.currentIndexChanged):
            signal.connect(self.canvas.fit)
        for signal in (
            self.results.pictures_changed,
            self.results.summary_changed,
            self.kind.currentIndexChanged,
            self.threshold.valueChanged,
        ):
            signal.connect(self._refresh)
        self.selection.changed.connect(self._follow)

    def _pick(self, node: int | None) -> None:
        picture = self.canvas.picture
        if picture:
            select = self.selection.select_term if isinstance(picture, EventPicture) else self.selection.select_sentence
            select(None if node is None else picture.scene.nodes[node].subject)

    def _refresh(self) -> None:
        ranking, pictures, summary = self.results.ranking, self.results.pictures, self.results.summary
        events = pictures.events if pictures and self.kind.currentIndex() == 0 else None
        self.kind.setVisible(self.workspace.options.method == "events")
        for widget in (self.threshold, self._threshold_name):
            widget.setVisible(events is None)
        self.save.setEnabled(pictures is not None)
        if not ranking or not pictures:
            self.canvas.show_picture(None)
            self.legend.setText(tr("Drawing…") if ranking else " ")
            return
        if events:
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
        self.legend.setText(legend + f"  ·  {left_out}" * (shown < total))

    def _follow(self) -> None:
        self._refresh()
        if self.canvas.picture and self.canvas.picture.selected is not None:
            self.canvas.reveal(self.canvas.picture.selected)

    def save_picture(self) -> None:
        self._dialogs.choose_target(
            tr("Save the graph as it is shown"), {".png": tr("PNG picture")}, "graph", self._write
        )

    def _write(self, path: Path) -> None:
        image = QImage(self.canvas.size() * _PICTURE_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PICTURE_SCALE)
        self.canvas.render(image)
        sources, done = [each.source for each in self.workspace.documents], tr("Saved {name}")

        def write(progress: object) -> None:
            refuse_to_replace(path, sources)
            image.save(buffer := QBuffer(), "PNG")  # type: ignore[call-overload]
            write_file(path, bytes(buffer.data().data()))

        self.workspace.run(write, lambda _: self.workspace.announced.emit(done.format(name=printable_name(path))))
