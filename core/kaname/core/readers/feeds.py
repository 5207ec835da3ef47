"""RSS and Atom."""

import re
from functools import partial
from io import BytesIO
from typing import Any

import feedparser

from kaname.core.model.document import Document
from kaname.core.readers import outlets
from kaname.core.readers.dates import field_date
from kaname.core.readers.items import Item, articles_of, check_count
from kaname.core.readers.markup import paragraphs_of_field, plain_paragraphs
from kaname.core.readers.paragraphs import Paragraph
from kaname.core.readers.source import Source
from kaname.core.readers.trimmings import without_page_trimmings

_ITEM = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|<((?:atom:)?(?:item|entry))[\s>]", re.DOTALL)
_MEDIA_PREFIX = re.compile(r"""xmlns:(\w+)\s*=\s*["']https?://search\.yahoo\.com/mrss""")
_MARKUP = re.compile(r"</\w+>|<br\s*/?>")


def _paragraphs(field: Any) -> list[Paragraph]:
    value, kind = field.get("value", ""), field.get("type", "")
    if "html" in kind or _MARKUP.search(value):
        return paragraphs_of_field(value)
    return plain_paragraphs(value) if kind.startswith("text") else []


def _title(fields: Any) -> str:
    return " ".join(each.text.replace("\n", " ") for each in _paragraphs(fields.get("title_detail", {}))).strip()


def _item(feed_title: str, entry: Any) -> Item:
    # The plain dictionary, since the library answers for a missing field with another.
    fields = dict(entry)
    summary = fields.get("summary_detail") or {"value": fields.get("summary", ""), "type": "text/html"}
    versions = [without_page_trimmings(_paragraphs(each)) for each in (*fields.get("content", ()), summary)]
    fullest = max(versions, key=lambda paragraphs: sum(len(each.text.strip()) for each in paragraphs))
    headline = _title(fields)
    # A feed that gathers other outlets' stories names each.
    outlet = fields.get("source", {}).get("title") or outlets.credited(headline) or outlets.named_in(feed_title)
    # The library's own dates are in UTC, where a morning in Tokyo is the day before.
    date = field_date(*map(fields.get, ("published", "created", "updated")))
    return Item(fullest, headline, date, outlet or feed_title)


def feed_articles(text: str, root: str, source: Source) -> list[Document]:
    if f"</{root}" not in text:
        raise source.error("damaged_file", kind="a feed")
    expected = sum(map(bool, _ITEM.findall(text)))
    check_count(expected, source)
    # The library takes a picture's description, title or text for the item's own.
    prefixes = "|".join({"media", *_MEDIA_PREFIX.findall(text)})
    text = re.sub(rf"(?s)<((?:{prefixes}):(?:description|title|text))\b[^>]*(?<!/)>.*?</\1>", "", text)
    # Given a string, the library would fetch it or open it.
    feed = feedparser.parse(
        BytesIO(text.encode()),
        response_headers={"content-type": "application/xml; charset=utf-8"},
        sanitize_html=False,
        resolve_relative_uris=False,
    )
    if feed.bozo and not feed.entries:
        raise source.error("damaged_file", kind="a feed")
    if feed.bozo or len(feed.entries) < expected:
        source.note("partly_damaged")
    return articles_of(feed.entries, partial(_item, _title(feed.feed)), source)
