"""The list of articles, under their stories in a digest."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QPushButton, QTabBar, QToolButton

from kaname.desktop.state.stories import Stories
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import named, plain_label, tooltip
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.article_list import ArticleModel, Entry
from kaname.desktop.views.article_painter import ArticlePainter
from kaname.desktop.views.article_view import ArticleView, Drop
from kaname.desktop.views.correction import Correction
from kaname.desktop.views.panel import Panel
from kaname.desktop.views.story_dialogs import StoryChooser, ask_for_name

_Flag = QItemSelectionModel.SelectionFlag
_OF_A_STORY = "open_story rename_story merge | story_up story_down drop | export_story copy_story".split()
_OF_AN_ARTICLE = "switch background correct mend_text | move_article split | remove".split()


class ArticlesPanel(Panel):
    selection_changed = Signal()

    def __init__(self, workspace: Workspace, stories: Stories) -> None:
        super().__init__(tr("Articles"), workspace)
        self._stories, self._commands = stories, dict[str, QAction]()
        # While the list moves the selection, or is being made to follow it.
        self._is_moving = False
        self._held: tuple[set[tuple[str, bool]], int] = set(), 0
        self.count, self.note = plain_label(quiet=True), plain_label(wraps=True)
        self.sort, self.make_one = QPushButton(tr("Sort into stories")), QToolButton()
        self.make_one.setText(tr("Make it one story"))
        self.make_one.setToolTip(tooltip(tr("One summary of all the articles, in place of the digest.")))
        self.views = named(QTabBar(drawBase=False), tr("The whole digest or one story"))
        for name in (tr("Whole digest"), tr("This story")):
            self.views.addTab(name)
        self.model = ArticleModel(workspace, stories)
        self.painter = ArticlePainter(self.model)
        self.list = named(ArticleView(self.model, self.painter), tr("Articles"))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setFocusProxy(self.list)
        self.header.insertWidget(1, self.count)
        self.header.addWidget(self.make_one)
        for widget in (self.note, self.sort, self.views, self.list):
            self.body.addWidget(widget)
        self._connect()
        self._show_header()

    def _connect(self) -> None:
        stories = self._stories
        self.sort.clicked.connect(stories.sort)
        self.make_one.clicked.connect(stories.make_one)
        self.views.currentChanged.connect(lambda tab: stories.show_whole(tab == 0))
        stories.view_changed.connect(self._show_header)
        stories.view_changed.connect(self._unfold_current)
        self.list.selectionModel().currentChanged.connect(self._pick)
        self.list.selectionModel().selectionChanged.connect(self.selection_changed)
        self.list.clicked.connect(self._click)
        self.list.switched.connect(lambda row: self._switch([self.model.entries[row]]))
        self.list.opened.connect(self._open)
        self.list.dropped.connect(self._drop)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.model.recounted.connect(self.list.viewport().update)
        self.model.regrouping.connect(self._hold_the_place)
        self.model.regrouped.connect(self._return_to_the_place)
        self.results.grouping_changed.connect(self._show_header)
        self.workspace.project_changed.connect(self._show_header)
        self.selection.changed.connect(self._follow)

    def offer(self, commands: Mapping[str, QAction]) -> None:
        """The list has actions of its own for the keys, so that Delete elsewhere removes no article."""
        self._commands = dict(commands)
        # Not Qt's standard Delete, which on X11 includes Exclude's Ctrl+D.
        for key, of_a_story, of_an_article in (
            ("Space", "drop", "switch"),
            ("F2", "rename_story", "correct"),
            ("Del", "drop", "remove"),
        ):
            action, pair = QAction(self.list), (commands[of_an_article], commands[of_a_story])
            action.setShortcut(key)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.triggered.connect(lambda _=False, pair=pair: pair[self._is_on_a_story].trigger())
            self.list.addAction(action)

    @property
    def _is_on_a_story(self) -> bool:
        return any(entry.is_story for entry in self._selected)

    @property
    def _selected(self) -> list[Entry]:
        """None in the moment before the list has followed a new project."""
        return self._selected_entries() if self.model.project is self.workspace.project else []

    def _selected_entries(self) -> list[Entry]:
        return [self.model.entries[row] for row in self.list.selected_rows]

    def _ids(self, entries: Iterable[Entry]) -> list[str]:
        return [document.id for entry in entries for document in self.model.documents_of(entry)]

    @property
    def selected_stories(self) -> list[int]:
        return list(dict.fromkeys(entry.story for entry in self._selected)) or [self._stories.current]

    @property
    def selected_articles(self) -> list[str]:
        """With only a story selected, the article that is on show."""
        article, documents = self.selection.article, self.workspace.project.documents
        shown = [] if article is None or self._stories.is_whole_shown else documents[article : article + 1]
        return self._ids(entry for entry in self._selected if not entry.is_story) or [each.id for each in shown]

    def _switch(self, entries: list[Entry]) -> None:
        is_on = all(self.model.state(entry) == Qt.CheckState.Checked for entry in entries)
        if entries[0].is_story:
            self._stories.drop([entry.story for entry in entries], is_on)
        elif is_on:
            self._stories.set_role(self._ids(entries), "off")
        else:
            self._stories.switch_on(self._ids(entries))

    def switch_selected(self) -> None:
        articles = self.selected_articles
        if any(not story.off.isdisjoint(articles) for story in self._stories.all):
            self._stories.switch_on(articles)
        else:
            self._stories.set_role(articles, "off")

    @property
    def is_background(self) -> bool:
        articles, stories = set(self.selected_articles), self._stories.all
        return bool(articles) and not articles.difference(*(stories[each].background for each in self.selected_stories))

    def toggle_background(self) -> None:
        self._stories.set_role(self.selected_articles, "counted" if self.is_background else "background")

    @property
    def is_dropped(self) -> bool:
        return all(self._stories.all[place].is_dropped for place in self.selected_stories)

    def toggle_dropped(self) -> None:
        self._stories.drop(self.selected_stories, not self.is_dropped)

    def correct_current(self) -> None:
        if self.selection.article is not None:
            Correction(self, self.workspace, self.selection.article).open()

    def rename_story(self) -> None:
        ask_for_name(self, self._stories)

    def merge(self) -> None:
        stories, places = self._stories, self.selected_stories
        if len(places) > 1:
            stories.merge(places)
        else:
            StoryChooser(
                self, tr("Merge with which story?"), stories, places, lambda to: stories.merge(sorted([to, *places]))
            ).open()

    def move_articles(self) -> None:
        stories, articles, places = self._stories, self.selected_articles, self.selected_stories
        without = places if len(places) == 1 else ()
        StoryChooser(
            self, tr("Move to which story?"), stories, without, lambda to: stories.move_articles(articles, to)
        ).open()

    def _drop(self, rows: list[int], drop: Drop) -> None:
        entries = [self.model.entries[row] for row in rows]
        places = [entry.story for entry in entries]
        if not entries[0].is_story:
            self._stories.move_articles(self._ids(entries), drop.story)
        elif drop.where == "into":
            self._stories.merge([drop.story, *places])
        else:
            self._stories.move(places, drop.story + (drop.where == "after"))

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name in _OF_A_STORY if self._is_on_a_story else _OF_AN_ARTICLE:
            if name == "|":
                menu.addSeparator()
            elif self._commands[name].isEnabled():
                menu.addAction(self._commands[name])
        menu.popup(self.list.viewport().mapToGlobal(point))

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_moving:
            entry, self._is_moving = self.model.entries[index.row()], True
            self._stories.switch(entry.story)
            if entry.is_article and entry.story == self._stories.current:
                self.selection.select_article(entry.articles[0])
            self._is_moving = False

    def _click(self, index: QModelIndex) -> None:
        entry = self.model.entries[index.row()]
        if entry.is_story and len(entry.articles) > 1 and not QApplication.keyboardModifiers():
            self.model.unfold(entry.story, True)

    def _unfold_current(self) -> None:
        project = self.model.project
        if project.is_digest and not self._stories.is_whole_shown and len(project.documents) > 1:
            self.model.unfold(project.current, True)

    def _open(self, row: int) -> None:
        if self.model.entries[row].is_story or self._stories.is_whole_shown:
            self._stories.show_whole(False)
        else:
            self.correct_current()

    def _show_header(self) -> None:
        project, grouping = self.workspace.project, self.results.grouping
        stories = len(grouping.stories) if grouping and not project.is_digest else 1
        self.note.setText(tr("These seem to be {count} separate stories.").format(count=f"{stories:,}"))
        self.note.setVisible(stories > 1)
        self.sort.setVisible(stories > 1)
        self.title.setText(tr("Stories") if project.is_digest else tr("Articles"))
        self.count.setText(f"{len(project.stories if project.is_digest else project.documents):,}")
        self.make_one.setVisible(project.is_digest)
        self.views.setVisible(project.is_digest)
        self.views.blockSignals(True)
        self.views.setCurrentIndex(not self._stories.is_whole_shown)
        self.views.blockSignals(False)

    def _key(self, entry: Entry) -> tuple[str, bool]:
        return self.model.story_of(entry).documents[entry.articles[0]].id + entry.heading, entry.is_story

    def _hold_the_place(self) -> None:
        self._held = set(map(self._key, self._selected_entries())), self.list.verticalScrollBar().value()

    def _return_to_the_place(self) -> None:
        """The list stays where it was, and in a digest what was selected stays so."""
        (keys, offset), entries = self._held, self.model.entries
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(offset)
        rows = [row for row, entry in enumerate(entries) if self._key(entry) in keys] if self._stories.is_digest else []
        if current := [row for row in rows if entries[row].story == self._stories.current]:
            self._select(current[0], rows)
        self._follow()

    def _select(self, current: int, rows: Iterable[int]) -> None:
        selection, was_moving, self._is_moving = QItemSelection(), self._is_moving, True
        for row in rows:
            selection.select(self.model.index(row), self.model.index(row))
        self.list.selectionModel().setCurrentIndex(self.model.index(current), _Flag.NoUpdate)
        self.list.selectionModel().select(selection, _Flag.ClearAndSelect)
        self._is_moving = was_moving

    def _follow(self) -> None:
        """A story's row keeps the selection for as long as the story is on show."""
        if self._is_moving or self.model.project is not self.workspace.project:
            return
        entries, story, here = self.model.entries, self._stories.current, self.list.currentIndex().row()
        own = [row for row, entry in enumerate(entries) if entry.story == story]
        shown = [row for article, row in self.model.rows.items() if article == self.selection.article]
        is_on_the_story = self._stories.is_digest and (here not in own or entries[here].is_story or not shown)
        for row in own[:1] if is_on_the_story else shown:
            if row != here:
                self._select(row, [row])
