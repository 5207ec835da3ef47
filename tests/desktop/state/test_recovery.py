"""No work is lost."""

import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QMessageBox
from support import ARTICLES, sample

from kaname.core import open_summary, summarize
from kaname.desktop.app import open_window
from kaname.desktop.state.settings import Settings

SAMPLE = ARTICLES / "ja"
PROJECTS = Path(__file__).parents[2] / "core" / "project"


@pytest.fixture
def worked(editor, window):
    editor.drop(SAMPLE)
    editor.click_text(window.summary.pane, editor.text)
    editor.do("exclude")
    return editor.text


def copies(data_folder):
    return list(data_folder.glob("unsaved/*.kaname"))


def test_a_saved_project_reopens_from_the_recent_files(editor, window, worked, start, tmp_path):
    assert window.isWindowModified()
    editor.choose("save", tmp_path / "島")
    assert (window.isWindowModified(), window.windowTitle()) == (False, "島[*] – Kaname")
    assert window.close()
    other = start()
    recent = other.window.commands.menus["recent"]
    recent.aboutToShow.emit()
    recent.actions()[0].trigger()
    other.wait()
    assert (other.text, other.window.isWindowModified()) == (worked, False)
    other.do("start_over")
    assert other.text == summarize(sample("ja")).text != worked


def test_closing_asks_first(editor, window, worked, qtbot, tmp_path, data_folder):
    window.close()
    editor.answer("Cancel")
    assert window.isVisible()
    window.close()
    editor.answer("Save")
    editor.name_file(tmp_path / "a")
    qtbot.waitUntil(lambda: not window.isVisible())
    assert (open_summary(tmp_path / "a.kaname").text, copies(data_folder)) == (worked, [])


def test_a_failed_save_keeps_the_window_open(editor, window, worked, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    window.close()
    editor.answer("Save")
    editor.name_file(tmp_path / "a")
    editor.wait()
    assert (window.isVisible(), window.isWindowModified()) == (True, True)
    assert "a.kaname: the file cannot be written (No space left on device)." in window.messages.text.toPlainText()


def test_a_damaged_project_leaves_the_work_alone(editor, window, worked, tmp_path):
    (tmp_path / "a.kaname").write_text('{"format": "kaname-project", "version": 1')
    editor.drop(tmp_path / "a.kaname")
    assert editor.text == worked
    assert "a.kaname: this is not a Kaname project, or it is damaged" in window.messages.text.toPlainText()


def test_work_is_offered_back_after_a_crash_but_not_to_a_second_window(window, worked, start, qtbot, data_folder):
    qtbot.waitUntil(lambda: [open_summary(each).text for each in copies(data_folder)] == [worked], timeout=20_000)
    second = start()
    second.window.project_files.offer_recovery()
    assert not second.window.findChildren(QMessageBox)

    # A crash leaves the file, with no living process to hold it.
    (data_folder / "unsaved" / "crashed.kaname").write_bytes(copies(data_folder)[0].read_bytes())
    second.window.project_files.offer_recovery()
    second.answer("Recover")
    second.wait()
    assert (second.text, second.window.isWindowModified()) == (worked, True)
    second.window.close_without_asking()
    assert len(copies(data_folder)) == 1


def test_an_unexpected_error_is_told_keeps_the_work_and_logs_no_text(qtbot, monkeypatch, data_folder, caplog):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    window = open_window(Settings())
    qtbot.addWidget(window, before_close_func=type(window).close_without_asking)
    window.adding.text("The secret ferry left.")
    qtbot.waitUntil(lambda: bool(window.workspace.results.summary), timeout=60_000)
    window.status.cancel.clicked.connect(lambda: int(window.workspace.documents[0].text))
    window.status.cancel.click()
    assert "(ValueError). Your work is kept." in window.messages.text.toPlainText()
    assert "ValueError" in caplog.text
    assert "secret" not in caplog.text
    qtbot.waitUntil(lambda: bool(copies(data_folder)))


STEPS = "pin exclude move_up move_down restore settle undo undo redo length method words add remove".split()


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 500), st.booleans()), min_size=12, max_size=20))
def test_any_steps_at_any_pace_are_saved_as_shown_and_can_be_undone(start, tmp_path, steps):
    editor = start()
    window, workspace = editor.window, editor.window.workspace
    editor.drop(SAMPLE)
    first = editor.text
    for step, number, waits in steps:
        if ranking := workspace.results.ranking:
            workspace.selection.select_sentence(number % len(ranking.story))
        match step:
            case "length":
                workspace.set_options(length=60 + number)
            case "method":
                workspace.set_options(method=("coverage", "activation", "events")[number % 3])
            case "words":
                editor.put_caret()
                editor.type("\b" * (number % 7) + "続報。")
            case "add":
                window.adding.text(f"第{number}便の船が港を出た。")
            case "remove":
                editor.remove(*[0] * (len(workspace.documents) > 1))
            case _ if step != "undo" or workspace.history.index() > 1:
                window.commands[step].trigger()
        if waits:
            editor.wait()
    editor.wait()
    if editor.summary:
        (tmp_path / "a.kaname").unlink(missing_ok=True)
        editor.choose("save_as", tmp_path / "a")
        assert open_summary(tmp_path / "a.kaname").text == editor.text
    workspace.history.setIndex(1)
    editor.wait()
    assert (editor.text, window.messages.text.toPlainText().count("went wrong")) == (first, 0)
    window.close_without_asking()
    Settings().save()


@pytest.mark.parametrize("name", ["version-1.kaname", "version-2.kaname"])
def test_a_crash_copy_of_either_format_is_recovered_and_can_be_worked_on(editor, window, data_folder, name):
    (data_folder / "unsaved").mkdir(parents=True, exist_ok=True)
    (data_folder / "unsaved" / "crashed.kaname").write_bytes((PROJECTS / name).read_bytes())
    window.project_files.offer_recovery()
    editor.answer("Recover")
    editor.wait()
    window.stories.show_whole(False)
    summary = open_summary(PROJECTS / name)
    assert editor.text == summary.text
    editor.click_text(window.summary.pane, summary.sentences[-1].text)
    editor.click_text(window.summary.pane, summary.sentences[0].text)
    editor.do("exclude")
    assert summary.sentences[0].text not in editor.text
    assert summary.sentences[-1].text[-6:] in editor.text
