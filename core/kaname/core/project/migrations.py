"""From the record of an earlier format to that of the present one, a step for each."""

from collections.abc import Callable
from typing import Any

Record = dict[str, Any]


def _from_1(record: Record) -> Record:
    """Its one summary becomes the one version of one story."""
    options, summary = dict(record["options"]), record["summary"]
    off = {each["document"] for each in record["decisions"] if each["kind"] == "switchoff"}
    articles = [
        {"document": number, "role": "off" if each["id"] in off else "counted", "new": False}
        for number, each in enumerate(record["documents"])
    ]
    if summary is not None:
        sentences = [each | {"date": None, "joined": False} for each in summary["sentences"]]
        summary = summary | {"sentences": sentences, "headline": None, "ending": ""}
    style = options.pop("style")
    decisions = [each for each in record["decisions"] if each["kind"] != "switchoff"]
    version = {"name": "", "options": options, "decisions": decisions, "summary": summary, "articles": None}
    story = {"name": "", "articles": articles, "settled": False, "dropped": False, "current": 0, "versions": [version]}
    story["former"] = []
    documents = [each | {"outlet": None, "blocks": []} for each in record["documents"]]
    digest = {"title": "", "date": None, "options": None}
    return digest | {"style": style, "current": 0, "stories": [story], "documents": documents}


_STEPS: tuple[Callable[[Record], Record], ...] = (_from_1,)
VERSION = len(_STEPS) + 1


def migrated(record: Record) -> Record:
    for step in _STEPS[record["version"] - 1 :]:
        record = step(record)
    return record
