"""What a later article overtook: in the source, under This sentence, and among the checks."""

import html
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QMenu

from kaname.core import Dismiss, open_summary
from kaname.core.analysis.overtaking import Overtaken
from kaname.core.project.project_file import open_project, save_project
from kaname.core.review.checks import staleness
from kaname.desktop.state import stale_words
from kaname.desktop.toolkit.appearance import MARKS

STALE = "The landslide in Orsa killed 11 people on April 6."
LATER = "The death toll from the <b>Orsa</b> landslide rose to 86."
RAIN, SCHOOL = "Heavy rain soaked the hillside.", "Volunteers cooked meals at the school."
WHY = "A later report changes 11 to 86."


@pytest.fixture
def story(editor, window):
    """The stale sentence and two others are the summary, whatever would be chosen."""
    editor.drop(text=f"2031-04-06\n{STALE} {RAIN} {SCHOOL}")
    editor.drop(text=f"2031-04-09\n{LATER}")
    editor.pin(STALE, RAIN, SCHOOL)
    editor.set(length=23, unit="words")
    window.review.setCurrentWidget(window.review.checks)


def texts(editor):
    return [sentence.text for sentence in editor.summary.sentences]


def kinds(window):
    return [flag.kind for flag in window.workspace.results.details.checks]


def test_stale_words_are_dim_in_either_theme_and_say_why(editor, window, story):
    editor.show("landslide in")
    pane = window.source.pane
    for theme in ("dark", "light"):
        window.set_preference("theme", theme)
        QApplication.processEvents()
        assert editor.marked(pane, MARKS["stale"]) == ["11"]
        assert editor.marked(window.source.legend, MARKS["stale"])[0] == "\xa0Out\xa0of\xa0date\xa0"
    tip = pane.tip_at(pane.point_of(pane.text.index("11")))
    assert (WHY in tip, html.escape(LATER) in tip) == (True, True)
    assert pane.tip_at(pane.point_of(pane.text.index("hillside"))) == ""
    editor.do("exclude")
    assert editor.marked(pane, MARKS["excluded"]) == [STALE]


