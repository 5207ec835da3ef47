import pytest

from kaname.core.cli import inputs, main


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in" / "dam [1]").mkdir(parents=True)
    (tmp_path / "in" / "dam [1]" / "a.md").write_text("# Dam holds\n\nThe dam held.\n")
    return tmp_path / "in" / "dam [1]"


def test_copy_is_printed_and_written_alike(folder, tmp_path, capsys):
    arguments = ["--content", "copy", "--form", "bullets"]
    assert main(["summarize", str(folder), *arguments]) == 0
    printed = capsys.readouterr().out
    assert printed == "Dam holds\n\n• The dam held.\n\nSource\nDam holds\n"
    assert main(["summarize", str(folder), *arguments, "-o", str(tmp_path / "a.txt")]) == 0
    assert main(["batch", str(folder.parent), *arguments, "--format", "txt", "-o", str(tmp_path / "out")]) == 0
    assert {each.read_text("utf-8") for each in (tmp_path / "a.txt", tmp_path / "out" / "dam [1].txt")} == {printed}


def test_a_format_with_no_copy_is_refused_before_any_work(folder, tmp_path, capsys):
    assert main(["summarize", "missing.txt", "--content", "copy", "-o", str(tmp_path / "a.json")]) == 1
    assert main(["batch", str(folder.parent), "--content", "copy", "--format", "png", "-o", str(tmp_path / "out")]) == 1
    assert ["no clean copy" in line for line in capsys.readouterr().err.splitlines()] == [True, True]
    assert not (tmp_path / "out").exists()


def test_a_pattern_is_expanded_where_the_shell_does_not(folder, monkeypatch, capsys):
    (folder / "~$a.md").write_bytes(bytes(162))
    monkeypatch.setattr(inputs, "_SHELL_EXPANDS", False)
    assert main(["summarize", str(folder / "*.md")]) == 0
    assert capsys.readouterr() == ("The dam held.\n", "")
    assert main(["extract", str(folder / "*.pdf")]) == 1
    assert "*.pdf: there is no such file" in capsys.readouterr().err
