import json
import re
import string
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QLineEdit, QTextBrowser, QWidget
from support import ARTICLES

from kaname.core.base.translation import catalogue
from kaname.desktop.startup import prepare
from kaname.desktop.state.settings import Settings
from kaname.desktop.toolkit.wording import install_language, tr

sys.path.append(str(Path(__file__).parents[2] / "packaging"))
from build_translations import source_strings

SAMPLE = ARTICLES / "ja"


@pytest.fixture(autouse=True)
def as_before():
    yield
    prepare(Settings(language="en"))


def test_every_word_has_its_japanese_compiled_with_the_same_fields():
    def fields(text):
        return {name for _, name, *_ in string.Formatter().parse(text)} - {None}

    install_language("ja")
    for text in source_strings():
        assert tr(text) == catalogue("ja")[text]
        assert fields(tr(text)) == fields(text)


def test_the_window_in_japanese(start, tmp_path):
    install_language("ja")
    editor = start()
    editor.drop(SAMPLE, tmp_path / "gone.txt")
    assert editor.window.messages.text.toPlainText() == "gone.txt：ファイルが見つかりません。"
    assert re.fullmatch(r"\d+字（上限 400字）", editor.window.summary.count.text())
    editor.do("guide")
    assert "編集者ガイド" in editor.window.findChild(QTextBrowser).toPlainText()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_it_fits_a_small_screen_with_everything_open(start, language):
    install_language(language)
    editor = start()
    editor.set(method="events", unit="lines")
    editor.drop(SAMPLE)
    editor.click(editor.window.parameters.fold)
    QApplication.processEvents()
    size = editor.window.minimumSizeHint()
    assert size.width() <= 1366
    assert size.height() <= 700


def test_every_control_has_a_name_and_every_panel_is_reached_by_the_keyboard(editor, window):
    editor.drop(SAMPLE)
    for widget in window.findChildren(QWidget):
        is_a_part = isinstance(widget, QLineEdit) and widget.objectName().startswith("qt_")
        if (
            widget.isVisible()
            and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not is_a_part
            and not widget.focusProxy()
        ):
            assert widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()), widget
    reached = set()
    for _ in range(5):
        editor.press("F6")
        panels = {**window.panels, "summary": window.summary}
        reached |= {name for name, panel in panels.items() if panel.isAncestorOf(QApplication.focusWidget())}
    assert len(reached) == 5


def test_no_two_commands_share_a_shortcut(window):
    keys = [key.toString() for action in window.commands.values() for key in action.shortcuts() if not key.isEmpty()]
    assert len(keys) == len(set(keys))


def test_theme_text_size_panels_and_options_are_remembered(editor, window, start):
    editor.drop(SAMPLE)
    size = window.summary.pane.font().pointSizeF()
    for command in ("theme_dark", "larger", "show_source"):
        editor.do(command)
    editor.set(length=123, method="events", query="港")
    assert window.summary.pane.palette().base().color().lightness() < 50
    assert window.summary.pane.font().pointSizeF() == pytest.approx(1.1 * size)
    assert not window.source.isVisible()
    window.close_without_asking()

    other = start().window
    assert (other.settings.theme, other.settings.text_size, other.source.isHidden()) == ("dark", 110, True)
    options = other.workspace.options
    assert (options.length, options.method, options.query) == (123, "events", None)


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\x00{",
        b"[1, 2]",
        json.dumps(
            {"theme": 3, "text_size": 9999, "recent": [1], "hidden": "x", "layout": {"desk": "\ud800?"}}
        ).encode(),
        json.dumps({"options": {"length": -1}}).encode(),
        json.dumps({"options": {"style": 5}, "layout": {"window": "AAAA"}}).encode(),
    ],
)
def test_damaged_settings_give_the_defaults(start, data_folder, damage):
    (data_folder / "settings.json").write_bytes(damage)
    editor = start()
    editor.drop(SAMPLE)
    assert (editor.summary.length, editor.window.settings.text_size) == (400, 100)


@pytest.mark.parametrize(("language", "length"), [("ja", 600), ("en", 250)])
def test_a_long_summary_shows_whole_on_a_small_screen(editor, window, language, length):
    editor.set(length=length, method="activation", cut_repetitions=False)
    editor.drop(ARTICLES / language)
    editor.put_caret()
    filler = "続" if language == "ja" else " pending"
    window.summary.pane.insert(filler * (length - editor.summary.count))
    editor.do("undo")
    editor.do("redo")
    assert (editor.summary.count, window.summary.pane.verticalScrollBar().maximum()) == (length, 0)


def test_about_names_qt_its_licence_and_the_notices(editor, window):
    editor.do("about")
    words = " ".join(each.text() for each in window.findChild(QDialog).findChildren(QLabel))
    assert all(each in words for each in ("Qt", "LGPL", "notices"))