@pytest.mark.parametrize("way", ["menu", "key", "row", "row, out of the summary"])
def test_there_is_a_way_to_the_later_sentence(editor, window, story, way):
    pane = window.source.pane
    editor.show(RAIN)
    assert not window.commands["later"].isEnabled()
    if way == "menu":
        point = pane.point_of(pane.text.index("11"))
        QApplication.sendEvent(pane.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
        menu = pane.findChild(QMenu)
        editor.click(menu, menu.actionGeometry(window.commands["later"]).center())
    else:
        editor.show(STALE)
        if "out of" in way:
            editor.do("exclude")
        assert ("Out of date", WHY) in [row[:2] for row in window.review.why.rows]
        editor.press("Ctrl+J") if way == "key" else editor.use_row(window.review.why, "Show")
    assert editor.selected(pane) == LATER


def test_nothing_is_stale_once_the_later_article_is_off(editor, window, story):
    editor.show(STALE)
    editor.switch_off(1)
    editor.wait()
    assert editor.marked(window.source.pane, MARKS["stale"]) == []


def test_only_the_part_on_show_is_looked_at_and_the_work_is_dropped_for_another(editor, window, monkeypatch):
    seen, started, release = [], threading.Event(), threading.Event()

    def held(story, sentence):
        seen.append((sentence, threading.current_thread()))
        started.set()
        release.wait(60)
        return []

    editor.drop(text="\n".join(f"Crew {number} cleared the long road to the harbour." for number in range(500)))
    pager = window.source.pane.pager
    pager.setValue(1)
    editor.wait()
    monkeypatch.setattr(stale_words, "overtaken", held)
    window.workspace.stale_words._found.clear()
    pager.setValue(2)
    assert started.wait(60)
    pager.setValue(3)
    release.set()
    editor.wait()
    assert [number for number, _ in seen[1:]] == editor.summary.story.sentences_at(0, window.source.pane.part)
    assert threading.main_thread() not in {thread for _, thread in seen}


@pytest.mark.parametrize("order", ["moved", "accepted"])
def test_the_later_one_takes_the_stale_ones_place_in_the_editors_order(editor, window, story, order):
    if order == "moved":
        editor.click_text(window.summary.pane, STALE)
        editor.do("move_down")
    else:
        editor.do("settle")
    before = texts(editor)
    editor.use_row(window.review.checks, "Use the later one")
    expected = {"moved": [RAIN, LATER, SCHOOL], "accepted": [LATER, RAIN, SCHOOL]}
    assert (texts(editor), kinds(window)) == (expected[order], [])
    editor.do("undo")
    assert texts(editor) == before


def test_using_the_later_one_sets_no_order_of_its_own(editor, window, story):
    editor.use_row(window.review.checks, "Use the later one")
    assert (set(texts(editor)), editor.summary.choices.order) == ({LATER, RAIN, SCHOOL}, [])


def test_the_button_does_not_promise_a_sentence_that_is_excluded(editor, window, story):
    editor.show("death toll")
    editor.do("exclude")
    assert window.review.checks.rows[0].button == "Exclude"


@pytest.mark.parametrize(
    ("kind", "name", "button", "expected"),
    [
        ("state", "Out of date", "Use the later one", [LATER, RAIN, SCHOOL]),
        ("refuted", "Retraction", "Add the later one", [STALE, LATER, RAIN, SCHOOL]),
    ],
)
def test_each_kind_has_its_button(editor, window, story, monkeypatch, kind, name, button, expected):
    def overtaken(story, sentence, cuts):
        return [Overtaken(kind, story.span(0), 1, len(story) - 1)] * (sentence == 0)

    monkeypatch.setattr(staleness, "overtaken", overtaken)
    editor.do("settle")
    assert window.review.checks.rows[0].text.startswith(name)
    editor.use_row(window.review.checks, button)
    assert texts(editor) == expected


@pytest.mark.parametrize("way", ["mouse", "keyboard"])
def test_a_check_is_dismissed_and_brought_back(editor, window, story, way):
    checks, before = window.review.checks, editor.text
    if way == "mouse":
        editor.click(checks.viewport(), checks.dismiss_button_of(0).center())
        editor.wait()
    else:
        checks.setCurrentRow(0)
        editor.press("Delete", on=checks)
    assert (kinds(window), window.review.tabText(0), editor.text) == ([], "Checks", before)
    assert WHY not in window.summary.pane.tip_at(window.summary.pane.point_of(8))
    editor.do("undo")
    assert kinds(window) == ["figure"]
    editor.do("redo")
    editor.set(length=21)
    assert (kinds(window), checks.rows[0].title) == ([], "1 check dismissed")
    editor.use_row(checks, "Bring back") if way == "mouse" else editor.do("bring_back")
    assert (kinds(window), window.commands["bring_back"].isEnabled()) == (["figure"], False)


def test_a_dismissal_is_saved_and_leaves_a_kept_summary_as_it_stood(editor, window, story, qtbot, tmp_path):
    editor.choose("save", path := tmp_path / "a.kaname")
    # As an older Kaname might have composed it.
    project = open_project(path)
    save_project(
        project.with_kept(project.kept._replace(sentences=project.kept.sentences[:2])), path := tmp_path / "b.kaname"
    )
    editor.drop(path)
    checks = window.review.checks
    checks.setFocus()
    checks.setCurrentRow(0)
    for _ in range(2):
        qtbot.keyClick(checks, Qt.Key.Key_Delete)
    editor.wait()
    assert (texts(editor), window.isWindowModified()) == ([STALE, RAIN], True)
    editor.do("save")
    assert sum(isinstance(each, Dismiss) for each in open_summary(path).decisions) == 1
    editor.drop(path)
    assert (texts(editor), kinds(window)) == ([STALE, RAIN], [])
    editor.do("bring_back")
    assert (texts(editor), kinds(window)) == ([STALE, RAIN], ["figure"])


@pytest.mark.parametrize(
    ("text", "name", "mark", "words"),
    [
        ("A ferry capsized off Velmora, killing 14 people, the coast guard said.", "Out of date", "cut", "killing 14"),
        ("The mayor has taken charge of the harbour.", "Past tense", "changed", "taken"),
        ("The harbour shut yesterday.", "Full date", "changed", "yesterday"),
    ],
)
def test_an_edit_made_in_hindsight_is_shown_and_restored(editor, window, text, name, mark, words):
    editor.drop(text=f"2031-04-06\n{text}")
    editor.drop(text="2031-04-07\nThe death toll from the Velmora ferry rose to 37.")
    editor.pin(text)
    editor.show(text)
    assert text not in editor.text
    assert words in "".join(editor.marked(window.source.pane, MARKS[mark]))
    editor.use_row(window.review.why, f"{name}:")
    assert text in editor.text


def test_latest_first_replaces_the_editors_order_but_not_an_accepted_one(editor, window, story):
    order = window.parameters.controls["order"].widget
    editor.pin(LATER)
    editor.click_text(window.summary.pane, STALE)
    editor.do("move_down")
    assert order.isVisible()
    order.setCurrentText("Latest first")
    editor.wait()
    assert texts(editor) == [LATER, STALE, RAIN, SCHOOL]
    editor.do("undo")
    assert (texts(editor), order.currentText()) == ([RAIN, STALE, SCHOOL, LATER], "By date")
    editor.do("settle")
    order.setCurrentText("Latest first")
    editor.wait()
    assert texts(editor) == [RAIN, STALE, SCHOOL, LATER]
    assert "Accept" in window.status.currentMessage()


def test_updating_can_be_turned_off(editor, window):
    editor.drop(text="2031-04-06\nThe harbour shut yesterday.")
    editor.drop(text="2031-04-09\nEngineers inspected the bridge.")
    editor.pin("harbour")
    assert "April 5" in editor.text
    editor.click(window.parameters.fold)
    window.parameters.controls["update"].widget.click()
    editor.wait()
    assert "yesterday" in editor.text


def test_no_article_is_said_to_be_used_by_an_empty_summary(editor, window, story):
    def used():
        model = window.articles.list.model()
        role = Qt.ItemDataRole.AccessibleDescriptionRole
        return ["used" in model.index(model.rows[article]).data(role) for article in range(2)]

    editor.do("settle")
    assert used() == [True, False]
    editor.switch_off(0)
    editor.wait()
    assert (editor.text, used()) == ("", [False, False])
