import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import sample

from kaname.core import (
    Document,
    HouseStyle,
    KanameError,
    SwitchOff,
    export,
    open_summary,
    read,
    save_summary,
    steering,
    summarize,
)
from kaname.core.model.decisions import Accept, Dismiss, Restore, Reword
from kaname.core.model.edits import Change, Span
from kaname.core.pipeline import Summarizer, project_of
from kaname.core.project.project_file import open_project

VERSION_1 = Path(__file__).parent / "version-1.kaname"


def worked_on():
    """A summary with a decision of every kind."""
    documents = [*sample("ja"), Document("別の話だ。")]
    options = {"length": 300, "style": HouseStyle.of({"name": "朝刊", "digits": "half", "lengths": {"brief": 120}})}
    summary = summarize(documents, decisions=[SwitchOff(documents[3].id)], **options)
    for step in (
        lambda summary: steering.reword(
            summary, summary.sentences[0], summary.sentences[0].text.replace("。", "という。")
        ),
        lambda summary: steering.cut(summary, 0, 3),
        lambda summary: [Accept(documents[1].id, Change(Span(0, 3), "place")), Restore(documents[2].id, 0, 3)],
        lambda summary: [Dismiss(*summary.sentences[0].place, "retracted")],
        lambda summary: steering.move(summary, summary.sentences[-1], 1),
        lambda summary: steering.settle(summary),
        lambda summary: steering.restore(summary.sentences[1], *summary.sentences[1].changes[:1]),
    ):
        summary = summarize(documents, decisions=[*summary.decisions, *step(summary)], **options)
    return summary


def test_all_of_it_comes_back(tmp_path):
    summary = worked_on()
    save_summary(summary, tmp_path / "島.kaname")
    opened = open_summary(tmp_path / "島.kaname")
    assert (opened.sentences, opened.options, opened.decisions) == (
        summary.sentences,
        summary.options,
        summary.decisions,
    )
    assert [(each.text, each.headline, each.date) for each in opened.documents] == [
        (each.text, each.headline, each.date) for each in summary.documents
    ]


def test_version_1_opens_with_the_summary_that_it_holds():
    record, summary = json.loads(VERSION_1.read_bytes()), open_summary(VERSION_1)
    assert summary.text == record["summary"]["text"]
    assert "全便を止めた" in summary.text
    assert len(summary.decisions) == len(record["decisions"])
    assert (len(summary.documents), summary.options.style.name, summary.length) == (4, "朝刊", 300)


def test_it_shows_the_same_summary_when_the_method_would_choose_another(tmp_path):
    summary = summarize(sample("en"), 60)
    save_summary(summary, tmp_path / "a.kaname")
    text = (tmp_path / "a.kaname").read_text(encoding="utf-8")
    (tmp_path / "a.kaname").write_text(text.replace('"method": "coverage"', '"method": "events"'), encoding="utf-8")
    assert open_summary(tmp_path / "a.kaname").text == summary.text != summarize(sample("en"), 60, method="events").text


def test_it_opens_when_its_files_are_gone_and_cleans_nothing_again(tmp_path):
    (tmp_path / "a.txt").write_text("Bandits kill traders. Bandits rob traders.")
    (tmp_path / "verbs").write_text("kill [stronger-than] rob :: 1")
    [article] = read(tmp_path / "a.txt")
    summary = summarize([article], method="events", verb_relations=tmp_path / "verbs")
    save_summary(summary, tmp_path / "a.kaname")
    for name in ("a.txt", "verbs"):
        (tmp_path / name).unlink()
    opened = open_summary(tmp_path / "a.kaname")
    assert (opened.text, opened.documents[0].id, opened.notices[-1].code) == (
        summary.text,
        article.id,
        "verb_relations_gone",
    )


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        (b'"version": 1', b'"version": 3', "newer_project"),
        ("貨物船から".encode(), "客船から".encode(), "damaged_project"),
    ],
)
def test_a_newer_or_altered_file_is_refused_and_left(tmp_path, old, new, code):
    (tmp_path / "a.kaname").write_bytes(data := VERSION_1.read_bytes().replace(old, new))
    with pytest.raises(KanameError, match=r"^a\.kaname") as raised:
        open_project(tmp_path / "a.kaname")
    assert (raised.value.code, (tmp_path / "a.kaname").read_bytes()) == (code, data)


