"""Each step after the summary, on a small story and a large one; and batch on one core and on two.

uv run tests/benchmarks/steps.py BULK.jsonl
"""

import argparse
import subprocess
import sys
import tempfile
import time
from operator import attrgetter
from pathlib import Path

from sets import articles_in, documents_of, write_files

from kaname.core import export, open_summary, summarize
from kaname.core.exporters import EXPORTERS


def seconds(run, *arguments, **options):
    start = time.perf_counter()
    run(*arguments, **options)
    return time.perf_counter() - start


def time_steps(articles, folder):
    summary = summarize(documents_of(articles))
    times = {name: seconds(attrgetter(name), summary) for name in ("reasons", "offers", "checks", "left_out")}
    times |= {suffix: seconds(export, summary, folder / f"summary{suffix}") for suffix in EXPORTERS}
    return times | {"open project": seconds(open_summary, folder / "summary.kaname")}


def time_batch(articles, folder):
    for number in range(120):
        write_files(articles[8 * number : 8 * number + 8], folder / "stories" / str(number))
    command = [Path(sys.executable).with_name("kaname-cli"), "batch", folder / "stories", "-o", folder / "reports"]
    one, two = (seconds(subprocess.run, [*command, "--jobs", jobs], check=True, capture_output=True) for jobs in "12")
    print(f"batch, 120 stories of 8 articles to HTML: {one:.1f} s on one core, {two:.1f} s on two ({one / two:.2f} ×)")


def main(path):
    articles = articles_in(path)
    with tempfile.TemporaryDirectory() as name:
        # The first round imports the libraries.
        _, small, large = (time_steps(each, Path(name)) for each in (articles[-5:], articles[-35:-5], articles[:3000]))
        print(f"{'':14}{'30 articles':>14}{'3,000':>10}")
        for step in small:
            print(f"{step:14}{1000 * small[step]:11.0f} ms{1000 * large[step]:7.0f} ms")
        time_batch(articles, Path(name))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bulk", type=Path)
    main(parser.parse_args().bulk)
