import io
import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from support import ARTICLES, sample

from kaname.core import Pin, export, open_summary, summarize
from kaname.core.cli import main
from kaname.core.model.options import OPTIONS

JAPANESE = str(ARTICLES / "ja")


def test_the_installed_command_prints_japanese_in_any_locale():
    command = [Path(sysconfig.get_path("scripts"), "kaname-cli"), "summarize", JAPANESE, "--length", "150"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert output.decode() == summarize(sample("ja"), 150).text + "\n"


def test_options_reach_the_summary_and_the_suffix_sets_the_format(tmp_path, capsys):
    flags = ["--unit", "sentences", "--length", "2", "--attenuation", "0.3", "--no-cut-quotations"]
    assert main(["summarize", JAPANESE, *flags, "-o", str(tmp_path / "out.json")]) == 0
    record = json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))
    assert (len(record["sentences"]), record["options"]["attenuation"], record["options"]["cut_quotations"]) == (
        2,
        0.3,
        False,
    )
    assert capsys.readouterr() == ("", "")


def test_every_option_is_in_the_help(capsys):
    with pytest.raises(SystemExit):
        main(["summarize", "--help"])
    printed = capsys.readouterr().out
    assert [name for name in OPTIONS if f"--{name.replace('_', '-')}" not in printed] == []


def test_a_bad_file_is_reported_and_the_others_are_summarized(capsys):
    assert main(["summarize", "gone.txt", JAPANESE]) == 1
    assert capsys.readouterr() == (
        summarize(sample("ja")).text + "\n",
        "kaname-cli: gone.txt: there is no such file.\n",
    )


def test_an_error_is_one_line(capsys):
    assert main(["summarize", JAPANESE, "--length", "3"]) == 1
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)
    assert "The shortest needs" in errors


def test_an_input_that_could_not_be_read_is_not_overwritten_either(tmp_path):
    damaged = tmp_path / "a.txt"
    damaged.write_bytes(bytes(50))
    assert main(["summarize", JAPANESE, str(damaged), "-o", str(damaged)]) == 1
    assert damaged.read_bytes() == bytes(50)


def test_standard_input_is_read_as_a_file_is(monkeypatch, capsys):
    text = "東京の工場で火災が起き、消防が消し止めた。けが人はいなかった。"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("cp932"))))
    assert main(["summarize", "-"]) == 0
    assert capsys.readouterr().out == text + "\n"


def test_a_project_gives_its_summary_until_an_option_is_given(tmp_path, capsys):
    articles, project = sample("ja"), str(tmp_path / "a.kaname")
    decisions = [Pin(articles[0].id, len(articles[0].text) - 1, len(articles[0].text))]
    export(summary := summarize(articles, 150, decisions=decisions), project)
    assert (main(["summarize", project]), main(["summarize", project, "--length", "300"])) == (0, 0)
    assert capsys.readouterr().out == f"{summary.text}\n{summarize(articles, 300, decisions=decisions).text}\n"
    assert main(["summarize", project, "-o", project]) == 1


def test_a_project_is_replaced_only_if_no_decision_is_lost(tmp_path, capsys):
    articles, worked, copy = sample("en"), tmp_path / "worked.KANAME", tmp_path / "copy.kaname"
    export(summarize(articles, decisions=[Pin(articles[0].id, 0, 1)]), worked)
    before = worked.read_bytes()
    assert main(["summarize", JAPANESE, "-o", str(worked)]) == 1
    assert "worked.KANAME is left as it is: it holds an editor's decisions" in capsys.readouterr().err
    assert worked.read_bytes() == before
    # Over an empty file, over a project without decisions, and over one with the same.
    copy.touch()
    assert [main(["summarize", str(each), "-o", str(copy)]) for each in (JAPANESE, worked, worked)] == [0, 0, 0]


def test_a_project_that_cannot_be_opened_is_not_replaced(tmp_path, capsys):
    (target := tmp_path / "a.kaname").write_text(newer := '{"format": "kaname-project", "version": 99}')
    assert main(["summarize", JAPANESE, "-o", str(target)]) == 1
    assert (target.read_text(), "newer Kaname" in capsys.readouterr().err) == (newer, True)


def test_the_order_and_the_updating_can_be_set(tmp_path):
    assert main(["summarize", JAPANESE, "--order", "latest", "--no-update", "-o", str(tmp_path / "a.kaname")]) == 0
    options = open_summary(tmp_path / "a.kaname").options
    assert (options.order, options.update) == ("latest", False)


def test_checks_are_printed_only_when_asked_for(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("Dam holds\n2031-04-06\n\nThe dam held yesterday.")
    main(["summarize", str(tmp_path)])
    assert capsys.readouterr().err == ""
    main(["summarize", str(tmp_path), "--checks"])
    assert "Date, sentence 1: “yesterday”" in capsys.readouterr().err


def test_extract_prints_what_it_can_read(capsys):
    assert main(["extract", "gone.txt", JAPANESE]) == 1
    output = capsys.readouterr().out
    assert all(f"{each.headline}\n{each.date}\n\n{each.text}\n" in output for each in sample("ja"))


def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    command = [Path(sysconfig.get_path("scripts"), "kaname-cli"), "extract", JAPANESE]
    result = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


def test_one_article_to_text_loads_no_large_library(tmp_path):
    program = "import sys; from kaname.core.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", program, "summarize", f"{JAPANESE}/1.txt", "-o", tmp_path / "out.txt"]
    loaded = subprocess.check_output(command, text=True).split()
    assert {"scipy", "networkx", "matplotlib", "reportlab", "docx", "tqdm"}.isdisjoint(loaded)


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out.startswith("kaname-cli 0.")
