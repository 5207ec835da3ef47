"""No file is replaced unasked, and no save is lost."""

import os
import threading

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit, QMessageBox
from support import ARTICLES

from kaname.core import open_summary
from kaname.desktop.views.style_editor import StyleEditor

SAMPLE = ARTICLES / "ja"


@pytest.fixture
def saved(editor, tmp_path):
    editor.drop(SAMPLE)
    editor.choose("save", tmp_path / "ferry 3.11.kaname")
    return tmp_path / "ferry 3.11.kaname"


def is_asking(window):
    return any(box.isVisible() for box in window.findChildren(QMessageBox))


def change_elsewhere(path):
    """With the same size and date, as a coarse clock or a syncing program may leave it."""
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b'"length": null', b'"length": 1234'))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    return path.read_bytes()


@pytest.mark.parametrize(("answer", "length"), [("Save", 120), ("Don't save", 400)])
def test_the_open_project_is_opened_again_as_the_answer_left_it(editor, window, saved, answer, length):
    editor.set(length=120)
    editor.drop(saved)
    editor.answer(answer)
    editor.wait()
    assert (editor.summary.length, window.isWindowModified()) == (length, False)
    editor.do("save")
    assert (open_summary(saved).length, is_asking(window)) == (length, False)


def test_words_being_typed_are_saved_before_a_dropped_project_takes_their_place(editor, window, saved):
    editor.put_caret()
    editor.compose("書きかけの文。")
    editor.drop(saved)
    editor.answer("Save")
    editor.wait()
    assert "書きかけの文。" in open_summary(saved).text


@pytest.mark.parametrize("name", ["v 3.11", "U.S. ferry"])
@pytest.mark.parametrize(
    ("command", "suffix"), [("save_as", ".kaname"), ("export", ".docx"), ("picture", ".png"), ("style", ".toml")]
)
def test_a_name_with_a_dot_replaces_a_file_only_when_the_editor_agrees(editor, window, tmp_path, command, suffix, name):
    editor.drop(SAMPLE)
    (target := tmp_path / f"{name}{suffix}").write_bytes(b"earlier")
    for answer in ("Cancel", "Replace"):
        assert target.read_bytes() == b"earlier"
        if command != "style" or answer == "Cancel":
            window.commands[command].trigger()
        if command == "style":
            window.findChild(StyleEditor).save.click()
        editor.name_file(tmp_path / name)
        editor.answer(answer)
        editor.wait()
    assert target.read_bytes() != b"earlier"
    assert list(tmp_path.iterdir()) == [target]


@pytest.mark.parametrize("stem", ["ferry 3.11", "ferry.old", "ferry.pdf", "articles"])
@pytest.mark.parametrize("suffix", [".txt", ".md"])
def test_export_takes_the_name_that_it_proposes(editor, window, tmp_path, stem, suffix):
    (tmp_path / "articles").mkdir()
    editor.drop(SAMPLE)
    editor.choose("save", tmp_path / f"{stem}.kaname")
    window.commands["export"].trigger()
    formats = editor.file_dialog.findChild(QComboBox, "fileTypeCombo")
    formats.setCurrentIndex(next(n for n in range(formats.count()) if suffix in formats.itemText(n)))
    formats.activated.emit(formats.currentIndex())
    editor.file_dialog.accept()
    editor.wait()
    assert editor.summary.sentences[0].text in (tmp_path / f"{stem}{suffix}").read_text("utf-8")


def test_a_styles_name_is_proposed_as_one_that_a_file_can_have(editor, window):
    window.commands["style"].trigger()
    dialog = window.findChild(StyleEditor)
    dialog.name.setText("朝刊/夕刊 v1.2")
    dialog.save.click()
    assert editor.file_dialog.findChild(QLineEdit, "fileNameEdit").text() == "朝刊-夕刊 v1.2.toml"


def test_a_project_changed_elsewhere_is_overwritten_only_on_request(editor, window, saved):
    theirs = change_elsewhere(saved)
    editor.set(length=120)
    editor.do("save")
    editor.answer("Cancel")
    assert (saved.read_bytes(), window.isWindowModified()) == (theirs, True)
    editor.do("save")
    editor.answer("Overwrite")
    editor.wait()
    assert (open_summary(saved).length, window.isWindowModified()) == (120, False)


def test_closing_on_a_project_changed_elsewhere_can_keep_both(editor, window, saved, qtbot):
    theirs = change_elsewhere(saved)
    assert not window.close()
    editor.answer("Save")
    editor.answer("Save a copy…")
    editor.file_dialog.accept()
    qtbot.waitUntil(lambda: not window.isVisible())
    assert (saved.read_bytes(), open_summary(saved.with_name("ferry 3.11 (copy).kaname")).length) == (theirs, 400)


@pytest.mark.parametrize("command", ["quit", "new"])
def test_leaving_a_deleted_project_asks(editor, window, saved, qtbot, command):
    text = editor.text
    saved.unlink()
    window.commands[command].trigger()
    editor.answer("Save")
    editor.answer("Save it there again")
    qtbot.waitUntil(lambda: not window.isVisible() or not window.workspace.documents)
    assert open_summary(saved).text == text


def test_ones_own_saves_and_a_new_date_are_no_change(editor, window, saved):
    os.utime(saved, (1, 1))
    for length in (120, 130):
        window.workspace.set_options(length=length)
        window.commands["save"].trigger()
    editor.wait()
    assert (open_summary(saved).length, is_asking(window), window.close()) == (130, False, True)


def test_work_begun_during_a_slow_save_does_not_take_its_file(editor, window, saved):
    disk = threading.Event()
    window.workspace.run(lambda _: disk.wait(60), lambda _: None)
    for command in ("save", "new"):
        window.commands[command].trigger()
    disk.set()
    editor.wait()
    assert window.project_files.path is None


def test_a_save_during_a_slow_save_as_goes_to_the_new_file(editor, window, saved, tmp_path):
    disk = threading.Event()
    window.workspace.run(lambda _: disk.wait(60), lambda _: None)
    window.commands["save_as"].trigger()
    editor.name_file(tmp_path / "short")
    window.workspace.set_options(length=120)
    window.commands["save"].trigger()
    disk.set()
    editor.wait()
    assert (open_summary(saved).length, open_summary(tmp_path / "short.kaname").length) == (400, 120)
