import datetime
import json
import re
from itertools import permutations
from pathlib import Path

import docx
import jsonschema
import pytest
from piles import ARREST, CHESS, FIRE, PILE, QUAKE, TRIAL, WHALE

from kaname.core import Document, Exclude, KanameError, digest, export, open_digest
from kaname.core.base.progress import Cancelled
from kaname.core.cli import main
from kaname.core.exporters import DIGEST_FORMATS
from kaname.core.model.options import METHODS
from kaname.core.project.project_file import open_project, save_project


def codes(value):
    return [each.code for each in value.notices]


def written(result, path, **how):
    export(result, path, **how)
    return path.read_text("utf-8")


@pytest.mark.parametrize("method", METHODS)
def test_each_article_is_in_one_story_and_the_weightiest_is_first(method):
    pile = [*PILE, Document(CHESS.text, "A copy"), Document("")]
    result = digest(pile, method=method)
    assert result.stories[0].documents == (FIRE, ARREST)
    assert len(result.stories) == 3
    assert sorted(id(each) for story in result.stories for each in story.documents) == sorted(map(id, pile))
    assert all(story.text and story.headline for story in result.stories)
    assert (result.title, result.date) == ("News digest", datetime.date(2024, 3, 5))


def test_the_order_of_the_articles_changes_nothing():
    pile = [each.amended(date=None) for each in PILE]
    assert (
        len({tuple((each.documents, each.text) for each in digest(order).stories) for order in permutations(pile)}) == 1
    )


@pytest.mark.parametrize(
    ("given", "english", "japanese"),
    [
        ({}, (100, "words"), (300, "characters")),
        ({"length": 60}, (60, "words"), (60, "characters")),
        ({"length": 60, "unit": "words"}, (60, "words"), (120, "characters")),
        ({"unit": "sentences"}, (3, "sentences"), (3, "sentences")),
    ],
)
def test_each_story_has_the_unit_of_its_language(given, english, japanese):
    lengths = {each.documents: (each.length, each.unit) for each in digest([CHESS, QUAKE], **given).stories}
    assert lengths == {(CHESS,): english, (QUAKE,): japanese}


def test_a_story_in_which_nothing_fits_has_its_opening_sentence_whole(tmp_path):
    result = digest([CHESS], 3)
    [story] = result.stories
    assert story.text == "Nadia Okafor won the Lisbon chess championship with a round to spare."
    assert (story.overflow, codes(story)) == (9, ["runs_over"])
    assert "editor's decisions" not in written(result, tmp_path / "a.md", content="report")
    export(result, tmp_path / "a.kaname")
    assert codes(open_digest(tmp_path / "a.kaname").stories[0]) == ["runs_over"]


@pytest.mark.parametrize("form", ["paragraphs", "bullets", "timeline"])
@pytest.mark.parametrize("text", ["Rain.", "12 | 14 | 9\n3 | 5 | 8", "…", "He said so.", "速報"])
def test_an_article_with_hardly_any_prose_is_still_there(text, form, tmp_path):
    result = digest([FIRE, odd := Document(text)], form=form)
    [story] = (each for each in result.stories if odd in each.documents)
    assert story.text
    assert story.paragraphs[0].text in written(result, tmp_path / "a.txt")


def test_a_story_whose_sentences_are_all_excluded_is_named():
    result = digest(PILE, decisions=[Exclude(CHESS.id, 0, len(CHESS.text))])
    assert len(result.stories) == 2
    assert [str(each).split(" is not")[0] for each in result.notices] == [CHESS.headline]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"documents": []}, "no_articles"),
        ({"documents": [Document("")]}, "no_articles"),
        ({"documents": ["text"]}, "not_documents"),
        ({"documents": PILE, "date": "today"}, "bad_option"),
        ({"documents": PILE, "decisions": ["pin"]}, "bad_decision"),
        ({"documents": [FIRE] * 5001}, "too_many_articles"),
    ],
)
def test_bad_input_is_refused(arguments, code):
    with pytest.raises(KanameError) as error:
        digest(**arguments)
    assert error.value.code == code


@pytest.mark.parametrize("step", ["analyzing", "grouping", "summarizing"])
def test_each_step_can_be_cancelled(step):
    def progress(now, done, total):
        if now == step:
            raise Cancelled

    with pytest.raises(Cancelled):
        digest(PILE, progress=progress)


def test_with_a_background_only_what_is_new_is_told(tmp_path):
    result = digest([CHESS, TRIAL], background=PILE)
    assert [each.documents for each in result.stories] == [(FIRE, ARREST, TRIAL), (CHESS, CHESS)]
    assert [codes(each)[-1:] for each in result.stories] == [[], ["nothing_new"]]
    text = written(result, tmp_path / "a.txt")
    assert text.endswith(f"Nothing new\n\n• {CHESS.headline}\n")
    assert "killed" not in text
    assert QUAKE.headline not in text
    assert QUAKE in result.project.articles


