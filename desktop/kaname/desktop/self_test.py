"""kaname --self-test: use every part once, so that a library or a file that is missing shows before an editor's job."""

import shutil
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QTextBrowser

from kaname.core import Document, KanameError, export, open_summary, read, summarize
from kaname.core.base.translation import LANGUAGES
from kaname.core.exporters import EXPORTERS
from kaname.core.graphs.network import MOST_NODES
from kaname.core.model.options import METHODS
from kaname.core.readers.formats import READERS
from kaname.desktop.startup import prepare
from kaname.desktop.state.settings import Settings, data_folder
from kaname.desktop.toolkit.icons import application_icon
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.guide import about, guide
from kaname.desktop.window import Window
from kaname.resources import FOLDER

INPUTS = FOLDER / "self_test"
# Every input has this sentence.
SENTENCE = "月見島の灯台が百年ぶりに塗り直された。"
_TOPICS = {"en": "harbour", "ja": "港"}
_SIGNATURES = {".docx": b"PK", ".pdf": b"%PDF-", ".png": b"\x89PNG"}
_LENGTH = 400
_SECONDS_TO_WAIT = 120


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


def _has_inputs() -> None:
    missing = set(READERS.values()) - {READERS[path.suffix] for path in INPUTS.iterdir()}
    _expect(not missing, f"no input for {sorted(kind.label for kind in missing)}")


def _reads(path: Path) -> None:
    [document] = read(path)
    _expect(SENTENCE in document.text, f"read as {document.text!a}")


def _summarizes(language: str, method: str) -> None:
    text = summarize(read(FOLDER / "samples" / language), _LENGTH, unit="characters", method=method).text
    _expect(_TOPICS[language] in text and len(text.replace("\n", "")) <= _LENGTH, f"summarized as {text!a}")


def _exports(language: str, path: Path) -> None:
    summary = summarize(read(FOLDER / "samples" / language))
    _expect(not export(summary, path), "some characters could not be shown")
    data = path.read_bytes()
    _expect(data and data.startswith(_SIGNATURES.get(path.suffix, b"")), "the file is not of its format")
    if not EXPORTERS[path.suffix].module:
        _expect(open_summary(path).text == summary.text, "it opens with another summary")
    elif path.suffix in READERS:
        _expect(_TOPICS[language] in read(path)[0].text, "the story is not in it")


def _draws_the_largest_graph(path: Path) -> None:
    """networkx turns to other parts of scipy as a graph grows, and the frozen app has only some of them."""
    lines = (f"Ferry {number} left pier {number % 9} with {number % 31} crates." for number in range(MOST_NODES + 1))
    export(summarize([Document("\n\n".join(lines))], method="activation"), path)
    _expect(path.read_bytes().count(b"<node ") >= MOST_NODES, "the graph lacks some sentences")


@contextmanager
def _away_from_the_users_files() -> Iterator[None]:
    """In test mode, Qt names another folder for the settings and the recovery copies."""
    users = data_folder()
    QStandardPaths.setTestModeEnabled(True)
    try:
        _expect((folder := data_folder()) != users, "the window would use the user's own settings")
        new_parents = [parent for parent in folder.parents if not parent.exists()]
        try:
            yield
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            for parent in new_parents:
                with suppress(OSError):
                    parent.rmdir()
    finally:
        QStandardPaths.setTestModeEnabled(False)


@contextmanager
def _watched(window: Window) -> Iterator[Callable[[Callable[[], object]], None]]:
    """Gives a function that waits until something holds, and raises whatever goes wrong in the window meanwhile."""
    faults: list[object] = []
    window.workspace.reported.connect(faults.extend)
    window.workspace.results.summary_changed.connect(lambda: faults.append(window.workspace.results.problem))
    # Qt hands an error in a slot to this hook, and carries on.
    hook, sys.excepthook = sys.excepthook, lambda kind, error, place: faults.append(error)

    def wait_until(holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + _SECONDS_TO_WAIT
        while True:
            QCoreApplication.processEvents()
            for fault in faults:
                # A home folder that cannot be written to is no fault of the program's.
                if isinstance(fault, BaseException) and not (
                    isinstance(fault, KanameError) and fault.code == "no_recovery"
                ):
                    raise fault
            if holds():
                return
            _expect(time.monotonic() < deadline, "the window did not finish its work")
            time.sleep(0.01)

    try:
        yield wait_until
    finally:
        window.close_without_asking()
        sys.excepthook = hook


def _opens_window(language: str) -> None:
    with _away_from_the_users_files():
        prepare(settings := Settings(language=language))
        window = Window(settings)
        with _watched(window) as wait_until:
            window.show()
            window.project_files.open([FOLDER / "samples" / language])
            results = window.workspace.results
            wait_until(lambda: results.summary and results.details and results.pictures and results.grouping)
            _expect(_TOPICS[language] in window.summary.pane.toPlainText(), "the summary is not shown")
            wait_until(lambda: not window.grab().isNull())
            for page in (guide(window), about(window, version("kaname"))):
                _expect(page.findChildren(QTextBrowser)[0].toPlainText().count("\n") > 3, "a page of Help is empty")
    _expect(not application_icon().isNull(), "the icon is missing")
    _expect(QFontDatabase.applicationFontFamilies(0), "the Japanese font is missing")
    if language != "en":
        _expect(tr("Dismiss") != "Dismiss", "Kaname's translation is missing")
        _expect(QCoreApplication.translate("QPlatformTheme", "Cancel") != "Cancel", "Qt's translation is missing")


def _checks(folder: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    yield "an input for every reader", _has_inputs
    for path in sorted(INPUTS.glob("*")):
        yield f"read {path.name}", partial(_reads, path)
    yield "draw the largest graph", partial(_draws_the_largest_graph, folder / "large.graphml")
    for language in LANGUAGES:
        for method in METHODS:
            yield f"summarize by {method} ({language})", partial(_summarizes, language, method)
        for suffix in EXPORTERS:
            yield f"export {suffix} ({language})", partial(_exports, language, folder / f"要約 {language}{suffix}")
        yield f"window ({language})", partial(_opens_window, language)


def self_test() -> int:
    """Needs the QApplication. One failure does not stop the other checks."""
    failures = 0
    with TemporaryDirectory(prefix="kaname-") as folder:
        for name, check in _checks(Path(folder)):
            try:
                check()
            except Exception:
                failures += 1
                print(f"FAILED  {name}\n{traceback.format_exc()}", flush=True)
            else:
                print(f"ok      {name}", flush=True)
    print(f"Self-test failed: {failures} of the checks." if failures else "Self-test passed.")
    return int(failures > 0)
