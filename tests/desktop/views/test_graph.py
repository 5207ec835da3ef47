from datetime import date
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QImage
from PySide6.QtWidgets import QApplication, QToolTip
from support import ARTICLES

from kaname.core.graphs.digest_scene import StoryOutline
from kaname.desktop.views import development_list

REPORTS = {
    "2024-03-04": "A ferry sank off <b>Port Nowhere</b>, killing 12 people.",
    "2024-03-06": "The death toll from the ferry that sank off Port Nowhere rose to 31.",
    "2024-03-08": "Police arrested the captain of the ferry at his home.",
}


def settle(editor):
    editor.wait()
    editor.qtbot.waitUntil(lambda: not editor.window.graph.developments.is_awaited, timeout=60_000)


@pytest.fixture
def rows(editor, window, tmp_path):
    for day, text in REPORTS.items():
        (tmp_path / f"{day}.txt").write_text(f"Bulletin\n{day}\n\n{text}\n", encoding="utf-8")
    editor.set(length=1, unit="sentences")
    editor.drop(tmp_path)
    editor.do("make_one")
    editor.do("show_graph")
    editor.pin("Police arrested")
    settle(editor)
    return window.graph.developments


def click(editor, rows, row):
    editor.click(rows.viewport(), rows.box_of(row).center())
    settle(editor)


def hint(rows, point):
    QApplication.sendEvent(rows.viewport(), QHelpEvent(QHelpEvent.Type.ToolTip, point, rows.mapToGlobal(point)))
    return QToolTip.text()


def names(rows):
    return [rows.model().index(row).data() for row in range(rows.model().rowCount())]


def test_each_method_opens_on_its_own_view(editor, window, rows):
    assert rows.isVisible()
    for method, name in (("activation", "Sentences"), ("events", "Event terms"), ("coverage", "Developments")):
        editor.set(method=method)
        assert (window.graph.kind.currentText(), rows.isVisible()) == (name, method == "coverage")
    settle(editor)
    assert len(rows.scene.rows) == 3


def test_a_click_selects_what_is_in_the_summary_and_changes_nothing(editor, window, rows):
    project = window.workspace.project
    click(editor, rows, 2)
    assert editor.selected(window.source.pane) == REPORTS["2024-03-08"]
    assert window.workspace.project is project


def test_a_click_adds_what_is_not_and_one_undo_takes_it_back(editor, window, rows):
    before = editor.summary.text
    click(editor, rows, 1)
    assert "rose to 31" in editor.summary.text
    assert ([each.place for each in rows.scene.rows], rows.selected) == ([None, 1, 2], 1)
    editor.do("undo")
    settle(editor)
    assert (editor.summary.text, [each.place for each in rows.scene.rows]) == (before, [None, None, 1])


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_arrows_only_select_and_a_key_adds(editor, window, rows, key):
    click(editor, rows, 2)
    editor.press("Up", on=rows)
    assert editor.selected(window.source.pane) == REPORTS["2024-03-06"]
    assert "rose to 31" not in editor.summary.text
    editor.press(key, on=rows)
    assert "rose to 31" in editor.summary.text


def test_a_right_click_selects_for_the_menu_and_an_excluded_row_can_be_added_again(editor, window, rows, qtbot):
    qtbot.mouseClick(rows.viewport(), Qt.MouseButton.RightButton, pos=rows.box_of(1).center())
    settle(editor)
    assert "rose to 31" not in editor.summary.text
    next(action for action in rows.actions() if action is window.commands["exclude"]).trigger()
    settle(editor)
    assert "Excluded" in names(rows)[1]
    click(editor, rows, 1)
    assert "rose to 31" in editor.summary.text


def test_the_reason_is_given_on_the_row_on_its_line_and_to_a_screen_reader(rows):
    box = rows.box_of(0)
    on_the_row = hint(rows, box.center())
    assert "&lt;b&gt;Port Nowhere" in on_the_row
    on_the_line = {hint(rows, QPoint(x, box.bottom())) for x in range(0, 120, 3)} - {on_the_row}
    assert len(on_the_line) == 1
    for words in (on_the_row, *on_the_line, names(rows)[0]):
        assert "Overtaken on 6 Mar 2024 by: The death toll" in words
    assert names(rows)[2] == f"8 Mar 2024; 1 article; Sentence 1 of the summary; {REPORTS['2024-03-08']}"


def test_nothing_is_worked_out_while_it_is_hidden(editor, window, rows, monkeypatch):
    asked, make = [], development_list.time_scene
    monkeypatch.setattr(development_list, "time_scene", lambda *given: asked.append(given) or make(*given))
    window.graph.show_kind("sentences")
    editor.pin("The death toll")
    assert not asked
    window.graph.show_kind("time")
    settle(editor)
    assert [each.place for each in rows.scene.rows] == [None, 1, 2]


def test_the_view_is_saved_as_it_is_shown(editor, rows, tmp_path):
    editor.choose("picture", tmp_path / "time")
    assert QImage(str(tmp_path / "time.png")).size() == rows.size() * 3


def test_a_digest_shows_its_stories_and_says_which_is_chosen(editor, window, rows, qtbot):
    graph, bars, chosen = window.graph, window.graph.stories, []
    graph.story_chosen.connect(chosen.append)
    stories = [StoryOutline("<i>Ferry", [date(2024, 3, 8), date(2024, 3, 4)]), StoryOutline("Prize", [None], True)]
    graph.show_stories(stories, 0)
    assert (bars.isVisible(), bars.selected, chosen) == (True, 0, [])
    assert names(bars) == [
        "<i>Ferry; 2 articles; 4 Mar 2024 – 8 Mar 2024",
        "Prize; Has new articles; 1 article; No date",
    ]
    assert [label.text() for label in bars.ends] == ["4 Mar", "8 Mar"]
    assert "&lt;i&gt;Ferry" in hint(bars, bars.box_of(0).center())
    bars.grab()
    click(editor, bars, 1)
    editor.press("Up", on=bars)
    editor.press("Return", on=bars)
    assert chosen == [1, 0]
    graph.show_stories([])
    assert rows.isVisible()
    assert graph.kind.findText("Stories") < 0


@pytest.mark.parametrize("language", ["ja", "en"])
def test_chosen_dots_have_their_words_apart_and_a_click_on_them_selects(editor, window, language):
    editor.set(method="activation", length=3, unit="sentences")
    editor.drop(ARTICLES / language)
    editor.show_graph("sentences")
    canvas = window.graph.canvas
    captions, middle = canvas.picture.captions(canvas), QPointF(*canvas.placed(np.zeros(2)))
    boxes = [QRectF(QPointF(*label.box[:2]), QPointF(*label.box[2:])).translated(middle) for label, _ in captions]
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    for number, (sentence, (_, words)) in enumerate(zip(editor.summary.sentences, captions, strict=True), 1):
        sources = sentence.text + editor.summary.documents[sentence.document].title
        assert words.startswith(f"{number}  ")
        assert all(part.strip() in sources for part in words[3:].split("…"))
    editor.click(canvas, boxes[1].center().toPoint())
    assert window.workspace.selection.sentence == editor.summary.sentences[1].number
