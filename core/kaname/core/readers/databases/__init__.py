"""The exports of news databases: many articles in one file, each within the service's labels.

They are known by their lines, so one layout is read alike from a page, text, Word, RTF or PDF.
"""

from collections.abc import Sequence

from kaname.core.model.document import Document
from kaname.core.readers.databases import factiva, japanese, nexis
from kaname.core.readers.databases.lines import lines_of
from kaname.core.readers.items import articles_of
from kaname.core.readers.paragraphs import Paragraph
from kaname.core.readers.source import Source

_SERVICES = (nexis, factiva, japanese)


def may_be_an_export(text: str) -> bool:
    return any(service.SIGN.search(text) for service in _SERVICES)


def exported_articles(paragraphs: Sequence[Paragraph], source: Source) -> list[Document]:
    """None, unless the paragraphs are an export."""
    if not may_be_an_export("\n".join(each.text for each in paragraphs)):
        return []
    lines = lines_of(paragraphs)
    for service in _SERVICES:
        if items := service.items_in(lines, source):
            return articles_of(items, lambda item: item, source, is_counted=True)
    return []
