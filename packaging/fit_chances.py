"""Fit the models of what is stale, main, latest and unfit to labelled stories.

uv run packaging/fit_chances.py --labels LABELS.jsonl [LABELS.jsonl…] --sets SET.jsonl [SET.jsonl…]
"""

import argparse
import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from fitting import documents_of, regress, rows_in

from kaname.core.analysis import chances
from kaname.core.analysis.chances import MODELS_FILE, Features
from kaname.core.analysis.claims import claims_of
from kaname.core.analysis.lead_echoes import echo_features
from kaname.core.analysis.overtaking import doubts, model_for, sentence_features
from kaname.core.analysis.standing import standing_features
from kaname.core.analysis.story import Story
from kaname.core.composition.prose import first_prose
from kaname.core.model.edits import Span

_RIDGE = 2
Models = dict[str, Features]


def letters_before(text: str) -> list[int]:
    return [0, *accumulate(map(str.isalnum, text))]


class Labelled:
    """A label's place is in the article as the set has it. Letters alone are counted, so cleaning moves nothing."""

    def __init__(self, topic: Mapping[str, Any], labels: Mapping[str, Any]) -> None:
        self.documents = documents_of(topic)
        self.story = Story(self.documents)
        self._cleaned = [letters_before(each.text) for each in self.documents]
        self._given = [letters_before(each["text"]) for each in topic["documents"]]
        self._facts = [fact["places"] for fact in labels["facts"]]
        self.places = {
            **{kind: [each["place"] for each in labels[kind]] for kind in ("stale", "unfit")},
            **{
                kind: [place for fact in labels["facts"] if fact["kind"] == kind for place in fact["places"]]
                for kind in ("main", "latest")
            },
            "key": [place for fact in labels["facts"] for place in fact["places"]],
        }

    def share(self, kind: str, sentence: int, span: Span | None = None) -> float:
        """The greatest share of a place of this kind that the sentence, or these words of it, has."""
        return self._share(self.places[kind], sentence, span)

    def echoes_its_lead(self, sentence: int) -> bool:
        lead = first_prose(self.story, self.story.article(sentence))
        told = [places for places in self._facts if self._share(places, sentence) >= 0.5]
        return bool(told) and all(self._share(places, lead) >= 0.5 for places in told)

    def _share(self, labelled: Sequence[Sequence[int]], sentence: int, span: Span | None = None) -> float:
        article = self.story.article(sentence)
        start, end = (self._cleaned[article][edge] for edge in span or self.story.span(sentence))
        places = ((self._given[article][a], self._given[article][b]) for at, a, b in labelled if at == article)
        return max(((min(end, b) - max(start, a)) / max(b - a, 1) for a, b in places), default=0)


def _regress(examples: Sequence[tuple[Features, bool]]) -> Features:
    names = dict.fromkeys(name for features, _ in examples for name in features)
    columns = {name: np.array([features.get(name, 0) for features, _ in examples], np.float64) for name in names}
    return regress(columns, np.array([target for _, target in examples], np.float64), _RIDGE)


def fit(stories: Iterable[Labelled]) -> Models:
    given, models = list(stories), Models()
    sentences = [(each, number) for each in given for number in range(len(each.story))]
    standings = [each.story.once(standing_features) for each in given]
    columns = {name: np.concatenate([each[name] for each in standings]) for name in standings[0]}
    for kind in ("main", "latest", "key", "unfit"):
        models[kind] = regress(
            columns, np.array([each.share(kind, n) >= 0.5 for each, n in sentences], np.float64), _RIDGE
        )
    models["echo"] = _regress(
        [
            ({name: values[n] for name, values in each.story.once(echo_features).items()}, each.echoes_its_lead(n))
            for each, n in sentences
            if n > first_prose(each.story, each.story.article(n))
        ]
    )
    claims = [
        (claim, each.share("stale", n, claim.span) > 0) for each, n in sentences for claim in claims_of(each.story, n)
    ]
    for name in sorted({model_for(claim) for claim, _ in claims}):
        models[name] = _regress([(claim.features, is_stale) for claim, is_stale in claims if model_for(claim) == name])
    # The last model weighs what those two say, which a story keeps once it has asked.
    with patch.object(chances, "shipped_models", lambda: models):
        fresh = {each: Story(each.documents) for each in given}
        models["stale sentence"] = _regress(
            [
                (sentence_features(fresh[each], n, found), each.share("stale", n) >= 0.5)
                for each, n in sentences
                if (found := doubts(fresh[each], n))
            ]
        )
    return models


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--labels", nargs="+", type=Path, required=True)
    parser.add_argument("--sets", nargs="+", type=Path, required=True)
    arguments = parser.parse_args()
    labels = {row["id"]: row for row in rows_in(arguments.labels)}
    models = fit(Labelled(topic, labels[topic["id"]]) for topic in rows_in(arguments.sets) if topic["id"] in labels)
    MODELS_FILE.write_text(json.dumps(models, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
