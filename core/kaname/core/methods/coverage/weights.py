"""How likely a person's summary is to use each concept: a logistic model that packaging/fit_weights.py fits."""

import json
from collections import Counter
from collections.abc import Mapping
from functools import cache

import numpy as np

from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.features import features
from kaname.resources import FOLDER

Model = Mapping[str, Mapping[str, float]]

MODEL_FILE = FOLDER / "coverage-weights.json"
# A word is also counted in the pairs that it is part of.
_WORD_SHARE = 0.3


@cache
def shipped_model() -> Model:
    """For each language, each feature's coefficient."""
    model: Model = json.loads(MODEL_FILE.read_text(encoding="utf-8"))
    return model


def weigh(story: Story, model: Model) -> Scores:
    concepts = story.once(Concepts)
    found = features(story, concepts)
    sizes: Counter[str] = Counter()
    for article in story.counted:
        sizes[story.analyses[article].language.CODE] += len(story.sentences_of(article))
    # A story in both languages has a blend, so that the two are weighed on one scale.
    blend = {name: sum(model[code][name] * size for code, size in sizes.items()) / len(story) for name in found}
    odds = sum((blend[name] * values for name, values in found.items()), np.zeros(concepts.count))
    return np.asarray(np.where(concepts.is_pair, 1, _WORD_SHARE) / (1 + np.exp(-odds)))


def shipped_weights(story: Story) -> Scores:
    return weigh(story, shipped_model())
