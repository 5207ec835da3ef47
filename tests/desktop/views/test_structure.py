"""Sections, what is no prose, and mending an article's text."""

from kaname.desktop.toolkit.appearance import MARKS
from kaname.desktop.views.mending import Mending

REPORT = """City report

The city reported on its year on Monday.

1 Harbour

More ships came to the harbour than ever before.

Figure 1: Ships in the harbour by month.

2 Schools

The city hired forty teachers for its schoo1s."""


def test_a_section_is_switched_off_and_on(editor, window):
    editor.drop(text=REPORT)
    menu = window.source.sections.menu()
    menu.aboutToShow.emit()
    assert [each.text() for each in menu.actions()] == ["The opening", "1 Harbour", "2 Schools"]
    menu.actions()[1].trigger()
    editor.wait()
    assert "ships" not in editor.text and "teachers" in editor.text
    assert "More ships came" in "".join(editor.marked(window.source.pane, MARKS["excluded"]))
    editor.click_text(window.source.pane, "More ships")
    assert window.commands["section"].isChecked()
    editor.do("section")
    assert "More ships" in editor.text


def test_a_caption_is_shown_as_no_prose(editor, window):
    editor.drop(text=REPORT)
    assert editor.marked(window.source.pane, MARKS["aside"]) == ["Figure 1: Ships in the harbour by month."]


def test_mended_text_reaches_the_summary_and_is_undone(editor, window):
    editor.drop(text=REPORT)
    editor.do("mend_text")
    dialog = window.findChild(Mending)
    text = dialog.text.toPlainText()
    dialog.text.selectAll()
    dialog.text.insertPlainText(" ")
    dialog.buttons.accepted.emit()
    assert dialog.isVisible() and dialog.problem.text()
    dialog.text.insertPlainText(text.replace("schoo1s", "schools"))
    dialog.buttons.accepted.emit()
    editor.wait()
    assert "its schools." in editor.text
    editor.do("undo")
    assert "schoo1s" in editor.text
