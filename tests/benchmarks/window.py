"""How the real window answers: launch, editing steps, a key, the canvas, and its longest pause under load.

uv run tests/benchmarks/window.py BULK.jsonl
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path

# Before Qt, as in the real program.
import kaname.desktop  # noqa: F401

# isort: split
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sets import articles_in, write_files

from kaname.core import steering
from kaname.core.base.interpreter import put_off_full_collections, switch_threads_often
from kaname.core.project.project import Project
from kaname.core.readers import read_all
from kaname.desktop.startup import open_window, prepare
from kaname.desktop.state.settings import Settings

LAUNCH = """
import os
from PySide6.QtCore import QTimer
from kaname.desktop import app, window
window.Window.paintEvent = lambda *_: QTimer.singleShot(0, lambda: os._exit(0))
app.main()
"""


def median_milliseconds(steps):
    times = []
    for step in steps:
        start = time.perf_counter()
        step()
        times.append(1000 * (time.perf_counter() - start))
    return f"{statistics.median(times):.0f} ms (at most {max(times):.0f})"


def run_until(is_done):
    """The gaps between the ticks of a 1 ms timer, in milliseconds."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer), [time.perf_counter()]
    timer.timeout.connect(lambda: (ticks.append(time.perf_counter()), is_done() and loop.quit()))
    timer.start()
    loop.exec()
    return [1000 * (later - earlier) for earlier, later in pairwise(ticks)]


def settle(window):
    workspace, results = window.workspace, window.workspace.results
    return run_until(lambda: not workspace.is_busy and results.details and results.grouping)


def time_editing(window):
    workspace = window.workspace

    def steps(change):
        for number in range(12):
            settle(window)

            def step(number=number):
                change(number)
                run_until(lambda: not workspace.is_busy)
                QApplication.processEvents()

            yield step

    def pin(number):
        window.editing.add(workspace.results.ranking.story.place(7 * number))

    def restore(number):
        window.editing.restore(sentence := workspace.results.summary.sentences[0], sentence.changes[:1])

    def cut_and_restore():
        for step in steps(restore):
            workspace.decide("Cut", steering.cut(workspace.results.summary, 0, 3))
            settle(window)
            yield step

    print("  new length:", median_milliseconds(steps(lambda number: workspace.set_options(length=420 + 30 * number))))
    print("  restored cut:", median_milliseconds(cut_and_restore()))
    print("  pin:", median_milliseconds(steps(pin)))


def time_keys(window):
    """From the key to the painted text and count, with the results arriving in the pauses."""
    pane = window.summary.pane

    def key(character):
        QTest.keyClicks(pane, character)
        pane.viewport().repaint()
        window.summary.count.repaint()

    def keys():
        for number, character in enumerate("and so the story goes on " * 3):
            until = time.perf_counter() + (0.05 if number % 15 else 0.4)
            run_until(lambda until=until: time.perf_counter() > until)
            yield partial(key, character)

    pane.setFocus()
    pane.select(window.workspace.results.summary.places[-1])
    print(f"  key, in {window.workspace.results.summary.length:,} characters:", median_milliseconds(keys()))


def time_typing(window):
    for length in (400, 2000):
        window.workspace.start(Project.of(window.workspace.documents).with_options(length=length))
        settle(window)
        time_keys(window)


def time_canvas(window):
    window.review.setCurrentWidget(window.graph)

    def frame(number):
        key = (Qt.Key.Key_Left, Qt.Key.Key_Plus, Qt.Key.Key_Right, Qt.Key.Key_Minus)[number % 4]
        QTest.keyClick(window.graph.canvas, key, Qt.KeyboardModifier.ShiftModifier)
        window.graph.canvas.repaint()

    def scroll(number):
        rows.verticalScrollBar().setValue(7 * number)
        rows.viewport().repaint()

    rows = window.graph.developments
    window.graph.show_kind("time")
    run_until(lambda: not rows.is_awaited)
    print("  frame along time:", median_milliseconds(lambda number=number: scroll(number) for number in range(40)))
    window.graph.show_kind("sentences")
    run_until(lambda: window.workspace.results.pictures)
    print("  canvas frame:", median_milliseconds(lambda number=number: frame(number) for number in range(40)))
    window.graph.show_kind("time")
    window.review.setCurrentWidget(window.review.checks)


def time_loading(window, folder):
    start, workspace = time.perf_counter(), window.workspace
    # As one story. digest_window.py times a digest.
    workspace.run(partial(read_all, [folder]), lambda reading: workspace.start(Project.of(reading.documents)))
    gaps = run_until(lambda: not workspace.is_busy)
    seconds = time.perf_counter() - start
    pauses = ", ".join(f"{gap:.0f}" for gap in sorted(gaps + settle(window), reverse=True)[:4])
    print(f"  summary after {seconds:.1f} s; longest pauses {pauses} ms")


def time_cancelling(window, folder):
    times = []
    for delay in (0.3, 1, 1.8, 2.6):
        window.workspace.start(Project())
        window.adding.files([folder])
        start, idle = time.perf_counter(), []
        run_until(lambda start=start, delay=delay: time.perf_counter() - start > delay)
        start = time.perf_counter()
        window.workspace.cancel()
        # A job of no work runs as soon as the cancelled one has let go of its thread.
        window.workspace.results.worker.submit(lambda _: None, idle.append)
        run_until(lambda idle=idle: idle and not window.workspace.is_busy)
        times.append(1000 * (time.perf_counter() - start))
    print(f"  cancel: at most {max(times):.0f} ms")


@contextmanager
def launched_window():
    application = QApplication([])
    prepare(Settings())
    window = open_window(Settings())
    window.resize(1366, 768)
    switch_threads_often()
    put_off_full_collections()
    yield window
    window.close_without_asking()
    application.processEvents()


def main(path):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as name:
        folder, articles = Path(name), articles_in(path)
        os.environ["XDG_DATA_HOME"] = name
        for stem, some in (("few", articles[-30:]), ("many", articles[:3000]), ("other", articles[300:3300])):
            write_files(some, folder / stem)
        command = [Path(sys.executable).with_name("kaname-cli"), "summarize", folder / "few" / "0.txt"]
        for label, line in (("Launch:", [sys.executable, "-c", LAUNCH]), ("kaname-cli on one article:", command)):
            print(
                label,
                median_milliseconds([lambda line=line: subprocess.run(line, check=True, capture_output=True)] * 5),
            )

        with launched_window() as window:
            for label, stem in (("3,000 articles, the first after launch", "many"), ("30 articles", "few")):
                print(label)
                window.workspace.start(Project())
                time_loading(window, folder / stem)
                time_canvas(window)
                time_editing(window)
                time_typing(window)
            time_cancelling(window, folder / "other")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bulk", type=Path)
    main(parser.parse_args().bulk)
