"""Making a document, with the headline and the date that its file's fields or its first lines give."""

import datetime
import os
import re
import unicodedata
from collections.abc import Sequence
from itertools import dropwhile
from operator import not_

from kaname.core.base.messages import KanameError, Notice
from kaname.core.languages import language_for
from kaname.core.model.cleaning import clean_lines
from kaname.core.model.document import Document
from kaname.core.model.structure import blocks_of
from kaname.core.model.structure.turns import label_of
from kaname.core.model.wrapping import unwrapped, wraps
from kaname.core.readers import outlets
from kaname.core.readers.dates import FoundDate, find_date, published_in
from kaname.core.readers.embargoes import holds_back
from kaname.core.readers.paragraphs import Kind, Paragraph, text_of
from kaname.core.readers.structure import with_known_blocks

_HEADING_LINES = 5
# A press release sets its date, its addressees and its sender above the headline.
_OPENING_PARAGRAPHS = 10
_LINES_THAT_SHOW_A_MARGIN = 400
_LONGEST_HEADLINE = 160
_LONGEST_BYLINE = 80
_HEADLINE_LABEL = re.compile(
    r"\s*(?:(?:headline|title|subject|見出し|タイトル|題名|件名|表題)\s*[:：]|#+\s)\s*", re.IGNORECASE
)
_BYLINE = re.compile(r"\s*(?:By\s+[A-Z]|(?:Author|From|Source|文|記者|著者|出典)\s*[:：=＝])")
_PUBLISHED = re.compile(r"\s*(?:Posted|Published|Updated|By)\b[^.]{0,40}\d")
# These stand above a headline, and are none.
_LABEL = re.compile(
    r"\W*(?:for immediate release|(?:press|news|media) release"
    r"|プレスリリース|ニュースリリース|報道(?:関係者?)?各位|報道発表資料|報道資料"
    r"|(?:お客様|関係者)?\s*各\s*位|株式会社[^\s、ぁ-ん]{1,15}|[^\s、ぁ-ん]{1,15}株式会社)\W*",
    re.IGNORECASE,
)
_STOCK_TITLE = re.compile(
    r"\(?(?:untitled|anonymous|unspecified|unknown|no title|title|(?:word |new )?document|normal|無題|名称未設定|文書)"
    r"(?: document)?[- \d]*\)?|Microsoft \w+ - .*|.*\.[a-z]{3,4}|[\W\d_]+",
    re.IGNORECASE,
)
# （2024年5月1日 架空新聞） under a cutting.
_CLOSING_CREDIT = re.compile(r"[(\[【][^。]{0,16}"), re.compile(r"[^。ぁ-ん]{0,24}[)\]】]")
# The "." of "U.S." or "Inc." ends no sentence.
_ENDS_A_SENTENCE = re.compile(
    r"(?:[。．｡、,:：]|(?<![A-Z.])(?<!\b(?:Inc|Ltd))(?<!\b(?:Co|Jr))(?<!\bCorp)\.)[\"'”’」』）)]*$"
)
# All that may stand beside the date on a line that has nothing else to say.
_DATE_TRIMMINGS = re.compile(
    r"""\b(?:date[ds]?|published|posted|updated|modified|originally|last|first|on|at|[ap]\.?m|utc|gmt|[a-z]{1,2}[sd]?t|z
          |(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)\b
      | 日付|日時|(?:配信|公開|掲載|更新|発行|発表|投稿)(?:日時?)?
      | 最終|[朝夕]刊|午[前後]|[月火水木金土日]曜日?|\([月火水木金土日]\)|付け?
      | T?\d{1,2}(?::\d\d)+(?:[ap]m|Z)?|\d{1,2}[時分秒]|[+-]\d\d:?\d\d|\W""",
    re.IGNORECASE | re.VERBOSE,
)
# TOKYO, May 1, 2024 (Kyodo) — … and 【東京 2024年5月1日】…
_BEFORE_DATELINE = re.compile(r"[【\[(][^】\])]{0,20}|[A-Z][\w .,]{1,40}[,(] ?|")
_AFTER_DATELINE = re.compile(r"[^【\[(。]{0,20}[】\]]|\)? ?(?:[(/][^)/]{1,30}[)/] ?)?(?:[—–]|--|- )")
# A page's date line that ran into its lead when it was copied: Wednesday, May 1, 2024The storm…
_WEEKDAY, _RUN_IN = re.compile(r"[A-Z][a-z]+day, "), re.compile(r" ?[A-Z][a-z]* ")


def is_date_line(found: FoundDate) -> bool:
    return not _DATE_TRIMMINGS.sub("", f"{found.before} {found.after}")


