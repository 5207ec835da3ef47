"""Japanese bunsetsu and sentence similarity, against people's labels.

uv run tests/benchmarks/analysis.py BUNSETSU.jsonl SIMILARITY.tsv
"""

import argparse
import csv
from itertools import accumulate, pairwise
from pathlib import Path

from scipy.stats import spearmanr
from sets import topics_in

from kaname.core import Document
from kaname.core.analysis.story import Story
from kaname.core.languages.folding import fold
from kaname.core.languages.japanese.bunsetsu import bunsetsu_starts
from kaname.core.languages.japanese.tokens import tokens_of
from kaname.core.methods.similarity import Similarity
from kaname.core.model.options import Options


def spans_of(pieces):
    return set(pairwise(accumulate((len("".join(piece.split())) for piece in pieces), initial=0)))


def bunsetsu_f1(sentences):
    """A bunsetsu counts only if both its ends are right."""
    right = total = 0
    for sentence in sentences:
        tokens = tokens_of(fold(sentence["text"]))
        edges = pairwise([*bunsetsu_starts(tokens), len(tokens)])
        found = spans_of("".join(token.surface for token in tokens[first:stop]) for first, stop in edges)
        wanted = spans_of(map(fold, sentence["bunsetsu"]))
        right, total = right + len(found & wanted), total + len(found) + len(wanted)
    return 2 * right / total


def similarity(one, other, options):
    story = Story([Document(one), Document(other)])
    return Similarity(story, options).between([0], [len(story) - 1])[0, 0]


def main(bunsetsu, pairs):
    for split in ("dev", "test"):
        sentences = [each for row in topics_in(bunsetsu) if row["split"] == split for each in row["sentences"]]
        print(f"Bunsetsu F1, {split}: {bunsetsu_f1(sentences):.3f}")
    with pairs.open(encoding="utf-8") as lines:
        rows = [row for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE) if row["split"] == "valid"]
    for name, options in (("with the thesaurus", Options()), ("noun overlap alone", Options(attenuation=0))):
        scores = [similarity(row["sentence1"], row["sentence2"], options) for row in rows]
        print(f"Spearman, {name}: {spearmanr(scores, [float(row['score']) for row in rows]).statistic:.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bunsetsu", type=Path)
    parser.add_argument("pairs", type=Path)
    main(**vars(parser.parse_args()))
