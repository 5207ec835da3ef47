"""The editor's last word, through the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication
from support import ARTICLES

from kaname.desktop.toolkit.appearance import MARKS

QUOTATION = "「フェリーは島の命綱だ。一日も無駄にはできない」と述べ、"
ARREST = "県警は男を逮捕し、捜査本部を設置した。町は橋を閉鎖し、看板を設置した。"
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def story(editor):
    editor.set(length=300)
    editor.drop(ARTICLES / "ja")


def texts(editor):
    return [sentence.text for sentence in editor.summary.sentences]


def select_words(pane, words):
    pane.setFocus()
    pane.moveCursor(QTextCursor.MoveOperation.Start)
    assert pane.find(words)


def test_pin_and_exclude_are_undone(editor, window, story):
    before, first = editor.text, texts(editor)[0]
    source = editor.summary.story.text(editor.summary.sentences[0].number)
    editor.click_text(window.summary.pane, first)
    editor.press("Ctrl+D")
    assert first not in editor.text
    assert editor.text
    assert editor.marked(window.source.pane, MARKS["excluded"]) == [source]
    assert window.commands["exclude"].isChecked()

    editor.show("乗組員")
    editor.press("Ctrl+P")
    after = editor.text
    assert "乗組員にけがはなかった。" in after
    for keys, expected in (("Ctrl+Z", before), ("Ctrl+Shift+Z", after)):
        editor.press(keys)
        editor.press(keys)
        assert editor.text == expected


def test_decisions_outlive_length_method_and_articles_and_pins_are_never_dropped(editor, window, story):
    editor.show("乗組員")
    editor.do("pin")
    pinned = window.editing.sentence.text
    editor.set(method="events", length=5)
    editor.remove(2)
    editor.wait()
    assert editor.text == pinned
    assert window.summary.count.text() == f"{len(pinned)} of 5 characters  ·  {len(pinned) - 5} over"


def test_swap(editor, window):
    first, other = (
        "Police in Wexmouth arrested two drivers on Monday.",
        "Two drivers were arrested by Wexmouth police on Monday.",
    )
    editor.set(length=60, unit="characters")
    for text in (first, other):
        editor.drop(text=text)
    [waiting] = {first, other} - {editor.text}
    editor.click_text(window.summary.pane, editor.text)
    assert "1 other article reports the same." in window.review.why.rows[0].note
    editor.press("Ctrl+W")
    assert "characters" in window.review.why.rows[window.review.why.currentRow()].note
    editor.press("Return")
    assert editor.text == editor.selected(window.source.pane) == waiting


@pytest.mark.parametrize("where", ["source", "summary", "list"])
def test_a_click_restores_a_cut(editor, window, where):
    editor.drop(ARTICLES / "ja" / "1.txt")
    editor.pin("雲井")
    if where == "source":
        editor.click_text(window.source.pane, "命綱")
    elif where == "summary":
        editor.click(window.summary.pane.viewport(), editor.tag("cut"))
    else:
        editor.click_text(window.summary.pane, "雲井")
        editor.use_row(window.review.why, "命綱")
    editor.wait()
    assert QUOTATION in editor.text


def test_selected_words_are_cut(editor, window):
    editor.drop(text="😀𠮷田さんの船は朝早く港を出た。")
    select_words(window.summary.pane, "朝早く")
    editor.press("Ctrl+X")
    assert editor.text == "😀𠮷田さんの船は港を出た。"
    assert QApplication.clipboard().mimeData().formats() == ["text/plain"]
    assert QApplication.clipboard().text() == "朝早く"
    assert editor.marked(window.source.pane, MARKS["cut"]) == ["朝早く"]


def test_drag_and_keys_reorder(editor, window, qtbot):
    editor.drop(text="Ferries stayed in Wexmouth. Schools closed in Brayton. Roads flooded near Sarn.")
    editor.pin("Ferries", "Schools", "Roads")
    one, two, three = texts(editor)
    view, target = window.summary.pane.viewport(), window.summary.pane.point_of(editor.text.index("flooded"))
    qtbot.mousePress(view, LEFT, pos=editor.tag("1"))
    qtbot.mouseMove(view, target)
    qtbot.mouseRelease(view, LEFT, pos=target)
    editor.wait()
    assert texts(editor) == [two, three, one]
    editor.click_text(window.summary.pane, three)
    editor.press("Alt+Up")
    assert texts(editor) == [three, two, one]


def test_an_accepted_summary_stands_until_it_is_released(editor, window, story):
    before = editor.text
    editor.do("settle")
    editor.set(length=1000, method="activation")
    editor.drop(text="別の町でも流木が見つかった。")
    assert (editor.text, window.commands["settle"].isChecked()) == (before, True)
    editor.do("settle")
    assert len(editor.text) > len(before)


def test_a_point_left_out_is_one_click_away(editor, window, story):
    point = window.review.left_out.rows[0]
    assert point.title not in editor.text
    editor.use_row(window.review.left_out, point.title)
    assert point.title in editor.text
    assert editor.summary.overflow == 0


def test_an_offer_shows_its_saving_and_takes_one_click(editor, window):
    editor.drop(text=ARREST)
    editor.pin(ARREST)
    editor.click(window.summary.pane.viewport(), editor.tag("−9"))
    editor.wait()
    assert editor.text == "県警は男を逮捕した。町は橋を閉鎖し、看板を設置した。"
    editor.do("undo")
    editor.use_row(window.review.offers, "Last clause Take all")
    assert editor.text == "県警は男を逮捕した。町は橋を閉鎖した。"


def test_a_check_leads_to_its_place_and_its_evidence_and_can_be_mended(editor, window):
    editor.set(update=False)
    editor.drop(text="2024年5月1日\n霧浜町の土砂崩れで昨日、３人が死亡した。")
    editor.click_text(window.summary.pane, "霧浜町")
    editor.do("settle")
    editor.drop(text="2024年5月2日\n霧浜町の土砂崩れの死者は５人になった。")
    checks = window.review.checks
    window.review.setCurrentWidget(checks)
    assert window.review.tabText(0) == "Checks (2)"
    assert checks.rows[0].text == "Figure: A later report changes ３ to ５."
    for row, expected in ((0, "３"), (1, "霧浜町の土砂崩れの死者は５人になった。")):
        editor.click(checks.viewport(), checks.visualItemRect(checks.item(row)).center())
        assert editor.selected(window.source.pane) == expected
    editor.use_row(checks, "“昨日”")
    assert editor.text == "霧浜町の土砂崩れで４月３０日、３人が死亡した。"
