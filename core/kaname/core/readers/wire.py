"""Wire copy: NewsML 1, NewsML-G2 and NITF."""

import re
from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, date, datetime
from functools import partial
from typing import NamedTuple

from kaname.core.base.decoding import decode
from kaname.core.model.document import Document
from kaname.core.readers.dates import field_date
from kaname.core.readers.embargoes import EMBARGO, EMBARGO_LINE, KILL_NOTICE, holds_back
from kaname.core.readers.items import Item, articles_of
from kaname.core.readers.markup import BLOCKS, line_in, paragraphs_in, paragraphs_of_field
from kaname.core.readers.paragraphs import Kind, Paragraph
from kaname.core.readers.source import Source
from kaname.core.readers.trimmings import is_note_to_editors, report_captions, without_wire_trimmings
from kaname.core.readers.xml_trees import Element, attribute, child, descendant, tag_of, text_in

_NOT_THE_STORY = (
    *("body.head", "body.end", "note", "media", "figcaption", "byline", "tagline", "copyrite", "ed-msg"),
    "nitf-table-metadata",
)
_WITHDRAWN = re.compile(
    r"cancell?ed|withheld|withdrawn|\bkill(?:ed)?\b|retract(?:ed|ion)?|取り?消し?|撤回", re.IGNORECASE
)
_SIDE_ROLE = re.compile("caption|thumbnail|preview|quicklook|note|slug|teaser", re.IGNORECASE)


class _Copy(NamedTuple):
    paragraphs: list[Paragraph]
    headline: str
    # The first publication comes first.
    dates: list[str]
    status: str = ""
    embargo: str = ""
    provider: str = ""


def _kills(notes: Iterable[str]) -> list[str]:
    return ["withdrawn" for note in notes if KILL_NOTICE.search(note)]


def _embargo_in(notes: Iterable[str]) -> str:
    return next(filter(EMBARGO.search, notes), "")


def _is_later(release: str, issue: str) -> bool:
    """Than the item was sent, or than now where it does not say when that was."""
    try:
        times = [datetime.fromisoformat(each) if each else datetime.now(UTC) for each in (release, issue)]
    except ValueError:
        return (field_date(release) or date.min) > (field_date(issue) or date.today())
    zone = times[0].tzinfo or times[1].tzinfo or UTC
    released, issued = (each.replace(tzinfo=each.tzinfo or zone) for each in times)
    return bool(release) and released > issued


def _code(element: Element | None) -> str:
    """G2 writes one concept in three ways."""
    return " ".join(attribute(element, name) for name in ("qcode", "uri", "literal")).strip() or text_in(element)


def _story(content: Element) -> _Copy:
    """What an item holds: NITF, XHTML, bare paragraphs or plain text."""
    head = descendant(content, "body.head")
    if any(tag_of(each) in BLOCKS for each in content.iterdescendants()):
        subheads = [] if head is None else [Paragraph(line_in(each), Kind.HEADING) for each in head.iter("{*}hl2")]
        paragraphs = paragraphs_in(content, _NOT_THE_STORY)
        if not paragraphs and (abstract := descendant(head, "abstract")) is not None:
            paragraphs = paragraphs_in(abstract)
        paragraphs = subheads + paragraphs if paragraphs else []
    elif len(content):
        # A sender's own elements, each a paragraph, or else text with inline marks.
        has_own_text = (content.text or "").strip() or any((each.tail or "").strip() for each in content)
        paragraphs = (
            paragraphs_in(content) if has_own_text else [p for each in content for p in _story(each).paragraphs]
        )
    else:
        paragraphs = paragraphs_of_field(content.text or "")
    dates = [attribute(descendant(content, name), "norm") for name in ("date.issue", "story.date", "date.release")]
    dates += attribute(descendant(content, "pubdata"), "date.publication"), text_in(descendant(head, "story.date"))
    docdata = descendant(content, "docdata")
    notes = [f"{attribute(each, 'info')} {text_in(each)}".strip() for each in content.iter("{*}ed-msg")]
    status = " ".join([attribute(docdata, "management-status"), *_kills(notes)])
    headline = line_in(descendant(content, "hl1")) or line_in(descendant(content, "title"))
    release = attribute(descendant(content, "date.release"), "norm")
    is_held = "embargo" in status.lower() or _is_later(release, attribute(descendant(content, "date.issue"), "norm"))
    embargo = _embargo_in(notes) or ((release or "embargoed") if is_held else "")
    provider = attribute(descendant(content, "pubdata"), "name") or line_in(descendant(head, "distributor"))
    provider = provider or attribute(descendant(content, "doc.copyright"), "holder")
    return _Copy(paragraphs, headline, dates, status, embargo, provider)


