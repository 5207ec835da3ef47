"""From a pile to a digest, and on to the next edition."""

import datetime
import zipfile

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QInputDialog

from kaname.core import open_digest
from kaname.desktop.views.article_list import DETAILS
from kaname.desktop.views.story_dialogs import StoryChooser

ARTICLES = {
    "ferry1": (
        "Timber shuts Norvik harbour\n2031-04-06\n\nDrifting timber from the cargo ship Aldana closed Norvik harbour "
        "on April 6. The Norvik ferry was cancelled. The coast guard said that 400 logs were afloat in the harbour."
    ),
    "ferry2": (
        "Norvik ferry stays in harbour as timber drifts\n2031-04-07\n\nThe Norvik ferry stayed in harbour on April 7 "
        "as timber from the cargo ship Aldana drifted. The coast guard towed 90 logs out of Norvik harbour."
    ),
    "prize": (
        "Poet wins the Lindqvist Prize\n2031-04-05\n\nA collection of sonnets won the Lindqvist Prize for poetry. "
        "The jury praised its plain language. The award is worth 20,000 euros."
    ),
    "bank": (
        "Savings bank raises its rates\n2031-04-04\n\nThe savings bank raised interest rates to 4 percent. "
        "Inflation has stayed above its target for a year. Mortgage lenders will follow in May."
    ),
}
LATER = {
    "ferry3": (
        "Norvik ferry sails again as timber is cleared\n2031-04-09\n\nThe Norvik ferry resumed service on April 9 "
        "after the coast guard cleared the timber from Norvik harbour. Police arrested the captain of the Aldana."
    ),
    "comet": (
        "Astronomers find a comet\n2031-04-09\n\nAstronomers in Chile found a comet beyond Jupiter. "
        "Telescopes will track its orbit through the winter."
    ),
}


def written(folder, articles):
    folder.mkdir()
    for name, text in articles.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def later(tmp_path):
    return written(tmp_path / "later", LATER)


@pytest.fixture
def desk(editor, tmp_path):
    editor.drop(written(tmp_path / "pile", ARTICLES))
    return editor


def groups(window):
    return [sorted(each.file_name[:-4] for each in story.documents) for story in window.workspace.project.stories]


def place_of(window, name):
    return next(place for place, group in enumerate(groups(window)) if name in group)


def row_of(window, name, *, is_story=True):
    model = window.articles.model
    if not is_story:
        model.unfold(place_of(window, name), True)
    return next(
        row
        for row, entry in enumerate(model.entries)
        if entry.is_story == is_story and f"{name}.txt" in [each.file_name for each in model.documents_of(entry)]
    )


def box_of(window, row):
    return window.articles.list.visualRect(window.articles.model.index(row))


def pick(editor, name, *, is_story=True, modifier=Qt.KeyboardModifier.NoModifier):
    point = box_of(editor.window, row_of(editor.window, name, is_story=is_story)).center()
    editor.qtbot.mouseClick(editor.window.articles.list.viewport(), Qt.MouseButton.LeftButton, modifier, point)
    editor.wait()


def drag(editor, row, point):
    viewport = editor.window.articles.list.viewport()
    editor.qtbot.mousePress(viewport, Qt.MouseButton.LeftButton, pos=box_of(editor.window, row).center())
    editor.qtbot.mouseMove(viewport, point)
    viewport.repaint()
    editor.qtbot.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=point)
    editor.wait()


def page(window):
    window.stories.show_whole(True)
    return {each.told.name: " ".join(block.text for block in each.told.blocks) for each in window.digest.page.stories}


def copied(editor, command="copy"):
    editor.do(command)
    return QApplication.clipboard().text()


def test_a_story_of_another_year_is_listed_with_it(editor, window, tmp_path):
    editor.drop(written(tmp_path / "pile", ARTICLES | {"bank": ARTICLES["bank"].replace("2031", "2029")}))
    bank, prize = (window.articles.model.index(row_of(window, each)).data(DETAILS) for each in ("bank", "prize"))
    assert bank.endswith("4 Apr 2029")
    assert prize.endswith("5 Apr")


