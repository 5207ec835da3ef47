import multiprocessing
import os
import time
from functools import partial
from operator import call

import pytest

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
    assert sorted(each.name for each in (tmp_path / "out").iterdir()) == ["dam.md", "火災.v2.md"]
    report = (tmp_path / "out" / "dam.md").read_text("utf-8")
    assert "b.txt" in report and "of 77 words" in report
    assert "empty: No report is written." in capsys.readouterr().err


@pytest.mark.parametrize("output", ["reports", "dam/reports", "new/reports"])
def test_earlier_reports_are_no_articles_and_loose_files_are_named(output, stories, capsys):
    (stories / "loose.txt").write_text("A stray.")
    (stories / output).mkdir(parents=True)
    (stories / output / "dam.md").write_text("An earlier report stands here.")
    (stories / output / "misplaced.txt").write_text("An article.")
    assert batch(stories, stories / output, "--jobs", "1") == 0
    assert "earlier" not in (stories / output / "dam.md").read_text("utf-8")
    errors = capsys.readouterr().err
    assert "loose.txt" in errors and "misplaced.txt" in errors and "2 of 2" in errors


def test_a_loose_file_is_never_replaced(stories):
    (stories / "dam.md").write_text("An article.")
    assert batch(stories, stories) == 1
    assert (stories / "dam.md").read_text() == "An article."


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
