"""How time and memory grow: with the number of articles, and with the size of one.

uv run tests/benchmarks/scale.py BULK.jsonl

Each figure is measured in a process of its own, warmed on other articles.
"""

import argparse
import multiprocessing
import resource
import time
from pathlib import Path

from sets import articles_in, documents_of

from kaname.core import Document, summarize
from kaname.core.model.options import METHODS


def seconds_and_megabytes(path, method, count, characters):
    articles = articles_in(path)
    texts = [each["text"] for each in articles]
    if method == "fugashi":
        import fugashi

        tagger = fugashi.Tagger()
        start = time.perf_counter()
        for text in texts[:count]:
            tagger(text)
        return time.perf_counter() - start, 0
    summarize(documents_of(articles[-30:]), method=method)
    start = time.perf_counter()
    one_line = "".join(texts).replace("\n", "")[:characters]
    summarize(documents_of(articles[:count]) if count else Document(one_line), method=method)
    return time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(*arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(seconds_and_megabytes, arguments)


def main(path):
    tagging, _ = measure(path, "fugashi", 3000, 0)
    print(f"fugashi alone on 3,000 articles: {tagging:.2f} s")
    for method in METHODS:
        (few, _), (many, memory) = (measure(path, method, count, 0) for count in (300, 3000))
        (short, _), (long, _) = (measure(path, method, 0, characters) for characters in (100_000, 1_000_000))
        print(
            f"{method:11} 300 → 3,000 articles: {few:.2f} → {many:.2f} s ({many / few:.1f} ×, "
            f"{many / tagging:.1f} × fugashi), {memory:.0f} MB.  "
            f"100,000 → 1,000,000 characters on one line: {short:.2f} → {long:.2f} s ({long / short:.1f} ×)"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bulk", type=Path)
    main(parser.parse_args().bulk)