def test_a_pile_becomes_a_digest_and_one_click_makes_it_one_story(desk, window, later):
    assert sorted(groups(window)) == [["bank"], ["ferry1", "ferry2"], ["prize"]]
    assert window.digest.isVisible() and not window.summary.isVisible()
    assert [window.articles.model.index(row).data() for row in range(3)] == list(page(window))
    assert not any(story.new for story in window.workspace.project.stories)
    desk.click(window.articles.make_one)
    desk.wait()
    assert len(groups(window)) == 1 and window.summary.isVisible() and not window.digest.isVisible()
    desk.drop(later)
    assert len(groups(window)) == 1
    desk.click(window.articles.sort)
    desk.wait()
    assert sorted(groups(window)) == [["bank"], ["comet"], ["ferry1", "ferry2", "ferry3"], ["prize"]]


def test_the_drop_and_its_sorting_are_one_step(desk, window):
    desk.do("undo")
    assert not window.workspace.project.articles and window.welcome.isVisible()
    desk.do("redo")
    assert len(page(window)) == 3


def test_a_stray_article_does_not_turn_a_story_into_a_digest(editor, window, tmp_path):
    articles = {name: (ARTICLES | LATER)[name] for name in ("ferry1", "ferry2", "ferry3", "bank")}
    editor.drop(written(tmp_path / "pile", articles))
    assert len(groups(window)) == 1 and window.articles.sort.isVisible()


def test_a_click_on_the_page_opens_the_story_and_typing_reaches_the_digest(desk, window):
    row = list(page(window)).index("Poet wins the Lindqvist Prize")
    window.digest.page.repaint()
    desk.click(window.digest.page.viewport(), window.digest.page.box_of(row).center())
    desk.wait()
    assert window.summary.isVisible() and "sonnets" in desk.text
    assert window.workspace.history.count() == 1
    desk.put_caret()
    desk.type(" Zorro got 77 votes.")
    # At once, before any result has come.
    text = copied(desk)
    assert "Zorro got 77 votes." in text and "Mortgage" in text
    assert "Mortgage" not in copied(desk, "copy_story")
    assert "Zorro" in page(window)["Poet wins the Lindqvist Prize"]
    assert not window.commands["settle"].isEnabled()


def test_open_checks_are_counted_and_led_to(desk, window, tmp_path):
    window.stories.open(place_of(window, "bank"))
    desk.wait()
    desk.put_caret()
    desk.type(" It lent 77 million.")
    pick(desk, "prize")
    model = window.articles.model
    assert model.open_checks(model.entries[row_of(window, "bank")]) == 1
    desk.choose("export", tmp_path / "out.txt")
    assert window.status.currentMessage() == "Exported out.txt. Stories that still have open checks: 1"
    desk.press("F4")
    assert "77 million" in desk.text
    window.editing.dismiss(window.workspace.results.details.checks[0])
    desk.wait()
    assert model.open_checks(model.entries[row_of(window, "bank")]) == 0


def test_dragging_moves_an_article_merges_and_reorders(desk, window):
    before = groups(window)
    row = row_of(window, "ferry2", is_story=False)
    drag(desk, row, box_of(window, row_of(window, "bank")).center())
    assert sorted(groups(window)) == [["bank", "ferry2"], ["ferry1"], ["prize"]]
    desk.do("undo")
    assert groups(window) == before
    drag(desk, row_of(window, "prize"), box_of(window, 0).topLeft() + QPoint(90, 2))
    assert groups(window) == [["prize"], ["ferry1", "ferry2"], ["bank"]]
    drag(desk, row_of(window, "bank"), box_of(window, 0).center())
    assert groups(window) == [["bank", "prize"], ["ferry1", "ferry2"]]


def test_the_page_follows_a_story_that_is_moved(desk, window):
    page(window)
    view = window.digest.page
    view.setFixedHeight(120)
    pick(desk, "ferry1")
    page(window)
    for _ in range(2):
        desk.do("story_down")
    view.repaint()
    assert groups(window)[2] == ["ferry1", "ferry2"]
    assert view.box_of(2).top() < view.viewport().height()


