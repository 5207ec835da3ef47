"""The summary as a text editor."""

import random

import pytest
from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtWidgets import QApplication
from support import ARTICLES

from kaname.core import Exclude, open_summary, read
from kaname.desktop.toolkit.appearance import MARKS

TEXT = "Ferries stayed in Wexmouth. Schools closed in Brayton. Roads flooded near Sarn."


@pytest.fixture
def pane(editor, window):
    editor.drop(text=TEXT)
    assert editor.text == TEXT
    editor.put_caret()
    return window.summary.pane


def test_the_count_follows_each_key_and_the_editors_words_are_marked(editor, window, pane):
    editor.put_caret(before="Schools")
    editor.type("Two ")
    assert window.summary.count.text() == "13 of 200 words"
    editor.wait()
    assert editor.summary.text == editor.text == TEXT.replace("Schools", "Two Schools")
    assert [each.strip() for each in editor.marked(pane, MARKS["own"])] == ["Two"]
    assert (pane.caret, editor.selected(window.source.pane)) == (32, "Schools closed in Brayton.")


def test_enter_splits_and_backspace_joins(editor, pane):
    editor.put_caret(after="Wexmouth.")
    editor.type("\n")
    editor.wait()
    assert [each.text for each in editor.summary.paragraphs] == [TEXT[:27], TEXT[28:]]
    editor.type("\b\b\b and ")
    editor.wait()
    assert editor.summary.text == TEXT.replace(". Schools", " and Schools")
    assert not any(each.is_own for each in editor.summary.sentences)


def test_enter_in_a_list_opens_a_bullet(editor, pane):
    editor.set(form="bullets")
    editor.put_caret()
    editor.type("\nMore to come.")
    editor.wait()
    assert editor.summary.text.endswith(".\n• More to come.")


def test_a_burst_is_one_step_and_another_place_is_another(editor, pane):
    editor.type(" More soon.")
    editor.put_caret(before="Roads")
    editor.type("Two ")
    editor.press("Ctrl+Z")
    assert editor.text == TEXT + " More soon."
    editor.press("Ctrl+Z")
    assert editor.text == TEXT
    editor.press("Ctrl+Shift+Z")
    assert editor.text == TEXT + " More soon."


def test_keys_right_after_an_undo_go_into_the_text_that_it_gives(editor, window, pane):
    editor.type(" Wrong.")
    window.commands["undo"].trigger()
    editor.type(" Right.")
    editor.wait()
    assert editor.summary.text == editor.text == TEXT + " Right."


def test_typing_and_steps_at_any_pace_all_count(editor, window, pane):
    editor.click_text(pane, "Schools")
    editor.put_caret()
    editor.type(" One.")
    window.commands["exclude"].trigger()
    editor.type(" Two.")
    editor.wait()
    assert editor.text == "Ferries stayed in Wexmouth. Roads flooded near Sarn. One. Two."
    assert pane.caret == len(editor.text)


def test_typing_goes_on_while_new_articles_are_ranked(editor, window, pane, request, qtbot):
    release = request.getfixturevalue("held_ranking")
    editor.drop(ARTICLES / "en", wait=False)
    qtbot.waitUntil(lambda: window.workspace.results.is_awaited, timeout=60_000)
    editor.type(" More.")
    release.set()
    editor.wait()
    assert editor.summary.text == editor.text == TEXT + " More."


def test_a_result_leaves_an_input_methods_words_alone(editor, window):
    editor.drop(text="😀船は港を出た。町は橋を閉鎖した。")
    pane = window.summary.pane
    editor.click_text(pane, "橋を")
    editor.put_caret(before="船")
    editor.compose("しろい")
    window.editing.toggle(Exclude)
    editor.wait()
    assert (pane.textCursor().block().layout().preeditAreaText(), editor.text[-5:]) == ("しろい", "閉鎖した。")
    editor.compose(commit="白い")
    editor.wait()
    assert (editor.text, editor.marked(pane, MARKS["own"])) == ("😀白い船は港を出た。", ["白い"])


@pytest.mark.parametrize("way", ["copy", "save", "export", "close", "escape"])
def test_the_last_key_and_the_words_in_hand_are_never_left_behind(editor, window, pane, tmp_path, way):
    editor.type(" Mo")
    editor.compose("re.")
    if way == "copy":
        editor.do("copy")
        found = QApplication.clipboard().text()
    elif way == "export":
        editor.choose("export", tmp_path / "a.docx")
        found = read(tmp_path / "a.docx")[0].text
    elif way == "escape":
        editor.compose(commit="re.")
        editor.press("Esc")
        found = editor.summary.text
    else:
        window.commands["save"].trigger() if way == "save" else (window.close(), editor.answer("Save"))
        editor.name_file(tmp_path / "a")
        editor.qtbot.waitUntil((tmp_path / "a.kaname").exists)
        found = open_summary(tmp_path / "a.kaname").text
    assert TEXT + " More." in found


def test_paste_is_plain_text_in_the_summary_and_an_article_elsewhere(editor, window, pane):
    data = QMimeData()
    data.setHtml("<b>Bold</b>")
    data.setText(" Rain is due.\r\nWind too.")
    QApplication.clipboard().setMimeData(data)
    editor.press("Ctrl+V")
    assert editor.summary.text == TEXT + " Rain is due.\nWind too."
    editor.press("Ctrl+V", on=window.articles.list)
    assert len(window.workspace.documents) == 2
    QApplication.clipboard().clear()


