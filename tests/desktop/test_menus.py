"""A key does one thing, in one place, on every system."""

import sys

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeySequence
from support import ARTICLES

from kaname.desktop import actions
from kaname.desktop.toolkit.wording import install_language, without_mnemonic


class X11Keys(QKeySequence):
    """The offscreen platform has Windows' standard keys."""

    @staticmethod
    def keyBindings(key):
        return QKeySequence.keyBindings(key) + [QKeySequence("Ctrl+D")] * (key == QKeySequence.StandardKey.Delete)


@pytest.fixture
def story(start, monkeypatch):
    monkeypatch.setattr(actions, "QKeySequence", X11Keys)
    editor = start()
    editor.drop(ARTICLES / "ja")
    editor.click_text(editor.window.summary.pane, editor.text)
    return editor


def test_in_the_list_exclude_excludes_and_delete_removes(story):
    workspace, articles = story.window.workspace, story.window.articles.list
    story.press("Ctrl+D", on=articles)
    assert (len(workspace.documents), len(story.summary.choices.excluded)) == (3, 1)
    story.press("Delete", on=articles)
    assert len(workspace.documents) == 2


def test_no_menu_key_counts_on_a_context_which_macos_ignores(story):
    commands = [action for action in story.window.commands.values() if action.shortcuts()]
    assert {action.shortcutContext() for action in commands} == {Qt.ShortcutContext.WindowShortcut}
    keys = [key.toString() for action in commands + story.window.articles.list.actions() for key in action.shortcuts()]
    assert [key for key in keys if key and keys.count(key) > 1] == []


def test_the_key_of_a_command_that_is_greyed_out_excludes_nothing(story):
    story.press("Shift+Delete", on=story.window.summary.pane)
    assert not story.window.workspace.project.decisions


def test_on_macos_the_systems_keys_are_left_to_it(start, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    commands = start().window.commands
    keys = [(key.toString(), name) for name, action in commands.items() for key in action.shortcuts() if key.toString()]
    assert len(dict(keys)) == len(keys)
    assert [dict(keys).get(key) for key in ("Ctrl+W", "Ctrl+M", "Ctrl+P", "Ctrl+K")] == [
        "close",
        "minimize",
        None,
        "pin",
    ]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_clipboards_commands_have_the_names_by_which_qt_gives_their_roles_on_macos(start, request, language):
    request.addfinalizer(lambda: install_language("en"))
    install_language(language)
    actions = start().window.commands.named("cut copy_words paste_words select_all")
    names = [QCoreApplication.translate("QCocoaMenuItem", each) for each in ("Cut", "Copy", "Paste", "Select All")]
    assert [without_mnemonic(action.text()) for action in actions] == names
