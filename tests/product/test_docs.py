"""The examples in the docs run, and the docs name what the code has."""

import re
import shlex
import shutil
import tomllib
import typing
from pathlib import Path

import pytest

from kaname.core import HouseStyle, export, read, summarize
from kaname.core.cli import main
from kaname.core.model.edits import Reason
from kaname.core.model.options import OPTIONS
from kaname.resources import FOLDER

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FOLDER / "samples" / "en", "articles")
    names = {}
    exec("\n".join(blocks(page, "python")), names)
    assert names.keys() > {"__builtins__"}


def test_command_line_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("articles", "stories/ferry"):
        shutil.copytree(FOLDER / "samples" / "ja", folder)
    shutil.copytree(FOLDER / "samples", "resources/kaname/resources/samples")
    for name in ("a.docx", "a.pdf", "b.pdf"):
        export(summarize(read("articles"), 100 + 10 * len(name)), name)
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    commands = [
        shlex.split(line.partition("kaname-cli ")[2], comments=True)
        for line in lines
        if re.match("(python3 -m uv run )?kaname-cli [seb]", line)
    ]
    assert len(commands) >= 5
    assert [main(command) for command in commands] == [0] * len(commands)


def test_the_house_style_example_sets_every_key():
    [text] = blocks(ROOT / "docs" / "house-style.md", "toml")
    assert HouseStyle.of(tomllib.loads(text)).as_table().keys() == tomllib.loads(text).keys()


def test_every_option_and_reason_is_described():
    python, edits = ((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("python.md", "edits.md"))
    assert [name for name in OPTIONS if f"`{name}`" not in python] == []
    assert {name for name in typing.get_args(Reason) if f"`{name}`" not in edits} == {"editor"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
