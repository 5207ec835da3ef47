"""The logistic models of time and of a sentence's part in its story, which packaging/fit_chances.py fits."""

import json
import math
from collections.abc import Mapping
from functools import cache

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
    return 1 / (1 + math.exp(-sum(coefficients.get(name, 0) * value for name, value in features.items())))


def chances(model: str, features: Mapping[str, Scores]) -> Scores:
    coefficients = shipped_models()[model]
    return np.asarray(1 / (1 + np.exp(-sum(coefficients.get(name, 0) * values for name, values in features.items()))))
