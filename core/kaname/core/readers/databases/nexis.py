"""Nexis. The older exports number their documents and label in capitals; Nexis Uni closes each with a line."""

import html
import re
from collections.abc import Sequence

from kaname.core.model.structure.apparatus import is_copyright
from kaname.core.model.wrapping import unfinished
from kaname.core.readers.databases.lines import between, date_in, on_one_line, paragraphs_of
from kaname.core.readers.items import Item
from kaname.core.readers.paragraphs import Kind, Paragraph
from kaname.core.readers.source import Source

_COUNTER = re.compile(
    r"(?:FOCUS - )?\d+ of \d+ DOCUMENTS?|Do[ck]ument \d+ (?:von|de) \d+|\d+ (?:van|de) \d+ DOCUMENT\w*"
)
_END = re.compile(r"End of Document|Ende des Dokuments|Fin du document")
_ABOVE = (
    "HEADLINE|BYLINE|SECTION|LENGTH|DATELINE|HIGHLIGHT|SOURCE|SERIES|NAME|SHOW|GUESTS|ANCHORS?|REPORTERS?|DISTRIBUTION"
    "|TYPE|COLUMN|EDITION|BODY|ABSTRACT|AUTOR|RUBRIK|LÄNGE|AUTEUR|RUBRIQUE|LONGUEUR|ORIGINE-DEPECHE|ENCART"
)
# The text has ended at the first of these.
_BELOW = (
    "LOAD-DATE|PUBLICATION-TYPE|JOURNAL-CODE|DOCUMENT-TYPE|CORRECTION-DATE|GRAPHIC|SPRACHE|GRAFIK|ZEITUNGS-CODE"
    "|DATE-CHARGEMENT|LANGUE|GRAPHIQUE|TYPE-PUBLICATION|LANGUAGE"
)
# The text may use these too.
_ALSO_BELOW = (
    "URL|NOTES?|CONTACT|UPDATE|CORRECTION|SUBJECT|ORGANIZATION|PERSON|GEOGRAPHIC|COMPANY|TICKER|INDUSTRY|CITY|STATE"
    "|COUNTRY|TYPE|PUB-SUBJECT|SOURCE"
)
_HEADER_FIELD, _FOOTER_FIELD, _ANY_FOOTER_FIELD = (
    re.compile(rf"\s*({names}|{names.title()}):\s*(.*)", re.DOTALL)
    for names in (_ABOVE, _BELOW, f"{_BELOW}|{_ALSO_BELOW}")
)
_OTHER_FIELD = re.compile(r"\s*([A-Z][A-Z-]{2,24}):\s*(.*)", re.DOTALL)
_OWN_WORDS = ("CORRECTION", "NOTE", "NOTES")
_UNI_PARTS = ("Graphic", "Classification", "Correction", "Notes")
_COPYRIGHT = re.compile(r"\s*(?:Copyright\b|©|\(c\) ?\d|All Rights Reserved)", re.IGNORECASE)
_DATED = re.compile(r"\s*(?:[^\W\d]+,? ){0,2}(?:\d\d?(?:\.|er)?,? )?(?:(?:de )?[^\W\d]+\.?,? (?:de )?)?(?:19|20)\d\d\b")
_APPENDED = re.compile(r"[\s;-]*Correction Appended\s*$")
# The paper's address closes a standfirst or the text. A PDF may run a correction's date into its last line.
_CLOSING_LABEL = re.compile(r"(?:^\s*|; )https?://\S+\s*$|\sCorrection-Date:[^:]{0,30}$")
_LONGEST_HEADER = 25


def _is_dated(paragraph: Paragraph) -> bool:
    """A monthly gives no day."""
    line = paragraph.text.strip().partition("\n")[0]
    return not _COPYRIGHT.match(line) and bool(_DATED.match(line)) and bool(date_in(line) or len(line.split()) <= 3)


