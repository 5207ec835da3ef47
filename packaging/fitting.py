"""What the scripts that fit weights share."""

import datetime
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from kaname.core.analysis.word_arrays import Scores
from kaname.core.model.document import Document

_NEWTON_STEPS = 10


def rows_in(paths: Iterable[Path]) -> list[dict[str, Any]]:
    return [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]


def documents_of(topic: Mapping[str, Any], *, has_headlines: bool = True) -> list[Document]:
    return [
        Document(
            each["text"],
            each["headline"] if has_headlines else None,
            each["date"] and datetime.date.fromisoformat(each["date"]),
        )
        for each in topic["documents"]
    ]


def regress(features: Mapping[str, Scores], targets: Scores, ridge: float) -> dict[str, float]:
    """Logistic regression by Newton's method, with a ridge."""
    inputs = np.column_stack(list(features.values()))
    coefficients = np.zeros(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        predicted = 1 / (1 + np.exp(-inputs @ coefficients))
        curvature = (inputs.T * (predicted * (1 - predicted))) @ inputs + ridge * np.eye(len(coefficients))
        coefficients -= np.linalg.solve(curvature, inputs.T @ (predicted - targets) + ridge * coefficients)
    return dict(zip(features, coefficients.round(3).tolist(), strict=True))
