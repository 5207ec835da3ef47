import datetime
import json

import pytest

from kaname.core import Document, KanameError, Pin, export, open_summary, summarize
from kaname.core.cli import main
from kaname.core.exporters import EXPORTERS, FORMATS
from kaname.core.model.options import METHODS
from kaname.core.pipeline import Summarizer
from kaname.core.project.project import Project

OLD = Document(
    "A fire destroyed a warehouse in Dover on Monday. Three people were killed in the fire. "
    "The warehouse stored paint for a shipyard.",
    "Fire destroys Dover warehouse",
    datetime.date(2024, 3, 4),
)
NEW = Document(
    "Police arrested the owner of the Dover warehouse on Tuesday. Inspectors found that its alarms had been removed.",
    "Warehouse owner arrested",
    datetime.date(2024, 3, 5),
)


def articles_of(summary):
    return {summary.documents[each.document] for each in summary.sentences}


@pytest.mark.parametrize("method", METHODS)
def test_the_background_gives_no_sentence_headline_or_source(method, tmp_path):
    summary = summarize([NEW], background=[OLD], method=method)
    assert summary.documents == (OLD, NEW)
    assert articles_of(summary) == {NEW}
    assert [each.text for each in summary.headlines] == [NEW.headline]
    export(summary, tmp_path / "copy.txt", content="copy")
    assert OLD.headline not in (tmp_path / "copy.txt").read_text(encoding="utf-8")


def test_a_pin_takes_a_sentence_from_the_background():
    summary = summarize([NEW], background=[OLD], decisions=[Pin(OLD.id, 0, 5)])
    assert [each.start for each in summary.sentences if each.document == 0] == [0]


def test_a_percentage_is_of_the_new_articles():
    assert summarize([NEW], 100, "percent", background=[OLD]).budget.room == len(NEW.text)


@pytest.mark.parametrize("text", [OLD.text, "Three people were  killed in the fire."])
def test_a_copy_of_the_background_is_nothing_new(text):
    summary = summarize([Document(text, "Another headline")], background=[OLD])
    assert (summary.text, summary.headline, summary.count) == ("", None, 0)
    assert "nothing_new" in [each.code for each in summary.notices]


def test_a_reprint_with_a_changed_figure_is_news():
    later = Document(OLD.text.replace("Three", "Five"), date=NEW.date)
    assert "Five people" in summarize([later], background=[OLD]).text


def test_nothing_new_is_exported_and_reopened(tmp_path):
    summary = summarize([OLD], background=[OLD])
    for suffix in EXPORTERS:
        export(summary, tmp_path / f"report{suffix}")
    for suffix in FORMATS["copy"]:
        export(summary, tmp_path / f"copy{suffix}", content="copy")
    for name in ("copy.txt", "report.md", "report.txt"):
        assert "There is nothing new." in (tmp_path / name).read_text(encoding="utf-8")
    assert json.loads((tmp_path / "report.json").read_bytes())["documents"][0]["background"]
    assert open_summary(tmp_path / "report.kaname").notices == summary.notices


def test_a_change_of_role_is_not_answered_from_the_cache():
    summarizer, project = Summarizer(), Project.of((OLD, NEW))
    assert OLD in articles_of(summarizer.summary(project))
    assert articles_of(summarizer.summary(project.with_story(project.story.with_role([OLD.id], "background")))) == {NEW}


def test_the_background_must_be_documents():
    with pytest.raises(KanameError, match="Expected Document"):
        summarize([NEW], background=["text"])


@pytest.mark.parametrize("name", ["old.txt", "old.kaname"])
def test_the_command_line_takes_files_or_a_project_as_background(name, tmp_path, capsys):
    for file, document in (("old.txt", OLD), ("new.txt", NEW)):
        (tmp_path / file).write_text(document.text, encoding="utf-8")
    export(summarize([OLD]), tmp_path / "old.kaname")
    assert main(["summarize", str(tmp_path / "new.txt"), "--background", str(tmp_path / name)]) == 0
    printed = capsys.readouterr().out
    assert "arrested" in printed
    assert "killed" not in printed
    assert main(["summarize", str(tmp_path / "old.txt"), "--background", str(tmp_path / name)]) == 0
    assert "nothing new" in capsys.readouterr().err


def test_a_background_that_cannot_be_read_stops_the_work(tmp_path, capsys):
    (tmp_path / "new.txt").write_text(NEW.text, encoding="utf-8")
    assert main(["summarize", str(tmp_path / "new.txt"), "--background", str(tmp_path / "gone.txt")]) == 1
    assert capsys.readouterr().out == ""
