"""A saved web page: the article, without the site around it."""

import copy
import re
import unicodedata
import warnings
from itertools import accumulate, pairwise
from typing import cast

from lxml.html import HtmlElement

from kaname.core.base.decoding import declared_label, decode
from kaname.core.base.limits import MOST_CHARACTERS
from kaname.core.model.document import Document
from kaname.core.model.wrapping import FULL_STOP, columns, unfinished
from kaname.core.readers.databases import exported_articles, may_be_an_export
from kaname.core.readers.heading import article_of, is_stock_title
from kaname.core.readers.markup import BLOCKS, HeldParagraph, blocks_in, line_in, paragraphs_in, parse_html
from kaname.core.readers.page_captions import sort_captions
from kaname.core.readers.page_dates import date_of, is_a_spent_date_line, with_dates_labelled
from kaname.core.readers.page_fields import PageFields, fields_of
from kaname.core.readers.page_furniture import (
    heads_teasers,
    hidden_prose,
    is_links,
    is_prompt,
    remove_furniture,
    remove_unseen,
    teasers,
)
from kaname.core.readers.paragraphs import Kind, Paragraph
from kaname.core.readers.source import Source, TooLong
from kaname.core.readers.text import article_from
from kaname.core.readers.trimmings import report_captions, without_page_trimmings
from kaname.core.readers.xml_trees import Element

with warnings.catch_warnings():
    # Its downloader, which is never used, complains of a missing proxy library.
    warnings.simplefilter("ignore")
    import trafilatura

_SECTION_NAME = re.compile(
    r"(?:(?:latest|company|news(?:room)?|press|media|releases?|cent(?:er|re)|room|announcements?|notices?|blog|updates|and"
    r"|events|topics|information|what'?s new|お知らせ|報道(?:発表)?|記者発表|資料|新着|最新|情報"
    r"|ニュース|プレス|リリース|ルーム|トピックス|ブログ|一覧|詳細|広報"
    r"|politics|business|sports?|world|local|opinion|政治|経済|社会|国際|スポーツ|市政|町政|からの)\W*)+",
    re.IGNORECASE,
)
_ONE_NOUN = re.compile(r"[A-Za-z]{1,12}|[^\W\x00-\xffぁ-ん]{1,5}")
_BREADCRUMBS = re.compile(r"(?i:home|top|ホーム|トップ(?:ページ)?)\s*[>＞›»/]")
_SHORTEST_SURE_MATCH = 25
_MOST_OMITTED_UNSAID = 200


def _key(text: str) -> str:
    """The extractor changes white space, quotation marks and variant kanji."""
    return re.sub(r"\W+", "", unicodedata.normalize("NFKC", text))


def _chosen(page: Element, blocks: list[HeldParagraph], cards: set[Element]) -> list[int]:
    """The blocks that make the article.

    The extractor only says where it is. Its own text drops short paragraphs and alters characters.
    """
    extracted = trafilatura.extract(cast(HtmlElement, copy.deepcopy(page)), include_comments=False) or ""
    lines, whole = set(map(_key, extracted.splitlines())), _key(extracted)
    links = {element: is_links(element) for element in {element for _, element in blocks}}
    usable = [n for n, (each, element) in enumerate(blocks) if not links[element] or not unfinished(each.text)]
    usable = [n for n in usable if blocks[n][1] not in cards and not is_prompt(blocks[n][0].text)]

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


def _ends_in(section: str, line: str, headline: str) -> bool:
    """Whether the line is a trail of breadcrumbs that has the heading for a section."""
    crumbs = [_key(each) for each in re.split("[>＞›»/]", line)]
    is_short = columns(section) <= 24 and columns(section) < columns(headline)
    return bool(_BREADCRUMBS.match(line)) and (is_short or _key(section) in crumbs[:-1])


def _headline(fields: PageFields, blocks: list[HeldParagraph], start: int) -> tuple[str, int | None]:
    """The headline, and the block that shows it. The first <h1> is often the site's name."""
    headings = [n for n, (each, _) in enumerate(blocks) if each.kind in (Kind.TITLE, Kind.HEADING) and _key(each.text)]
    titles, parts, sites = fields.titles, fields.headlines, set(map(_key, fields.sites))
    above = [n for n in headings if n <= start and _key(blocks[n][0].text) not in set(map(_key, fields.names))]
    # Many sites head each page with the name of its section, and the article with a lower heading.
    for section, below in list(pairwise(above))[-1:]:
        name, lower = blocks[section][0].text, blocks[below][0].text
        homes = [next(blocks[number][1].iterancestors("article"), None) for number in (section, below)]
        is_outranked = columns(name) < columns(lower) or (homes[0] is None and homes[1] is not None)
        is_in_a_menu = len(above) == 2 and name in fields.sections and is_outranked
        has_crumbs = any(_ends_in(name, each.text, lower) for each, _ in blocks[section + 1 : below])
        is_the_only = sum(blocks[number][1].tag == blocks[below][1].tag for number in headings) == 1
        is_a_label = is_the_only and _ONE_NOUN.fullmatch(name) and columns(lower) >= 2 * columns(name)
        if _SECTION_NAME.fullmatch(name) or is_in_a_menu or has_crumbs or is_a_label:
            return blocks[below][0].text.replace("\n", " "), below
    above = [number for number in above if not _SECTION_NAME.fullmatch(blocks[number][0].text)]
    repeated = [n for n in above if any(_key(blocks[n][0].text) in _key(title) for title in titles)]
    repeated = [n for n in repeated if not (is_links(blocks[n][1]) and _key(blocks[n][0].text) in sites)]
    repeated = [n for n in repeated if 2 * len(blocks[n][0].text) >= min(map(len, parts))]
    main = [n for n in above if blocks[n][0].kind is Kind.TITLE and not is_links(blocks[n][1])]
    for number in repeated[-1:] + [n for n in main[::-1] if _key(blocks[n][0].text) not in sites]:
        return blocks[number][0].text.replace("\n", " "), number
    return next((part for part in parts if not _SECTION_NAME.fullmatch(part)), ""), None


