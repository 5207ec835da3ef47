"""The exports of news databases: many articles in one file, each within the service's labels.

They are known by their lines, so one layout is read alike from a page, text, Word, RTF or PDF.
"""

import re
from collections.abc import Sequence
from importlib import import_module

from kaname.core.model.document import Document
from kaname.core.readers.databases.lines import lines_of
from kaname.core.readers.items import articles_of
from kaname.core.readers.paragraphs import Paragraph
from kaname.core.readers.source import Source

# Each module of this package with an `items_in`, and what a text must have before that module is loaded for it.
_SERVICES = {
    "nexis": re.compile(
        r"DOCUMENT|Do[ck]ument\s\d+\s(?:von|de)|End\sof\sDocument|Ende\sdes\sDok|Fin\sdu\sdoc|LOAD-DATE:|Load-Date:"
    ),
    "factiva": re.compile(r"[0-9]{8}[a-z][a-z0-9]{8}\b"),
    "japanese": re.compile(
        r"(?:字(?:(?<=[\d\s文]字)(?![ぁ-ん])|数)|刊(?s:.{0,20})\d\s?(?:ページ|頁))(?![^\n-\r\u2028。]{0,300}。)"
    ),
}


def may_be_an_export(text: str) -> bool:
    return any(sign.search(text) for sign in _SERVICES.values())


def exported_articles(paragraphs: Sequence[Paragraph], source: Source) -> list[Document]:
    """None, unless the paragraphs are an export."""
    text = "\n".join(each.text for each in paragraphs)
    for name in (name for name, sign in _SERVICES.items() if sign.search(text)):
        if items := import_module(f"{__name__}.{name}").items_in(lines_of(paragraphs), source):
            return articles_of(items, lambda item: item, source, is_counted=True)
    return []
