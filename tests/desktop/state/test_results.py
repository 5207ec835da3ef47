"""What is shown belongs to the project, whatever the pace, and goes when the project does."""

import gc
import threading
import weakref
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from support import ARTICLES

from kaname.core import pipeline
from kaname.desktop.state import results as results_module

JAPANESE, ENGLISH = (ARTICLES / code for code in ("ja", "en"))


@pytest.fixture
def no_collections():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("way", ["untick", "remove", "exclude"])
def test_no_sentence_passes_for_accepted_once_the_accepted_ones_are_gone(editor, window, way):
    editor.drop(text="The dam held on Tuesday.")
    editor.do("settle")
    editor.drop(ENGLISH)
    if way == "exclude":
        editor.click_text(window.summary.pane, "dam")
        editor.do("exclude")
    else:
        editor.switch_off(0) if way == "untick" else editor.remove(0)
        editor.wait()
    assert (editor.text, window.summary.title.text()) == ("", "Summary")
    assert "None of the accepted sentences is left" in window.summary.notes.text()
    editor.do("settle")
    assert editor.text


def test_details_are_never_shown_with_another_summary(editor, window, qtbot, monkeypatch):
    """Exclude, exclude again, and undo, with the first result's details arriving after the second result."""
    workspace, results, timers = window.workspace, window.workspace.results, []
    editor.drop(JAPANESE)
    with monkeypatch.context() as patch:
        patch.setattr(results_module, "QTimer", SimpleNamespace(singleShot=lambda *given: timers.append(given[-1])))
        for _ in range(2):
            workspace.selection.select_sentence(editor.summary.sentences[0].number)
            window.commands["exclude"].trigger()
            qtbot.waitUntil(lambda: not results.is_awaited, timeout=60_000)
    in_step, undone = [], threading.Event()
    results.details_changed.connect(
        lambda: in_step.append(results.details.reasons.keys() == editor.summary.by_number.keys())
    )
    results.worker.submit(lambda _: undone.wait(60), lambda _: None)
    timers[0]()
    window.commands["undo"].trigger()
    undone.set()
    editor.wait()
    assert in_step == [True]


def test_a_copy_waits_for_the_steps_that_waited_before_it(editor, window):
    editor.drop(JAPANESE)
    editor.do("settle")
    editor.click_text(window.summary.pane, editor.summary.sentences[0].text)
    window.workspace.set_options(length=399)
    for command in ("move_down", "move_down", "copy_text"):
        window.commands[command].trigger()
    editor.wait()
    assert QApplication.clipboard().text() == editor.text
    assert editor.summary.sentences.index(window.editing.sentence) == 2


def test_what_was_asked_of_one_story_is_not_done_to_the_next(editor, window):
    editor.drop(JAPANESE)
    window.workspace.set_options(length=399)
    for command in ("settle", "remove_all"):
        window.commands[command].trigger()
    editor.drop(ENGLISH)
    assert not window.workspace.is_settled


def test_a_row_pressed_twice_before_its_result_does_what_it_says(editor, window):
    editor.drop(JAPANESE)
    before = editor.text
    editor.click_text(window.summary.pane, before)
    editor.do("exclude")
    release = window.review.why.rows[0]
    release.act()
    release.act()
    editor.wait()
    assert editor.text == before


def test_a_handle_pressed_in_one_summary_moves_nothing_in_the_next(editor, window, qtbot):
    editor.drop(JAPANESE)
    pane = window.summary.pane.viewport()
    qtbot.mousePress(pane, Qt.MouseButton.LeftButton, pos=editor.tag("1"))
    qtbot.mouseMove(pane, editor.tag("3"))
    editor.set(method="events")
    qtbot.mouseRelease(pane, Qt.MouseButton.LeftButton, pos=editor.tag("3"))
    assert not window.workspace.project.decisions


@pytest.mark.parametrize("mishap", ["nothing_fits", "comparison", "export", "cancelled", "typing"])
def test_a_story_goes_with_its_project(editor, window, no_collections, qtbot, monkeypatch, tmp_path, mishap):
    workspace = window.workspace
    editor.drop(JAPANESE)
    story = weakref.ref(editor.summary.story)
    if mishap == "export":
        window.exports.start(tmp_path / "no folder" / "a.txt")
    elif mishap == "typing":
        editor.put_caret()
        editor.type("続報。")
        editor.set(length=200)
    elif mishap == "cancelled":
        started = threading.Event()

        def endless(story, options, progress):
            while True:
                started.set()
                progress("ranking", 0, 1)

        with monkeypatch.context() as patch:
            patch.setattr(pipeline, "rank", endless)
            workspace.set_options(method="events")
            assert started.wait(60)
            workspace.cancel()
    else:
        editor.set(length=1, unit="characters")
        if mishap == "comparison":
            editor.do("compare")
            qtbot.waitUntil(lambda: bool(workspace.results.comparison), timeout=60_000)
            window.comparison.close()
    editor.wait()
    window.commands["new"].trigger()
    editor.answer("Don't save")
    editor.set(length=200)
    editor.drop(ENGLISH)
    qtbot.waitUntil(lambda: story() is None)
