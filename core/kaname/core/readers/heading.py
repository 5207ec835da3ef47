"""Making a document of plain text, with the headline and the date that its first lines give."""

import os
import re
from dataclasses import replace
from itertools import dropwhile
from operator import not_

from kaname.core.analysis import language_for
from kaname.core.cleaning import clean_lines
from kaname.core.document import Document
from kaname.core.messages import KanameError, Notice
from kaname.core.readers.dates import FoundDate, find_date
from kaname.core.wrapping import unwrapped, wraps

_HEADING_LINES = 5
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
    r"|プレスリリース|ニュースリリース|報道(?:関係者?)?各位|報道発表資料)\W*",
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
    r"""\b(?:date[ds]?|published|posted|updated|last|first|on|at|[ap]\.?m|utc|gmt|[a-z]{1,2}[sd]?t|z
          |(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)\b
      | 日付|日時|(?:配信|公開|掲載|更新|発行|発表|投稿)(?:日時?)?
      | 最終|[朝夕]刊|午[前後]|[月火水木金土日]曜日?|\([月火水木金土日]\)|付け?
      | T?\d{1,2}(?::\d\d)+(?:[ap]m|Z)?|\d{1,2}[時分秒]|[+-]\d\d:?\d\d|\W""",
    re.IGNORECASE | re.VERBOSE,
)
# TOKYO, May 1, 2024 (Kyodo) — … and 【東京 2024年5月1日】…
_BEFORE_DATELINE = re.compile(r"[【\[(][^】\])]{0,20}|[A-Z][\w .,]{1,40}[,(] ?|")
_AFTER_DATELINE = re.compile(r"[^【\[(。]{0,20}[】\]]|\)? ?(?:[(/][^)/]{1,30}[)/] ?)?(?:[—–]|--|- )")


def _is_date_line(found: FoundDate) -> bool:
    return not _DATE_TRIMMINGS.sub("", f"{found.before} {found.after}")


def _dates_the_article(found: FoundDate, line: str, is_first: bool) -> bool:
    """A date in a sentence or a headline is an event's, and says nothing of when the article appeared."""
    if _BEFORE_DATELINE.fullmatch(found.before) and _AFTER_DATELINE.match(found.after):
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
    for number in filled:
        line = lines[number]
        found = find_date(line[:200])
        if found and len(line) <= _LONGEST_BYLINE and _is_date_line(found):
            return found, number
        if found and _dates_the_article(found, line, number == filled[0]):
            return found, None
        if number != filled[0] and (_ENDS_A_SENTENCE.search(line) or "。" in line):
            break
    last = next((line for line in reversed(lines) if line), "")
    found = find_date(last) if len(last) <= _LONGEST_BYLINE else None
    if found and _CLOSING_CREDIT[0].fullmatch(found.before) and _CLOSING_CREDIT[1].fullmatch(found.after):
        return found, None
    return None, None


def _take_headline(lines: list[str], date_line: int | None) -> tuple[str | None, list[str]]:
    """The headline, and the lines without it."""
    first = next((number for number, line in enumerate(lines) if line and not _LABEL.fullmatch(line)), 0)
    stop = wraps(lines).index(False, first) + 1
    headline = unwrapped(lines[first:stop]).strip()
    if not any(lines[stop:]):
        return None, lines
    if label := _HEADLINE_LABEL.match(headline):
        return headline[label.end() :], lines[:first] + lines[stop:]
    is_above_date = date_line is not None and date_line >= stop and not any(lines[stop:date_line])
    is_prose = ("。" in headline and len(headline) > _LONGEST_HEADLINE // 2) or _ENDS_A_SENTENCE.search(headline)
    if len(headline) > _LONGEST_HEADLINE or _BYLINE.match(headline) or (is_prose and not is_above_date):
        return None, lines
    return headline, lines[:first] + lines[stop:]


def article_from(text: str, source: str | os.PathLike[str] | None = None) -> Document:
    """The headline, and a line that is only a date, become the document's fields. All else is its text."""
    lines = list(dropwhile(not_, clean_lines(text))) or [""]
    found, date_line = _take_date(lines)
    # A date that could not be read stays in the text, where the editor can see it.
    if found and date_line is not None and found.date and sum(map(bool, lines)) > 1:
        lines[date_line] = ""
    headline, lines = _take_headline(lines, date_line)
    document = Document("\n".join(lines), headline, found.date if found else None, source)
    if not document.text:
        raise KanameError("no_text", name=document.name)
    language_for(document)
    if found and not found.date:
        return replace(document, notices=(Notice.of("ambiguous_date", name=document.name, date=found.written),))
    return document
