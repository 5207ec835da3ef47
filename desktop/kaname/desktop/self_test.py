"""kaname --self-test: use every part once, so that a library or a file that is missing shows before an editor's job."""

import pkgutil
import re
import shutil
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QTextBrowser

from kaname.core import (
    Digest,
    Document,
    KanameError,
    Summary,
    digest,
    export,
    open_digest,
    open_summary,
    read,
    summarize,
)
from kaname.core.base.translation import LANGUAGES
from kaname.core.composition.forms import FORMS
from kaname.core.exporters import DIGEST_FORMATS, EXPORTERS, FORMATS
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
# Whichever sentences of a sample are chosen, they have one of these.
_TOPICS = {"en": re.compile("harbour|ferry|[Ii]sland"), "ja": re.compile("港|フェリー|島")}
_SIGNATURES = {".docx": b"PK", ".pdf": b"%PDF-", ".png": b"\x89PNG"}
_LENGTH = 400
_SECONDS_TO_WAIT = 120


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


def _imports_every_module() -> None:
    """Many load only when a rare file or command needs them."""
    for layer in ("kaname.core", "kaname.desktop"):
        names = [each.name for each in pkgutil.walk_packages(import_module(layer).__path__, f"{layer}.")]
        _expect(names, f"no module of {layer} was found")
        for name in names:
            import_module(name)


def _samples(*languages: str) -> list[Document]:
    return [document for language in languages for document in read(FOLDER / "samples" / language)]


def _has_inputs() -> None:
    missing = set(READERS.values()) - {READERS[path.suffix] for path in INPUTS.iterdir()}
    _expect(not missing, f"no input for {sorted(kind.label for kind in missing)}")


def _reads(path: Path) -> None:
    [document] = read(path)
    _expect(SENTENCE in document.text, f"read as {document.text!a}")
    # A database's export that passes for plain text keeps its labels.
    _expect(not path.stem.startswith("database") or document.text == SENTENCE, f"read as {document.text!a}")


def _summarizes(language: str, **options: Any) -> None:
    summary = summarize(_samples(language), _LENGTH, unit="characters", **options)
    # The length leaves out the marks of bullets.
    text = "".join(sentence.text for sentence in summary.sentences)
    _expect(_TOPICS[language].search(text) and len(text) <= summary.count <= _LENGTH, f"summarized as {text!a}")


def _tells_what_is_new(language: str) -> None:
    *old, new = articles = _samples(language)
    _expect(summarize([new], background=old).sentences, "the last article adds nothing")
    _expect(summarize([new], background=articles).says_nothing_new, "an article adds to itself")


def _write(result: Summary | Digest, path: Path, content: str, *languages: str) -> None:
    _expect(not export(result, path, content=content), "some characters could not be shown")
    data = path.read_bytes()
    _expect(data and data.startswith(_SIGNATURES.get(path.suffix, b"")), "the file is not of its format")
    if path.suffix in READERS:
        text = "".join(document.text for document in read(path))
        _expect(all(_TOPICS[language].search(text) for language in languages), "a story is not in it")


def _exports(language: str, path: Path, content: str) -> None:
    _write(summary := summarize(_samples(language)), path, content, language)
    if not EXPORTERS[path.suffix].module:
        _expect(open_summary(path).text == summary.text, "it opens with another summary")


def _digests(path: Path, content: str) -> None:
    result = digest(pile := _samples(*LANGUAGES), _LENGTH, unit="characters")
    _expect(len(LANGUAGES) <= len(result.stories) < len(pile), f"sorted into {len(result.stories)} stories")
    _write(result, path, content, *LANGUAGES)
    if not EXPORTERS[path.suffix].module:
        _expect(open_digest(path).stories == result.stories, "it opens with other stories")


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
            window.toggle_graph()
            window.graph.show_kind("sentences")
            wait_until(lambda: results.summary and results.details and results.pictures and results.grouping)
            _expect(_TOPICS[language].search(window.summary.pane.toPlainText()), "the summary is not shown")
            wait_until(lambda: not window.grab().isNull())
            for page in (guide(window), about(window, version("kaname"))):
                _expect(page.findChildren(QTextBrowser)[0].toPlainText().count("\n") > 3, "a page of Help is empty")
    _expect(not application_icon().isNull(), "the icon is missing")
    _expect(QFontDatabase.applicationFontFamilies(0), "the Japanese font is missing")
    if language != "en":
        _expect(tr("Dismiss") != "Dismiss", "Kaname's translation is missing")
        _expect(QCoreApplication.translate("QPlatformTheme", "Cancel") != "Cancel", "Qt's translation is missing")


def _checks(folder: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    yield "import every module", _imports_every_module
    yield "an input for every reader", _has_inputs
    for path in sorted(INPUTS.glob("*")):
        yield f"read {path.name}", partial(_reads, path)
    yield "draw the largest graph", partial(_draws_the_largest_graph, folder / "large.graphml")
    for content, formats in DIGEST_FORMATS.items():
        for suffix in formats:
            yield f"digest as {content} {suffix}", partial(_digests, folder / f"まとめ {content}{suffix}", content)
    yield "digest as a project", partial(_digests, folder / "まとめ.kaname", "copy")
    for language in LANGUAGES:
        for method in METHODS:
            yield f"summarize by {method} ({language})", partial(_summarizes, language, method=method)
        for form in FORMS:
            yield f"summarize as {form} ({language})", partial(_summarizes, language, form=form)
        yield f"tell what is new ({language})", partial(_tells_what_is_new, language)
        for name, content, suffixes in (("export", "report", EXPORTERS), ("clean copy", "copy", FORMATS["copy"])):
            for suffix in suffixes:
                path = folder / f"要約 {content} {language}{suffix}"
                yield f"{name} {suffix} ({language})", partial(_exports, language, path, content)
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
