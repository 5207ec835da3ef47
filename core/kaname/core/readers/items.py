"""A file of many articles. One that cannot be used is named, and does not stop the others."""

import datetime
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from kaname.core.base.limits import MOST_ARTICLES
from kaname.core.base.messages import KanameError
from kaname.core.model.document import Document
from kaname.core.readers.heading import article_of
from kaname.core.readers.paragraphs import Paragraph
from kaname.core.readers.source import Source, listed

Entry = TypeVar("Entry")


class Item(NamedTuple):
    paragraphs: Sequence[Paragraph]
    headline: str | None = None
    date: datetime.date | None = None
    outlet: str | None = None


def check_count(items: int, source: Source) -> None:
    if items > MOST_ARTICLES:
        raise source.error("too_many_items", limit=MOST_ARTICLES)


def articles_of(
    entries: Sequence[Entry], item_of: Callable[[Entry], Item], source: Source, is_counted: bool = False
) -> list[Document]:
    """`is_counted` if the file's reader has already counted this text towards the limit."""
    check_count(len(entries), source)
    documents = []
    empty: list[str] = []
    foreign: list[str] = []
    for number, entry in enumerate(entries):
        source.checkpoint(number, len(entries))
        item = item_of(entry)
        source.count(0 if is_counted else sum(len(paragraph.text) for paragraph in item.paragraphs))
        try:
            documents.append(article_of(item.paragraphs, source.path, item.headline, item.date, outlet=item.outlet))
        except KanameError as error:
            name = f"“{item.headline}”" if item.headline else f"#{number + 1}"
            (empty if error.code == "no_text" else foreign).append(name)
    if not documents:
        raise source.error("unsupported_script" if foreign else "no_item_text" if empty else "no_text")
    if empty:
        source.note("items_without_text", items=listed(empty))
    if foreign:
        source.note("items_in_other_scripts", items=listed(foreign))
    return documents
