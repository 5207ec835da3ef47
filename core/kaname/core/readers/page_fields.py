"""What a web page says of itself: in <title>, <meta> and JSON-LD."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from kaname.core.model.wrapping import columns
from kaname.core.readers import outlets
from kaname.core.readers.markup import line_in
from kaname.core.readers.xml_trees import Element, text_in

_DATE_FIELDS = (
    *("article:published_time", "datepublished", "pubdate", "publishdate", "publish-date", "publication_date"),
    *("og:article:published_time", "citation_publication_date", "citation_date", "parsely-pub-date", "sailthru.date"),
    *("dc.date.issued", "dcterms.issued", "dc.date.created", "dcterms.created", "dc.date", "dcterms.date", "date"),
)
_OUTLET_FIELDS = ("og:site_name", "publisher", "dc.publisher", "dcterms.publisher", "citation_journal_title")
_SITE_NAME = re.compile(r"\s*[|｜]\s*|\s+[-–—:»]\s+|：(?=[^：]{2,15}(?:新聞|通信|ニュース)[^：]{0,8}$)")
_WIDEST_SECTION = 20
_BAR = re.compile(r"\s*[|｜]\s*")


class PageFields(NamedTuple):
    # As written, the most trusted first; the headline in each; and their other parts, which name the site.
    titles: list[str]
    headlines: list[str]
    sites: list[str]
    # Those that surely do.
    names: list[str]
    # As against a <title> alone, which may be the same on every page.
    states_headline: bool
    dates: list[str]
    outlet: str | None
    # How long it says that its text is, in characters.
    length: int
    # What its menus and its own fields call the site's sections.
    sections: frozenset[str]


def _nodes(node: Any) -> Iterator[dict[str, Any]]:
    if isinstance(node, list):
        for each in node:
            yield from _nodes(each)
    elif isinstance(node, dict):
        yield node
        yield from _nodes(node.get("@graph"))


def _described(page: Element) -> dict[str, str]:
    fields: dict[str, str] = {}
    for meta in page.iter("meta"):
        if content := meta.get("content", "").strip():
            fields.setdefault((meta.get("property") or meta.get("name") or meta.get("itemprop") or "").lower(), content)
    for script in page.iterfind(".//script[@type='application/ld+json']"):
        try:
            nodes = list(_nodes(json.loads(script.text or "", strict=False)))
        except ValueError:
            continue
        names = {str(node["@id"]): node.get("name") for node in nodes if "@id" in node}
        article = next((node for node in nodes if re.search("Article|Posting|Report", str(node.get("@type")))), {})
        for name, value in article.items():
            if name == "publisher" and (publisher := next(_nodes(value), None)):
                value = publisher.get("name") or names.get(str(publisher.get("@id")))
            if isinstance(value, str):
                fields.setdefault(name.lower(), html.unescape(value))
    for marked in page.iterfind(".//*[@itemprop='publisher']//*[@itemprop='name']"):
        fields.setdefault("publisher", marked.get("content") or text_in(marked))
    return fields


def _headline(title: str, site: str | None) -> str:
    """Once the site's name is known and gone, a dash is the headline's own."""
    rest = outlets.without_outlet(title, site)
    return max((_SITE_NAME if rest == title else _BAR).split(rest), key=columns)


def fields_of(page: Element) -> PageFields:
    fields = _described(page)
    stated = [fields[name] for name in ("headline", "og:title") if name in fields]
    titles = list(filter(None, [*stated, line_in(page.find(".//title"))]))
    names = [fields[name] for name in _OUTLET_FIELDS if fields.get(name) and not re.match("https?:|@", fields[name])]
    ends = [parts[end] for end in (-1, 0) for parts in map(_SITE_NAME.split, titles) if len(parts) > 1]
    site = next(iter(names), None) or next(filter(outlets.is_outlet, ends), None)
    headlines = [_headline(title, site) for title in titles]
    sites = [part for title in titles for part in _SITE_NAME.split(title) if not any(part in h for h in headlines)]
    outlet = next(filter(None, map(outlets.credited, headlines)), None) or (site and (outlets.named_in(site) or site))
    dates = [fields[name] for name in _DATE_FIELDS if name in fields]
    length = len("".join(re.sub("<[^<>]*>", "", fields.get("articlebody", "")).split()))
    menus = (
        link
        for link in page.iter("a")
        if link.get("href", "#")[:1] != "#" and next(link.iterancestors("h1", "h2"), None) is None
    )
    labels = [*map(text_in, menus), fields.get("article:section", ""), fields.get("articlesection", "")]
    sections = frozenset(label for label in labels if columns(label) <= _WIDEST_SECTION)
    return PageFields(
        titles, headlines, sites, [*names, *([site] if site else [])], bool(stated), dates, outlet, length, sections
    )
