# PyInstaller's recipe for dist/kaname/. packaging/build.py runs it, and docs/building.md describes it.

import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata

HERE = Path(SPECPATH)
ROOT = HERE.parent
RESOURCES = ROOT / "resources" / "kaname" / "resources"

sys.path.insert(0, str(HERE))
import macos_bundle
import third_party
from app_icon import write_icon

UNWANTED = re.compile(
    # Every desktop has these two, and an older copy would break its graphics drivers.
    r"libstdc\+\+\.so|libgcc_s\.so"
    # One of these fonts is GPL, and Kaname draws with none of them.
    r"|reportlab/fonts/"
    # UniDic is taken under its BSD licence.
    r"|unidic_lite/dicdir/(GPL|LGPL|.*\.pdf)"
    r"|matplotlib/mpl-data/(sample_data|images)/"
    r"|PySide6/.*translations/(?!qtbase_ja)"
    # These record where the checkout was.
    r"|kaname-.*\.dist-info/(direct_url\.json|RECORD|uv_)"
)
UNUSED_SCIPY = (
    "cluster constants fft integrate interpolate io linalg ndimage optimize signal spatial special stats"
    " sparse.linalg"
).split()


def modules(layer):
    """Readers, exporters, languages and commands are all loaded by name."""
    for path in sorted((ROOT / layer).rglob("*.py")):
        yield ".".join(path.relative_to(ROOT / layer).with_suffix("").parts).removesuffix(".__init__")


def resources():
    for path in sorted(RESOURCES.rglob("*")):
        if path.is_file() and path.suffix not in (".py", ".pyc"):
            yield str(path), str("kaname/resources" / path.parent.relative_to(RESOURCES))
    for path in sorted((ROOT / "docs").glob("guide*.md")):
        yield str(path), "kaname/resources/guide"


def wanted(entries):
    return [entry for entry in entries if not UNWANTED.match(Path(entry[0]).as_posix())]


def without_symbols(entry):
    """Only where they weigh much: stripping breaks some libraries that a wheel's builder has patched."""
    name, source, kind = entry
    if sys.platform != "linux" or not re.match(r"libpython|python3.*/lib-dynload/|kiwisolver/", name):
        return entry
    subprocess.run(["strip", "--strip-debug", "-o", copy := str(Path(workpath, Path(name).name)), source], check=True)
    return name, copy, kind


LAUNCHERS = {"kaname": "launch_window", "kaname-cli": "launch_cli"}

found = Analysis(
    [str(HERE / f"{launcher}.py") for launcher in LAUNCHERS.values()],
    pathex=[str(ROOT / layer) for layer in ("core", "desktop", "resources")],
    hookspath=[str(HERE / "hooks")],
    runtime_hooks=[str(HERE / "without_laplacian.py")],
    hiddenimports=[
        *modules("core"),
        *modules("desktop"),
        # What compiled modules import, which PyInstaller cannot see.
        *collect_submodules("chardet"),
        *collect_submodules("endec"),
        *collect_submodules("office_oxide"),
        "fugashi.fugashi",
        "shlex",
        "unidic_lite",
    ],
    binaries=collect_dynamic_libs("pypdfium2_raw"),
    datas=[
        *resources(),
        *copy_metadata("kaname"),
        *(
            file
            for package in ("chardet", "docx", "pypdfium2", "pypdfium2_raw", "trafilatura", "unidic_lite")
            for file in collect_data_files(package)
        ),
        # python-docx finds its templates by way of parts/../, so that folder must exist.
        *collect_data_files("docx", include_py_files=True, includes=["parts/__init__.py"]),
    ],
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG"]}},
    # readline is GPL. The rest are optional imports of the libraries, or tools for development.
    excludes=[
        *"readline tkinter _tkinter curses sqlite3 setuptools pkg_resources _distutils_hack".split(),
        *"bs4 click cssselect hypothesis mypy pygments pytest _pytest rich PyInstaller".split(),
        *"PIL.AvifImagePlugin PIL.ImageQt PIL.ImageTk PySide6.QtNetwork".split(),
        # Kaname needs only sparse arrays and csgraph. networkx would want more for a layout of 500 nodes or more.
        *(f"scipy.{name}" for name in UNUSED_SCIPY),
    ],
)
binaries, datas = wanted(found.binaries), wanted(found.datas)
archive = PYZ(found.pure)


def program(name):
    # PyInstaller's matplotlib hook would list the system's fonts afresh in every process, and leave folders behind.
    others = {*LAUNCHERS.values(), "pyi_rth_mplconfig"} - {LAUNCHERS[name]}
    return EXE(
        archive,
        [script for script in found.scripts if script[0] not in others],
        # So that Japanese paths work under any locale.
        [("X utf8", None, "OPTION")],
        name=name,
        exclude_binaries=True,
        console=name == "kaname-cli",
        icon=str(write_icon(Path(workpath, "kaname.ico"))) if sys.platform == "win32" else None,
        upx=False,
    )


bundled = [Path(source) for _, source, kind in (*found.pure, *binaries, *datas) if source and kind != "SYMLINK"]
# With the data, since nothing can be added to a macOS bundle once it is signed.
(listing := Path(workpath, third_party.FILE_NAME)).write_text(third_party.notices(bundled), encoding="utf-8")
datas.append((str(Path("kaname/resources/notices", listing.name)), str(listing), "DATA"))
datas.append((str(Path("kaname/resources/notices/kaname.txt")), str(ROOT / "LICENSE"), "DATA"))

folder = COLLECT(*map(program, LAUNCHERS), list(map(without_symbols, binaries)), datas, name="kaname", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos_bundle.NAME,
        icon=str(write_icon(Path(workpath, "kaname.icns"))),
        bundle_identifier=macos_bundle.IDENTIFIER,
        info_plist=macos_bundle.info_plist(),
    )
