import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QImage, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip
from support import ARTICLES

from kaname.core import summarize
from kaname.desktop.toolkit.appearance import MARKS, article_colour

SENTENCE = "港では漁船１２隻が木材の回収を始めた。"


@pytest.fixture
def story(editor, window):
    editor.set(length=2000, unit="characters", method="activation")
    editor.drop(ARTICLES / "ja")
    editor.do("show_graph")
    return window.workspace.results.ranking.story


def drawn(window):
    return [node.subject for node in window.graph.canvas.picture.scene.nodes]


def node_of(window, story, text):
    return [story.text(sentence) for sentence in drawn(window)].index(text)


@pytest.mark.parametrize("where", ["summary", "source", "graph"])
def test_selecting_in_one_view_selects_in_the_other_two(editor, window, story, where):
    canvas, node = window.graph.canvas, node_of(window, story, SENTENCE)
    if where == "summary":
        editor.click_text(window.summary.pane, SENTENCE)
    elif where == "source":
        articles = window.articles.list
        editor.click(
            articles.viewport(), articles.visualRect(articles.model().index(window.articles.model.rows[1], 0)).center()
        )
        editor.click_text(window.source.pane, SENTENCE)
    else:
        editor.click(canvas, canvas.point_of(node).toPoint())
    assert editor.selected(window.summary.pane) == editor.selected(window.source.pane) == SENTENCE
    assert (canvas.picture.selected, window.articles.list.currentIndex().row()) == (node, window.articles.model.rows[1])


def test_the_selection_follows_the_caret_through_the_summary(editor, window, story):
    editor.put_caret(after=story.text(0)[:-1])
    editor.press("Right")
    assert editor.selected(window.source.pane) == story.text(1)
    editor.press("Left")
    assert editor.selected(window.source.pane) == story.text(0)


def test_marks_differ_by_more_than_colour_and_are_all_in_the_legend(editor, window):
    marks = [MARKS[name] for name in ("chosen", "cut", "quotation", "changed", "excluded")]
    assert len({(mark.format().underlineStyle(), mark.format().fontStrikeOut()) for mark in marks}) == len(marks)
    for mark in marks:
        assert editor.marked(window.source.legend, mark)[0].split() == mark.label.split()


def test_pointing_at_a_cut_gives_its_reason(window, story):
    pane = window.source.pane
    point = pane.point_of(pane.toPlainText().index("命綱"))
    QApplication.sendEvent(pane.viewport(), QHelpEvent(QHelpEvent.Type.ToolTip, point, pane.mapToGlobal(point)))
    assert "goes on to sum it up" in QToolTip.text()


def test_marks_stay_in_place_after_characters_that_qt_counts_twice(editor, window):
    editor.set(method="activation")
    editor.drop(text="😀😀𠮷田さんが来た。知事は「打てる手は全て打つ」と述べ、復旧を急ぐ考えを示した。")
    assert editor.marked(window.source.pane, MARKS["quotation"]) == ["「打てる手は全て打つ」と述べ、"]
    editor.click_text(window.source.pane, "が来た")
    assert editor.selected(window.summary.pane) == "😀😀𠮷田さんが来た。"


def test_a_long_article_is_shown_in_parts_and_turns_to_the_selection(editor, window):
    text = "".join(f"第{number}便の船が港を出た。" for number in range(2500))
    editor.drop(text=text)
    editor.show_graph("sentences")
    pane, parts = window.source.pane, []
    for part in range(pane.pager.maximum()):
        pane.pager.setValue(part + 1)
        parts.append(pane.toPlainText())
    assert len(parts) > 1
    assert "".join(parts) == text
    window.workspace.selection.select_sentence(1200)
    assert editor.selected(pane) == "第1200便の船が港を出た。"
    assert drawn(window)[window.graph.canvas.picture.selected] == 1200


def test_nodes_show_activation_article_and_choice(editor, window, story):
    editor.set(length=2, unit="sentences")
    # With room for the dots to stand apart.
    editor.do("show_source")
    QApplication.processEvents()
    canvas, chosen = window.graph.canvas, editor.summary.by_number
    picture = canvas.picture
    assert {node.subject for node in picture.scene.nodes if node.is_chosen} == set(chosen)
    others = [drawn(window).index(sentence) for sentence in editor.summary.ranking.order if sentence not in chosen]
    radii = picture.radii(canvas)[others].tolist()
    assert radii == sorted(radii, reverse=True)
    assert radii[0] > radii[-1]
    image = canvas.grab().toImage()
    for node in others:
        assert (
            image.pixelColor(canvas.point_of(node).toPoint()).rgb()
            == article_colour(story.article(drawn(window)[node])).rgb()
        )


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
    assert window.workspace.selection.sentence is None

    editor.click(window.graph.fit)
    assert canvas.point_of(node) == start


def test_the_threshold_hides_the_weaker_links(window, story):
    links = window.graph.canvas.picture.scene.links
    window.graph.threshold.setValue(50)
    assert window.graph.canvas.picture.scene.links == links[round(len(links) / 2) :]
    assert links[0][2] < links[-1][2]


def test_a_node_is_reached_and_excluded_from_the_keyboard(editor, window, story):
    editor.press("Right", on=window.graph.canvas)
    number = window.workspace.selection.sentence
    assert number in editor.summary.by_number
    next(action for action in window.graph.canvas.actions() if action is window.commands["exclude"]).trigger()
    editor.wait()
    assert number not in editor.summary.by_number


def test_with_too_many_sentences_the_graph_says_how_many_it_leaves_out(editor, window):
    editor.drop(text="".join(f"第{number}便の船が港を出た。" for number in range(450)))
    editor.show_graph("sentences")
    count = len(drawn(window))
    assert 400 <= count < 450
    assert f"{450 - count} lesser ones are not drawn" in window.graph.legend.text()


def test_the_graph_is_saved_as_a_picture(editor, window, story, tmp_path):
    editor.choose("picture", tmp_path / "graph")
    assert QImage(str(tmp_path / "graph.png")).size() == window.graph.canvas.size() * 3


def test_an_event_term_shows_its_sentences_and_a_sentence_its_term(editor, window):
    editor.set(method="events")
    editor.drop(ARTICLES / "en")
    editor.show_graph("terms")
    canvas = window.graph.canvas
    name = canvas.picture.scene.nodes[0].label
    editor.click(canvas, canvas.point_of(0).toPoint())
    heading, *rows = window.review.why.rows
    ranking = editor.summary.ranking
    sentences = ranking.terms.sentences[ranking.terms.names.index(name)]
    assert (heading.title, {row.text for row in rows}) == (name, set(map(ranking.story.text, sentences)))
    number = next(each for each in editor.summary.by_number if each in editor.summary.terms)
    editor.click_text(window.summary.pane, editor.summary.by_number[number].text)
    assert f"Chosen by the event term “{editor.summary.terms[number]}”." in window.review.why.rows[0].text


def test_the_methods_side_by_side(editor, window, story, qtbot):
    editor.set(length=200)
    editor.do("compare")
    panes = window.comparison.panes
    qtbot.waitUntil(lambda: all(pane.toPlainText() for pane in panes.values()), timeout=60_000)
    for method, pane in panes.items():
        assert pane.toPlainText() == summarize(story.documents, 200, method=method).text
    window.comparison.buttons["events"].click()
    editor.wait()
    assert editor.summary.options.method == "events"