def test_a_field_leaves_the_export_key_to_the_window(desk, window):
    event = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier)
    assert window.digest.heading.event(event)
    assert not event.isAccepted()


def test_the_keys_split_move_merge_and_reorder(desk, window):
    pick(desk, "ferry2", is_story=False)
    desk.press("Ctrl+Shift+L")
    assert groups(window)[:2] == [["ferry1"], ["ferry2"]]
    desk.press("Alt+Shift+PgUp")
    assert groups(window)[:2] == [["ferry2"], ["ferry1"]]
    pick(desk, "ferry2", is_story=False)
    desk.do("move_article")
    chooser = window.findChild(StoryChooser)
    chooser.words.setText("lindq")
    chooser.accept()
    desk.wait()
    assert sorted(groups(window)) == [["bank"], ["ferry1"], ["ferry2", "prize"]]
    pick(desk, "ferry1")
    pick(desk, "bank", modifier=Qt.KeyboardModifier.ControlModifier)
    desk.do("merge")
    assert groups(window) == [["bank", "ferry1"], ["ferry2", "prize"]]


def test_a_story_is_renamed_dropped_and_brought_back(desk, window):
    pick(desk, "bank")
    desk.press("Space", on=window.articles.list)
    assert len(page(window)) == 2 and "Mortgage" not in copied(desk)
    desk.press("Space", on=window.articles.list)
    desk.press("F2", on=window.articles.list)
    dialog = window.findChild(QInputDialog)
    dialog.setTextValue("<b>Rates</b> up")
    dialog.accept()
    desk.wait()
    assert "Mortgage" in page(window)["<b>Rates</b> up"]
    assert "<b>Rates</b> up" in copied(desk)


def test_a_story_is_found_by_words_of_its_articles(desk, window):
    desk.press("Ctrl+F")
    desk.type("ＳＯＮＮＥＴＳ\n")
    desk.wait()
    assert window.stories.current == place_of(window, "prize")
    desk.type("x\n")
    desk.wait()
    assert window.status.currentMessage() == "No story has these words"


def test_the_last_of_quick_changes_to_every_story_stands(desk, window):
    for length in range(20, 40):
        window.stories.set_options(length=length, unit="words")
        QApplication.processEvents()
    window.stories.set_options(form="bullets")
    desk.wait()
    options = [story.version.options for story in window.stories.all]
    assert {(each.length, each.form) for each in options} == {(39, "bullets")}


def test_removing_a_storys_last_article_removes_the_story(desk, window):
    pick(desk, "bank", is_story=False)
    desk.press("Delete", on=window.articles.list)
    assert groups(window) == [["ferry1", "ferry2"], ["prize"]]
    desk.do("remove_all")
    assert window.welcome.isVisible() and not window.workspace.project.is_digest


def test_title_date_and_length_go_into_the_word_file(desk, window, tmp_path):
    window.digest.heading.setFocus()
    desk.type("Morning brief")
    window.digest.date.setFocus()
    desk.type("2031-04-08")
    window.digest.controls["length"].widget.setValue(12)
    desk.wait()
    project = window.workspace.project
    assert (project.title, project.date) == ("Morning brief", datetime.date(2031, 4, 8))
    assert {story.version.options.length for story in project.stories} == {12}
    desk.choose("export", tmp_path / "out.docx")
    words = zipfile.ZipFile(tmp_path / "out.docx").read("word/document.xml").decode()
    assert all(each in words for each in ("Morning brief", "April 8", *page(window)))
    pick(desk, "bank")
    desk.choose("export_story", tmp_path / "one.txt")
    assert (tmp_path / "one.txt").read_text(encoding="utf-8-sig").startswith("Savings bank raises")