def _fullest(copies: list[_Copy]) -> _Copy:
    """Of the renditions of one text."""
    return max(copies, key=lambda copy: sum(len(each.text) for each in copy.paragraphs), default=_Copy([], "", []))


def _is_text(media_type: str) -> bool:
    return not media_type or bool(re.search("text|xml|html|nitf", media_type, re.IGNORECASE))


def _party(element: Element | None) -> str:
    """Its name, or else its code, as in nprov:AFP. A bare number or an address names nobody."""
    code = attribute(element, "qcode").rpartition(":")[2]
    names = text_in(child(element, "name")), attribute(element, "literal"), attribute(element, "FormalName"), code
    return next((name for name in names if any(map(str.isalpha, name)) and "://" not in name), "")


def _g2(item: Element) -> _Copy:
    contents = [each for name in ("inlineXML", "inlineData") for each in item.iterfind("{*}contentSet/{*}" + name)]
    story = _fullest([_story(_unpacked(each)) for each in contents if _is_text(each.get("contenttype", ""))])
    headlines = sorted(item.iterfind("{*}contentMeta/{*}headline"), key=lambda each: "role" in each.attrib)
    fields = ("contentMeta/contentCreated", "itemMeta/firstCreated", "itemMeta/versionCreated")
    notes = [text_in(each) for each in item.iterfind("{*}itemMeta/{*}edNote")]
    marks = [each for name in ("pubStatus", "signal") for each in item.iterfind("{*}itemMeta/{*}" + name)]
    # An empty element holds the item until further notice.
    embargo = "".join(text_in(each) or "embargoed" for each in item.iterfind("{*}itemMeta/{*}embargoed"))
    return _Copy(
        story.paragraphs,
        line_in(headlines[0]) if headlines else story.headline,
        [*(text_in(child(item, path)) for path in fields), *story.dates],
        " ".join([*map(_code, marks), story.status, *_kills(notes)]),
        embargo or _embargo_in([*notes, *map(_code, marks)]) or story.embargo,
        _party(child(item, "itemMeta/provider")) or text_in(child(item, "contentMeta/creditline")) or story.provider,
    )


def _unpacked(content: Element) -> Element:
    parent = content.getparent()
    if "base64" in (content.get("encoding", "") + attribute(parent, "Notation")).lower():
        content.text = decode(b64decode(content.text or ""), tag_of(content))
    return content


def _nearest(element: Element, path: str) -> Element | None:
    """A NewsML component inherits from those around it."""
    found = (child(each, path) for each in (element, *element.iterancestors()))
    return next((each for each in found if each is not None and (len(each) or each.keys() or text_in(each))), None)


def _texts_in(component: Element) -> Iterator[Element]:
    """The component's own text: not a picture's caption, nor a story that has a headline of its own."""
    for each in component:
        if tag_of(each) == "ContentItem":
            kinds = [attribute(child(each, name), "FormalName") for name in ("MediaType", "MimeType")]
            if all(map(_is_text, kinds)):
                yield from each.iter("{*}DataContent")
        elif tag_of(each) == "NewsComponent" and not _SIDE_ROLE.search(attribute(child(each, "Role"), "FormalName")):
            yield from _texts_in(each)


def _stories_in(item: Element) -> list[Element]:
    """An item is one story, unless it is a package of components with a headline and a text each."""
    headed = [
        each
        for each in item.iter("{*}NewsComponent")
        if text_in(child(each, "NewsLines/HeadLine")) and next(_texts_in(each), None) is not None
    ]
    innermost = [each for each in headed if not any(inner in headed for inner in each.iterdescendants())]
    covered = sum(len(list(_texts_in(each))) for each in innermost)
    return innermost if len(innermost) > 1 and covered == len(list(_texts_in(item))) else [item]