def _dates_the_article(found: FoundDate, line: str, is_first: bool) -> bool:
    """A date in a sentence or a headline is an event's, and says nothing of when the article appeared."""
    if _BEFORE_DATELINE.fullmatch(found.before) and _AFTER_DATELINE.match(found.after):
        return True
    if _WEEKDAY.fullmatch(found.before) and _RUN_IN.match(found.after) and _is_prose(line):
        return True
    is_set_off = not re.match(r"[ぁ-ん、]|,? [a-z]", found.after) and not re.search(
        r"(?:[ぁ-ん、]|\b[a-z]+ )$", found.before
    )
    is_set_off = is_set_off or bool(_PUBLISHED.match(line))
    is_byline = len(line) <= _LONGEST_BYLINE and is_set_off and not _ENDS_A_SENTENCE.search(line)
    return is_byline and (not is_first or bool(_BYLINE.match(line)))


def _take_date(lines: list[str]) -> tuple[FoundDate | None, int | None]:
    """The article's date, and the number of the line that holds it and nothing else."""
    filled = [number for number, line in enumerate(lines[: 6 * _HEADING_LINES]) if line][:_HEADING_LINES]
    update: tuple[FoundDate, int | None] | None = None
    for number in filled:
        line = lines[number]
        found = published_in(line[:200])
        is_alone = found is not None and len(line) <= _LONGEST_BYLINE and is_date_line(found)
        if found and (is_alone or _dates_the_article(found, line, number == filled[0])):
            # The day of an update serves only where the first day is not given.
            if not found.is_update:
                return found, number if is_alone else None
            update = update or (found, number if is_alone else None)
            continue
        if number != filled[0] and (_ENDS_A_SENTENCE.search(line) or "。" in line):
            break
    if update:
        return update
    last = next((line for line in reversed(lines) if line), "")
    found = find_date(last) if len(last) <= _LONGEST_BYLINE else None
    if found and _CLOSING_CREDIT[0].fullmatch(found.before) and _CLOSING_CREDIT[1].fullmatch(found.after):
        return found, None
    return None, None


