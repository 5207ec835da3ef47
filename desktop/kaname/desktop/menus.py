"""Every command of the window, as data."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from kaname.core.model.decisions import Exclude, Pin
from kaname.desktop.frame import Frame
from kaname.desktop.toolkit.wording import tr
from kaname.resources import FOLDER

_Key = QKeySequence.StandardKey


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


def _file_menu(window: Frame) -> Menu:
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


def _edit_menu(window: Frame) -> Menu:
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


def _summary_menu(window: Frame) -> Menu:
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
            Command("later", tr("&Go to the later sentence"), window.show_later, "Ctrl+J", window.source.later),
            Command(
                "bring_back",
                tr("&Bring back dismissed checks"),
                editing.bring_all_back,
                "",
                lambda: editing.has_dismissals,
            ),
            None,
            Command("fit", tr("&Fit to length"), editing.fitting.start, "Ctrl+T", lambda: editing.fitting.is_possible),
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


def _view_menu(window: Frame) -> Menu:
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


def _help_menu(window: Frame) -> Menu:
    return Menu(
        "help",
        tr("&Help"),
        [
            Command("guide", tr("Editor's &guide"), window.show_guide, _Key.HelpContents),
            Command("about", tr("&About Kaname"), window.show_about),
        ],
    )


def menus_of(window: Frame) -> list[Menu]:
    return [menu(window) for menu in (_file_menu, _edit_menu, _summary_menu, _view_menu, _help_menu)]