def _newsml(part: Element) -> _Copy:
    stories = []
    for content in _texts_in(part):
        stories.append((next(content.iterancestors("{*}NewsComponent"), part), _story(_unpacked(content))))
    paragraphs: list[Paragraph] = []
    for component in dict.fromkeys(component for component, _ in stories):
        copies = [copy for owner, copy in stories if owner is component]
        for copy in [_fullest(copies)] if component.get("EquivalentsList") == "yes" else copies:
            paragraphs += copy.paragraphs
    first = _fullest([copy for _, copy in stories])
    fields = ("NewsManagement/FirstCreated", "NewsManagement/ThisRevisionCreated")
    dates = [text_in(_nearest(part, path)) for path in (*fields, "Identification/NewsIdentifier/DateId")]
    status = attribute(_nearest(part, "NewsManagement/Status"), "FormalName")
    release = text_in(_nearest(part, "NewsManagement/StatusWillChange/DateAndTime"))
    headline = line_in(descendant(part, "HeadLine")) or first.headline
    provider = _party(descendant(descendant(part, "Provider"), "Party")) or text_in(descendant(part, "CreditLine"))
    provider = provider or _party(_nearest(part, "AdministrativeMetadata/Provider/Party")) or first.provider
    provider = provider or _party(_nearest(part, "NewsEnvelope/SentFrom/Party"))
    management = _nearest(part, "NewsManagement")
    notes = [text_in(each) for each in part.iter("{*}Comment", "{*}NewsLineText")]
    orders = [] if management is None else [attribute(each, "FormalName") for each in management.iter("{*}Instruction")]
    is_held = (
        "embargo" in status.lower()
        or attribute(descendant(management, "FutureStatus"), "FormalName").lower() == "usable"
    )
    embargo = (release or status) * is_held or first.embargo or next(filter(EMBARGO_LINE.match, notes), "")
    status = " ".join([status, *orders, first.status, *_kills(notes)])
    return _Copy(paragraphs, headline, dates + first.dates, status, embargo, provider)


def items_in(root: Element) -> list[Callable[[], _Copy]]:
    """Each item, still to be read, whatever envelope the sender has put around them."""
    if items := list(root.iter("{*}newsItem")):
        return [partial(_g2, item) for item in items]
    if items := list(root.iter("{*}NewsItem")):
        packages = {outer for item in items for outer in item.iterancestors("{*}NewsItem")}
        items = [item for item in items if item not in packages or next(_texts_in(item), None) is not None]
        return [partial(_newsml, part) for item in items for part in _stories_in(item)]
    return [partial(_story, item) for item in root.iter("{*}nitf")]


def _captions_in(root: Element) -> Iterator[str]:
    yield from map(line_in, root.iter("{*}media-caption", "{*}figcaption"))
    for role in root.iterfind(".//{*}NewsComponent/{*}Role"):
        if "caption" in attribute(role, "FormalName").lower():
            yield line_in(descendant(role.getparent(), "DataContent"))


def wire_articles(root: Element, items: list[Callable[[], _Copy]], source: Source) -> list[Document]:
    def item_of(read_copy: Callable[[], _Copy]) -> Item:
        copy = read_copy()
        paragraphs = without_wire_trimmings([each for each in copy.paragraphs if not holds_back(each.text)])
        name = copy.headline or "".join(each.text[:30] for each in paragraphs[:1])
        if withdrawn := _WITHDRAWN.search(" ".join([copy.status, *_kills([copy.headline])])):
            source.note("withdrawn_item", item=name, status=withdrawn[0].lower())
        notes = [each.text for each in copy.paragraphs if is_note_to_editors(each)]
        lines = [copy.headline, *(each.text[:200] for each in copy.paragraphs[:3])]
        if embargo := copy.embargo or _embargo_in(notes) or next(filter(EMBARGO_LINE.match, lines), ""):
            source.note("embargoed_item", item=name, embargo=" ".join(embargo.split()))
        return Item(paragraphs, copy.headline, field_date(*copy.dates), copy.provider)

    documents = articles_of(items, item_of, source)
    report_captions(_captions_in(root), source)
    return documents