def _take_headline(lines: list[str], date_line: int | None) -> tuple[str | None, list[str]]:
    """The headline, and the lines without it."""
    first = next((number for number, line in enumerate(lines) if line and not _LABEL.fullmatch(line)), 0)
    stop = wraps(lines[: first + _LINES_THAT_SHOW_A_MARGIN]).index(False, first) + 1
    headline = unwrapped(lines[first:stop]).strip()
    if not any(lines[stop:]):
        return None, lines
    if label := _HEADLINE_LABEL.match(headline):
        return headline[label.end() :], lines[:first] + lines[stop:]
    is_above_date = date_line is not None and date_line >= stop and not any(lines[stop:date_line])
    is_prose = ("。" in headline and len(headline) > _LONGEST_HEADLINE // 2) or _ENDS_A_SENTENCE.search(headline)
    if len(headline) > _LONGEST_HEADLINE or _BYLINE.match(headline) or (is_prose and not is_above_date):
        return None, lines
    return (None, lines) if _opens_an_exchange(lines[first:]) else (headline, lines[:first] + lines[stop:])


def _opens_an_exchange(lines: list[str]) -> bool:
    """Whether the first line is a turn by a speaker who comes again. A headline may quote one who does not."""
    if not lines[0] or not label_of(lines[0]):
        return False
    text = "\n".join(lines[:_LINES_THAT_SHOW_A_MARGIN])
    turns = [each for each in blocks_of(text) if each.kind == "turn" and each.head and each.head.start >= each.start]
    names = [each.head.of(text) for each in turns if each.head]
    return bool(turns) and turns[0].start == 0 and names[0] in names[1:]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def _without(headline: str, lines: list[str]) -> list[str]:
    """The lines, less an opening one that repeats the headline."""
    wanted = _letters(headline)
    for number, line in enumerate(lines[: 3 * _OPENING_PARAGRAPHS]):
        if line and len(line) < 2 * len(headline) + 10 and _letters(line) == wanted:
            rest = lines[:number] + lines[number + 1 :]
            # A news flash's only sentence is often its headline too.
            is_sentence = _ENDS_A_SENTENCE.search(line) and not _ENDS_A_SENTENCE.search(headline)
            return rest if any(rest) and not is_sentence else lines
    return lines


def _styled_headline(paragraphs: Sequence[Paragraph]) -> Paragraph | None:
    """Of the paragraphs above the prose: the one styled as the title, or set largest, or styled as a heading."""
    opening = []
    for paragraph in paragraphs[:_OPENING_PARAGRAPHS]:
        if paragraph.kind is Kind.TITLE or paragraph.kind is Kind.HEADING or not _is_prose(paragraph.text):
            opening.append(paragraph)
        else:
            break
    opening = [each for each in opening if len(each.text) <= 2 * _LONGEST_HEADLINE and not _is_label(each.text)]
    body_size = max(paragraphs, key=lambda each: len(each.text)).size
    larger = sorted((each for each in opening if body_size and each.size > 1.15 * body_size), key=lambda e: -e.size)
    titles = [each for each in opening if each.kind is Kind.TITLE]
    headings = [each for each in opening[:1] if each.kind is Kind.HEADING]
    return next(iter(titles + larger + headings), None)


def _is_prose(text: str) -> bool:
    return len(text) > _LONGEST_HEADLINE or (
        len(text) > 20 and text.endswith(("。", ".", "．")) and not _is_label(text)
    )


def _is_label(text: str) -> bool:
    found = find_date(text) if len(text) <= _LONGEST_BYLINE else None
    return bool(_LABEL.fullmatch(text) or holds_back(text) or (found and is_date_line(found))) or not _letters(text)


def is_stock_title(title: str) -> bool:
    """One that a program filled in."""
    return bool(_STOCK_TITLE.fullmatch(title))


def byline_date(lines: Sequence[str]) -> datetime.date | None:
    """The date in lines that stand by a headline."""
    found, _ = _take_date(["Headline", *lines, "Text"])
    return found.date if found else None


def _credited_outlet(lines: list[str], found: FoundDate | None) -> str | None:
    """The agency in a dateline, or the paper that is named beside the article's date."""
    agency = next(filter(None, map(outlets.in_dateline, lines[: 2 * _HEADING_LINES])), None)
    if agency or not found or len(found.before + found.after) > _LONGEST_BYLINE:
        return agency
    return outlets.named_in(f"{found.before} | {found.after}")


def _take_embargoes(lines: list[str]) -> list[str]:
    """They stand above the prose, and are neither its headline nor its date."""
    embargoes = []
    for number, line in enumerate(lines[: 3 * _HEADING_LINES]):
        if holds_back(line) and any(lines[number + 1 :]):
            embargoes.append(line.strip())
            lines[number] = ""
        elif _is_prose(line):
            break
    return embargoes


def article_in(
    text: str,
    source: str | os.PathLike[str] | None,
    headline: str | None,
    date: datetime.date | None,
    may_open_with_headline: bool = True,
    outlet: str | None = None,
) -> Document:
    lines = list(dropwhile(not_, clean_lines(text))) or [""]
    embargoes = _take_embargoes(lines)
    if (named := outlets.labelled(lines[: 3 * _HEADING_LINES])) and any(lines[named[1] + 1 :]):
        outlet = named[0]
        del lines[named[1]]
    if headline:
        headline = outlets.without_outlet(headline, outlet)
        lines = _without(headline, lines)
    # Below a headline, the first line may be a byline.
    above = ["Headline"] if headline else []
    found, date_line = _take_date(above + lines)
    if date_line is not None:
        date_line -= len(above)
    # A date that could not be read, or that the file's own contradicts, stays where the editor can see it.
    if found and found.date and date_line is not None and date in (None, found.date) and sum(map(bool, lines)) > 1:
        lines[date_line] = ""
    if not headline and may_open_with_headline:
        headline, lines = _take_headline(lines, date_line)
    outlet = outlet or _credited_outlet(lines, found)
    headline = headline and outlets.without_outlet(headline, outlet)
    document = Document("\n".join(lines), headline, date or (found.date if found else None), source, outlet=outlet)
    if not document.text:
        raise KanameError("no_text", name=document.name)
    language_for(document)
    notices = [Notice.of("embargoed_item", name=document.name, item=document.title, embargo=each) for each in embargoes]
    if found and not document.date:
        notices.append(Notice.of("ambiguous_date", name=document.name, date=found.written))
    return document.amended(notices=tuple(notices)) if notices else document


def article_of(
    paragraphs: Sequence[Paragraph],
    source: str | os.PathLike[str] | None,
    headline: str | None = None,
    date: datetime.date | None = None,
    title: str | None = None,
    outlet: str | None = None,
    may_open_with_headline: bool = True,
) -> Document:
    """`headline`, `date` and `outlet` come from the file's own fields, and win over its first lines.

    `title` is a document property. It is often left over from a template, so it is the last resort.
    """
    paragraphs = [each for each in paragraphs if each.text.strip()]
    headline = " ".join(clean_lines(headline or "")).strip()
    if not headline and len(paragraphs) > 1 and (styled := _styled_headline(paragraphs)):
        headline = " ".join(styled.text.split("\n")).strip()
        paragraphs = [each._replace(text=headline) if each is styled else each for each in paragraphs]
    opens_with_list = bool(paragraphs) and paragraphs[0].kind in (Kind.ITEM, Kind.ROW, Kind.TURN, Kind.NOTE)
    document = article_in(
        text_of(paragraphs), source, headline, date, may_open_with_headline and not opens_with_list, outlet
    )
    document = with_known_blocks(document, paragraphs)
    title = " ".join(" ".join(clean_lines(title or "")).split())
    if not document.headline and title and not is_stock_title(title):
        return document.amended(headline=title)
    return document
