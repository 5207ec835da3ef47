"""The sentence network."""

from itertools import islice

from PySide6.QtWidgets import QToolButton

from kaname.core.network import MOST_NODES, including
from kaname.desktop.appearance import article_colour, counted, plain_label, shortened, tooltip
from kaname.desktop.views.canvas import Canvas, Node, Picture
from kaname.desktop.views.panel import Panel
from kaname.desktop.workspace import Workspace


class GraphPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Sentence network", workspace)
        # The sentence that each node stands for.
        self.sentences: tuple[int, ...] = ()
        self.canvas = Canvas(self._explain)
        self.count = plain_label(quiet=True)
        self.fit = QToolButton()
        self.fit.setText("Fit")
        self.fit.setToolTip("Show the whole network")
        legend = plain_label("Size: activation  ·  Colour: article  ·  Numbered: in the summary", quiet=True)
        legend.setWordWrap(True)
        self.header.addWidget(self.count)
        self.header.addWidget(self.fit)
        self.body.addWidget(self.canvas, 1)
        self.body.addWidget(legend)
        self.fit.clicked.connect(self.canvas.fit)
        self.canvas.picked.connect(
            lambda node: workspace.select_sentence(None if node is None else self.sentences[node])
        )
        workspace.documents_changed.connect(self.canvas.fit)
        workspace.network_changed.connect(self._refresh)
        workspace.summary_changed.connect(self._refresh)
        workspace.selection_changed.connect(self._follow)

    def _explain(self, node: int) -> str:
        if not (ranking := self.workspace.ranking):
            return ""
        story, sentence = ranking.story, self.sentences[node]
        source = story.documents[story.article(sentence)].title
        activation = f"Activation {ranking.scores[sentence]:.2%}"
        return tooltip(shortened(story.text(sentence), 300), f"From: {source}", activation)

    def _refresh(self) -> None:
        workspace = self.workspace
        ranking, selected = workspace.ranking, workspace.sentence
        if not ranking or not workspace.network:
            self.sentences = ()
            self.count.clear()
            self.canvas.show_picture(Picture())
            return
        wanted = [*islice(workspace.chosen, MOST_NODES), *([] if selected is None else [selected])]
        network = including(workspace.network, ranking, wanted)
        self.sentences = network.sentences
        numbers = {sentence: number for number, sentence in enumerate(workspace.chosen, 1)}
        weights = (ranking.scores[list(self.sentences)] / ranking.scores.max()).tolist()
        nodes = [
            Node(weight, article_colour(ranking.story.article(sentence)), numbers.get(sentence))
            for sentence, weight in zip(self.sentences, weights, strict=True)
        ]
        node = None if selected is None else self.sentences.index(selected)
        self.canvas.show_picture(Picture(nodes, network.positions, network.links, node))
        shown, total = len(nodes), len(ranking.story)
        self.count.setText(f"{shown:,} of {total:,} sentences" if shown < total else counted(total, "sentence"))

    def _follow(self) -> None:
        self._refresh()
        if self.canvas.picture.selected is not None:
            self.canvas.reveal(self.canvas.picture.selected)