def _apart(lines: Sequence[Paragraph]) -> list[Paragraph]:
    """The paragraphs, with each label starting one of its own."""
    parted = []
    for line in lines:
        is_alone = line.text.strip() in ("Body", *_UNI_PARTS)
        if is_alone or _HEADER_FIELD.match(line.text) or _FOOTER_FIELD.match(line.text):
            parted.append(Paragraph(""))
        parted += [line, Paragraph("")] if is_alone else [line]
    return paragraphs_of(parted)


def _end_of_text(paragraphs: Sequence[Paragraph]) -> int:
    def is_sure(text: str) -> bool:
        # A review may give a film's "Language:".
        found = _FOOTER_FIELD.match(text)
        return text.strip() in _UNI_PARTS[:3] or bool(found and (found[1].isupper() or "-" in found[1]))

    end = next((number for number, each in enumerate(paragraphs) if is_sure(each.text)), len(paragraphs))
    while end and (_ANY_FOOTER_FIELD.match(last := paragraphs[end - 1].text) or is_copyright(on_one_line(last))):
        end -= 1
    return end


def _kept_of_footer(paragraphs: Sequence[Paragraph], headline: str | None, source: Source) -> list[Paragraph]:
    """Captions, notes and a correction are the paper's own words."""
    kept, name = [], ""
    for paragraph in paragraphs:
        text = paragraph.text.strip()
        if text in _UNI_PARTS:
            name, text = text.upper(), ""
        elif found := _ANY_FOOTER_FIELD.match(text) or _OTHER_FIELD.match(text):
            name, text = found[1].upper(), found[2]
        elif _COPYRIGHT.match(text):
            name = ""
        elif name not in _OWN_WORDS and not name.startswith("GRA") and not unfinished(text) and not is_copyright(text):
            name = "NOTE"
        if text and name == "CORRECTION":
            source.note("corrected_item", item=headline or "")
        if text and name.startswith("GRA"):
            kept.append(Paragraph(text, Kind.CAPTION))
        elif text and (name in _OWN_WORDS or (name == "UPDATE" and not unfinished(text))):
            kept.append(Paragraph(text, Kind.NOTE))
    return kept


def _item(header: Sequence[Paragraph], rest: Sequence[Paragraph], item: Item, source: Source) -> Item:
    fields = {found[1].upper(): html.unescape(found[2]) for each in header if (found := _HEADER_FIELD.match(each.text))}
    headline = _APPENDED.sub("", on_one_line(fields.get("HEADLINE") or item.headline or ""))
    # The standfirst, and text that stands on its label's line.
    opening = [Paragraph(fields[name]) for name in ("HIGHLIGHT", "ABSTRACT", "BODY") if fields.get(name)]
    text = [each for each in rest[: _end_of_text(rest)] if each.text.strip() not in ("Body", "Notes")]
    if text and opening and opening[0].text.split() == text[0].text.split():
        del opening[0]
    apparatus = _kept_of_footer(rest[_end_of_text(rest) :], headline, source)
    for part in (opening, text, apparatus):
        part[-1:] = [each._replace(text=_CLOSING_LABEL.sub("", each.text)) for each in part[-1:]]
    return item._replace(paragraphs=opening + text + apparatus if opening or text else [], headline=headline)


def _numbered(lines: Sequence[Paragraph], source: Source) -> Item:
    """The outlet, the date with its edition, the headline, labelled fields, and the text."""
    paragraphs = _apart(lines)
    opening = paragraphs[:_LONGEST_HEADER]
    first_field = next((n for n, each in enumerate(opening) if _HEADER_FIELD.match(each.text)), None)
    top = opening[: 4 if first_field is None else first_field]
    dated = next((number for number, each in enumerate(top) if number and _is_dated(each)), None)
    names = [line.strip() for each in top[: dated or 1] for line in each.text.split("\n") if not _COPYRIGHT.match(line)]
    # In some exports the date is the outlet's second line.
    date = date_in(top[dated].text) if dated else next(filter(None, map(date_in, names)), None)
    below = top[(dated or 0) + 1 :]
    if first_field is None:
        below = below[:1] if below and unfinished(below[0].text) else []
    start = (dated or 0) + 1 + len(below)
    while start < len(paragraphs) and (
        found := _HEADER_FIELD.match(paragraphs[start].text) or _field_before_length(paragraphs, start)
    ):
        start += 1
        if found[1] == "BODY":
            break
    headline = " ".join(each.text for each in below if not _COPYRIGHT.match(each.text))
    outlet = next((name for name in names if not date_in(name)), None)
    return _item(paragraphs[:start], paragraphs[start:], Item([], headline, date, outlet), source)


