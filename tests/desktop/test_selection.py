import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip

from kaname.desktop.appearance import MARKS, article_colour
from kaname.desktop.offsets import OffsetMap
from kaname.resources import FOLDER

SENTENCE = "港では漁船１２隻が木材の回収を始めた。"


@pytest.fixture
def story(editor, window):
    editor.set(length=2000, unit="characters", method="activation")
    editor.drop(FOLDER / "samples" / "ja")
    return window.workspace.ranking.story


def node_of(window, story, text):
    return [story.text(sentence) for sentence in window.graph.sentences].index(text)


@pytest.mark.parametrize("where", ["summary", "source", "graph"])
def test_selecting_in_one_view_selects_in_the_other_two(editor, window, story, where):
    canvas, node = window.graph.canvas, node_of(window, story, SENTENCE)
    if where == "summary":
        editor.click_text(window.summary.pane, SENTENCE)
    elif where == "source":
        articles = window.articles.list
        editor.click(articles.viewport(), articles.visualRect(articles.model().index(1, 0)).center())
        editor.click_text(window.source.pane, SENTENCE)
    else:
        editor.click(canvas, canvas.point_of(node).toPoint())
    assert editor.selected(window.summary.pane) == editor.selected(window.source.pane) == SENTENCE
    assert (canvas.picture.selected, window.articles.list.currentIndex().row()) == (node, 1)


def test_arrow_keys_walk_through_the_summary(editor, window, story, qtbot):
    for _ in range(2):
        qtbot.keyClick(window.summary.pane, Qt.Key.Key_Down)
    assert editor.selected(window.source.pane) == story.text(1)


def test_marks_differ_by_more_than_colour_and_are_all_in_the_legend(editor, window):
    lines = {(mark.format().underlineStyle(), mark.format().fontStrikeOut()) for mark in MARKS.values()}
    assert len(lines) == len(MARKS)
    for mark in MARKS.values():
        assert editor.marked(window.source.legend, mark)[0].split() == mark.label.split()


def test_pointing_at_a_cut_gives_its_reason(window, story):
    pane = window.source.pane
    point = pane.point_of(pane.toPlainText().index("命綱"))
    QApplication.sendEvent(pane.viewport(), QHelpEvent(QHelpEvent.Type.ToolTip, point, pane.mapToGlobal(point)))
    assert MARKS["quotation"].reason in QToolTip.text()


def test_marks_stay_in_place_after_characters_that_qt_counts_twice(editor, window):
    editor.set(method="activation")
    editor.drop(text="😀😀𠮷田さんが来た。知事は「打てる手は全て打つ」と述べ、復旧を急ぐ考えを示した。")
    assert editor.marked(window.source.pane, MARKS["quotation"]) == ["「打てる手は全て打つ」と述べ、"]
    editor.click_text(window.source.pane, "が来た")
    assert editor.selected(window.summary.pane) == "😀😀𠮷田さんが来た。"


@given(st.text("a𠮷😀あ", max_size=8))
def test_offsets_convert_both_ways(text):
    offsets = OffsetMap(text)
    for offset in range(len(text) + 1):
        position = len(text[:offset].encode("utf-16-le")) // 2
        assert (offsets.to_qt(offset), offsets.from_qt(position)) == (position, offset)


def test_a_long_article_is_shown_in_parts_and_turns_to_the_selection(editor, window):
    text = "".join(f"第{number}便の船が港を出た。" for number in range(2500))
    editor.drop(text=text)
    pane, parts = window.source.pane, []
    for part in range(pane.pager.maximum()):
        pane.pager.setValue(part + 1)
        parts.append(pane.toPlainText())
    assert len(parts) > 1
    assert "".join(parts) == text
    window.workspace.select_sentence(1200)
    assert editor.selected(pane) == "第1200便の船が港を出た。"
    assert window.graph.sentences[window.graph.canvas.picture.selected] == 1200


def test_nodes_show_activation_article_and_choice(editor, window, story):
    editor.set(length=2, unit="sentences")
    canvas, workspace = window.graph.canvas, window.workspace
    nodes = dict(zip(window.graph.sentences, canvas.picture.nodes, strict=True))
    assert [sentence for sentence, node in nodes.items() if node.number] == list(workspace.chosen)
    others = [sentence for sentence in workspace.ranking.order if sentence not in workspace.chosen]
    radii = [canvas.radius_of(window.graph.sentences.index(sentence)) for sentence in others]
    assert radii == sorted(radii, reverse=True)
    assert radii[0] > radii[-1]
    image = canvas.grab().toImage()
    for sentence in others:
        point = canvas.point_of(window.graph.sentences.index(sentence)).toPoint()
        assert image.pixelColor(point).rgb() == article_colour(story.article(sentence)).rgb()


def test_hover_zoom_pan_and_fit(editor, window, story, qtbot):
    canvas, node = window.graph.canvas, node_of(window, story, SENTENCE)
    start, other = canvas.point_of(node), canvas.point_of(node - 1)
    qtbot.mouseMove(canvas, start.toPoint())
    qtbot.waitUntil(lambda: canvas.hovered == node)
    assert SENTENCE in QToolTip.text()

    buttons = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(canvas, QWheelEvent(start, start, QPoint(), QPoint(0, 120), *buttons))
    assert np.allclose(canvas.point_of(node).toTuple(), start.toTuple())
    assert np.allclose((canvas.point_of(node - 1) - start).toTuple(), ((other - start) * 1.25).toTuple())

    qtbot.mousePress(canvas, Qt.MouseButton.LeftButton, pos=QPoint(50, 50))
    qtbot.mouseMove(canvas, QPoint(90, 70))
    qtbot.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=QPoint(90, 70))
    assert np.allclose(canvas.point_of(node).toTuple(), (start + QPointF(40, 20)).toTuple())
    assert window.workspace.sentence is None

    editor.click(window.graph.fit)
    assert canvas.point_of(node) == start
