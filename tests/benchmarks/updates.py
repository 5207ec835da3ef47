"""What a summary with background tells, beside a plain summary of the same new articles.

uv run tests/benchmarks/updates.py LABELS.jsonl SET.jsonl [SET.jsonl…]

The newest third of each story's articles is new. A fact is old if the background tells it, and the latest state is
new if only the new articles do.
"""

import argparse
import datetime
from pathlib import Path

from sets import documents_of, topics_in
from soundness import LENGTHS, printed_places

from kaname.core import summarize


def told(topic, labels, summary, order, old):
    """Whether it tells the latest state, None if that is not new; and how many old facts it retells."""
    is_printed = printed_places(topic, summary, order)
    facts = [
        (fact["kind"], any(place[0] in old for place in fact["places"]), any(map(is_printed, fact["places"])))
        for fact in labels["facts"]
    ]
    latest = [is_told for kind, is_old, is_told in facts if kind == "latest" and not is_old]
    return all(latest) if latest else None, sum(is_old and is_told for _, is_old, is_told in facts)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("labels", type=Path)
    parser.add_argument("sets", nargs="+", type=Path)
    arguments = parser.parse_args()
    labels = {row["id"]: row for row in topics_in(arguments.labels)}
    for path in arguments.sets:
        rows, used = {"plain": [], "with background": []}, []
        for topic in (each for each in topics_in(path) if each["id"] in labels):
            documents, (unit, lengths) = documents_of(topic["documents"]), LENGTHS[topic["language"]]
            order = sorted(range(len(documents)), key=lambda each: documents[each].date or datetime.date.min)
            count = max(round(len(order) / 3), 1)
            old, new = ([documents[each] for each in part] for part in (order[:-count], order[-count:]))
            for length in lengths:
                plain, update = summarize(new, length, unit), summarize(new, length, unit, background=old)
                rows["plain"].append(told(topic, labels[topic["id"]], plain, order[-count:], order[:-count]))
                rows["with background"].append(told(topic, labels[topic["id"]], update, order, order[:-count]))
                used.append(update.count / length)
        for name, found in rows.items():
            latest = [each for each, _ in found if each is not None]
            retold = sum(count for _, count in found) / len(found)
            print(f"{path.stem}, {name}: new latest state {sum(latest) / len(latest):.0%}, old facts {retold:.2f}")
        print(f"{path.stem}: length used {sum(used) / len(used):.0%}")


if __name__ == "__main__":
    main()