def test_all_of_it_can_be_typed_over(editor, pane):
    editor.press("Ctrl+A")
    editor.type("\b")
    editor.wait()
    editor.type("Nothing happened.")
    editor.wait()
    assert [(each.text, each.is_own) for each in editor.summary.sentences] == [("Nothing happened.", True)]


def test_an_own_sentence_is_explained_moved_and_removed(editor, window, pane):
    editor.type(" Mayor Quill resigned.")
    editor.wait()
    editor.click_text(pane, "resigned")
    assert window.review.why.rows[0].title == "Your own sentence"
    assert "Mayor" in window.review.checks.rows[0].text
    editor.press("Alt+Up")
    assert editor.text == TEXT.replace("Roads", "Mayor Quill resigned. Roads")
    assert editor.text[pane.caret - 1 :].startswith("resigned")
    editor.press("Ctrl+D")
    assert editor.text == TEXT


def test_a_long_summary_keeps_its_scroll_and_caret(editor, window):
    editor.set(length=3000, unit="words")
    editor.drop(text="\n\n".join(f"Ferry {n} left pier {7 * n} with {3 * n + 1} crates." for n in range(90)))
    editor.set(form="bullets")
    pane = window.summary.pane
    editor.put_caret(before=editor.summary.sentences[-3].text)
    editor.type("So ")
    place = pane.verticalScrollBar().value(), pane.caret
    editor.wait()
    assert place[0] > 0
    assert (pane.verticalScrollBar().value(), pane.caret) == place


def test_what_came_and_went_is_marked_until_the_next_step(editor, window, pane):
    editor.do("settle")
    editor.do("settle")
    editor.set(length=8)
    [gone] = [each for each in (TEXT[:27], TEXT[28:54], TEXT[55:]) if each not in editor.text]
    assert window.summary.notes.text() == "1 sentence went."
    editor.click_text(pane, editor.text)
    editor.do("pin")
    editor.set(length=12)
    assert gone not in editor.text
    editor.click(window.summary.fill)
    editor.wait()
    assert (editor.text, editor.marked(pane, MARKS["came"])) == (TEXT, [gone])
    editor.press("Ctrl+Z")
    editor.click(pane.viewport(), editor.tag("went"))
    editor.wait()
    assert editor.text == TEXT
    editor.put_caret()
    editor.type(" So.")
    editor.wait()
    assert editor.marked(pane, MARKS["came"]) == []


def test_start_afresh_chooses_anew_around_the_editors_words(editor, pane):
    editor.set(length=6)
    editor.put_caret()
    editor.type(" So.")
    editor.set(length=100)
    assert len(editor.summary.sentences) == 2
    editor.do("afresh")
    assert sorted(editor.text.split()) == sorted([*TEXT.split(), "So."])


def test_one_key_hides_every_mark_and_brings_them_back(editor, pane):
    editor.type(" So.")
    editor.press("F8")
    assert (pane.tag_boxes(), editor.marked(pane, MARKS["own"]), pane.extraSelections()) == ([], [], [])
    editor.press("F8")
    assert editor.marked(pane, MARKS["own"]) == ["So."]


def test_a_length_in_lines_is_shown_as_it_is_set_at_each_key(editor, window):
    editor.set(length=2, unit="lines", line_length=5)
    editor.drop(text="船は港を出た。")
    editor.put_caret()
    editor.type("雨が降る。")
    assert window.summary.galley.isVisible()
    assert window.summary.galley.lines == ["\u3000船は港を", "出た。雨が", "降る。"]
    assert window.summary.count.text() == "3 of 2 lines  ·  12 characters  ·  1 over"


def test_words_that_come_by_no_key_count_too(editor, pane):
    pane.textCursor().insertText(" Dictated.")
    editor.wait()
    assert editor.summary.text == TEXT + " Dictated."


def test_typing_in_a_later_part_of_a_very_long_summary(editor, window):
    editor.set(length=100, unit="percent", method="activation", cut_repetitions=False)
    editor.drop(text="\n\n".join(f"Ferry {n} left pier {7 * n} with {3 * n + 1} crates." for n in range(300)))
    pane, before = window.summary.pane, editor.summary.text
    pane.pager.setValue(2)
    editor.put_caret()
    editor.type(" So.")
    editor.wait()
    assert (editor.summary.text, pane.pager.value()) == (before + " So.", 2)


@pytest.mark.parametrize("seed", range(4))
def test_no_key_is_lost_among_other_steps_at_any_pace(editor, window, qtbot, seed):
    chance, keys = random.Random(seed), iter("αβγδεζηθικλμνξοπρστυφχψω")
    editor.drop(ARTICLES / ("ja", "en")[seed % 2])
    pane, typed = window.summary.pane, []
    steps = [
        *(window.commands[name].trigger for name in ("move_down", "fill", "settle", "afresh")),
        lambda: window.editing.add(window.editing.draft.summary.story.place(chance.randrange(12))),
        lambda: window.workspace.set_options(length=chance.randrange(100, 400)),
        lambda: window.workspace.set_options(form=chance.choice(["paragraphs", "bullets"])),
        lambda: window.adding.text(f"Ferry {chance.randrange(999)} left." * (seed % 2) or "船が出た。"),
    ]
    for key in keys:
        editor.click(pane.viewport(), pane.point_of(chance.randrange(len(pane.text))) + QPoint(0, 4))
        pane.setFocus()
        editor.type(key + chance.choice(["", "", "\n", " "]))
        typed.append(key)
        chance.choice(steps)()
        qtbot.wait(chance.choice([0, 0, 10, 300]))
    editor.wait()
    assert editor.text == editor.summary.text
    assert [key for key in typed if editor.text.lower().count(key) != 1] == []
