import json
import os

import pytest
from support import sample, summary_of

from kaname.core import KanameError, export, read, summarize


@pytest.fixture(scope="module")
def summary():
    return summary_of(sample("ja")[0], *sample("en"))


def test_text_is_the_summary_alone(summary, tmp_path):
    export(summary, str(tmp_path / "要約.TXT"))
    assert (tmp_path / "要約.TXT").read_text(encoding="utf-8") == summary.text + "\n"


def test_json_traces_every_sentence_to_its_source(summary, tmp_path):
    export(summary, tmp_path / "out.json")
    record = json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))
    assert (record["version"], record["text"]) == (1, summary.text)
    first = record["documents"][0]
    assert (first["file"], first["date"], first["language"]) == ("1.txt", "2031-04-06", "ja")
    for sentence in record["sentences"]:
        document = record["documents"][sentence["document"]]
        assert [sentence["start"], sentence["end"]] in document["sentences"]
        text = document["text"][: sentence["end"]]
        for edit in reversed(sentence["edits"]):
            text = text[: edit["start"]] + edit["replacement"] + text[edit["end"] :]
        assert text[sentence["start"] :] == sentence["text"]
    assert {edit["reason"] for each in record["sentences"] for edit in each["edits"]} == {
        "quotation",
        "repetition",
        "repair",
    }


@pytest.mark.parametrize(("name", "cause"), [("out.xyz", r"one of: \.txt"), ("none/out.txt", "cannot be written")])
def test_a_bad_target_is_named(summary, tmp_path, name, cause):
    with pytest.raises(KanameError, match=rf"^out\.\w+: .*{cause}"):
        export(summary, tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_a_source_is_never_replaced_under_any_of_its_names(tmp_path):
    source, link = tmp_path / "a.txt", tmp_path / "b.txt"
    source.write_text("The dam held. The town was dry.")
    link.symlink_to(source)
    with pytest.raises(KanameError, match="one of the articles"):
        export(summarize(read(source), 3), link)
    assert source.read_text() == "The dam held. The town was dry."


def test_a_failed_write_leaves_the_earlier_file_whole(summary, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "out.txt"
    path.write_text("earlier")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(KanameError, match="No space left"):
        export(summary, path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]


def test_a_replaced_file_keeps_its_permissions(summary, tmp_path):
    path = tmp_path / "out.txt"
    path.touch(0o600)
    export(summary, path)
    assert path.stat().st_mode & 0o777 == 0o600
