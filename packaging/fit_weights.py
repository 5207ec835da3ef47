"""Fit the concept weights of the coverage method to evaluation sets that have reference summaries.

uv run packaging/fit_weights.py SET.jsonl [SET.jsonl…]
"""

import argparse
import datetime
import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from kaname.core.analysis.analysis import analyze
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.languages.words import ALL_WORDS
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.features import features
from kaname.core.methods.coverage.weights import MODEL_FILE, Model
from kaname.core.model.document import Document

_RIDGE = 3
_NEWTON_STEPS = 10


class Examples(NamedTuple):
    language: str
    features: Mapping[str, Scores]
    # For each concept, the share of the references that use it.
    targets: Scores


def _used_by(reference: str, story: Story) -> Scores:
    concepts, analysis, numbers = story.once(Concepts), analyze(Document(reference)), story.word_arrays.stem_numbers
    keys: set[int] = set()
    for sentence in range(len(analysis.sentences)):
        words = analysis.words_of(sentence)
        stems = [numbers.get(word.stem, -1) for word in words if word.role in ALL_WORDS]
        keys.update(
            stems, ((one + 1) * concepts.base + other for one, other in pairwise(stems) if min(one, other) >= 0)
        )
    return np.isin(concepts.keys, list(keys)).astype(np.float64)


def examples_of(topic: Mapping[str, Any]) -> Iterator[Examples]:
    """The topic as it is, and for English without its headlines too: no English set lacks them, as wire copy may."""
    for has_headlines in (True, False) if topic["language"] == "en" else (True,):
        documents = [
            Document(
                each["text"],
                each["headline"] if has_headlines else None,
                each["date"] and datetime.date.fromisoformat(each["date"]),
            )
            for each in topic["documents"]
        ]
        story = Story(documents)
        concepts = story.once(Concepts)
        in_text = np.unique(concepts.held)
        targets = np.mean([_used_by(reference, story) for reference in topic["references"]], axis=0)
        found = {name: values[in_text] for name, values in features(story, concepts).items()}
        yield Examples(topic["language"], found, targets[in_text])


def _regress(examples: list[Examples]) -> dict[str, float]:
    """Logistic regression by Newton's method, with a ridge."""
    inputs = np.vstack([np.column_stack(list(each.features.values())) for each in examples])
    targets = np.concatenate([each.targets for each in examples])
    coefficients = np.zeros(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        predicted = 1 / (1 + np.exp(-inputs @ coefficients))
        curvature = (inputs.T * (predicted * (1 - predicted))) @ inputs + _RIDGE * np.eye(len(coefficients))
        coefficients -= np.linalg.solve(curvature, inputs.T @ (predicted - targets) + _RIDGE * coefficients)
    return dict(zip(examples[0].features, coefficients.round(3).tolist(), strict=True))


def fit(examples: Iterable[Examples]) -> Model:
    given = list(examples)
    languages = sorted({each.language for each in given})
    return {code: _regress([each for each in given if each.language == code]) for code in languages}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="+", type=Path)
    lines = (line for path in parser.parse_args().sets for line in path.read_bytes().splitlines())
    model = fit(examples for line in lines for examples in examples_of(json.loads(line)))
    if set(model) != {"en", "ja"}:
        parser.error("give a set in each language")
    MODEL_FILE.write_text(json.dumps(model, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
