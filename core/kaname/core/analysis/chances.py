"""The logistic models of time and of a sentence's part in its story, which packaging/fit_chances.py fits."""

import json
import math
from collections.abc import Mapping
from functools import cache
from itertools import repeat
from operator import mul

import numpy as np

from kaname.core.analysis.word_arrays import Scores
from kaname.resources import FOLDER

MODELS_FILE = FOLDER / "chances.json"
Features = Mapping[str, float]


@cache
def shipped_models() -> Mapping[str, Features]:
    """For each model, each feature's coefficient. Both languages share them."""
    models: Mapping[str, Features] = json.loads(MODELS_FILE.read_text(encoding="utf-8"))
    return models


def chance(model: str, features: Features) -> float:
    coefficients = shipped_models()[model]
    return 1 / (1 + math.exp(-sum(map(mul, map(coefficients.get, features, repeat(0)), features.values()))))


def chances(model: str, features: Mapping[str, Scores]) -> Scores:
    coefficients = np.array([shipped_models()[model].get(name, 0.0) for name in features])
    # Not a matrix product, which may round two sentences with the same features differently.
    odds = (coefficients[:, None] * np.array(list(features.values()))).sum(axis=0)
    return np.asarray(1 / (1 + np.exp(-odds)))
