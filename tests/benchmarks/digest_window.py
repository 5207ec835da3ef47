"""How the real window answers in a digest of 1,000 articles: each step, and its longest pause.

uv run tests/benchmarks/digest_window.py BULK.jsonl
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

# Before Qt, as in the real program.
import kaname.desktop  # noqa: F401

# isort: split
from sets import articles_in, write_files
from window import launched_window, run_until, time_keys


def time_step(window, label, step, times=8):
    """To the story's summary, and to the whole page. A pause is any stretch in which the window does not answer."""
    workspace, digests = window.workspace, window.workspace.digests
    shown, whole, pauses = [], [], []
    for number in range(times):
        start = time.perf_counter()
        step(number)
        pauses += [1000 * (time.perf_counter() - start), *run_until(lambda: not workspace.is_busy)]
        shown.append(1000 * (time.perf_counter() - start))
        pauses += run_until(lambda: not digests.is_awaited)
        whole.append(1000 * (time.perf_counter() - start))
        pauses += run_until(lambda: not digests.is_checking)
    print(f"{label:26}{statistics.median(shown):8.0f}{statistics.median(whole):8.0f}{max(pauses):8.0f}")


def time_steps(window, folder):
    workspace, stories, page = window.workspace, window.stories, window.digest.page

    def scroll(number):
        page.verticalScrollBar().setValue(number * page.verticalScrollBar().maximum() // 8)
        page.viewport().repaint()

    def last_article(number):
        return [stories.all[20 + number].documents[-1].id]

    print(f"{'milliseconds':26}{'story':>8}{'page':>8}{'pause':>8}")
    time_step(window, "drop 1,000 articles", lambda _: window.adding.files([folder / "pile"]), 1)
    time_step(window, "scroll the page", scroll)
    time_step(
        window,
        "open a story, and back",
        lambda number: stories.open(10 + 7 * number) if number % 2 else stories.show_whole(True),
    )
    time_step(window, "go to the next story", lambda _: stories.step(1))
    time_step(window, "one story's length", lambda number: workspace.set_options(length=150 + 10 * number))
    time_keys(window)
    stories.show_whole(True)
    time_step(window, "rename", lambda number: stories.rename(number, f"Story {number}"))
    time_step(window, "reorder", lambda number: stories.move([50 + number], 3))
    time_step(window, "drop a story", lambda number: stories.drop([60 + number], True))
    time_step(window, "merge", lambda number: stories.merge([100 + number, 200]))
    time_step(window, "split", lambda number: stories.split(last_article(2 * number)))
    time_step(window, "move an article", lambda number: stories.move_articles(last_article(number), 150))
    time_step(window, "undo", lambda _: workspace.history.undo())
    time_step(window, "every story's length", lambda number: stories.set_options(length=250 + number), 2)
    time_step(window, "Word file", lambda _: window.exports.start_digest(folder / "digest.docx"), 1)
    time_step(window, "next edition", lambda _: stories.start_next_edition(), 1)
    time_step(window, "add 30 articles", lambda _: window.adding.files([folder / "later"]), 1)


def main(path):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as name:
        folder, articles = Path(name), articles_in(path)
        os.environ["XDG_DATA_HOME"] = name
        write_files(articles[:1000], folder / "pile")
        write_files(articles[1000:1030], folder / "later")
        with launched_window() as window:
            time_steps(window, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bulk", type=Path)
    main(parser.parse_args().bulk)
