"""How often each kind of cut is made, and offered, in the default summaries of evaluation sets.

python tests/benchmarks/firing.py SET.jsonl [SET.jsonl ...] [--show]
"""

import argparse
from collections import Counter

from sets import documents_of, topics_in

from kaname.core import KanameError, summarize


def marked(text, sentence, change):
    before, after = text[sentence.start : change.span.start], text[change.span.end : sentence.end]
    repairs = "".join(f" (+{edit.replacement})" for edit in change.edits if edit.replacement)
    return f"{before}⟦{change.span.of(text)}⟧{after}{repairs}"


def changes_in(summary):
    for sentence in summary.sentences:
        yield from (("cut", sentence, change) for change in sentence.changes)
    yield from (("offered", offer.sentence, offer.change) for offer in summary.offers)


def report(path, show):
    counts, summaries, sentences = Counter(), 0, 0
    for topic in topics_in(path):
        limit = topic["limit"]
        try:
            summary = summarize(documents_of(topic["documents"]), length=limit["value"], unit=limit["unit"])
        except KanameError:
            continue
        summaries, sentences = summaries + 1, sentences + len(summary.sentences)
        for how, sentence, change in changes_in(summary):
            counts[change.reason, how] += 1
            if show:
                print(how, change.reason, marked(summary.documents[sentence.document].text, sentence, change), sep="\t")
    print(f"{path}: {summaries} summaries, {sentences} sentences\n{'reason':16}{'cut':>6}{'offered':>9}")
    for reason in sorted({reason for reason, _ in counts}):
        print(f"{reason:16}{counts[reason, 'cut']:6}{counts[reason, 'offered']:9}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--show", action="store_true", help="print each cut and offer in its sentence")
    arguments = parser.parse_args()
    for each in arguments.sets:
        report(each, arguments.show)
