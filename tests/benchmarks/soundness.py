"""The share of summaries that a desk could trust, and how well the checks find what is stale.

uv run tests/benchmarks/soundness.py LABELS.jsonl SET.jsonl [SET.jsonl…]

Each story is summarized at three lengths, with models fitted without it: five folds over all the sets that are given.
A place counts as printed if half of its letters are. A claim may be printed together with its refutation.
"""

import argparse
import statistics
import sys
from pathlib import Path
from unittest.mock import patch

from sets import FOLDS, fold_of, topics_in

from kaname.core import Pin, summarize
from kaname.core.analysis import chances

sys.path.append(str(Path(__file__).parents[2] / "packaging"))
from fit_chances import Labelled, fit, letters_before

LENGTHS = {"en": ("words", (70, 100, 150)), "ja": ("characters", (200, 300, 400))}
STALE_KINDS = ("figure", "retraction", "outdated")


def printed_letters(summary):
    found = set()
    for sentence in summary.sentences:
        before = letters_before(summary.documents[sentence.document].text)
        kept = set(range(before[sentence.start], before[sentence.end]))
        for edit in (each for each in sentence.edits if not any(map(str.isalnum, each.replacement))):
            kept -= set(range(before[edit.start], before[edit.end]))
        found |= {(sentence.document, letter) for letter in kept}
    return found


def printed_places(topic, summary, order):
    """A test for a label's place. `order` has the topic's number for each of the summary's documents."""
    found = {(order[article], letter) for article, letter in printed_letters(summary)}
    given = [letters_before(each["text"]) for each in topic["documents"]]

    def is_printed(place):
        article, start, end = place
        letters = range(given[article][start], given[article][end])
        return 2 * sum((article, letter) in found for letter in letters) >= len(letters) > 0

    return is_printed


def judged(topic, labels, summary):
    is_printed = printed_places(topic, summary, range(len(summary.documents)))
    told = [(fact["kind"], any(map(is_printed, fact["places"]))) for fact in labels["facts"]]
    stale = (each for each in labels["stale"] if each["kind"] != "refuted" or not is_printed(each["by"]))
    row = {kind: all(is_told for other, is_told in told if other == kind) for kind in ("main", "latest")}
    row["no stale"] = not any(is_printed(each["place"]) for each in stale)
    row["no unfit"] = not any(is_printed(each["place"]) for each in labels["unfit"])
    facts = statistics.mean(is_told for _, is_told in told)
    return {"sound": all(row.values()), **row, "facts": facts, "length used": summary.count / summary.length}


def flagged(labelled):
    """For each sentence of a key fact, pinned alone and uncut: whether it is stale, and whether a check says so."""
    story = labelled.story
    for sentence in (each for each in range(len(story)) if labelled.share("key", each) >= 0.5):
        summary = summarize(labelled.documents, 1, "sentences", decisions=[Pin(*story.place(sentence))], update=False)
        yield labelled.share("stale", sentence) >= 0.5, any(each.kind in STALE_KINDS for each in summary.checks)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("labels", type=Path)
    parser.add_argument("sets", nargs="+", type=Path)
    arguments = parser.parse_args()
    labels = {row["id"]: row for row in topics_in(arguments.labels)}
    sets = {path.stem: [each for each in topics_in(path) if each["id"] in labels] for path in arguments.sets}
    stories = [(topic, Labelled(topic, labels[topic["id"]])) for topics in sets.values() for topic in topics]
    models = [fit(each for topic, each in stories if fold_of(topic) != fold) for fold in range(FOLDS)]
    for name, topics in sets.items():
        rows, flags = [], []
        for topic, labelled in (each for each in stories if each[0] in topics):
            unit, lengths = LENGTHS[topic["language"]]
            with patch.object(chances, "shipped_models", lambda topic=topic: models[fold_of(topic)]):
                rows += (judged(topic, labels[topic["id"]], summarize(labelled.documents, n, unit)) for n in lengths)
                flags += flagged(labelled)
        print(name, *(f"{key} {statistics.mean(row[key] for row in rows):.0%}" for key in rows[0]), sep="  ")
        for kind, is_stale in (("stale", True), ("sound", False)):
            found = [is_flagged for stale, is_flagged in flags if stale == is_stale]
            print(f"  {kind} key sentences flagged: {sum(found)} of {len(found)}, {statistics.mean(found):.0%}")


if __name__ == "__main__":
    main()
