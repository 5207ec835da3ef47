import datetime

import pytest
from support import sample, summary_of

from kaname.core import Document, Pin, Reword, export, summarize


@pytest.fixture(scope="session")
def hostile_words():
    return "<b>A&amp;B</b> *x* _y_ | `z` [a](b) ~~c~~ $\\frac$ 𠮷 𠮟 😀 🦊 Việt"


@pytest.fixture(scope="session")
def hostile(hostile_words):
    """Markup in the headline, the text, the editor's words and the focus, and control characters in the file's name."""
    text = "1. The <i>dam</i> held & the town was dry. The mayor praised the engineers. Roads reopen later."
    article = Document(text, f"# {hostile_words}", datetime.date(2031, 4, 6), "/home/secret/a\x01\x1b<u>.txt")
    start = text.index("mayor")
    decisions = [Pin(article.id, 0, len(text)), Reword(article.id, start, start, f"{hostile_words} ")]
    return summarize([article], 5, query="dam \x07\udc80", decisions=decisions)


@pytest.fixture(scope="session")
def edited():
    return summary_of(*sample("ja"), sample("en")[0], tighten=True)


@pytest.fixture
def written(tmp_path):
    def write(summary, suffix, **keywords):
        export(summary, tmp_path / f"out{suffix}", **keywords)
        return tmp_path / f"out{suffix}"

    return write
