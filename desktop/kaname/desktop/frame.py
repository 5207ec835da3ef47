"""The panels, side by side, and all that a command can ask of them."""

import re
from functools import partial
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, Signal
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QStackedWidget, QVBoxLayout, QWidget

from kaname.core.base.messages import KanameError
from kaname.core.exporters import DIGEST_FORMATS, FORMATS
from kaname.core.graphs.digest_scene import StoryOutline
from kaname.core.project.project_file import SUFFIX
from kaname.core.readers import READERS
from kaname.desktop.state.adding import Adding
from kaname.desktop.state.clipboard import Clipboard
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.exports import Exports
from kaname.desktop.state.project_files import ProjectFiles
from kaname.desktop.state.settings import TEXT_SIZES, Settings
from kaname.desktop.state.stories import Stories
from kaname.desktop.state.versions import Versions
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import shortened
from kaname.desktop.toolkit.dialogs import Dialogs
from kaname.desktop.toolkit.theme import set_text_size, set_theme
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.articles import ArticlesPanel
from kaname.desktop.views.comparison import Comparison
from kaname.desktop.views.digest import DigestPanel
from kaname.desktop.views.graph import GraphPanel
from kaname.desktop.views.guide import about, guide
from kaname.desktop.views.messages import MessageStrip
from kaname.desktop.views.parameters import ParametersPanel
from kaname.desktop.views.review import ReviewPanel
from kaname.desktop.views.source import SourcePanel
from kaname.desktop.views.status import StatusBar
from kaname.desktop.views.summary import SummaryPanel

_ONLY_LINKS = re.compile(r"\s*(?:(?:https?|ftp)://\S++\s*)+")
# A message that is in no file. The text that comes with it is only its row in the list of messages.
_OF_OUTLOOK = re.compile(r"FileGroupDescriptor|RenPrivateMessages")


