import multiprocessing
import os
import time
from functools import partial
from operator import call

import pytest

from kaname.core import export, open_summary, summarize
from kaname.core.cli import main
from kaname.core.cli.workers import Crash, in_parallel


@pytest.fixture
def stories(tmp_path):
    for name, text in {"dam": "The dam held. The town was dry.", "火災.v2": "工場で火災が起きた。"}.items():
        (tmp_path / "in" / name).mkdir(parents=True)
        (tmp_path / "in" / name / "a.txt").write_text(text, encoding="utf-8")
    return tmp_path / "in"


def batch(folder, output, *flags):
    return main(["batch", str(folder), "-o", str(output), "--format", "md", *flags])


def test_a_bad_story_does_not_stop_the_rest(stories, tmp_path, capsys):
    (stories / "empty").mkdir()
    (stories / "dam" / "b.txt").write_bytes(bytes(50))
    assert batch(stories, tmp_path / "out", "--length", "77") == 1
    assert sorted(each.name for each in (tmp_path / "out").glob("[!.]*")) == ["dam.md", "火災.v2.md"]
    report = (tmp_path / "out" / "dam.md").read_text("utf-8")
    assert "b.txt" in report and "of 77 words" in report
    assert "empty: No report is written." in capsys.readouterr().err


@pytest.mark.parametrize("output", ["reports", "dam/reports", "new/reports"])
def test_earlier_reports_are_no_articles_and_loose_files_are_named(output, stories, capsys):
    (stories / "loose.txt").write_text("A stray.")
    assert batch(stories, stories / output, "--jobs", "1") == 0
    first = (stories / output / "dam.md").read_bytes()
    capsys.readouterr()
    (stories / output / "misplaced.txt").write_text("An article.")
    assert batch(stories, stories / output, "--jobs", "1") == 0
    assert (stories / output / "dam.md").read_bytes() == first
    errors = capsys.readouterr().err
    assert "loose.txt" in errors and "misplaced.txt" in errors and "2 of 2" in errors


@pytest.mark.parametrize("output", [".", "misc", "misc/deeper", "火災.v2/old", "../elsewhere"])
def test_an_article_with_a_reports_name_is_never_replaced(output, stories, capsys):
    (stories / output).mkdir(parents=True, exist_ok=True)
    (stories / output / "dam.md").write_text("An article.")
    assert batch(stories, stories / output, "--jobs", "1") == 1
    assert (stories / output / "dam.md").read_text() == "An article."
    assert "dam.md is left as it is" in capsys.readouterr().err


@pytest.mark.parametrize(("output", "suffix"), [("../out", "kaname"), (".", "txt")])
def test_a_rerun_renews_its_own_reports_but_none_that_was_edited(output, suffix, stories):
    flags = "--format", suffix, "--jobs", "1"
    edited, untouched = (stories / output / f"{name}.{suffix}" for name in ("火災.v2", "dam"))
    assert batch(stories, stories / output, *flags) == batch(stories, stories / output, *flags) == 0
    if suffix == "kaname":
        export(summarize(open_summary(edited).documents, length=99), edited)
    else:
        edited.write_text("The editor's own.")
    work = edited.read_bytes()
    (stories / "dam" / "a.txt").write_text("The dam broke.")
    with (stories / output / ".kaname-batch").open("ab") as ledger:
        ledger.write(b'["cut sho\xff\n[1]\n')
    assert batch(stories, stories / output, *flags) == 1
    assert edited.read_bytes() == work
    assert b"The dam broke." in untouched.read_bytes()


@pytest.mark.parametrize("folder", ["gone", "dam", "dam/a.txt"])
def test_a_folder_without_stories_is_refused(folder, stories, tmp_path):
    assert batch(stories / folder, tmp_path / "out") == 1
    assert not (tmp_path / "out").exists()


def test_a_crashed_worker_costs_only_its_own_task():
    tasks = [partial(abs, -1), partial(os._exit, 7), partial(abs, -2)]
    assert [result for _, result in in_parallel(call, tasks, 1)] == [1, Crash(7), 2]


def test_stopping_leaves_no_worker_behind():
    results = in_parallel(time.sleep, [600, 0], 2)
    next(results)
    results.close()
    assert multiprocessing.active_children() == []
