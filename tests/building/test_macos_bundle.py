import plistlib
import sys
from pathlib import Path

import build
import macos_bundle
import pytest
from app_icon import write_icon
from PIL import Image
from PyInstaller.building import osx
from PyInstaller.config import CONF

from kaname.core.readers.formats import READERS


@pytest.mark.parametrize(("name", "kind", "side"), [("a.icns", "ICNS", 1024), ("a.ico", "ICO", 256)])
def test_the_icon_is_the_fan_on_navy(name, kind, side, tmp_path):
    with Image.open(write_icon(tmp_path / name)) as image:
        assert (image.format, image.size) == (kind, (side, side))
        assert image.getpixel((side // 2, side // 8)) == (0x1F, 0x3A, 0x5F, 255)
        assert image.getpixel((side // 2, side * 3 // 8)) == (0xF2, 0xC2, 0x30, 255)
        assert image.getpixel((0, 0))[3] == 0


def test_it_owns_projects_and_only_offers_to_open_articles():
    plist = macos_bundle.info_plist()
    project, articles, folders = plist["CFBundleDocumentTypes"]
    [declared] = plist["UTExportedTypeDeclarations"]
    assert project["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"] == {"public.filename-extension": ["kaname"]}
    assert {f".{each}" for each in articles["CFBundleTypeExtensions"]} == READERS.keys() - {""}
    assert [each["LSHandlerRank"] for each in (project, articles, folders)] == ["Owner", "Alternate", "Alternate"]


@pytest.mark.skipif(sys.platform == "win32", reason="A bundle has symbolic links")
def test_pyinstaller_lays_out_a_bundle_that_is_handed_out_with_its_licences(tmp_path, monkeypatch):
    """Apple's tools, which thin and sign the programs, are all that is left out."""
    for name in ("dist/kaname/_internal", "work"):
        (tmp_path / name).mkdir(parents=True)
    for key, name in {"distpath": "dist", "workpath": "work", "specpath": "work"}.items():
        monkeypatch.setitem(CONF, key, str(tmp_path / name))
    monkeypatch.setitem(CONF, "noconfirm", True)
    monkeypatch.setattr(osx, "is_darwin", True)
    monkeypatch.setattr(osx, "osxutils", type("Unsigned", (), {"sign_binary": lambda *_, **__: None}), raising=False)
    monkeypatch.setattr(osx, "process_collected_binary", lambda source, *_, **__: source)
    monkeypatch.setattr(build, "APP", app := tmp_path / "dist" / "kaname")
    files = {"kaname": "EXECUTABLE", "kaname-cli": "EXECUTABLE", "kaname/resources/notices/THIRD-PARTY-NOTICES.txt": "DATA"}  # fmt: skip
    for name in files:
        (tmp_path / Path(name).name).write_text(name)
    contents = [(name, str(tmp_path / Path(name).name), kind) for name, kind in files.items()]

    osx.BUNDLE(contents, name=macos_bundle.NAME, icon=str(write_icon(tmp_path / "kaname.icns")), info_plist=macos_bundle.info_plist())  # fmt: skip
    build.keep_only_the_bundle()
    build.add_licences()

    assert {path.name for path in app.iterdir()} == {"Kaname.app", "LICENSE.txt", "THIRD-PARTY-NOTICES.txt"}
    inside = app / "Kaname.app" / "Contents"
    plist = plistlib.loads((inside / "Info.plist").read_bytes())
    assert (plist["CFBundleName"], plist["LSBackgroundOnly"]) == ("Kaname", False)
    assert (inside / "MacOS" / plist["CFBundleExecutable"]).read_text() == "kaname"
    assert (inside / "Resources" / plist["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    assert (inside / "Frameworks" / "kaname" / "resources" / "notices" / "THIRD-PARTY-NOTICES.txt").is_file()
