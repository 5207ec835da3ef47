import json
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel
from support import sample

from kaname.core import summarize
from kaname.core.methods import METHODS
from kaname.desktop.appearance import MARKS
from kaname.resources import FOLDER

SAMPLES = FOLDER / "samples"


def titles(window):
    model = window.articles.list.model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def test_from_drop_to_summary_highlight_and_export(editor, window, tmp_path):
    editor.set(method="activation")
    editor.drop(*sorted((SAMPLES / "ja").iterdir()))
    expected = summarize(sample("ja"), method="activation")
    assert titles(window) == [document.headline for document in sample("ja")]
    assert window.summary.pane.toPlainText() == expected.text
    assert window.summary.count.text() == f"{expected.count} of 400 characters"

    editor.click_text(window.summary.pane, "雲井灯子町長")
    assert editor.marked(window.source.pane, MARKS["quotation"]) == [
        "「フェリーは島の命綱だ。一日も無駄にはできない」と述べ、"
    ]
    assert "月見町の雲井灯子町長は記者会見で" in editor.marked(window.source.pane, MARKS["chosen"])
    assert "Quotation removed" in window.source.details.text()

    editor.click_text(window.summary.pane, "県は７日")
    assert editor.marked(window.source.pane, MARKS["repetition"]) == [
        "沖合で貨物船から落ちた大量の木材が月見港をふさいだため、"
    ]
    assert "already said" in window.source.details.text()

    editor.choose("export", tmp_path / "要約")
    editor.choose("export", tmp_path / "要約.json")
    assert (tmp_path / "要約.txt").read_text(encoding="utf-8") == expected.text + "\n"
    assert json.loads((tmp_path / "要約.json").read_text(encoding="utf-8"))["text"] == expected.text
    assert window.status.currentMessage() == "Exported 要約.json"


@pytest.mark.parametrize(("language", "unit"), [("ja", "400 characters"), ("en", "200 words")])
def test_a_sample_is_one_click_away(editor, window, language, unit):
    assert not window.commands["export"].isEnabled()
    editor.click(window.welcome.buttons[window.commands[f"sample_{language}"]])
    editor.wait()
    assert not window.welcome.isVisible()
    assert window.summary.pane.toPlainText() == summarize(sample(language)).text
    assert window.summary.count.text().endswith(unit)
    assert editor.marked(window.source.pane, MARKS["chosen"])


def test_open_paste_and_dropped_text_all_add_articles(editor, window, qtbot):
    editor.choose("open", SAMPLES / "en" / "3.txt")
    QApplication.clipboard().setText("Dam holds\n\nThe dam held through the night.")
    qtbot.keyClick(window.articles.list, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    editor.wait()
    editor.drop(text="The bridge fell.", on=window.source.pane.viewport())
    assert titles(window) == ["Ferry returns to Nowhere Island after four days", "Dam holds", "The bridge fell."]
    assert window.source.pane.toPlainText() == "The bridge fell."


def test_a_bad_file_is_named_and_the_others_load(editor, window, tmp_path):
    shutil.copytree(SAMPLES / "en", tmp_path / "story")
    (tmp_path / "story" / "<b>empty.txt").touch()
    editor.drop(tmp_path / "story", tmp_path / "gone.txt")
    assert len(titles(window)) == 3
    assert window.summary.pane.toPlainText()
    assert (
        window.messages.text.toPlainText() == "<b>empty.txt: there is no text in it.\ngone.txt: there is no such file."
    )
    editor.click(window.messages.dismiss)
    assert not window.messages.isVisible()


def test_an_article_added_twice_counts_once(editor, window):
    editor.drop(SAMPLES / "en")
    editor.drop(SAMPLES / "en" / "2.txt")
    assert len(titles(window)) == 3
    assert "2.txt has the same text" in window.messages.text.toPlainText()


def test_a_link_is_not_followed(editor, window):
    editor.drop(text="https://news.example/story")
    assert titles(window) == []
    assert "never goes online" in window.messages.text.toPlainText()


def test_removing_can_be_undone(editor, window, qtbot):
    editor.drop(SAMPLES / "en")
    before = window.summary.pane.toPlainText()
    window.articles.list.setFocus()
    qtbot.keyClick(window.articles.list, Qt.Key.Key_Delete)
    editor.wait()
    assert window.summary.pane.toPlainText() == summarize(sample("en")[1:]).text
    window.commands["remove_all"].trigger()
    assert window.welcome.isVisible()
    for _ in range(2):
        qtbot.keyClick(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    editor.wait()
    assert window.summary.pane.toPlainText() == before


def test_copy_gives_the_clean_summary(editor, window):
    editor.drop(SAMPLES / "ja")
    window.commands["copy"].trigger()
    assert QApplication.clipboard().text() == summarize(sample("ja")).text


def test_a_failed_export_says_why(editor, window, tmp_path):
    editor.drop(SAMPLES / "ja")
    editor.choose("export", tmp_path / "out.xyz")
    assert "out.xyz: Kaname cannot write this format" in window.messages.text.toPlainText()


def test_markup_in_an_article_stays_text(editor, window):
    editor.drop(text="<h1>Dam</h1>\n\nThe <b>dam</b> held &amp; stood.")
    assert window.source.headline.text() == "<h1>Dam</h1>"
    assert {label.textFormat() for label in window.source.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert window.summary.pane.toPlainText() == window.source.pane.toPlainText() == "The <b>dam</b> held &amp; stood."
    assert "&lt;h1&gt;" in window.articles.list.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_work_shows_progress_and_can_be_cancelled_and_resumed(editor, window, qtbot, held_ranking):
    editor.drop(SAMPLES / "ja", wait=False)
    qtbot.waitUntil(
        lambda: window.status.cancel.isVisible() and window.status.step.text() == "Ranking…", timeout=60_000
    )
    assert (window.status.bar.value(), window.status.bar.maximum()) == (1, 4)
    editor.click(window.status.cancel)
    assert (window.summary.notes.text(), len(titles(window))) == ("Cancelled.", 3)
    assert not window.status.cancel.isVisible()
    held_ranking.set()
    editor.click(window.summary.resume)
    editor.wait()
    assert window.summary.pane.toPlainText() == summarize(sample("ja")).text


def test_articles_removed_during_work_are_not_summarized(editor, window, qtbot, held_ranking):
    editor.drop(SAMPLES / "ja", wait=False)
    qtbot.waitUntil(lambda: len(titles(window)) == 3, timeout=60_000)
    window.workspace.remove({0, 1})
    held_ranking.set()
    editor.wait()
    assert window.summary.pane.toPlainText() == summarize(sample("ja")[2:]).text


def test_closing_during_work_stops_it(editor, window, qtbot, held_ranking):
    editor.drop(SAMPLES / "ja", wait=False)
    qtbot.waitUntil(lambda: window.status.step.text() == "Ranking…", timeout=60_000)
    assert window.close()
    assert not window.workspace.is_busy


def test_a_fault_of_kanames_own_is_shown_and_keeps_the_articles(editor, window, monkeypatch):
    monkeypatch.setitem(METHODS, window.workspace.options.method, lambda *_: 1 / 0)
    editor.drop(SAMPLES / "en")
    assert "ZeroDivisionError" in window.summary.notes.text()
    assert len(titles(window)) == 3
