import json
from importlib import metadata
from pathlib import Path

import pytest
from third_party import notices
from third_party.crates import crates_in
from third_party.distributions import notices_of
from third_party.system_libraries import system_libraries


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def wheel(folder, files, licence="MIT"):
    files = {"a-1.dist-info/METADATA": f"Name: a\nVersion: 1\nLicense-Expression: {licence}\n", **files}
    for name, text in files.items():
        write(folder / name, text)
    write(folder / "a-1.dist-info/RECORD", "".join(f"{name},,\n" for name in files))
    return metadata.Distribution.at(folder / "a-1.dist-info")


def with_crate(folder, licence, scope="required"):
    crate = {"name": "oar", "version": "2", "purl": "pkg:cargo/oar@2", "scope": scope, "licenses": [{"expression": licence}]}  # fmt: skip
    return wheel(folder, {"a-1.dist-info/sboms/a.json": json.dumps({"components": [crate]})})


@pytest.mark.parametrize(
    ("name", "words"), [("sentencex", "Andrew Gallant"), ("endec", "WHATWG"), ("office-oxide", "Johann Tuffe")]
)
def test_the_crates_in_a_real_wheel_have_their_holders_named(name, words):
    [component] = crates_in(metadata.distribution(name))
    assert any(line.startswith("Copyright") and words in line for line in component.text.splitlines())


@pytest.mark.parametrize("licence", ["MIT OR Apache-2.0", "Apache-2.0", "Apache-2.0 WITH LLVM-exception OR MIT"])
def test_a_new_crate_under_apache_needs_no_text_of_its_own(licence, tmp_path):
    [component] = crates_in(with_crate(tmp_path, licence))
    assert f"oar 2: {licence}" in component.text


@pytest.mark.parametrize("licence", ["MIT", "(MIT OR Apache-2.0) AND BSD-3-Clause", "GPL-3.0-only", ""])
def test_any_other_stops_the_build(licence, tmp_path):
    with pytest.raises(SystemExit, match=r"oar\.txt"):
        list(crates_in(with_crate(tmp_path, licence)))
    assert list(crates_in(with_crate(tmp_path, licence, "excluded"))) == []


def test_rust_without_a_list_of_crates_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match="does not list its crates"):
        list(crates_in(wheel(tmp_path, {"a/a.pyd": f"/rustc/{'0f' * 20}/library/core"})))


@pytest.mark.parametrize(
    ("files", "licence", "words"), [({}, "MIT", "no licence text"), ({"a/COPYING": "GPL"}, "GPL-3.0", "may not be")]
)
def test_a_wheel_without_a_text_or_under_the_gpl_stops_the_build(files, licence, words, tmp_path):
    with pytest.raises(SystemExit, match=words):
        list(notices_of(wheel(tmp_path, files, licence), []))


@pytest.mark.parametrize(
    ("files", "parts"),
    [
        (["libQt6Core.so.6", "libicuuc.so.73"], {"ICU": "Unicode, Inc."}),
        (["Qt6Core.dll", "opengl32sw.dll"], {"Mesa llvmpipe": "Brian Paul"}),
        (["QtCore"], {}),
    ],
)
def test_what_comes_with_qt_on_each_system(files, parts):
    _, within, *others = notices_of(metadata.distribution("PySide6_Essentials"), map(Path, files))
    assert [each for each in ("Behdad Esfahbod", "Philip Hazel", "FreeType") if each not in within.text] == []
    assert [each.name for each in others] == list(parts)
    assert all(parts[each.name] in each.text for each in others)


def test_a_homebrew_library_has_its_formulas_notice(tmp_path, capsys):
    keg = tmp_path / "Cellar" / "oar@3" / "3.1"
    write(keg / "lib" / "liboar.3.dylib")
    write(keg / "COPYING", "Row as you please.")
    write(keg / "README", "How to row.")
    (link := tmp_path / "opt").symlink_to(keg)
    [component] = system_libraries([link / "lib" / "liboar.3.dylib"])
    assert (component.name, component.text) == ("oar@3 3.1", "liboar.3.dylib\n\nRow as you please.")
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("name", ["Cellar/oar/1/lib/liboar.dylib", "conda/lib/liboar.so.1.2", "bin/OAR.DLL"])
def test_no_library_is_passed_over_in_silence(name, tmp_path, capsys):
    path = write(tmp_path / name)
    assert f"{path.name}: system library" in notices([path])
    assert f"no notice was found for {path}" in capsys.readouterr().err
