"""Fit the concept weights of the coverage method to evaluation sets that have reference summaries.

uv run packaging/fit_weights.py SET.jsonl [SET.jsonl…]
"""

import argparse
import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from fitting import documents_of, regress, rows_in

from kaname.core.analysis.analysis import analyze
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.languages.words import ALL_WORDS
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.features import features
from kaname.core.methods.coverage.weights import MODEL_FILE, Model
from kaname.core.model.document import Document

_RIDGE = 3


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
        story = Story(documents_of(topic, has_headlines=has_headlines))
        concepts = story.once(Concepts)
        in_text = np.unique(concepts.held)
        targets = np.mean([_used_by(reference, story) for reference in topic["references"]], axis=0)
        found = {name: values[in_text] for name, values in features(story, concepts).items()}
        yield Examples(topic["language"], found, targets[in_text])


def _regress(examples: list[Examples]) -> dict[str, float]:
    columns = {name: np.concatenate([each.features[name] for each in examples]) for name in examples[0].features}
    return regress(columns, np.concatenate([each.targets for each in examples]), _RIDGE)


def fit(examples: Iterable[Examples]) -> Model:
    given = list(examples)
    languages = sorted({each.language for each in given})
    return {code: _regress([each for each in given if each.language == code]) for code in languages}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="+", type=Path)
    model = fit(examples for topic in rows_in(parser.parse_args().sets) for examples in examples_of(topic))
    if set(model) != {"en", "ja"}:
        parser.error("give a set in each language")
    MODEL_FILE.write_text(json.dumps(model, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
