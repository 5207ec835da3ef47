import json
from pathlib import Path

import pytest

from kaname.core import Document, read, summarize
from kaname.core.analysis.analysis import analyze
from kaname.core.analysis.story import Story

# A fixed story in each language. The shipped samples are free to change.
ARTICLES = Path(__file__).parent / "articles"
AMPLE = {"length": 100_000, "unit": "characters"}


def cases(name):
    lines = (Path(__file__).parent / "core" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").split("\n")
    return [pytest.param(json.loads(line), id=f"line{number}") for number, line in enumerate(lines, 1) if line]


def sample(language):
    return read(ARTICLES / language)


def documents(*texts):
    return [text if isinstance(text, Document) else Document(text) for text in texts]


def story_of(*texts):
    return Story(documents(*texts))


def summary_of(*texts, **options):
    return summarize(documents(*texts), **{"method": "activation", **AMPLE, **options})


def sentences_of(text):
    document = Document(text)
    return [span.of(document.text) for span in analyze(document).sentences]
