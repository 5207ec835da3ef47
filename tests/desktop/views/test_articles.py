import json
import shutil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel
from support import ARTICLES, sample

from kaname.core import pipeline, summarize
from kaname.desktop.toolkit.appearance import MARKS
from kaname.desktop.views.article_list import DETAILS
from kaname.desktop.views.correction import Correction


def titles(window):
    model = window.articles.model
    return [model.index(row, 0).data() for _, row in sorted(model.rows.items())]


def details(window, article):
    model = window.articles.model
    return model.index(model.rows[article], 0).data(DETAILS)


def test_from_drop_to_summary_highlight_and_export(editor, window, tmp_path):
    editor.set(method="activation")
    editor.drop(*sorted((ARTICLES / "ja").iterdir()))
    expected = summarize(sample("ja"), method="activation")
    assert titles(window) == [document.headline for document in sample("ja")]
    assert window.summary.pane.toPlainText() == expected.text
    assert window.summary.count.text() == f"{expected.count} of 400 characters"

    editor.click_text(window.summary.pane, "雲井灯子町長")
    assert editor.marked(window.source.pane, MARKS["quotation"]) == [
        "「フェリーは島の命綱だ。一日も無駄にはできない」と述べ、"
    ]
    assert "月見町の雲井灯子町長は記者会見で" in editor.marked(window.source.pane, MARKS["chosen"])
    assert "Quotation: The sentence goes on to sum it up." in [row.note for row in window.review.why.rows]

    editor.click_text(window.summary.pane, "県は７日")
    assert editor.marked(window.source.pane, MARKS["cut"]) == [
        "沖合で貨物船から落ちた大量の木材が月見港をふさいだため、"
    ]
    assert any("already said" in row.note for row in window.review.why.rows)

    editor.choose("report", tmp_path / "要約.txt")
    editor.choose("report", tmp_path / "要約.json")
    assert (tmp_path / "要約.txt").read_text(encoding="utf-8") == expected.text + "\n"
    assert json.loads((tmp_path / "要約.json").read_text(encoding="utf-8"))["text"] == expected.text
    assert window.status.currentMessage() == "Exported 要約.json"


