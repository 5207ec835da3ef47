import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget
from support import sample

from kaname.core import summarize
from kaname.core.options import OPTIONS, Options
from kaname.resources import FOLDER

SAMPLES = FOLDER / "samples"


def control(window, name):
    return window.parameters.findChild(QWidget, name)


def test_every_option_has_a_named_control_with_its_help(window):
    for name, option in OPTIONS.items():
        assert control(window, name).accessibleName() == option.label
        assert html.escape(option.help) in control(window, name).toolTip()


def test_the_summary_follows_the_slider_before_it_is_let_go(editor, window):
    editor.drop(SAMPLES / "ja")
    ranking, slider = window.workspace.ranking, window.parameters.slider
    slider.setSliderDown(True)
    for lengths in ([300], [250, 200, 160, 120]):
        for length in lengths:
            slider.setSliderPosition(length)
        editor.wait()
        assert window.summary.pane.toPlainText() == summarize(sample("ja"), length).text
        assert control(window, "length").value() == length
    assert window.workspace.ranking is ranking


def test_a_length_that_is_too_short_says_what_would_do(editor, window):
    editor.drop(SAMPLES / "ja")
    control(window, "length").setValue(3)
    editor.wait()
    assert window.summary.pane.toPlainText() == ""
    assert "The shortest needs" in window.summary.notes.text()
    assert not window.commands["export"].isEnabled()


def test_a_new_unit_starts_from_its_own_default(editor, window):
    editor.drop(SAMPLES / "en")
    control(window, "unit").setCurrentText("sentences")
    editor.wait()
    assert window.summary.count.text().startswith("5 of 5 sentences")


def test_adding_japanese_turns_words_into_characters(editor, window):
    editor.drop(SAMPLES / "en")
    control(window, "length").setValue(80)
    editor.drop(SAMPLES / "ja")
    assert window.summary.count.text().endswith("of 400 characters")
    assert control(window, "unit").currentText() == "characters"


def test_a_focus_is_typed(editor, window, qtbot):
    editor.drop(SAMPLES / "en")
    editor.set(length=1, unit="sentences")
    qtbot.keyClicks(control(window, "query"), "clinic")
    qtbot.keyClick(control(window, "query"), Qt.Key.Key_Return)
    editor.wait()
    assert "clinic" in window.summary.pane.toPlainText()


def test_the_folded_options_work_and_can_be_reset(editor, window):
    editor.drop(SAMPLES / "en")
    editor.set(length=1000, method="activation")
    editor.click(window.parameters.fold)
    control(window, "cut_quotations").click()
    control(window, "attenuation").setValue(0.2)
    editor.wait()
    assert "lifeline" in window.summary.pane.toPlainText()
    assert window.workspace.summary.options.attenuation == 0.2
    window.parameters.reset.click()
    assert window.workspace.options == Options(length=1000, method="activation")
    assert control(window, "cut_quotations").isChecked()
