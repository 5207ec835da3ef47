"""ROUGE-1 and ROUGE-2 recall on evaluation sets.

uv run --group benchmarks tests/benchmarks/rouge.py SET.jsonl [SET.jsonl…] [--table events]

Each topic is summarized by coverage with weights fitted without it: five folds over all the sets that are given.
English is lower-cased and Porter-stemmed, with stop words kept. Japanese is NFKC, in UniDic's surface forms.
"""

import argparse
import re
import statistics
import sys
import unicodedata
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import fugashi
import Stemmer
from sets import FOLDS, documents_of, fold_of, topics_in

from kaname.core.analysis.story import Story
from kaname.core.methods import rank
from kaname.core.methods.coverage.selection import CoverageRanking
from kaname.core.model.options import Options
from kaname.core.pipeline import compose

sys.path.append(str(Path(__file__).parents[2] / "packaging"))
from fit_weights import examples_of, fit

TABLES = {
    "methods": {
        "coverage": {},
        "coverage, not tightened": {"tighten": False},
        "activation": {"method": "activation"},
        "events": {"method": "events"},
    },
    "events": {
        "PageRank": {"method": "events", "term_selection": "pagerank"},
        **{
            f"{scope}+{terms}+{score}".upper(): {
                "method": "events",
                "term_scope": scope,
                "term_selection": terms,
                "sentence_score": score,
            }
            for terms, scope, score in product(("otac", "ocat"), ("local", "global"), ("max", "sum"))
        },
    },
}
tagger, stemmer = fugashi.Tagger(), Stemmer.Stemmer("porter")


@cache
def words_of(text, language):
    if language == "en":
        return stemmer.stemWords(re.findall("[a-z0-9]+", text.lower()))
    surfaces = (word.surface for word in tagger(unicodedata.normalize("NFKC", text)))
    return [surface for surface in surfaces if any(map(str.isalnum, surface))]


def recall(topic, text, size):
    def grams(passage):
        words = words_of(passage, topic["language"])
        return Counter(tuple(words[start : start + size]) for start in range(len(words) - size + 1))

    references = topic["references"]
    if topic["language"] == "en":
        references = [" ".join(each.split()[: topic["limit"]["value"]]) for each in references]
    found, wanted = grams(text.replace("\n", " " * (topic["language"] == "en"))), list(map(grams, references))
    return 100 * sum((each & found).total() for each in wanted) / sum(each.total() for each in wanted)


def models_for(topics):
    examples = [(fold_of(topic), each) for topic in topics for each in examples_of(topic)]
    return [fit(each for other, each in examples if other != fold) for fold in range(FOLDS)]


def summary_of(topic, models, **given):
    options = Options.of({"length": topic["limit"]["value"], "unit": topic["limit"]["unit"], **given})
    story = Story(documents_of(topic["documents"]))
    if options.method == "coverage":
        return compose(CoverageRanking(story, options, model=models[fold_of(topic)]), options)
    return compose(rank(story, options), options)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--table", choices=TABLES, default="methods")
    parser.add_argument("--verb-relations", type=Path, metavar="FILE", help="a VerbOcean file")
    arguments = parser.parse_args()
    sets = {path.stem: topics_in(path) for path in arguments.sets}
    models = models_for([topic for topics in sets.values() for topic in topics])
    print(f"{'ROUGE-1 / ROUGE-2, length used':32}" + "".join(f"{name:>20}" for name in sets))
    for name, options in TABLES[arguments.table].items():
        row = f"{name:32}"
        for topics in sets.values():
            summaries = [
                summary_of(each, models, verb_relations=arguments.verb_relations, **options) for each in topics
            ]
            pairs = list(zip(topics, summaries, strict=True))
            one, two = (statistics.mean(recall(topic, each.text, size) for topic, each in pairs) for size in (1, 2))
            row += f"{one:9.1f} / {two:4.1f} {statistics.mean(each.count / each.length for each in summaries):3.0%}"
        print(row, flush=True)


if __name__ == "__main__":
    main()
