"""What a step does besides what was asked, and the summary panel's own furniture."""

from itertools import pairwise

import pytest
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QLineEdit
from support import ARTICLES

from kaname.desktop.state.versions import Versions
from kaname.desktop.toolkit.theme import set_theme

BRIDGE = "Mayor Tansy Figment opened the new bridge over the river. Figment said the tolls would pay for the harbour."


def tags(window):
    return {tag.text: tag for tag, _ in window.summary.pane.tag_boxes()}


def test_a_sentence_that_a_step_rewords_is_marked_until_the_next(editor, window):
    editor.drop(text=BRIDGE)
    editor.show("opened the new")
    editor.do("exclude")
    assert "Figment said the tolls" in tags(window)["reworded"].tip
    assert "1 sentence was reworded." in window.summary.notes.text()
    editor.put_caret()
    editor.type(" More.")
    editor.wait()
    assert "reworded" not in tags(window)


def test_a_shorter_version_drops_an_own_sentence_and_a_click_brings_it_back(editor, window):
    editor.drop(text=BRIDGE.split(" Figment said")[0])
    editor.put_caret()
    editor.type(" Crowds came to watch it.")
    editor.wait()
    long = editor.text
    Versions(window.workspace).add(from_current=True, length=12, unit="words")
    editor.wait()
    assert editor.text == "Mayor Tansy Figment opened the new bridge over the river."
    tags(window)["went"].act()
    editor.wait()
    assert editor.text == long


def test_each_sentence_that_went_can_follow_the_one_before(editor, window):
    editor.drop(text=BRIDGE.split(" Figment said")[0])
    editor.put_caret()
    editor.type(" Crowds came to watch it. A band played for an hour.")
    editor.wait()
    long = editor.text
    Versions(window.workspace).add(from_current=True, length=12, unit="words")
    editor.wait()
    for left in (2, 1):
        went = [tag for tag, _ in window.summary.pane.tag_boxes() if tag.text == "went"]
        assert len(went) == left
        went[-1].act()
        editor.wait()
    assert editor.text == long
    assert "went" not in tags(window)


@pytest.mark.parametrize(
    ("typed", "is_told"), [("The tolls pay for the harbour.", True), ("Rain fell all day.", False)]
)
def test_an_own_sentence_shows_what_it_rests_on(editor, window, typed, is_told):
    editor.set(length=1, unit="sentences")
    editor.drop(text=BRIDGE)
    editor.put_caret()
    editor.type(" " + typed)
    editor.wait()
    editor.click_text(window.summary.pane, typed)
    _, heading, *rows = window.review.why.rows
    assert [row.text for row in rows] == ["Figment said the tolls would pay for the harbour."] * is_told
    assert heading.note == ("" if is_told else "No article was found that tells it.")


def test_an_export_is_named_for_its_headline(editor, window):
    editor.drop(text=f"Bridge opens: tolls to follow\nMay 5, 2031\n\n{BRIDGE}")
    window.commands["export"].trigger()
    assert editor.file_dialog.findChild(QLineEdit, "fileNameEdit").text() == "Bridge opens- tolls to follow.docx"


@pytest.mark.parametrize("key", ["Backspace", "Delete"])
def test_joined_english_paragraphs_get_their_space(editor, key):
    editor.drop(text=BRIDGE)
    text = editor.text
    editor.put_caret(after="Figment said")
    editor.press("Return")
    if key == "Delete":
        editor.press("Left")
    editor.press(key)
    assert editor.text == text


def test_an_empty_line_does_not_take_the_other_paragraph_gaps_away(editor, window):
    editor.drop(text=BRIDGE)
    window.summary.pane.insert("One.\n\nTwo.\n")
    editor.wait()
    assert window.summary.pane.document().firstBlock().blockFormat().bottomMargin() > 0


def test_the_tabs_keep_their_place_and_room_when_accepted_or_over(editor, window):
    editor.drop(ARTICLES / "ja")
    tabs = window.summary.tabs
    left = tabs.x()
    editor.do("settle")
    assert window.summary.accepted.isVisible() and tabs.x() == left
    Versions(window.workspace).add(from_current=True, length=200)
    editor.wait()
    window.summary.pane.insert("続報を待つ。" * 30)
    editor.wait()
    assert editor.summary.overflow and tabs.width() >= tabs.sizeHint().width()


def test_the_headlines_arrow_follows_the_theme(editor, window):
    editor.drop(text=BRIDGE)
    try:
        set_theme("dark")
        QApplication.processEvents()
        role = QPalette.ColorRole.Button
        assert window.summary.headline.proposals.palette().color(role) == QApplication.palette().color(role)
    finally:
        set_theme("light")


def test_lines_in_english_keep_about_as_much_text_and_are_not_for_the_next_story(editor, window):
    editor.drop(ARTICLES / "en")
    words = editor.summary.count
    window.parameters.controls["unit"].widget.setCurrentText("lines")
    editor.wait()
    assert editor.summary.unit == "lines" and 0.8 * words < len(editor.text.split()) < 1.2 * words
    assert (window.workspace.own_options.unit, window.workspace.own_options.line_length) == (None, 12)


def test_a_crowd_of_tags_at_a_lines_end_stays_in_view(editor, window):
    editor.drop(text=f"{BRIDGE} Crowds walked across it until the ferries stopped for the night.")
    pane = window.summary.pane
    rightmost = max(range(len(editor.text)), key=lambda offset: pane.caret_at(offset).left())
    pane.show_tags([tags(window)["1"]._replace(offset=rightmost, text="reworded")] * 4)
    boxes = [box for _, box in pane.tag_boxes()]
    assert len(boxes) == 4 and boxes[-1].right() < pane.viewport().width()
    assert all(one.right() < other.left() for one, other in pairwise(boxes))
