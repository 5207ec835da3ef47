"""The commands as Qt's actions, in the menu bar and the toolbar."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QPalette
from PySide6.QtWidgets import QApplication, QMenu, QSizePolicy, QWidget

from kaname.core.base.files import printable_name
from kaname.desktop.command import Command, Menu
from kaname.desktop.frame import Frame
from kaname.desktop.menus import menus_of
from kaname.desktop.toolkit.icons import action_icon
from kaname.desktop.toolkit.input_method import finish_composing
from kaname.desktop.toolkit.wording import tr, without_mnemonic

_TOOLBAR = "open paste save | undo redo | pin exclude afresh compare > clean settle | copy export next_edition".split()
# There, these are Print, Close and Minimize in every program.
_ON_MACOS = {"Ctrl+P": "Ctrl+K", "Ctrl+W": "Ctrl+R", "Ctrl+M": "Ctrl+Shift+M"}


class Actions(dict[str, QAction]):
    def __init__(self, window: Frame) -> None:
        super().__init__()
        self._window = window
        self._commands: list[Command] = []
        self._enabled: dict[str, bool] = {}
        # They act on a summary, which the page of the whole digest hides.
        self._of_one_story: set[str] = {"clean"}
        self.menus: dict[str, QMenu] = {}
        for menu in menus_of(window):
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
                if sys.platform == "darwin" and isinstance(key, str) and menu.name != "window":
                    key = _ON_MACOS.get(key, key)
                action.setShortcuts([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
                action.setCheckable(entry.is_checked is not None)
                action.setIconText(entry.short)
                action.setIconVisibleInMenu(False)
                action.triggered.connect(partial(self._run, entry))
                if menu.is_choice:
                    group.addAction(action)
                self._commands.append(entry)
                if menu.name in ("summary", "version") and entry.name != "style":
                    self._of_one_story.add(entry.name)

    def _run(self, command: Command, is_checked: bool = False) -> None:
        finish_composing()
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
        hidden = self._of_one_story if self._window.stories.is_whole_shown else ()
        for command in self._commands:
            # Each call into Qt may have to wait for a busy worker, and this runs several times for each key.
            is_enabled = command.name not in hidden and bool(command.is_enabled())
            if is_enabled != self._enabled.get(command.name):
                self._enabled[command.name] = is_enabled
                self[command.name].setEnabled(is_enabled)
            if command.is_checked:
                self[command.name].setChecked(command.is_checked())
        history = self._window.workspace.history
        self["undo"].setText(f"{tr('&Undo')}  {history.undoText()}".strip())
        self["redo"].setText(f"{tr('&Redo')}  {history.redoText()}".strip())
