"""What the editor chose outlasts other people's projects, and other windows."""

import json
from dataclasses import replace

import pytest
from support import ARTICLES

from kaname.core import export, read, summarize
from kaname.core.model.house_style import HouseStyle

SAMPLE = ARTICLES / "ja"
MINE, THEIRS = HouseStyle(name="Mine", never_cut=("約",)), HouseStyle(name="Theirs", indent=1)


@pytest.fixture
def visitor(editor, start, tmp_path):
    """An editor with a style of their own, in somebody else's project."""
    editor.set(style=MINE, length=150, unit="characters")
    editor.window.close_without_asking()
    export(summarize(read(SAMPLE), 3, "sentences", style=THEIRS), tmp_path / "theirs.kaname")
    visitor = start()
    visitor.drop(tmp_path / "theirs.kaname")
    assert visitor.window.workspace.options.style == THEIRS
    return visitor


def test_a_projects_options_do_not_become_the_editors(visitor, start):
    visitor.set(method="events")
    visitor.set(style=replace(THEIRS, indent=2))
    visitor.do("new")
    visitor.answer("Don't save")
    visitor.window.close_without_asking()
    for options in (visitor.window.workspace.options, start().window.workspace.options):
        assert (options.style, options.length, options.unit, options.method) == (MINE, 150, "characters", "events")


@pytest.mark.parametrize("is_undone", [False, True])
def test_a_style_chosen_in_a_project_is_remembered_unless_it_is_undone(visitor, start, is_undone):
    visitor.set(style=(new := HouseStyle(name="New")))
    if is_undone:
        visitor.do("undo")
    visitor.window.close_without_asking()
    assert start().window.workspace.options.style == (MINE if is_undone else new)


def test_two_windows_keep_each_others_settings(start, tmp_path):
    first, second = start(), start()
    for editor, name, command in ((first, "a", "show_source"), (second, "b", "show_review")):
        editor.drop(text="The dam held.")
        editor.window.commands["save"].trigger()
        editor.name_file(tmp_path / name)
        editor.wait()
        editor.do(command)
    first.set(style=MINE)
    first.do("language_ja")
    first.window.close_without_asking()
    second.set(method="events")
    second.window.close_without_asking()
    third = start().window
    assert (third.workspace.options.style, third.workspace.options.method) == (MINE, "events")
    assert (third.settings.language, third.settings.hidden) == ("ja", ["review", "source"])
    assert sorted(third.settings.recent) == [str(tmp_path / f"{name}.kaname") for name in "ab"]


def test_a_style_is_remembered_before_the_window_closes(editor, start, qtbot, data_folder):
    editor.set(style=MINE)
    qtbot.waitUntil((data_folder / "settings.json").exists, timeout=20_000)
    assert start().window.workspace.options.style == MINE


def test_a_damaged_option_does_not_cost_the_style(start, data_folder):
    (data_folder / "settings.json").write_text(json.dumps({"options": {"length": -1, "style": MINE.as_table()}}))
    assert start().window.workspace.options.style == MINE
