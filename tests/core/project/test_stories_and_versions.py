import datetime
import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import sample

from kaname.core import Document, HouseStyle, KanameError, SwitchOff, open_summary, save_summary, steering, summarize
from kaname.core.model.blocks import Block
from kaname.core.model.edits import Span
from kaname.core.pipeline import Summarizer, kept_summary, project_of
from kaname.core.project.project_file import open_project, save_project
from kaname.core.project.project_story import ProjectStory

FOLDER = Path(__file__).parent
VERSION_2 = FOLDER / "version-2.kaname"


def with_summary(project):
    return project.with_kept(kept_summary(Summarizer().summary(project)))


def morning():
    """A story in two versions, and another that is dropped."""
    documents = [each.amended(source=each.file_name) for each in sample("ja")]
    summary = summarize(documents, 220)
    decisions = steering.retype(summary, summary.text.replace("運休した", "止めた") + "\n続報を待つ。")
    summary = summarize(documents, 220, decisions=decisions)
    summary = summarize(documents, 220, decisions=[*decisions, *steering.set_headline(summary, "航路が再開")])
    project = replace(project_of(summary), title="朝のまとめ", date=datetime.date(2031, 4, 11))
    project = project.with_story(project.story.rename_version(0, "220字").add_version("120字", from_current=True))
    listed = Document("Closed roads:\nMill Lane is shut.", outlet="Echo").amended(
        blocks=(Block(14, 32, "item", Span(0, 13)),)
    )
    old, off = Document("The lane flooded."), Document("The ferry left.")
    story = ProjectStory("Roads", (listed, old, off), is_settled=True, is_dropped=True).mark_new([listed.id])
    story = story.with_role([old.id], "background").with_role([off.id], "off")
    return with_summary(project.with_options(length=120)).add_story(story)


def test_every_part_of_a_project_comes_back(tmp_path):
    save_project(project := morning(), tmp_path / "a.kaname")
    assert open_project(tmp_path / "a.kaname") == project


def test_the_sample_of_version_2_opens():
    project = open_project(VERSION_2)
    short, long = (Summarizer().summary(project.with_story(project.story.switch_version(each))) for each in (1, 0))
    assert (short.length, long.length, short.headline, project.title) == (120, 220, "航路が再開", "朝のまとめ")
    assert all("止めた" in each.text and each.sentences[-1].is_own for each in (short, long))
    roads = project.stories[1]
    assert [roads.role(each.id) for each in roads.documents] == ["counted", "background", "off"]
    assert project.switch_story(1).decisions == (SwitchOff(roads.documents[2].id),)


@pytest.mark.parametrize(("name", "typed"), [("english", "called off"), ("japanese", "止めた")])
def test_version_1_opens_whole_and_its_decisions_still_work(tmp_path, name, typed):
    path = FOLDER / f"version-1-{name}.kaname"
    record, summary = json.loads(path.read_bytes()), open_summary(path)
    assert summary.text == record["summary"]["text"]
    longer = summarize(summary.documents, 2 * summary.length, decisions=summary.decisions)
    [excluded] = (each for each in record["decisions"] if each["kind"] == "exclude")
    assert typed in longer.text
    assert (excluded["document"], excluded["start"], excluded["end"]) not in [each.place for each in longer.sentences]
    decisions = [*summary.decisions, *steering.retype(summary, f"{summary.text}\nEnd.")]
    save_summary(summarize(summary.documents, summary.length, decisions=decisions), tmp_path / "a.kaname")
    assert open_summary(tmp_path / "a.kaname").text == f"{summary.text}\nEnd."


def test_a_version_leaves_the_others_alone_but_a_style_is_for_all():
    project = morning()
    long = project.story.versions[0]
    assert project.with_options(length=90).with_decisions(()).story.versions[0] == long
    empty = project.story.add_version("new")
    assert (empty.current, empty.version.decisions, empty.version.options.length) == (2, (), 120)
    assert [each.name for each in empty.remove_version(0).versions] == ["120字", "new"]
    assert (empty.remove_version(0).version.name, empty.remove_version(2).version.name) == ("new", "120字")
    styled = project.with_options(style=HouseStyle.of({"digits": "half"}))
    assert {each.options.style.digits for story in styled.stories for each in story.versions} == {"half"}
    assert project.move_story(0, 1).story == project.story and project.remove_story(0).story.name == "Roads"


def test_saving_a_summary_over_a_project_loses_no_other_version_or_story(tmp_path):
    save_project(project := morning(), path := tmp_path / "a.kaname")
    save_summary(summary := summarize(project.documents, 100), path)
    saved = open_project(path)
    assert (saved.stories[1], saved.story.versions[0]) == (project.stories[1], project.story.versions[0])
    assert (open_summary(path).text, saved.story.version.name) == (summary.text, "120字")
    with pytest.raises(KanameError, match="other versions or stories"):
        save_summary(summarize(sample("en")), path)
    assert open_project(path) == saved


@settings(max_examples=60)
@given(st.integers(0, 9000), st.sampled_from([b"", b"9", b'"', b"-", b"null", b"[]"]))
def test_damage_to_version_2_gives_a_summary_or_a_refusal(tmp_path_factory, place, damage):
    path, data = tmp_path_factory.getbasetemp() / "damaged.kaname", VERSION_2.read_bytes()
    path.write_bytes(data[:place] + damage + data[place + 1 :])
    try:
        summary = Summarizer().summary(open_project(path).with_kept(None))
    except KanameError as error:
        assert error.code in ("damaged_project", "newer_project")
    else:
        assert summary.text