def _field_before_length(paragraphs: Sequence[Paragraph], number: int) -> re.Match[str] | None:
    """Papers have labels of their own. Below LENGTH, such a label is a speaker's name."""
    is_above = any(re.match(r"\s*(?:LENGTH|LÄNGE|LONGUEUR):", each.text) for each in paragraphs[number : number + 6])
    return _OTHER_FIELD.match(paragraphs[number].text) if is_above else None


def _closed(lines: Sequence[Paragraph], source: Source) -> Item | None:
    """The headline, the outlet, the date, labelled fields, "Body" and the text. The first has the cover above it."""
    filled = [number for number, line in enumerate(lines) if line.text]
    start = next((number for number in filled if lines[number].text.strip() == "Body"), None)
    start = start or next((number + 1 for number in filled if lines[number].text.startswith("Length:")), None)
    if start is None:
        return None
    header = [lines[number] for number in filled if number < start][-_LONGEST_HEADER:]
    rights = [n for n, line in enumerate(header) if _COPYRIGHT.match(line.text) or _HEADER_FIELD.match(line.text)]
    candidates = [n for n, line in enumerate(header) if n and _is_dated(line) and not (rights and n > rights[-1])]
    # A standfirst may open with a date too.
    dated = next((n for n in candidates[::-1] if not any(n - 4 <= each < n for each in rights)), None)
    if dated is None:
        dated = next((n for n in rights if n > 1), 0)
    styled = [n for n in range(max(0, dated - 4), dated - 1) if header[n].kind in (Kind.TITLE, Kind.HEADING)]
    place = styled[-1] if styled else dated - 2
    titles = [header[n].text for n in styled or [place] if n >= 0]
    outlet = header[place + 1].text.strip() if 0 <= place + 1 < dated else None
    item = Item([], " ".join(titles), date_in(header[dated].text) if header else None, outlet)
    return _item(_apart(lines[:start])[-_LONGEST_HEADER:], _apart(lines[start:]), item, source)


def _unnumbered(lines: Sequence[Paragraph]) -> list[list[Paragraph]]:
    """Without counters, a document ends with the copyright below its last field."""
    parts: list[list[Paragraph]] = [[]]
    is_below = has_rights = False
    for line in lines:
        is_below = is_below or line.text.strip().startswith("LOAD-DATE:")
        has_rights = has_rights or (is_below and bool(_COPYRIGHT.match(line.text)))
        parts[-1].append(line)
        if has_rights and not line.text:
            parts.append([])
            is_below = has_rights = False
    return parts


def items_in(lines: Sequence[Paragraph], source: Source) -> list[Item]:
    def has_fields(part: Sequence[Paragraph]) -> bool:
        return any(_HEADER_FIELD.match(line.text) or _FOOTER_FIELD.match(line.text) for line in part)

    if any(map(has_fields, parts := between(lines, _COUNTER)[1:])):
        return [_numbered(part, source) for part in parts]
    if len(parts := between(lines, _END)) > 1 or any(line.text.startswith("Load-Date:") for line in lines):
        items = [_closed(part, source) for part in parts]
        if not any(items):
            return []
        # A document of another kind, such as a company's profile, has no "Body".
        whole = (Item(paragraphs_of(part)) for part in parts)
        return [item or rest for item, rest in zip(items, whole, strict=True) if item or rest.paragraphs]
    parts = [part for part in _unnumbered(lines) if any(line.text for line in part)]
    is_export = all(any(line.text.strip().startswith("LENGTH:") for line in part) for part in parts)
    return [_numbered(part, source) for part in parts] if is_export else []
