"""Evaluation sets: one topic, or one article, to a line. docs/figures.md describes the format."""

import datetime
import json
import zlib
from pathlib import Path

from kaname.core import Document

FOLDS = 5


def fold_of(topic):
    """By id, since two sets may tell the same story."""
    return zlib.crc32(topic["id"].encode()) % FOLDS


def topics_in(path):
    with Path(path).open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def articles_in(path):
    return [article for topic in topics_in(path) for article in topic.get("documents", [topic])]


def documents_of(articles):
    return [
        Document(each["text"], each["headline"], each["date"] and datetime.date.fromisoformat(each["date"]))
        for each in articles
    ]


def padded(articles):
    """Twice as many: halves of two articles make another."""
    halves = [(each["text"][: len(each["text"]) // 2], each["text"][len(each["text"]) // 2 :]) for each in articles]
    return articles + [each | {"text": halves[n][0] + halves[n - 1][1]} for n, each in enumerate(articles)]


def write_files(articles, folder):
    folder.mkdir(parents=True)
    for number, each in enumerate(articles):
        text = f"{each['headline'] or ''}\n{each['date'] or ''}\n\n{each['text']}\n"
        (folder / f"{number}.txt").write_text(text, encoding="utf-8")
