"""Every command of the window, as data."""

import sys
from functools import partial

from PySide6.QtGui import QKeySequence

from kaname.core.model.decisions import Exclude, Pin
from kaname.desktop.command import Command, Menu
from kaname.desktop.frame import Frame
from kaname.desktop.story_menu import story_menu
from kaname.desktop.toolkit.wording import tr

_Key = QKeySequence.StandardKey


def _file_menu(window: Frame) -> Menu:
    project_files, dialogs, workspace = window.project_files, window.dialogs, window.workspace
    jobs = {"story": tr("One story"), "digest": tr("The morning's digest"), "update": tr("Tomorrow's update")}
    samples: list[Command | Menu | None] = [
        Menu(
            f"samples_{code}",
            name,
            [
                Command(f"sample_{job}_{code}", text, partial(project_files.open_sample, job, code))
                for job, text in jobs.items()
            ],
        )
        for code, name in (("ja", tr("In Japanese")), ("en", tr("In English")))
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
                lambda: workspace.results.summary or workspace.project.is_digest,
                short=tr("Export"),
            ),
            Command(
                "report",
                tr("Export a repor&t…"),
                partial(window.choose_export, "report"),
                "Ctrl+Shift+E",
                lambda: workspace.results.summary or workspace.project.is_digest,
            ),
            Command(
                "picture",
                tr("Save the graph as a &picture…"),
                window.save_picture,
                "",
                lambda: workspace.results.ranking,
            ),
            None,
            Command("quit", tr("&Quit"), window.close, "Ctrl+Q"),
        ],
    )


def _edit_menu(window: Frame) -> Menu:
    workspace, articles, history = window.workspace, window.articles, window.workspace.history

    clipboard, stories = window.clipboard, window.stories

    def has_selected() -> object:
        return articles.selected_articles

    def has_summary() -> object:
        return workspace.results.summary and not stories.is_whole_shown

    def has_articles() -> bool:
        return bool(workspace.documents)

    return Menu(
        "edit",
        tr("&Edit"),
        [
            Command("undo", tr("&Undo"), history.undo, _Key.Undo, history.canUndo, short=tr("Undo")),
            Command("redo", tr("&Redo"), history.redo, _Key.Redo, history.canRedo, short=tr("Redo")),
            None,
            # Qt gives these four their roles on macOS by their very names. The system's file dialogs need them.
            Command("cut", tr("Cu&t"), clipboard.cut, _Key.Cut),
            Command("copy_words", tr("&Copy"), clipboard.copy, _Key.Copy),
            Command("paste_words", tr("&Paste"), clipboard.paste, _Key.Paste),
            Command("select_all", tr("Se&lect All"), clipboard.select_all, _Key.SelectAll),
            None,
            Command(
                "copy",
                tr("Cop&y with headline and sources"),
                clipboard.copy_all,
                "Ctrl+Shift+C",
                lambda: has_summary() or workspace.project.is_digest,
                short=tr("Copy"),
            ),
            Command("copy_text", tr("Copy the te&xt alone"), clipboard.copy_text, "Ctrl+Shift+T", has_summary),
            Command("paste", tr("Paste art&icle"), clipboard.paste_article, "Ctrl+Shift+V", short=tr("Paste")),
            None,
            Command("find", tr("&Find in the articles"), window.start_search, _Key.Find, has_articles),
            Command("find_next", tr("Find &next"), window.find_next, _Key.FindNext, has_articles),
            None,
            Command("correct", tr("Correct &headline, outlet and date…"), articles.correct_current, "", has_selected),
            Command("mend_text", tr("Men&d the article's text…"), window.source.mend, "", has_selected),
            Command("switch", tr("&Switch article on or off"), articles.switch_selected, "", has_selected),
            Command(
                "background",
                tr("&Background: already told"),
                articles.toggle_background,
                "Ctrl+B",
                has_selected,
                lambda: articles.is_background,
            ),
            Command(
                "remove", tr("Re&move article"), lambda: stories.remove(articles.selected_articles), "", has_selected
            ),
            Command(
                "remove_all",
                tr("Remove &all articles"),
                lambda: stories.remove([each.id for each in workspace.project.articles]),
                "",
                has_articles,
            ),
            None,
            Command("cancel", tr("Cancel &work"), workspace.cancel, "Esc", lambda: workspace.can_cancel),
        ],
    )