@given(st.integers(0, 3000), st.sampled_from([None, b"", b"9", b'"', b"-", b"null", b"[]", b"\xff"]))
def test_damage_gives_a_summary_or_a_refusal(tmp_path_factory, place, damage):
    path, data = tmp_path_factory.getbasetemp() / "damaged.kaname", VERSION_1.read_bytes()
    path.write_bytes(data[:place] + (b"" if damage is None else damage + data[place + 1 :]))
    try:
        summary = open_summary(path)
    except KanameError as error:
        assert error.code in ("damaged_project", "newer_project")
    else:
        assert project_of(summary).kept
        assert summary.checks is not None


def test_a_notice_of_opening_stays_with_its_own_summary(tmp_path):
    article = Document("Bandits kill traders. Bandits rob traders.")
    summary, summarizer = summarize([article], method="events"), Summarizer()
    project = project_of(summary)
    opened = summarizer.summary(project.with_options(verb_relations=tmp_path / "gone").with_kept(project.kept))
    assert [each.code for each in opened.notices] == [*(each.code for each in summary.notices), "verb_relations_gone"]
    assert summarizer.summary(project).notices == summary.notices


def test_a_full_disk_leaves_the_earlier_file_whole(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.kaname").write_bytes(VERSION_1.read_bytes())
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(KanameError, match="No space left"):
        save_summary(summarize(sample("en")), tmp_path / "a.kaname")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [VERSION_1.read_bytes()]


def test_event_terms_come_back_and_a_windows_folder_stays_out_of_sight(tmp_path):
    article = Document("Cats slept. Babies slept.", source=r"C:\Users\desk\cats.txt")
    save_summary(summarize([article], method="events"), tmp_path / "a.kaname")
    opened = open_summary(tmp_path / "a.kaname")
    assert (opened.reasons[0].term, opened.documents[0].file_name) == ("sleep", "cats.txt")


@pytest.mark.parametrize("project_folder", ["home/tansy/work", "shared"])
def test_a_project_names_no_folder_of_the_user_and_still_guards_its_articles(tmp_path, monkeypatch, project_folder):
    home, project = tmp_path / "home" / "tansy", tmp_path / project_folder / "a.kaname"
    for folder in (home / "leads", project.parent):
        folder.mkdir(parents=True)
    monkeypatch.setattr(Path, "home", lambda: home)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    article, verbs = home / "leads" / "raid.txt", home / "verbs"
    article.write_text("Bandits kill traders. Bandits rob traders.")
    verbs.write_text("kill [stronger-than] rob :: 1")
    save_summary(summarize(read(article), method="events", verb_relations=verbs), project)
    assert not [word for word in ("tansy", "leads", tmp_path.name) if word in project.read_text(encoding="utf-8")]
    opened = open_summary(project)
    assert (opened.documents[0].file_name, opened.options.verb_relations) == ("raid.txt", verbs)
    with pytest.raises(KanameError, match="one of the articles"):
        export(opened, article)
    export(opened, tmp_path / "raid.txt")
    assert (tmp_path / "raid.txt").read_text().startswith("Bandits")


def test_json_gives_nothing_of_an_article_that_is_switched_off(tmp_path):
    secret = Document("The informant is Tansy Figment.", "Informant named", source="informant.txt")
    summary = summarize([secret, *sample("en")], 60, decisions=[SwitchOff(secret.id)])
    export(summary, tmp_path / "a.json")
    text = (tmp_path / "a.json").read_text(encoding="utf-8")
    record = json.loads(text)
    assert "nformant" not in text
    assert [each["switched_off"] for each in record["documents"]] == [True, False, False, False]
    assert [each["document"] for each in record["sentences"]] == [each.document for each in summary.sentences]


def test_discarded_wording_does_not_travel_with_the_project(tmp_path):
    kept, removed = Document("The mayor opened the bridge."), Document("The ferry stopped.")
    decisions = [Reword(removed.id, 4, 9, "ALPHA"), Reword(kept.id, 4, 9, "BRAVO"), Reword(kept.id, 4, 9, "governor")]
    save_summary(summarize([kept], decisions=decisions), tmp_path / "a.kaname")
    assert not [word for word in ("ALPHA", "BRAVO") if word in (tmp_path / "a.kaname").read_text(encoding="utf-8")]
    opened = open_summary(tmp_path / "a.kaname")
    assert opened.text == summarize([kept], decisions=opened.decisions).text == "The governor opened the bridge."