def test_open_paste_and_dropped_text_all_add_articles(editor, window, qtbot):
    editor.choose("open", ARTICLES / "en" / "3.txt")
    QApplication.clipboard().setText("Dam holds\n\nThe dam held through the night.")
    qtbot.keyClick(window.articles.list, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    editor.wait()
    editor.drop(text="The bridge fell.", on=window.source.pane.viewport())
    assert titles(window) == ["Ferry returns to Nowhere Island after four days", "Dam holds", "The bridge fell."]
    assert window.source.pane.toPlainText() == "The bridge fell."


def test_a_bad_file_is_named_and_the_others_load(editor, window, tmp_path):
    shutil.copytree(ARTICLES / "en", tmp_path / "story")
    (tmp_path / "story" / "<b>empty.txt").touch()
    editor.drop(tmp_path / "story", tmp_path / "gone.txt")
    assert len(titles(window)) == 3
    assert window.summary.pane.toPlainText()
    first, second = window.messages.text.toPlainText().split("\n")
    assert first.startswith("<b>empty.txt: there is no text in it.")
    assert second == "gone.txt: there is no such file."
    editor.click(window.messages.dismiss)
    assert not window.messages.isVisible()


def test_an_article_added_twice_counts_once(editor, window):
    editor.drop(ARTICLES / "en")
    editor.drop(ARTICLES / "en" / "2.txt")
    assert len(titles(window)) == 3
    assert "2.txt has the same text" in window.messages.text.toPlainText()
    assert "Added twice, counts once" in details(window, 1)


def test_a_link_is_not_followed(editor, window):
    editor.drop(text="https://news.example/story")
    assert titles(window) == []
    assert "never goes online" in window.messages.text.toPlainText()


def test_removing_can_be_undone(editor, window, qtbot):
    editor.drop(ARTICLES / "en")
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
    editor.drop(ARTICLES / "ja")
    window.commands["copy_text"].trigger()
    assert QApplication.clipboard().text() == summarize(sample("ja")).text


def test_a_failed_export_says_why(editor, window, tmp_path):
    editor.drop(ARTICLES / "ja")
    editor.choose("export", tmp_path / "out.xyz")
    assert "out.xyz: Kaname cannot write this format" in window.messages.text.toPlainText()


def test_markup_in_an_article_stays_text(editor, window):
    editor.drop(text="<h1>Dam</h1>\n\nThe <b>dam</b> held &amp; stood.")
    assert window.source.headline.text() == "<h1>Dam</h1>"
    assert {
        label.textFormat() for label in window.findChildren(QLabel) if "Dam" in label.text() or label.wordWrap()
    } == {Qt.TextFormat.PlainText}
    assert window.summary.pane.toPlainText() == window.source.pane.toPlainText() == "The <b>dam</b> held &amp; stood."
    assert "&lt;h1&gt;" in window.articles.list.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_work_shows_progress_and_can_be_cancelled_and_resumed(editor, window, qtbot, held_ranking):
    editor.drop(ARTICLES / "ja", wait=False)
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
    editor.drop(ARTICLES / "ja", wait=False)
    qtbot.waitUntil(lambda: len(titles(window)) == 3, timeout=60_000)
    editor.remove(0, 1)
    held_ranking.set()
    editor.wait()
    assert window.summary.pane.toPlainText() == summarize(sample("ja")[2:]).text


def test_closing_during_work_stops_it(editor, window, qtbot, held_ranking):
    editor.drop(ARTICLES / "ja", wait=False)
    qtbot.waitUntil(lambda: window.status.step.text() == "Ranking…", timeout=60_000)
    window.close()
    editor.answer("Don't save")
    assert not window.isVisible()


def test_a_fault_of_kanames_own_is_shown_and_keeps_the_articles(editor, window, monkeypatch):
    monkeypatch.setattr(pipeline, "rank", lambda *_: 1 / 0)
    editor.drop(ARTICLES / "en")
    assert "ZeroDivisionError" in window.summary.notes.text()
    assert len(titles(window)) == 3


def test_headline_and_date_are_corrected_in_the_list(editor, window):
    editor.drop(text="The dam held on Tuesday.")
    editor.press("F2", on=window.articles.list)
    dialog = window.findChild(Correction)
    dialog.headline.setText("Dam holds")
    dialog.date.setText("01/02/2024")
    dialog.accept()
    assert "year-month-day" in dialog.problem.text()
    dialog.date.setText("令和６年５月１日")
    dialog.accept()
    editor.wait()
    assert (titles(window), details(window, 0)) == (["Dam holds"], "2024-05-01  ·  100% used")
    editor.do("undo")
    assert details(window, 0).startswith("No date")


def test_separate_stories_are_grouped_and_a_group_is_switched_off(editor, window):
    editor.drop(ARTICLES / "ja", ARTICLES / "en")
    editor.do("make_one")
    panel = window.articles
    assert panel.note.isVisible()
    assert "2 separate stories" in panel.note.text()
    row = next(n for n, entry in enumerate(panel.model.entries) if entry.articles == (0, 1, 2))
    assert "木材" in panel.model.entries[row].heading.split(" · ")
    editor.click(
        panel.list.viewport(), panel.painter.switch_box(row, panel.list.visualRect(panel.model.index(row, 0))).center()
    )
    editor.wait()
    assert (editor.text, len(titles(window))) == (summarize(sample("en")).text, 6)
    panel.list.setCurrentIndex(panel.model.index(row, 0))
    editor.press("Space", on=panel.list)
    assert editor.text == summarize(sample("ja") + sample("en")).text


def test_search_goes_through_the_articles_whatever_the_width(editor, window, qtbot):
    editor.drop(ARTICLES / "ja")
    editor.press("Ctrl+F")
    qtbot.keyClicks(QApplication.focusWidget(), "38")
    editor.press("Return")
    assert (editor.selected(window.source.pane), window.status.currentMessage()) == ("３８", "Match 1 of 1")
    window.source.search.setText("フェリー")
    editor.press("Return")
    editor.press("Shift+Return")
    assert editor.marked(window.source.pane, MARKS["found"])[0] == "フェリー"
    window.source.search.setText("(")
    editor.press("Return")
    assert "none of the articles" in window.status.currentMessage()
