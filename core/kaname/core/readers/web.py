"""A saved web page: the article, without the site around it."""

import copy
import re
import unicodedata
import warnings
from itertools import accumulate
from typing import cast

from lxml import etree
from lxml.html import HtmlElement

from kaname.core.base.decoding import decode
from kaname.core.base.limits import MOST_CHARACTERS
from kaname.core.model.document import Document
from kaname.core.model.wrapping import FULL_STOP, columns, unfinished
from kaname.core.readers.dates import field_date
from kaname.core.readers.heading import article_of, byline_date, is_stock_title
from kaname.core.readers.markup import BLOCKS, blocks_in, is_unseen, parse_html
from kaname.core.readers.page_fields import PageFields, fields_of
from kaname.core.readers.paragraphs import Kind, Paragraph
from kaname.core.readers.source import Source, TooLong
from kaname.core.readers.text import article_from
from kaname.core.readers.trimmings import without_page_trimmings
from kaname.core.readers.xml_trees import Element, text_in

with warnings.catch_warnings():
    # Its downloader, which is never used, complains of a missing proxy library.
    warnings.simplefilter("ignore")
    import trafilatura

_Block = tuple[Paragraph, Element]

_FURNITURE_TAGS = ("nav", "aside", "footer", "menu", "dialog", "figcaption", "noscript")
_FURNITURE_ROLES = ("navigation", "complementary", "contentinfo", "search", "dialog")
_FURNITURE_NAME = re.compile(
    r"(?:(?:site|global|page|main|g)[-_]?)?(?:nav|navi|navigation|menu|footer|side-?bar|breadcrumbs?|copyright)"
    r"|(?:related|share|sns|cookie|ranking|recommend|newsletter|comments|ad|ads|advert|advertisement)(?:[-_][\w-]+)?"
    r"|mw-editsection|sr-only|visually-?hidden",
    re.IGNORECASE,
)
_SHORTEST_SURE_MATCH = 25
_MOST_OMITTED_UNSAID = 200
_BLOCKS_AROUND_A_HEADLINE = 6


def _key(text: str) -> str:
    """The extractor changes white space, quotation marks and variant kanji."""
    return re.sub(r"\W+", "", unicodedata.normalize("NFKC", text))


def _remove_furniture(page: Element) -> None:
    def size(element: Element) -> int:
        return sum(len(text.strip()) for text in element.itertext())

    def remove(elements: list[Element]) -> None:
        for element in elements:
            element.tag = "unwanted"
        etree.strip_elements(page, "unwanted", with_tail=False)

    remove([element for element in page.iterdescendants() if is_unseen(element)])
    whole = size(page)
    furniture = []
    for element in page.iterdescendants():
        names = f"{element.get('id', '')} {element.get('class', '')}".split()
        is_named = element.tag != "body" and any(map(_FURNITURE_NAME.fullmatch, names))
        if element.tag in _FURNITURE_TAGS or element.get("role") in _FURNITURE_ROLES or is_named:
            # A wrapper around the whole article may be named for the menu that it also holds.
            holds_article = any(each is not element for each in element.iter("h1", "main")) or is_named
            if not holds_article or 2 * size(element) < whole or _is_links(element):
                furniture.append(element)
    remove(furniture)


def _is_links(element: Element) -> bool:
    links = [link for link in element.iter("a") if link.get("href")]
    if any(link.get("href") for link in element.iterancestors("a")):
        return True
    return bool(links) and sum(len(_key(text_in(link))) for link in links) > 0.7 * len(_key(text_in(element)))


def _chosen(page: Element, blocks: list[_Block]) -> list[int]:
    """The blocks that make the article.

    The extractor only says where it is. Its own text drops short paragraphs and alters characters.
    """
    extracted = trafilatura.extract(cast(HtmlElement, copy.deepcopy(page)), include_comments=False) or ""
    lines, whole = set(map(_key, extracted.splitlines())), _key(extracted)
    links = {element: _is_links(element) for element in {element for _, element in blocks}}
    usable = [n for n, (each, element) in enumerate(blocks) if not links[element] or not unfinished(each.text)]

    def is_extracted(text: str) -> bool:
        key = _key(text)
        return bool(key) and (key in lines or (columns(key) >= _SHORTEST_SURE_MATCH and key in whole))

    found = {number for number in usable if is_extracted(blocks[number][0].text)}
    prose = [number for number in sorted(found) if FULL_STOP.search(blocks[number][0].text)]
    if not prose:
        return usable
    homes = {blocks[number][1].getparent() for number in prose} | {blocks[number][1] for number in prose}
    stories = {story for number in prose for story in blocks[number][1].iterancestors("article")}

    # Advertisements cut an article into several containers of one kind.
    kinds = {(home.tag, home.get("class")) for home in homes if home is not None and home.get("class")}
    homes |= {element for element in page.iter() if (element.tag, element.get("class")) in kinds}

    def belongs(number: int) -> bool:
        paragraph, element = blocks[number]
        if number in found or prose[0] < number < prose[-1]:
            return True
        is_at_home = element in homes or (element.getparent() in homes and element.tag in ("p", "blockquote"))
        if is_at_home and not unfinished(paragraph.text):
            return True
        is_in_story = next(element.iterancestors("article"), None) in stories and not links[element]
        return is_in_story and number > prose[0] and (element.tag in ("li", "tr") or not unfinished(paragraph.text))

    return list(filter(belongs, usable))


