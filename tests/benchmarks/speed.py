"""Raw text to summary, beside sumy, on batches of articles that the warm process has not seen.

uv run --group benchmarks tests/benchmarks/speed.py SET.jsonl [SET.jsonl…]
"""

import argparse
import re
import statistics
import time
from functools import partial
from pathlib import Path

import fugashi
import Stemmer
from sets import articles_in, documents_of
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.sum_basic import SumBasicSummarizer
from sumy.utils import get_stop_words

from kaname.core import summarize
from kaname.core.languages import language_of
from kaname.core.model.options import METHODS

SUMY_SENTENCES = 8


class JapaneseTokenizer:
    language = "japanese"

    def __init__(self):
        self.tagger = fugashi.Tagger("-Owakati")
        self.stem = str

    def to_sentences(self, paragraph):
        return re.findall("[^。]+。?", paragraph)

    def to_words(self, sentence):
        return [word for word in self.tagger.parse(sentence).split() if word.isalpha()]


class EnglishTokenizer:
    language = "english"

    def __init__(self):
        self.stem = Stemmer.Stemmer("english").stemWord

    def to_sentences(self, paragraph):
        return re.split(r"(?<=[.!?])\s+", paragraph)

    def to_words(self, sentence):
        return re.findall("[A-Za-z]+", sentence)


def with_sumy(kind, tokenizer):
    summarizer = kind(tokenizer.stem)
    summarizer.stop_words = get_stop_words(tokenizer.language)

    def run(articles):
        text = "\n\n".join(article["text"] for article in articles)
        summarizer(PlaintextParser.from_string(text, tokenizer).document, SUMY_SENTENCES)

    return run


def with_kaname(method, articles):
    summarize(documents_of(articles), method=method)


def milliseconds(run, batch):
    start = time.perf_counter()
    run(batch)
    return 1000 * (time.perf_counter() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--articles", type=int, default=30, help="in a batch")
    parser.add_argument("--batches", type=int, default=10, help="at most")
    parser.add_argument("--method", choices=METHODS, default=METHODS[0])
    arguments = parser.parse_args()
    for path in arguments.sets:
        articles, size = articles_in(path), arguments.articles
        tokenizer = {"ja": JapaneseTokenizer, "en": EnglishTokenizer}[language_of(articles[0]["text"]).CODE]()
        # What is left over from whole batches warms the process up.
        count = min((len(articles) - 1) // size, arguments.batches)
        batches = [articles[start : start + size] for start in range(0, count * size, size)]
        peers = {
            "SumBasic": with_sumy(SumBasicSummarizer, tokenizer),
            "LexRank": with_sumy(LexRankSummarizer, tokenizer),
        }
        systems = {arguments.method: partial(with_kaname, arguments.method), **peers}
        for run in systems.values():
            run(articles[count * size :][:size])
        times = [[milliseconds(run, batch) for run in systems.values()] for batch in batches]
        ours, basic, lex = (statistics.median(column) for column in zip(*times, strict=True))
        print(
            f"{path.stem}, {arguments.method}, median of {count} batches of {size}: {ours:.0f} ms; "
            f"SumBasic {basic:.0f} ms ({basic / ours:.1f} ×); LexRank {lex:.0f} ms ({lex / ours:.1f} ×)"
        )


if __name__ == "__main__":
    main()
