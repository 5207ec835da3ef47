"""What a digest costs beside one summary, how that grows, and what a step in a large one costs.

uv run tests/benchmarks/digests.py ja_bulk.jsonl en_multiling.jsonl
"""

import argparse
import gc
import multiprocessing
import resource
import time
from pathlib import Path

from sets import articles_in, documents_of, padded

from kaname.core import digest, summarize
from kaname.core.base.interpreter import put_off_full_collections
from kaname.core.digesting import Digester


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def whole(path, count, work):
    """The best of three for a small pile. Nothing is held between them, so each tokenizes anew."""
    put_off_full_collections()
    articles, times = articles_in(path), []
    work(documents_of(articles[-30:]))
    for _ in range(3 if count <= 100 else 1):
        gc.collect()
        times.append(timed(work, documents_of(padded(articles)[:count]))[0])
    return min(times), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def apart(*arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(whole, arguments)


def steps(path):
    put_off_full_collections()
    documents, digester = documents_of(articles_in(path)[:1010]), Digester()
    project = digester.digest(digest(documents[:1000]).source).project
    for name, verb in {
        "a length": lambda: project.with_options(length=120),
        "rename": lambda: project.rename_story(5, "Name"),
        "reorder": lambda: project.move_story(9, 0),
        "merge": lambda: project.merge_stories([20, 21]),
        "ten more articles": lambda: project.add_articles(documents[1000:]),
    }.items():
        digester.digest(project)
        print(f"Among 1,000 articles, {name}: {1000 * timed(lambda verb: digester.digest(verb()), verb)[0]:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("japanese", type=Path)
    parser.add_argument("english", type=Path)
    paths = parser.parse_args()
    for path in (paths.japanese, paths.english):
        one, many = (apart(path, 100, work)[0] for work in (summarize, digest))
        print(f"{path.name}, 100 articles: summary {one:.2f} s, digest {many:.2f} s, {many / one:.1f} times")
    for count in (500, 1000, 5000):
        print("Digest of {} articles: {:.1f} s, {:.0f} MB".format(count, *apart(paths.japanese, count, digest)))
    steps(paths.japanese)


if __name__ == "__main__":
    main()
