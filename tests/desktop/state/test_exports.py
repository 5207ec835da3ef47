"""An export that still waits for its summary ends in a file or in a message."""

import pytest
from support import ARTICLES

from kaname.core import read, summarize

ENGLISH = ARTICLES / "en"


@pytest.fixture
def target(editor, window, qtbot, held_ranking, tmp_path):
    """The file of an export that waits."""
    editor.drop(ENGLISH, wait=False)
    qtbot.waitUntil(lambda: window.workspace.results.is_awaited, timeout=60_000)
    (tmp_path / "out").mkdir()
    window.exports.start(path := tmp_path / "out" / "summary.txt", "report")
    return path


def test_closing_waits_for_it(editor, window, target, held_ranking):
    window.close()
    assert window.isVisible()
    held_ranking.set()
    editor.wait()
    editor.answer("Don't save")
    assert not window.isVisible()
    assert target.read_text("utf-8").strip() == summarize(read(ENGLISH)).text


def test_if_it_fails_the_window_stays_to_say_so(editor, window, target, held_ranking, monkeypatch):
    monkeypatch.setattr(type(window.project_files), "is_at_risk", False)
    target.parent.rmdir()
    window.close()
    held_ranking.set()
    editor.wait()
    assert window.isVisible()
    assert "summary.txt" in window.messages.text.toPlainText()


def test_it_is_of_its_own_project_though_another_takes_its_place(editor, window, target, held_ranking):
    window.commands["new"].trigger()
    editor.answer("Don't save")
    held_ranking.set()
    editor.drop(ARTICLES / "ja")
    assert target.read_text("utf-8").strip() == summarize(read(ENGLISH)).text


@pytest.mark.parametrize("way", ["cancel", "remove_all", "nothing_fits"])
def test_with_no_summary_it_is_named(editor, window, target, held_ranking, way):
    if way == "nothing_fits":
        window.workspace.set_options(length=1, unit="characters")
    else:
        window.commands[way].trigger()
    held_ranking.set()
    editor.wait()
    assert "summary.txt was not exported" in window.messages.text.toPlainText()
    assert not target.exists()