def _headline(fields: PageFields, blocks: list[_Block], start: int) -> tuple[str, int | None]:
    """The headline, and the block that shows it. The first <h1> is often the site's name."""
    headings = [n for n, (each, _) in enumerate(blocks) if each.kind in (Kind.TITLE, Kind.HEADING) and _key(each.text)]
    titles, parts, sites = fields.titles, fields.headlines, set(map(_key, fields.sites))
    above = [number for number in headings if number <= start]
    repeated = [n for n in above if any(_key(blocks[n][0].text) in _key(title) for title in titles)]
    repeated = [n for n in repeated if 2 * len(blocks[n][0].text) >= min(map(len, parts))]
    main = [n for n in above if blocks[n][0].kind is Kind.TITLE and not _is_links(blocks[n][1])]
    for number in (n for n in repeated[-1:] + main[::-1] if _key(blocks[n][0].text) not in sites):
        return blocks[number][0].text.replace("\n", " "), number
    return next(iter(parts), ""), None


def _stamp(page: Element, blocks: list[_Block], first: int, last: int) -> str | None:
    """A date that is marked up as one, by the headline. One within a sentence is an event's."""
    for marked in page.iterfind(".//*[@itemprop='datePublished']"):
        return marked.get("datetime") or marked.get("content") or text_in(marked)
    for paragraph, element in blocks[first:last]:
        if unfinished(paragraph.text) or paragraph.text.lower().endswith(".m."):
            for time in element.iter("time"):
                if text_in(time) and _key(text_in(time)) in _key(paragraph.text):
                    return time.get("datetime") or text_in(time)
    return None


def _is_prose(block: _Block) -> bool:
    paragraph, element = block
    is_sentence = paragraph.kind is Kind.BODY and not unfinished(paragraph.text)
    return is_sentence and columns(paragraph.text) > _SHORTEST_SURE_MATCH and not _is_links(element)


def _report_omissions(blocks: list[_Block], chosen: list[int], source: Source) -> None:
    """Much prose beside the article may be a part of it that was not recognized."""
    others = sorted(set(range(len(blocks))) - set(chosen))
    omitted = without_page_trimmings([blocks[number][0] for number in others if _is_prose(blocks[number])])
    kept = sum(columns(blocks[number][0].text) for number in chosen)
    if sum(columns(paragraph.text) for paragraph in omitted) > max(_MOST_OMITTED_UNSAID, kept / 4):
        source.note("page_text_left_out", opening=" ".join(omitted[0].text[:40].split()))


def _refuse_if_far_too_long(page: Element) -> None:
    """Finding the furniture in such a page would take a minute. The margin is for what it would remove."""
    lengths = (len((each.text or "").strip()) for each in page.iter(*BLOCKS))
    if any(total > 2 * MOST_CHARACTERS for total in accumulate(lengths)):
        raise TooLong


def page_article(text: str, source: Source) -> Document:
    page = parse_html(text)
    _refuse_if_far_too_long(page)
    fields = fields_of(page)
    _remove_furniture(page)
    blocks = blocks_in(page)
    source.count(sum(len(paragraph.text) for paragraph, _ in blocks))
    source.checkpoint(1, 2)
    chosen = _chosen(page, blocks)
    body = [n for n in chosen if blocks[n][0].kind is Kind.BODY and FULL_STOP.search(blocks[n][0].text)]
    start = next((n for n in body if columns(blocks[n][0].text) > 60), body[0] if body else len(blocks))
    headline, place = _headline(fields, blocks, start)
    if place is not None:
        # What stands above the headline is the site's, unless it is prose.
        # A sentence between it and the text is the lead, which the extractor often takes for a teaser.
        lead = [n for n in range(place + 1, start) if _is_prose(blocks[n])]
        chosen = sorted({*body, *lead, *(n for n in chosen if n > place)}) or chosen
    _report_omissions(blocks, chosen, source)
    first = max(0, start - _BLOCKS_AROUND_A_HEADLINE if place is None else place - 1)
    date = field_date(*fields.dates, _stamp(page, blocks, first, start + 1))
    paragraphs = without_page_trimmings([blocks[number][0] for number in chosen])
    paragraphs = [each for each in paragraphs if each.text not in fields.sites] or paragraphs
    is_stated = place is not None or fields.states_headline
    is_stated = is_stated or not paragraphs or paragraphs[0].kind not in (Kind.TITLE, Kind.HEADING)
    stated = headline if is_stated and not is_stock_title(headline) else None
    document = article_of(paragraphs, source.path, stated, date, outlet=fields.outlet)
    if document.date or place is None:
        return document
    # The extractor passes over the byline, and the date with it.
    lines = [paragraph.text for paragraph, _ in blocks[place + 1 : start] + blocks[first:place]]
    return document.amended(date=byline_date(lines))


def read(source: Source) -> list[Document]:
    text = decode(source.data, source.name)
    if "<" not in text:
        return [article_from(text, source.path)]
    if re.search(r"</head>|<body", text, re.IGNORECASE) and not re.search(r"</body|</html|>\s*\Z", text, re.IGNORECASE):
        source.note("partly_damaged")
    return [page_article(text, source)]
