import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget
from support import ARTICLES, sample

from kaname.core import HouseStyle, summarize
from kaname.core.model.options import OPTIONS, Options
from kaname.desktop.views.style_editor import StyleEditor


def control(window, name):
    return window.parameters.findChild(QWidget, name)


def test_every_option_has_a_named_control_with_its_help(window):
    for name, option in ((name, OPTIONS[name]) for name in OPTIONS.keys() - {"style", "preset"}):
        assert control(window, name).accessibleName() == option.label
        assert html.escape(option.help) in control(window, name).toolTip()


def test_the_summary_follows_the_slider_before_it_is_let_go(editor, window):
    editor.drop(ARTICLES / "ja")
    ranking, slider = window.workspace.results.ranking, window.parameters.slider
    slider.setSliderDown(True)
    for lengths in ([300], [250, 200, 160, 120]):
        for length in lengths:
            slider.setSliderPosition(length)
        editor.wait()
        assert window.summary.pane.toPlainText() == summarize(sample("ja"), length).text
        assert control(window, "length").value() == length
    assert window.workspace.results.ranking is ranking


def test_a_length_that_is_too_short_says_what_would_do(editor, window):
    editor.drop(ARTICLES / "ja")
    control(window, "length").setValue(3)
    editor.wait()
    assert window.summary.pane.toPlainText() == ""
    assert "The shortest needs" in window.summary.notes.text()
    assert not window.commands["export"].isEnabled()


def test_a_new_unit_starts_from_its_own_default(editor, window):
    editor.drop(ARTICLES / "en")
    control(window, "unit").setCurrentText("sentences")
    editor.wait()
    assert window.summary.count.text().startswith("5 of 5 sentences")


def test_adding_japanese_turns_words_into_characters(editor, window):
    editor.drop(ARTICLES / "en")
    control(window, "length").setValue(80)
    editor.drop(next((ARTICLES / "ja").iterdir()))
    assert window.summary.count.text().endswith("of 160 characters")
    assert "now in characters" in window.status.currentMessage()
    assert control(window, "unit").currentText() == "characters"


def test_a_focus_is_typed(editor, window, qtbot):
    editor.drop(ARTICLES / "en")
    qtbot.keyClicks(control(window, "query"), "clinic")
    qtbot.keyClick(control(window, "query"), Qt.Key.Key_Return)
    editor.wait()
    assert editor.summary.options.query == "clinic"
    assert editor.text == summarize(sample("en"), query="clinic").text


def test_the_folded_options_work_and_can_be_reset(editor, window):
    editor.drop(ARTICLES / "en")
    editor.set(length=1000, method="activation")
    editor.click(window.parameters.fold)
    control(window, "cut_quotations").click()
    control(window, "attenuation").setValue(0.2)
    editor.wait()
    assert "lifeline" in window.summary.pane.toPlainText()
    assert editor.summary.options.attenuation == 0.2
    window.parameters.reset.click()
    assert window.workspace.options == Options(length=1000, method="activation")
    assert control(window, "cut_quotations").isChecked()


def test_only_the_current_methods_options_show(editor, window):
    editor.drop(ARTICLES / "en")
    editor.click(window.parameters.fold)
    for method, name in (
        ("coverage", "Coverage"),
        ("events", "Event clusters"),
        ("activation", "Spreading activation"),
    ):
        control(window, "method").setCurrentText(name)
        editor.wait()
        shown = {
            each
            for each in ("shorten", "term_scope", "verb_relations", "injection")
            if control(window, each).isVisible()
        }
        assert shown == {
            each for each in ("shorten", "term_scope", "verb_relations", "injection") if method in OPTIONS[each].methods
        }
        assert editor.text == summarize(sample("en"), method=method).text


def test_a_wrong_file_of_relations_is_named(editor, window):
    editor.drop(ARTICLES / "en")
    editor.set(method="events")
    control(window, "verb_relations").menu().actions()[1].trigger()
    editor.name_file(ARTICLES / "en" / "1.txt")
    editor.wait()
    assert window.summary.notes.text().startswith("1.txt: this is not a VerbOcean file")


def test_characters_a_line_times_lines(editor, window):
    editor.drop(ARTICLES / "ja")
    assert not control(window, "line_length").isVisible()
    control(window, "unit").setCurrentText("lines")
    control(window, "line_length").setValue(11)
    control(window, "length").setValue(15)
    editor.wait()
    assert control(window, "line_length").isVisible()
    assert editor.text == summarize(sample("ja"), 15, "lines", line_length=11).text
    assert " of 15 lines" in window.summary.count.text()


def test_a_drag_of_the_length_is_one_step_to_undo(editor, window):
    editor.drop(ARTICLES / "ja")
    for length in (300, 250, 200):
        window.parameters.slider.setValue(length)
    editor.do("undo")
    assert (control(window, "length").value(), len(window.workspace.documents)) == (400, 3)


def test_a_house_style_is_typed_saved_and_used(editor, window, tmp_path):
    editor.drop(ARTICLES / "ja")
    editor.click(window.parameters.style_button)
    dialog = window.findChild(StyleEditor)
    dialog.name.setText("朝刊")
    dialog.choices["digits"].setCurrentText("Half")
    dialog.replacements.setPlainText("フェリー → 連絡船")
    dialog.lengths.setPlainText("短信 = たくさん")
    dialog.accept()
    assert "lengths.短信" in dialog.problem.text()
    dialog.lengths.setPlainText("短信＝１２０\n囲み = 12x20")
    dialog.save.click()
    editor.name_file(tmp_path / "desk")
    dialog.accept()
    window.parameters.presets.activated.emit(1)
    editor.wait()
    style = HouseStyle.load(tmp_path / "desk.toml")
    assert editor.text == summarize(sample("ja"), style=style, preset="囲み").text
    editor.pin("全便を運休した")
    assert "連絡船は4月6日" in editor.text
    assert window.parameters.style_button.text() == "朝刊…"