class Frame(QMainWindow):
    """It knows nothing of the menus, which are made from it. `Window` joins the two."""

    theme_changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings, self.dialogs = settings, Dialogs(self)
        self.workspace = workspace = Workspace(self, settings.remembered_options())
        self.editing, self.project_files = Editing(workspace), ProjectFiles(workspace, self.dialogs, settings)
        self.exports, self.versions = Exports(workspace), Versions(workspace)
        self.clipboard = Clipboard(workspace, self.take)
        self.adding, self.stories = Adding(workspace), Stories(workspace)
        self.articles = ArticlesPanel(workspace, self.stories)
        self.digest = DigestPanel(workspace, self.stories, self.dialogs)
        self.parameters = ParametersPanel(workspace, self.dialogs)
        self.source = SourcePanel(workspace, self.editing)
        self.graph = GraphPanel(workspace, self.dialogs)
        self.summary = SummaryPanel(workspace, self.editing, self.versions)
        self.review = ReviewPanel(workspace, self.editing, self.graph)
        self.panels: dict[str, QWidget] = {
            name: getattr(self, name) for name in ("articles", "parameters", "source", "review")
        }
        self.messages, self.status = MessageStrip(), StatusBar(workspace)
        self.comparison: Comparison | None = None
        self._is_widened, self._middle_width = False, 430
        self.stories.view_changed.connect(self._change_view)
        self._outlined: list[int] = []
        self.graph.story_chosen.connect(self._choose_outlined)
        for signal in (workspace.digests.changed, self.review.currentChanged):
            signal.connect(self._outline_stories)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def _lay_out(self, welcome: QWidget) -> None:
        self._splitters: dict[str, QSplitter] = {}

        def split(name: str, orientation: Qt.Orientation, *parts: tuple[QWidget, int]) -> QSplitter:
            splitter = self._splitters[name] = QSplitter(orientation, childrenCollapsible=False)
            for widget, _ in parts:
                splitter.addWidget(widget)
            splitter.setSizes([size for _, size in parts])
            splitter.restoreState(self._stored(name))
            return splitter

        self.digest.hide()
        down = Qt.Orientation.Vertical
        editing = split(
            "columns",
            Qt.Orientation.Horizontal,
            (split("left", down, (self.articles, 700), (self.parameters, 200)), 236),
            (split("middle", down, (self.source, 480), (self.review, 440)), 430),
            (self.summary, 690),
            (self.digest, 1000),
        )
        editing.setContentsMargins(4, 2, 4, 0)
        self._pages = QStackedWidget()
        self._pages.addWidget(welcome)
        self._pages.addWidget(editing)
        self.setCentralWidget(centre := QWidget())
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.messages)
        column.addWidget(self._pages, 1)
        self.setStatusBar(self.status)
        if not self.restoreGeometry(self._stored("window")):
            self.resize(self.screen().availableSize().boundedTo(QSize(1440, 900)))
        self._show_panels()

    def _stored(self, name: str) -> QByteArray:
        return QByteArray.fromBase64(self.settings.layout.get(name, "").encode(errors="replace"))

    def _show_panels(self) -> None:
        is_whole = self.stories.is_whole_shown
        self.digest.hide()
        for name, panel in self.panels.items():
            panel.setHidden(name in self.settings.hidden or (is_whole and name != "articles"))
        self.summary.setHidden(is_whole)
        self.digest.setVisible(is_whole)
        for name in ("left", "middle"):
            splitter = self._splitters[name]
            splitter.setHidden(splitter.widget(0).isHidden() and splitter.widget(1).isHidden())  # type: ignore[union-attr]

    def _change_view(self) -> None:
        """The list keeps its width, so that a click does not move it from under the pointer."""
        columns, had_focus = self._splitters["columns"], self.articles.list.hasFocus()
        left, middle, right, _ = columns.sizes()
        if right and self.summary.isVisible():
            self._middle_width = middle
        if self.stories.is_digest and not self._is_widened:
            # Stories are known by their headlines, which need more room than articles do.
            self._is_widened, left = True, max(left, self.width() * 23 // 100)
        self._show_panels()
        rest = sum(columns.sizes()) - left
        columns.setSizes([left, self._middle_width, rest - self._middle_width, rest])
        for panel in (self.source, self.summary):
            panel.set_covered(self.stories.is_whole_shown)
        if not had_focus:
            (self.digest if self.stories.is_whole_shown else self.articles).setFocus()

    def _outline_stories(self) -> None:
        stories = self.stories
        if not stories.is_digest or self.review.currentWidget() is self.graph:
            self._outlined = stories.listed if stories.is_digest else []
            outlines = (
                StoryOutline(stories.name(each), [it.date for it in each.documents], bool(each.new), each.is_dropped)
                for each in map(stories.all.__getitem__, self._outlined)
            )
            self.graph.show_stories(outlines, self._outlined.index(stories.current) if self._outlined else None)

    def _choose_outlined(self, row: int) -> None:
        for place in self._outlined[row : row + 1]:
            self.stories.switch(place)

    def _store_layout(self) -> None:
        states = (
            {name: splitter.saveState() for name, splitter in self._splitters.items()}
            if self.workspace.documents and not self.stories.is_whole_shown
            else {}
        )
        for name, state in (states | {"window": self.saveGeometry()}).items():
            self.settings.layout[name] = bytes(state.toBase64().data()).decode()

    def toggle_panel(self, name: str) -> None:
        self.settings.hidden = sorted(set(self.settings.hidden) ^ {name})
        self._show_panels()

    def _reveal(self, name: str) -> None:
        self.stories.show_whole(False)
        if name in self.settings.hidden:
            self.toggle_panel(name)

    def focus_next_panel(self) -> None:
        panels = [
            each
            for each in (self.articles, self.parameters, self.source, self.review, self.summary, self.digest)
            if each.isVisible()
        ]
        focus = QApplication.focusWidget()
        current = next((number for number, panel in enumerate(panels) if focus and panel.isAncestorOf(focus)), -1)
        if panels:
            panels[(current + 1) % len(panels)].setFocus()

    def _apply_theme(self) -> None:
        set_theme(self.settings.theme)
        self.theme_changed.emit()

    def set_preference(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.settings.save()
        if name == "language":
            self.workspace.announced.emit(tr("The language changes when Kaname next starts"))
        elif name == "theme":
            self._apply_theme()
        else:
            set_text_size(self.settings.text_size)

    def step_text_size(self, step: int) -> None:
        place = min(max(TEXT_SIZES.index(self.settings.text_size) + step, 0), len(TEXT_SIZES) - 1)
        self.set_preference("text_size", TEXT_SIZES[place])

    def start_search(self) -> None:
        if self.stories.is_whole_shown:
            self.digest.search.start()
        else:
            self._reveal("source")
            self.source.search.start()

    def find_next(self) -> None:
        if self.stories.is_whole_shown:
            self.digest.search.find_next()
        else:
            self.source.search.find(1)

    def show_later(self) -> None:
        self._reveal("source")
        self.source.show_later()

    def toggle_graph(self) -> None:
        self._reveal("review")
        self.review.toggle_graph()

    def save_picture(self) -> None:
        self._reveal("review")
        self.review.setCurrentWidget(self.graph)
        self.graph.save_picture()

    def start_swap(self) -> None:
        self._reveal("review")
        self.review.show_alternatives()

    def compare(self) -> None:
        self.comparison = self.comparison or Comparison(self, self.workspace)
        self.comparison.show()

    def show_guide(self) -> None:
        guide(self).show()

    def show_about(self) -> None:
        about(self, version("kaname")).show()

    def choose_files(self) -> None:
        self.dialogs.choose_files(tr("Open articles or a project"), [*READERS, SUFFIX], self.project_files.open)

    def choose_export(self, content: str = "copy", *, only_the_story: bool = False) -> None:
        if self.stories.is_digest and not only_the_story:
            self._choose_digest_export(content)
            return
        formats = {suffix: tr(label) for suffix, label in FORMATS[content].items()}
        # The name tells one version's file from another's, and the report from the copy.
        path, summary, story = self.project_files.path, self.workspace.results.summary, self.workspace.project.story
        headline = story.typed_headline or (summary and summary.headline) or tr("Summary")
        parts = [path.stem] if path else []
        if self.stories.is_digest or not path:
            parts.append(shortened(self.stories.name(story) if self.stories.is_digest else headline, 60))
        parts += [self.versions.name(self.versions.current)] * (len(self.versions.all) > 1)
        parts += [tr("report")] * (content == "report")
        title = tr("Export the summary") if content == "copy" else tr("Export a report")
        self.dialogs.choose_target(title, formats, " ".join(parts), partial(self.exports.start, content=content))

    def _choose_digest_export(self, content: str) -> None:
        formats = {suffix: tr(label) for suffix, label in DIGEST_FORMATS[content].items()}
        project, digest = self.workspace.project, self.workspace.digests.digest
        # The date tells one edition's file from the next.
        parts = [
            shortened(project.title or (digest.title if digest and not digest.source.title else tr("News digest")), 60),
            str(project.date or (digest and digest.date) or ""),
        ]
        name = " ".join(filter(None, parts + [tr("report")] * (content == "report")))
        title = tr("Export the digest") if content == "copy" else tr("Export a report")
        self.dialogs.choose_target(title, formats, name, partial(self.exports.start_digest, content=content))

    def take(self, data: QMimeData | None) -> None:
        """Files if there are any, or else text."""
        urls = data.urls() if data else []
        text = data.text() if data else ""
        if files := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]:
            self.project_files.open(files)
        elif _ONLY_LINKS.fullmatch(text):
            self.messages.add([KanameError("web_address")])
        elif data and any(_OF_OUTLOOK.search(each) for each in data.formats()):
            self.messages.add([KanameError("dragged_message")])
        elif text.strip():
            self.adding.text(text)
        else:
            self.messages.add([KanameError("nothing_to_paste")])