@pytest.mark.parametrize("content", list(DIGEST_FORMATS))
@pytest.mark.parametrize(("new", "old"), [(PILE, ()), (PILE, PILE), ((), PILE)])
def test_every_format_is_written(content, new, old, tmp_path):
    result = digest(new, background=old)
    assert codes(result) == ["nothing_new"] * bool(old)
    for suffix in DIGEST_FORMATS[content]:
        export(result, path := tmp_path / f"a{suffix}", content=content)
        assert path.stat().st_size


def test_the_copy_has_a_title_a_date_and_contents(tmp_path):
    result = digest(PILE, title="Morning <b>", date=datetime.date(2024, 3, 7))
    export(result, tmp_path / "a.docx")
    lines = [each.text for each in docx.Document(tmp_path / "a.docx").paragraphs]
    assert lines[:6] == [
        "Morning <b>",
        "March 7, 2024",
        "Contents",
        *(f"{each.headline}\t " for each in result.stories),
    ]
    assert all(each.text in lines for story in result.stories for each in story.paragraphs)
    assert "Morning &lt;b&gt;" in written(result, tmp_path / "a.html")
    with pytest.raises(KanameError, match="a digest cannot be written"):
        export(result, tmp_path / "a.png")


def test_json_follows_the_schemas_in_the_docs(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text("utf-8")
    of_a_summary, of_a_digest = map(json.loads, re.findall("```json\n(.*?)```", page, re.DOTALL))
    result = digest(PILE)
    record = json.loads(written(result, tmp_path / "a.json"))
    jsonschema.validate(record, of_a_digest)
    assert list(record) == of_a_digest["required"]
    for story, summary in zip(record["stories"], result.stories, strict=True):
        jsonschema.validate(story, of_a_summary)
        assert story["text"] == summary.text


def test_a_digest_opens_as_it_was_saved_and_replaces_no_editors_work(tmp_path):
    export(result := digest(PILE, 20, title="Morning"), path := tmp_path / "a.kaname")
    opened = open_digest(path)
    assert (opened.stories, opened.title, opened.names) == (result.stories, "Morning", result.names)
    export(digest([WHALE, CHESS]), path)
    save_project(renamed := open_project(path).rename_story(0, "Mine"), path)
    with pytest.raises(KanameError, match="editor's decisions"):
        export(result, path)
    assert open_project(path) == renamed
    export(open_digest(path), path)


def files(folder, *documents):
    folder.mkdir()
    for number, each in enumerate(documents):
        (folder / f"{number}.txt").write_text(f"{each.headline}\n{each.date}\n\n{each.text}\n", encoding="utf-8")
    return str(folder)


def test_two_mornings_on_the_command_line(tmp_path, capsys):
    first, second = files(tmp_path / "1", *PILE), files(tmp_path / "2", TRIAL, WHALE)
    project = str(tmp_path / "a.kaname")
    assert main(["digest", first, "--title", "Morning", "--date", "2024-03-07", "-o", project]) == 0
    assert main(["digest", project]) == 0
    assert capsys.readouterr().out.startswith(f"Morning\nMarch 7, 2024\n\nContents\n1. {ARREST.headline}\n")
    assert main(["digest", second, "--background", project]) == 0
    assert f"1. {TRIAL.headline}\n2. {WHALE.headline}\n\n" in (printed := capsys.readouterr().out)
    assert "killed" not in printed
    assert main(["digest", project, second, "--length", "15", "--unit", "words", "-o", str(tmp_path / "b.kaname")]) == 0
    stories = open_digest(tmp_path / "b.kaname").stories
    assert [(len(each.documents), each.length) for each in stories] == [(3, 15), (1, 15), (1, 30), (1, 15)]
    assert main(["summarize", f"{second}/0.txt", "--background", project, "-o", str(tmp_path / "c.kaname")]) == 0
    assert [each.id for each in open_project(tmp_path / "c.kaname").documents] == [FIRE.id, ARREST.id, TRIAL.id]


def test_the_command_names_an_unreadable_file_and_replaces_no_input(tmp_path, capsys):
    folder = files(tmp_path / "1", *PILE)
    assert main(["digest", folder, str(tmp_path / "gone.txt")]) == 1
    out, errors = capsys.readouterr()
    assert CHESS.headline in out
    assert "gone.txt" in errors
    assert main(["digest", folder, "-o", f"{folder}/0.txt"]) == 1
    assert CHESS.text in Path(folder, "0.txt").read_text("utf-8")


def test_a_lone_article_has_its_day_in_full_under_the_digests_date():
    bank = Document("日本銀行は2日、金利を据え置いた。", "日銀が金利据え置き", datetime.date(2024, 2, 2))
    assert "日本銀行は2月2日、金利を据え置いた。" in [each.text for each in digest([bank, QUAKE]).stories]


def test_a_lone_article_is_cut_from_the_bottom():
    [story] = digest([FIRE], 20).stories
    assert [each.number for each in story.sentences] == [0, 1]