def _summary_menu(window: Frame) -> Menu:
    editing, workspace = window.editing, window.workspace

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
                lambda: editing.shown_state is Pin,
                tr("Pin"),
            ),
            Command(
                "exclude",
                tr("E&xclude sentence"),
                lambda: editing.toggle(Exclude),
                "Ctrl+D",
                lambda: editing.place or editing.sentence,
                lambda: editing.shown_state is Exclude,
                tr("Exclude"),
            ),
            Command(
                "swap",
                tr("&Swap for another…"),
                window.start_swap,
                "Ctrl+W",
                lambda: editing.place and editing.sentence,
            ),
            Command(
                "section",
                tr("Leave out this se&ction"),
                lambda: window.source.sections.switch(window.source.section),
                "",
                lambda: window.source.section,
                lambda: bool((section := window.source.section) and section.is_off),
            ),
            Command("move_up", tr("Move &up"), lambda: editing.nudge(-1), "Alt+Up", lambda: editing.sentence),
            Command("move_down", tr("Move &down"), lambda: editing.nudge(1), "Alt+Down", lambda: editing.sentence),
            None,
            Command(
                "restore",
                tr("&Restore sentence"),
                editing.restore_all,
                "Ctrl+Shift+R",
                lambda: editing.place and editing.sentence and editing.sentence.changes,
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
            Command("fill", tr("F&ill the spare room"), editing.fill, "Ctrl+I", lambda: editing.can_fill),
            Command(
                "afresh",
                tr("S&tart afresh"),
                editing.start_afresh,
                "",
                lambda: has_summary() and editing.is_held and not workspace.is_settled,
                short=tr("Start afresh"),
            ),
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


def _version_menu(window: Frame) -> Menu:
    versions, tabs = window.versions, window.summary.tabs

    def has_articles() -> object:
        return window.workspace.documents

    def has_others() -> bool:
        return len(versions.all) > 1

    return Menu(
        "version",
        tr("Ve&rsion"),
        [
            Command("new_version", tr("&New version…"), tabs.ask_for_new, "Ctrl+Shift+N", has_articles),
            Command(
                "rename_version", tr("&Rename version…"), lambda: tabs.ask_for_name(versions.current), "", has_articles
            ),
            Command("remove_version", tr("&Delete version"), lambda: versions.remove(versions.current), "", has_others),
            None,
            Command("next_version", tr("Ne&xt version"), lambda: versions.step(1), "Ctrl+PgDown", has_others),
            Command("previous_version", tr("&Previous version"), lambda: versions.step(-1), "Ctrl+PgUp", has_others),
        ],
    )


def _window_menu(window: Frame) -> Menu:
    return Menu(
        "window",
        tr("&Window"),
        [
            Command("minimize", tr("Minimize"), window.showMinimized, "Ctrl+M"),
            Command("close", tr("Close"), window.close, "Ctrl+W"),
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
            Command(
                "clean",
                tr("&Clean view"),
                window.summary.toggle_clean,
                "F8",
                lambda: window.workspace.documents,
                lambda: window.summary.is_clean,
                tr("Clean view"),
            ),
            None,
            *(panel(name, number) for number, name in enumerate(window.panels, 1)),
            Command(
                "show_graph",
                tr("Graph"),
                window.toggle_graph,
                "Ctrl+5",
                is_checked=lambda: window.review.currentWidget() is window.graph,
            ),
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
    on_macos = [_window_menu] * (sys.platform == "darwin")
    menus = (_file_menu, _edit_menu, story_menu, _summary_menu, _version_menu, _view_menu, *on_macos, _help_menu)
    return [menu(window) for menu in menus]
