"""How well, and how fast, a pile is sorted into stories. docs/grouping.md explains each line.

uv run tests/benchmarks/stories.py BULK.jsonl MONTHS.jsonl JAPANESE_STORIES.jsonl ENGLISH_STORIES.jsonl

A pile is a list of stories, each a list of articles.
"""

import argparse
import datetime
import multiprocessing
import random
import resource
import statistics
import time
from collections import Counter
from itertools import product
from math import comb
from pathlib import Path
from unittest.mock import patch

from sets import articles_in, documents_of, padded, topics_in

from kaname.core import summarize
from kaname.core.analysis.grouping import Pile, linkage
from kaname.core.base.interpreter import put_off_full_collections

BARS = [
    {"_LEAST_BAR": least, "_CROWDING": crowding, "_EASING": easing}
    for least, crowding, easing in product((0.01, 0.018, 0.03), (0.03, 0.04, 0.05), (0.15, 0.3, 0.45))
]


class Labelled:
    def __init__(self, stories, **hidden):
        self.right = [number for number, story in enumerate(stories) for _ in story]
        self.pile = Pile(documents_of([article | hidden for story in stories for article in story]))

    def f1(self, stories=None):
        stories = stories or self.pile.stories()
        both = Counter((self.right[article], place) for place, story in enumerate(stories) for article in story)
        sizes = both.values(), Counter(self.right).values(), map(len, stories)
        hits, wanted, made = (sum(comb(size, 2) for size in each) for each in sizes)
        return 2 * hits / (wanted + made) if wanted + made else 1

    def f1_in_two_steps(self):
        documents = self.pile.documents
        by_date = sorted(range(len(documents)), key=lambda each: documents[each].date or datetime.date.min)
        old = by_date[: 2 * len(documents) // 3]
        settled = [[old[each] for each in story] for story in Pile([documents[each] for each in old]).stories()]
        return self.f1(self.pile.extended(settled))


def thinned(stories, chance):
    by_date = (sorted(story, key=lambda each: each["date"] or "") for story in stories)
    return [story[chance.randrange(len(story) - 3) :][: chance.choice((1, 1, 2, 3, 4))] for story in by_date]


def held_out(piles):
    """Each pile's F1 with the bar that is best on the others."""
    scores = []
    for bar in BARS:
        with patch.multiple(linkage, **bar):
            scores.append([each.f1() for each in piles])
    return [max(scores, key=lambda row: sum(row) - row[left])[left] for left in range(len(piles))]


def accuracy(months, japanese, english):
    chance = random.Random(0)
    sets = {
        "Japanese months": months,
        "English, whole": [english],
        "English, thinned": [thinned(english, chance) for _ in range(5)],
    }
    for name, piles in sets.items():
        labelled = list(map(Labelled, piles))
        figures = {
            "F1": map(Labelled.f1, labelled),
            "no dates": (Labelled(each, date=None).f1() for each in piles),
            "no headlines": (Labelled(each, headline=None).f1() for each in piles),
            "newest third added later": map(Labelled.f1_in_two_steps, labelled),
        }
        print(f"{name:17}", *(f"{key} {statistics.mean(values):.2f}" for key, values in figures.items()), sep="  ")
    scores = held_out([Labelled(each) for each in (*months, english)])
    print(f"Held out: the months {statistics.mean(scores[:-1]):.2f}, English, whole {scores[-1]:.2f}")
    for name, stories in (("Japanese", japanese), ("English", english)):
        whole = sum(len(Labelled([each]).pile.stories()) == 1 for each in stories)
        mixed = [Labelled(chance.sample(stories, count)) for count in (2, 3) for _ in range(50)]
        apart = sum(all(len({each.right[n] for n in story}) == 1 for story in each.pile.stories()) for each in mixed)
        exact = sum(each.f1() == 1 for each in mixed)
        print(f"{name}: {whole} of {len(stories)} stories stay whole; of 100 mixes {apart} part, {exact} exactly")


def seconds_and_megabytes(path, count, is_summary):
    put_off_full_collections()
    articles = articles_in(path)
    work = summarize if is_summary else lambda documents: Pile(documents).stories()
    work(documents_of(articles[-30:]))
    documents, start = documents_of(padded(articles)[:count]), time.process_time()
    work(documents)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def speed(path):
    for count, is_summary in ((100, True), (100, False), (500, False), (5000, False)):
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            seconds, megabytes = pool.apply(seconds_and_megabytes, (path, count, is_summary))
        print(f"{'Summarizing' if is_summary else 'Grouping'} {count} articles: {seconds:.2f} s, {megabytes:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("bulk", "months", "japanese", "english"):
        parser.add_argument(name, type=Path)
    paths = parser.parse_args()
    speed(paths.bulk)
    articles = {topic["id"]: topic["documents"][0] for topic in topics_in(paths.bulk)}
    months = [[[articles[name] for name in story] for story in each["stories"]] for each in topics_in(paths.months)]
    accuracy(months, *([topic["documents"] for topic in topics_in(path)] for path in (paths.japanese, paths.english)))


if __name__ == "__main__":
    main()
