"""Factiva. Each article ends with its accession number, and its fields are either bare lines or coded ones."""

import re
from collections.abc import Sequence

from kaname.core.model.wrapping import columns, unfinished
from kaname.core.readers.databases.lines import between, date_in, paragraphs_of
from kaname.core.readers.items import Item
from kaname.core.readers.paragraphs import Kind, Paragraph
from kaname.core.readers.source import Source

_ACCESSION = re.compile(r"(?:AN\s+)?[^\W\d]{2,10}\s?[A-Za-z\d]{8}(?:19|20)\d{6}[a-z\d]{9}")
_LENGTH = re.compile(r"\d[\d,. ]*\s?(?:words?|mots|Wörter|palabras|parole|palavras|woorden|слов\w*|語|字|文字|단어)")
_TIME = re.compile(r"\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?(?: [A-Z]{2,4})?")
_CODE = re.compile(
    r"\s*(CLM|SE|HD|BY|CR|WC|PD|ET|SN|SC|NGC|GC|ED|PG|VOL|LA|CY|LP|TD|CT|RF|ART|CO|IN|NS|RE|IPC|IPD|PUB)"
    r"(?:\t\s*| {2,}|$|(?<!IN)(?<!CO)(?<!RE)(?<!ART) | (?=\w+ : ))(.*)"
)
_RIGHTS = re.compile(
    r"[©ⓒ]|\(c\)|^\W*copyright\b(?! law| hold| own)|copyright,? \d|all rights|tous droits|alle rechte", re.IGNORECASE
)
_LANGUAGE = re.compile(
    r"English|Englisch|Anglais|Inglés|Japanese|German|Deutsch|French|Français|Spanish|英語|英文|日本語"
)
_BYLINE = re.compile(r"(?:By|BY|by|Von|Par|From) ")
_INDEX = re.compile(r"\w{2,12} ?: [^|]+(?:\| ?\w{2,12} ?: [^|]+)+")
_FIELDS_BELOW_THE_SOURCE = 8


def _coded(lines: Sequence[Paragraph]) -> Item | None:
    fields: dict[str, list[Paragraph]] = {}
    name = ""
    for line in lines:
        if (found := _CODE.fullmatch(line.text)) and found[1] not in fields:
            name = found[1]
            fields[name] = [Paragraph(found[2])]
        elif name:
            fields[name].append(line)
    if not fields.keys() >= {"HD", "PD"}:
        return None
    headline, date, outlet = (
        " ".join(each.text for each in fields.get(name, ())).strip() for name in ("HD", "PD", "SN")
    )
    text = [each for name in ("LP", "TD") for each in paragraphs_of(fields.get(name, ()))]
    captions = [Paragraph(each.text, Kind.CAPTION) for each in paragraphs_of(fields.get("ART", ()))]
    return Item(text and text + captions, headline, date_in(date), outlet)


def _headline(above: Sequence[Paragraph]) -> str:
    """It stands between the section and the byline, either of which may be missing."""
    if marked := [each.text for each in above if each.kind is Kind.TITLE]:
        return marked[-1]
    lines = [each for each in above if not _BYLINE.match(each.text)] or above
    return max(lines, key=lambda each: (each.size, each.is_bold, len(each.text))).text if lines else ""


def _end_of_header(lines: Sequence[Paragraph]) -> int:
    """How many of the lines after the source's name are its code, edition, page, language and copyright."""
    fields = lines[:_FIELDS_BELOW_THE_SOURCE]
    end = next((number for number, line in enumerate(fields, 1) if _LANGUAGE.fullmatch(line.text.strip())), 0)
    for number, line in enumerate(fields[end:], end + 1):
        is_short = columns(line.text) <= 60 and unfinished(line.text)
        if _RIGHTS.search(line.text) or (end and not is_short and _is_a_name(line.text)):
            return number
        if not is_short:
            return end or number - 1
    return end


def _is_a_name(text: str) -> bool:
    words = text.split()
    is_titled = 2 * sum(word[0].isupper() for word in words) > len(words) and text[-1] not in '"”!?'
    return len(words) <= 12 and "。" not in text and (unfinished(text) or is_titled)


def _bare(lines: Sequence[Paragraph]) -> Item:
    places = [number for number, line in enumerate(lines) if line.text]
    filled = [lines[number] for number in places]
    counts = (n for n, line in enumerate(filled[:-1]) if _LENGTH.fullmatch(line.text.strip()))
    length = next((n for n in counts if date_in(filled[n + 1].text)), None)
    if length is None:
        return Item(paragraphs_of(lines))
    name = length + 2 + any(_TIME.fullmatch(each.text.strip()) for each in filled[length + 2 : length + 3])
    start, end = name + 1 + _end_of_header(filled[name + 1 :]), len(filled)
    # The publisher's name closes the text, below any index terms.
    end -= end > start and _is_a_name(filled[-1].text)
    while end > start and _INDEX.fullmatch(filled[end - 1].text):
        end -= 1
    text = paragraphs_of(lines[places[start] : places[end - 1] + 1]) if start < end else []
    outlet = "".join(each.text for each in filled[name : name + 1])
    return Item(text, _headline(filled[max(0, length - 4) : length]), date_in(filled[length + 1].text), outlet)


def items_in(lines: Sequence[Paragraph], source: Source) -> list[Item]:
    *parts, rest = between(lines, _ACCESSION)
    # What follows the last number is the search's summary, unless the file was cut short.
    if parts and (last := _coded(rest) or _bare(rest)).date and last.paragraphs:
        source.note("partly_damaged")
        parts.append(rest)
    items = [_coded(part) or _bare(part) for part in parts]
    return items if any(item.date for item in items) else []
