"""Build the frozen app in dist/kaname/, and an archive of it to hand out.

uv run packaging/build.py
"""

import platform
import shutil
import subprocess
import sys
import tarfile
from importlib.metadata import version
from pathlib import Path

import macos_bundle
import third_party

from kaname.resources import FOLDER

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
APP = ROOT / "dist" / "kaname"
MOST_MEGABYTES = 550
# Qt needs these under X11, and many desktops lack one. Only those that this machine has can be bundled.
_X11_LIBRARIES = (
    *("libxcb-cursor", "libxcb-icccm", "libxcb-image", "libxcb-keysyms"),
    *("libxcb-render-util", "libxcb-shape", "libxcb-xkb", "libxkbcommon-x11"),
)


def freeze() -> int:
    places = ["--distpath", str(APP.parent), "--workpath", str(ROOT / "build")]
    options = ["--noconfirm", "--clean", "--log-level", "WARN", *places]
    return subprocess.run([sys.executable, "-m", "PyInstaller", *options, HERE / "kaname.spec"]).returncode


def keep_only_the_bundle() -> None:
    """PyInstaller leaves the app on macOS twice: as a folder, and as a bundle beside it."""
    shutil.rmtree(APP)
    APP.mkdir()
    APP.with_name(macos_bundle.NAME).rename(APP / macos_bundle.NAME)


def add_licences() -> None:
    shutil.copy(ROOT / "LICENSE", APP / "LICENSE.txt")
    shutil.copy(next(APP.rglob(f"notices/{third_party.FILE_NAME}")), APP)


def add_linux_files() -> None:
    for path in (*(HERE / "linux").iterdir(), FOLDER / "icons" / "kaname.svg"):
        shutil.copy(path, APP)
    if missing := [name for name in _X11_LIBRARIES if not any((APP / "_internal").glob(f"{name}.so*"))]:
        print(f"Warning: not bundled, so needed on the user's machine: {', '.join(missing)}.", file=sys.stderr)


def megabytes(*paths: Path) -> float:
    return sum(path.lstat().st_size for path in paths) / 1e6


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def pack() -> Path:
    system = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())
    stem = APP.with_name(f"kaname-{version('kaname')}-{system}-{platform.machine().lower()}")
    if system == "windows":
        return Path(shutil.make_archive(str(stem), "zip", APP.parent, APP.name))
    # A ZIP file would lose the links between libraries. The highest level takes far longer and saves little.
    with tarfile.open(path := Path(f"{stem}.tar.gz"), "w:gz", compresslevel=4) as archive:
        archive.add(APP, APP.name, filter=_without_owner)
    return path


def main() -> int:
    if status := freeze():
        return status
    if platform.system() == "Darwin":
        keep_only_the_bundle()
    add_licences()
    if platform.system() == "Linux":
        add_linux_files()
    if (size := megabytes(*APP.rglob("*"))) > MOST_MEGABYTES:
        print(f"{APP} takes {size:.0f} MB, and the limit is {MOST_MEGABYTES} MB.", file=sys.stderr)
        return 1
    print(f"{APP}: {size:.0f} MB")
    archive = pack()
    print(f"{archive}: {megabytes(archive):.0f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
