"""Every command of the window, as data, and the menus and toolbar that are made of them."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QPalette
from PySide6.QtWidgets import QApplication, QMenu, QSizePolicy, QWidget

from kaname.core.base.files import printable_name
from kaname.core.model.decisions import Exclude, Pin
from kaname.desktop.toolkit.icons import action_icon
from kaname.desktop.toolkit.wording import tr, without_mnemonic
from kaname.resources import FOLDER

if TYPE_CHECKING:
    from kaname.desktop.window import Window

_Key = QKeySequence.StandardKey
_TOOLBAR = "open paste save | undo redo | pin exclude cut reword | settle compare > copy export".split()


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    # It works wherever the focus is, as every menu key does on macOS. A panel keeps its own keys out of the menus.
    shortcut: _Key | str = ""
    is_enabled: Callable[[], object] = lambda: True
    is_checked: Callable[[], bool] | None = None
    # For the toolbar, if the text is too long.
    short: str = ""


class Menu(NamedTuple):
    name: str
    text: str
    # None is a separator.
    entries: "list[Command | Menu | None]"
    is_choice: bool = False


def _file_menu(window: "Window") -> Menu:
    project_files, dialogs, workspace = window.project_files, window.dialogs, window.workspace
    samples: list[Command | Menu | None] = [
        Command(f"sample_{code}", text, partial(workspace.add_files, [FOLDER / "samples" / code]))
        for code, text in (("ja", tr("Japanese sample")), ("en", tr("English sample")))
    ]
    return Menu(
        "file",
        tr("&File"),
        [
            Command("new", tr("&New project"), project_files.new, _Key.New),
            Command("open", tr("&Open…"), window.choose_files, _Key.Open, short=tr("Open")),
            Command(
                "open_folder", tr("Open &folder…"), lambda: dialogs.choose_folder(project_files.open), "Ctrl+Shift+O"
            ),
            Menu("recent", tr("Open &recent"), []),
            Menu("samples", tr("Open sa&mple"), samples),
            None,
            Command(
                "save",
                tr("&Save project"),
                project_files.save,
                _Key.Save,
                lambda: workspace.documents or project_files.path,
                short=tr("Save"),
            ),
            Command(
                "save_as", tr("Save project &as…"), project_files.save_as, "Ctrl+Shift+S", lambda: workspace.documents
            ),
            Command(
                "export",
                tr("&Export…"),
                window.choose_export,
                "Ctrl+E",
                lambda: workspace.results.summary,
                short=tr("Export"),
            ),
            Command(
                "picture",
                tr("Save the graph as a &picture…"),
                window.graph.save_picture,
                "",
                lambda: workspace.results.pictures,
            ),
            None,
            Command("quit", tr("&Quit"), window.close, "Ctrl+Q"),
        ],
    )


def _edit_menu(window: "Window") -> Menu:
    workspace, articles, history = window.workspace, window.articles, window.workspace.history

    def has_articles() -> bool:
        return bool(workspace.documents)

    return Menu(
        "edit",
        tr("&Edit"),
        [
            Command("undo", tr("&Undo"), history.undo, _Key.Undo, history.canUndo, short=tr("Undo")),
            Command("redo", tr("&Redo"), history.redo, _Key.Redo, history.canRedo, short=tr("Redo")),
            None,
            Command(
                "copy", tr("&Copy summary"), window.copy, _Key.Copy, lambda: workspace.results.summary, short=tr("Copy")
            ),
            Command(
                "paste",
                tr("&Paste article"),
                lambda: window.take(QApplication.clipboard().mimeData()),
                _Key.Paste,
                short=tr("Paste"),
            ),
            Command("find", tr("&Find in the articles"), window.start_search, _Key.Find, has_articles),
            Command("find_next", tr("Find &next"), lambda: window.source.search.find(1), _Key.FindNext, has_articles),
            None,
            Command("correct", tr("Correct &headline and date…"), articles.correct_current, "", has_articles),
            Command("switch", tr("&Switch article on or off"), articles.switch_selected, "", has_articles),
            Command("remove", tr("Re&move article"), articles.remove_selected, "", has_articles),
            Command(
                "remove_all",
                tr("Remove &all articles"),
                lambda: workspace.remove(range(len(workspace.documents))),
                "",
                has_articles,
            ),
            None,
            Command("cancel", tr("Cancel &work"), workspace.cancel, "Esc", lambda: workspace.is_busy),
        ],
    )


def _summary_menu(window: "Window") -> Menu:
    editing, workspace, panel = window.editing, window.workspace, window.summary

    def has_summary() -> object:
        return workspace.results.summary

    return Menu(
        "summary",
        tr("&Summary"),
        [
            Command(
                "pin",
                tr("&Pin sentence"),
                lambda: editing.toggle(Pin),
                "Ctrl+P",
                lambda: editing.place,
                lambda: editing.state is Pin,
                tr("Pin"),
            ),
            Command(
                "exclude",
                tr("E&xclude sentence"),
                lambda: editing.toggle(Exclude),
                "Ctrl+D",
                lambda: editing.place,
                lambda: editing.state is Exclude,
                tr("Exclude"),
            ),
            Command("swap", tr("&Swap for another…"), window.start_swap, "Ctrl+W", lambda: editing.sentence),
            Command("move_up", tr("Move &up"), lambda: editing.nudge(-1), "Alt+Up", lambda: editing.sentence),
            Command("move_down", tr("Move &down"), lambda: editing.nudge(1), "Alt+Down", lambda: editing.sentence),
            None,
            Command(
                "cut",
                tr("&Cut selected words"),
                panel.cut_selection,
                _Key.Cut,
                panel.pane.selected_words,
                short=tr("Cut words"),
            ),
            Command(
                "reword",
                tr("Re&word sentence"),
                panel.start_rewording,
                "Ctrl+R",
                lambda: editing.sentence,
                short=tr("Reword"),
            ),
            Command(
                "restore",
                tr("&Restore sentence"),
                editing.restore_all,
                "Ctrl+Shift+R",
                lambda: editing.sentence and editing.sentence.changes,
            ),
            None,
            Command(
                "settle",
                tr("&Accept as it stands"),
                editing.toggle_settled,
                "Ctrl+L",
                lambda: has_summary() or workspace.is_settled,
                lambda: workspace.is_settled,
                tr("Accept"),
            ),
            Command("start_over", tr("C&lear my edits"), editing.start_over, "", lambda: workspace.project.decisions),
            None,
            Command(
                "compare",
                tr("Compare &methods…"),
                window.compare,
                "Ctrl+M",
                lambda: workspace.documents,
                short=tr("Compare"),
            ),
            Command("style", tr("&House style…"), window.parameters.edit_style),
        ],
    )


def _view_menu(window: "Window") -> Menu:
    settings = window.settings

    def choices(setting: str, text: str, names: dict[str, str]) -> Menu:
        def choice(value: str) -> Command:
            return Command(
                f"{setting}_{value}",
                names[value],
                lambda: window.set_preference(setting, value),
                is_checked=lambda: getattr(settings, setting) == value,
            )

        return Menu(setting, text, list(map(choice, names)), is_choice=True)

    def panel(name: str, number: int) -> Command:
        text = window.panels[name].accessibleName()
        return Command(
            f"show_{name}",
            text,
            lambda: window.toggle_panel(name),
            f"Ctrl+{number}",
            is_checked=lambda: name not in settings.hidden,
        )

    return Menu(
        "view",
        tr("&View"),
        [
            *(panel(name, number) for number, name in enumerate(window.panels, 1)),
            Command("next_panel", tr("Go to the &next panel"), window.focus_next_panel, "F6"),
            None,
            Command("larger", tr("&Larger text"), lambda: window.step_text_size(1), _Key.ZoomIn),
            Command("smaller", tr("&Smaller text"), lambda: window.step_text_size(-1), _Key.ZoomOut),
            Command("usual_size", tr("&Usual text size"), lambda: window.set_preference("text_size", 100), "Ctrl+0"),
            None,
            choices(
                "theme", tr("&Theme"), {"system": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}
            ),
            choices("language", tr("L&anguage"), {"system": tr("Follow the system"), "en": "English", "ja": "日本語"}),
        ],
    )


class Actions(dict[str, QAction]):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window = window
        self._commands: list[Command] = []
        self.menus: dict[str, QMenu] = {}
        help_menu = Menu(
            "help",
            tr("&Help"),
            [
                Command("guide", tr("Editor's &guide"), window.show_guide, _Key.HelpContents),
                Command("about", tr("&About Kaname"), window.show_about),
            ],
        )
        for menu in (_file_menu(window), _edit_menu(window), _summary_menu(window), _view_menu(window), help_menu):
            self._fill(window.menuBar().addMenu(menu.text), menu)
        self.menus["recent"].aboutToShow.connect(self._list_recent)
        self._add_toolbar()
        self.tint()

    def _fill(self, widget: QMenu, menu: Menu) -> None:
        self.menus[menu.name], group = widget, QActionGroup(widget)
        for entry in menu.entries:
            if entry is None:
                widget.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(widget.addMenu(entry.text), entry)
            else:
                action = self[entry.name] = widget.addAction(entry.text)
                key = entry.shortcut
                action.setShortcuts([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
                action.setCheckable(entry.is_checked is not None)
                action.setIconText(entry.short)
                action.setIconVisibleInMenu(False)
                action.triggered.connect(partial(self._run, entry))
                if menu.is_choice:
                    group.addAction(action)
                self._commands.append(entry)

    def _run(self, command: Command, is_checked: bool = False) -> None:
        # Words that are being typed come first, or they would be missing from a copy or a save.
        self._window.summary.finish_rewording()
        command.run()
        self.refresh()

    def _add_toolbar(self) -> None:
        toolbar = self._window.addToolBar(tr("Toolbar"))
        toolbar.setMovable(False)
        toolbar.setIconSize(QSize(18, 18))
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.toggleViewAction().setVisible(False)
        for name in _TOOLBAR:
            if name == "|":
                toolbar.addSeparator()
            elif name == ">":
                toolbar.addWidget(gap := QWidget())
                gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            else:
                toolbar.addAction(action := self[name])
                key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                action.setToolTip(f"{without_mnemonic(action.text())}  {key}")

    def _list_recent(self) -> None:
        menu = self.menus["recent"]
        menu.clear()
        for path in map(Path, self._window.settings.recent):
            action = menu.addAction(printable_name(path).replace("&", "&&").replace("\t", " "))
            action.triggered.connect(lambda _=False, path=path: self._window.project_files.open([path]))
        if menu.isEmpty():
            menu.addAction(tr("Nothing yet")).setEnabled(False)

    def named(self, names: str) -> Iterator[QAction]:
        return (self[name] for name in names.split())

    def tint(self) -> None:
        for name, action in self.items():
            action.setIcon(action_icon(name, QApplication.palette().color(QPalette.ColorRole.ButtonText)))

    def refresh(self) -> None:
        for command in self._commands:
            self[command.name].setEnabled(bool(command.is_enabled()))
            if command.is_checked:
                self[command.name].setChecked(command.is_checked())
        history = self._window.workspace.history
        self["undo"].setText(f"{tr('&Undo')}  {history.undoText()}".strip())
        self["redo"].setText(f"{tr('&Redo')}  {history.redoText()}".strip())
