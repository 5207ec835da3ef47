"""Headline, versions and clean copy: from a summary to what is sent."""

import pytest
from PySide6.QtWidgets import QApplication, QInputDialog
from support import ARTICLES

from kaname.core import read
from kaname.desktop.views.article_list import DETAILS
from kaname.desktop.views.correction import Correction
from kaname.desktop.views.version_tabs import NewVersion


@pytest.fixture(autouse=True)
def story(editor):
    editor.drop(ARTICLES / "ja")


def tabs(window):
    return [window.summary.tabs.tabText(each) for each in range(window.summary.tabs.count())]


def add_version(editor, *, afresh=False):
    editor.window.commands["new_version"].trigger()
    dialog = editor.window.findChild(NewVersion)
    dialog.afresh.setChecked(afresh)
    dialog.accept()
    with editor.qtbot.waitActive(editor.window):
        editor.window.activateWindow()
    editor.wait()


def test_the_headline_is_chosen_typed_counted_checked_and_undone(editor, window):
    row, text = window.summary.headline, editor.text
    assert row.field.text() == editor.summary.headlines[0].text
    row.menu.aboutToShow.emit()
    row.menu.actions()[1].trigger()
    editor.wait()
    assert row.field.text() == editor.summary.headline == (second := editor.summary.headlines[1].text)
    editor.press("Ctrl+A", on=row.field)
    editor.type("フェリー９９便 ")
    assert row.count.text() == "7 characters"
    editor.wait()
    assert (row.field.text(), editor.summary.headline, editor.text) == ("フェリー９９便 ", "フェリー９９便", text)
    assert "９９" in row.warning.text()
    window.review.checks.rows[0].dismiss()
    editor.wait()
    assert not row.warning.isVisible()
    editor.press("Ctrl+Z")
    editor.press("Ctrl+Z")
    assert row.field.text() == second


@pytest.mark.parametrize("afresh", [False, True])
def test_the_200_leaves_the_signed_400_alone(editor, window, afresh):
    # The opening, since a shorter version may let any other sentence go.
    editor.put_caret(before=editor.text[:5])
    editor.type("続報を待つ。")
    editor.do("settle")
    long = editor.text
    add_version(editor, afresh=afresh)
    assert tabs(window) == ["✓ 400 characters", "200 characters"]
    assert (editor.summary.count <= 200, "続報を待つ。" in editor.text) == (True, not afresh)
    editor.press("Ctrl+PgUp")
    assert editor.text == long


def test_keys_and_a_copy_on_either_side_of_a_switch_go_to_their_own_version(editor, window):
    add_version(editor)
    editor.put_caret()
    editor.type("戊")
    window.commands["copy_text"].trigger()
    window.summary.tabs.setCurrentIndex(0)
    editor.wait()
    short = QApplication.clipboard().text()
    editor.put_caret()
    editor.type("乙")
    window.summary.tabs.setCurrentIndex(1)
    editor.type("丙")
    editor.wait()
    assert (short[-1], editor.text.replace("丙", ""), editor.text.count("丙")) == ("戊", short, 1)
    editor.do("next_version")
    assert [each in editor.text for each in "戊乙丙"] == [False, True, False]


def test_a_version_is_renamed_deleted_and_brought_back(editor, window):
    add_version(editor)
    editor.do("rename_version")
    dialog = window.findChild(QInputDialog)
    dialog.setTextValue("Web & app")
    dialog.accept()
    editor.do("remove_version")
    assert (tabs(window), editor.summary.length) == (["400 characters"], 400)
    editor.do("undo")
    assert (tabs(window), editor.summary.length) == (["400 characters", "Web && app"], 200)


def test_looking_at_another_version_leaves_nothing_to_save_and_the_project_is_listed(editor, window, tmp_path):
    add_version(editor)
    editor.choose("save", tmp_path / "ferry")
    editor.do("next_version")
    assert not window.isWindowModified()
    editor.do("new")
    [button] = window.welcome.recent
    button.click()
    editor.wait()
    assert tabs(window) == ["400 characters", "200 characters"]


def test_export_and_copy_give_the_clean_copy_with_the_outlet(editor, window, tmp_path):
    editor.do("correct")
    dialog = window.findChild(Correction)
    dialog.outlet.setText("霧浜新報")
    dialog.accept()
    editor.wait()
    editor.choose("export", tmp_path / "copy")
    editor.do("copy")
    data = QApplication.clipboard().mimeData()
    for text in (read(tmp_path / "copy.docx")[0].text, data.text(), data.html()):
        assert editor.summary.sentences[0].text in text
        assert "霧浜新報" in text
    assert data.text().startswith(editor.summary.headline)


def test_an_article_that_is_off_is_not_said_to_be_used(editor, window):
    model = window.articles.model
    editor.put_caret()
    editor.type("続報を待つ。")
    editor.wait()
    assert "used" in model.data(model.index(model.rows[0], 0), DETAILS)
    editor.switch_off(0)
    assert "used" not in model.data(model.index(model.rows[0], 0), DETAILS)