def _is_prose(block: HeldParagraph) -> bool:
    paragraph, element = block
    is_sentence = paragraph.kind is Kind.BODY and not unfinished(paragraph.text)
    return (
        is_sentence
        and columns(paragraph.text) > _SHORTEST_SURE_MATCH
        and not is_links(element)
        and not is_prompt(paragraph.text)
    )


def _report_omissions(blocks: list[HeldParagraph], chosen: list[int], source: Source) -> None:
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


def _is_the_sites(paragraph: Paragraph, fields: PageFields) -> bool:
    is_a_section = paragraph.kind is Kind.TITLE and bool(_SECTION_NAME.fullmatch(paragraph.text))
    return is_a_section or paragraph.text in fields.names or heads_teasers(paragraph.text)


def _exported(page: Element, source: Source) -> list[Document]:
    if not may_be_an_export("\n".join(page.itertext())):
        return []
    page = copy.deepcopy(page)
    # Factiva's mark of a headline.
    for headline in page.iterfind(".//div[@id='hd']"):
        headline.tag = "h1"
    return exported_articles(
        [Paragraph(line_in(page.find(".//title"))), *paragraphs_in(page, ("nav", "noscript"))], source
    )


def page_articles(text: str, source: Source) -> list[Document]:
    page = parse_html(text)
    _refuse_if_far_too_long(page)
    return _exported(page, source) or [_article(page, source)]


def _article(page: Element, source: Source) -> Document:
    fields = fields_of(page)
    hidden = hidden_prose(page)
    remove_unseen(page)
    report_captions(sort_captions(page), source)
    if remove_furniture(page):
        source.note("behind_a_paywall")
    blocks = with_dates_labelled(blocks_in(page))
    source.count(sum(len(paragraph.text) for paragraph, _ in blocks))
    source.checkpoint(1, 2)
    cards = teasers(page)
    chosen = _chosen(page, blocks, cards)
    body = [n for n in chosen if blocks[n][0].kind is Kind.BODY and FULL_STOP.search(blocks[n][0].text)]
    start = next((n for n in body if columns(blocks[n][0].text) > 60), body[0] if body else len(blocks))
    headline, place = _headline(fields, blocks, start)
    if place is not None:
        # What stands above the headline is the site's, unless it is prose.
        # A sentence between it and the text is the lead, which the extractor often takes for a teaser.
        lead = [n for n in range(place + 1, start) if _is_prose(blocks[n]) and blocks[n][1] not in cards]
        chosen = sorted({*body, *lead, *(n for n in chosen if n > place)}) or chosen
    _report_omissions(blocks, chosen, source)
    date = date_of(page, fields.dates, blocks, place, start)
    chosen = [n for n in chosen if start <= n < chosen[-1] or not is_a_spent_date_line(blocks[n][0].text, date)]
    paragraphs = without_page_trimmings([blocks[number][0] for number in chosen])
    paragraphs = [each for each in paragraphs if not _is_the_sites(each, fields)] or paragraphs
    shown = _key("".join(each.text for each in paragraphs))
    is_much_hidden = sum(columns(text) for text in hidden if _key(text) not in shown) > _MOST_OMITTED_UNSAID / 2
    if is_much_hidden or fields.length > 1.5 * len(shown) + _MOST_OMITTED_UNSAID / 2:
        source.note("shown_by_script")
    is_stated = place is not None or fields.states_headline
    is_stated = is_stated or not paragraphs or paragraphs[0].kind not in (Kind.TITLE, Kind.HEADING)
    stated = headline if is_stated and not is_stock_title(headline) else None
    return article_of(paragraphs, source.path, stated, date, outlet=fields.outlet)


def read(source: Source) -> list[Document]:
    text = decode(source.data, source.name, declared_label(source.data))
    if "<" not in text:
        return [article_from(text, source.path)]
    if re.search(r"</head>|<body", text, re.IGNORECASE) and not re.search(r"</body|</html|>\s*\Z", text, re.IGNORECASE):
        source.note("partly_damaged")
    return page_articles(text, source)