def test_later_articles_are_marked_and_leave_accepted_wording(desk, window, later):
    window.stories.open(place_of(window, "ferry1"))
    desk.wait()
    desk.do("settle")
    text, before = desk.text, groups(window)
    desk.drop(later)
    assert groups(window) == [["ferry1", "ferry2", "ferry3"], *before[1:], ["comet"]]
    assert desk.text == text
    model = window.articles.model
    assert [model.is_new(entry) for entry in model.entries if entry.is_story] == [True, False, False, True]
    desk.do("mark_seen")
    assert not any(map(model.is_new, model.entries))


def test_the_next_edition_tells_only_what_is_new_and_keeps_what_was_sent(desk, window, later, tmp_path):
    sent = window.workspace.digests.digest.stories[0].text
    desk.do("next_edition")
    assert page(window) == {}
    assert window.articles.model.index(row_of(window, "ferry1", is_story=False)).data(DETAILS).startswith("Background")
    desk.drop(later)
    text = copied(desk)
    assert "arrested the captain" in text and "comet" in text
    assert "400 logs" not in text and "sonnets" not in text
    desk.choose("save", tmp_path / "desk.kaname")
    assert open_digest(tmp_path / "desk.kaname").names == tuple(page(window))
    window.stories.open(0)
    desk.wait()
    desk.do("previous_version")
    assert desk.text == sent
    # Having looked at it, the editor must not send it again unawares.
    copied(desk)
    assert "may have been sent already" in window.messages.text.toPlainText()


def test_a_single_story_has_a_next_edition_too(editor, window, tmp_path, later):
    editor.drop(written(tmp_path / "pile", {name: ARTICLES[name] for name in ("ferry1", "ferry2")}))
    editor.do("next_edition")
    assert editor.text == "" and "nothing new" in window.summary.notes.text()
    editor.drop(later / "ferry3.txt")
    assert "arrested" in editor.text and "400 logs" not in editor.text
    window.workspace.selection.select_article(0)
    assert window.commands["background"].isChecked()
    editor.do("background")
    assert [editor.summary.documents[each].file_name for each in editor.summary.story.foreground] == [
        "ferry1.txt",
        "ferry3.txt",
    ]


def test_a_sent_version_shows_an_article_that_has_since_been_removed(desk, window):
    window.stories.open(0)
    desk.wait()
    sent = desk.text
    desk.do("next_edition")
    desk.remove(1)
    assert "ferry2" not in groups(window)[0]
    window.stories.open(0)
    desk.wait()
    desk.do("previous_version")
    desk.click_text(window.summary.pane, "stayed")
    assert desk.text == sent and window.source.pane.text.startswith("The Norvik ferry stayed")


def test_a_digest_is_recovered_after_a_crash(desk, window, start, qtbot, data_folder):
    window.stories.drop([place_of(window, "bank")], True)
    desk.wait()
    window.project_files.keep_copy()
    done = []
    window.project_files._copier.submit(lambda _: window.project_files._copy.release(), done.append)
    qtbot.waitUntil(lambda: bool(done))
    other = start()
    other.window.project_files.offer_recovery()
    other.answer("Recover")
    other.wait()
    assert page(other.window) == page(window) and len(page(window)) == 2


def test_a_cancelled_digest_can_be_taken_up_again(editor, window, tmp_path, held_ranking, qtbot):
    editor.drop(written(tmp_path / "pile", ARTICLES), wait=False)
    qtbot.waitUntil(window.digest.isVisible, timeout=60_000)
    window.workspace.cancel()
    assert window.digest.resume.isVisible() and not window.workspace.can_cancel
    held_ranking.set()
    editor.click(window.digest.resume)
    editor.wait()
    assert len(page(window)) == 3


def test_a_message_dragged_from_outlook_is_not_taken_for_its_row(editor, window):
    data = QMimeData()
    data.setText("From\tSubject\tReceived\nDesk\tFerry news\t9:12")
    data.setData('application/x-qt-windows-mime;value="FileGroupDescriptorW"', b"\1")
    window.take(data)
    editor.wait()
    assert not window.workspace.documents and "folder" in window.messages.text.toPlainText()
