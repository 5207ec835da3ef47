import json
import os
import subprocess
import sysconfig
from pathlib import Path

import pytest
from support import sample

from kaname.core import summarize
from kaname.core.cli import main
from kaname.core.options import OPTIONS
from kaname.resources import FOLDER

JAPANESE = str(FOLDER / "samples" / "ja")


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
