"""日経テレコン, 朝日新聞クロスサーチ and 聞蔵, and ヨミダス.

Each gives an article a record of its date, edition, page and length, in one line or in several. Nikkei sets the
headline above the record, Asahi below it, and Yomiuri within it.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kaname.core.model.structure.apparatus import is_copyright
from kaname.core.model.wrapping import unfinished
from kaname.core.readers.databases.lines import paragraphs_of
from kaname.core.readers.dates import FoundDate, find_date
from kaname.core.readers.items import Item
from kaname.core.readers.outlets import is_outlet
from kaname.core.readers.paragraphs import Paragraph
from kaname.core.readers.source import Source

_LENGTH = re.compile(r"\d ?文?字(?![^\W\x00-\xff])|文字数\W*\d")
_PAGE = re.compile(r"\d ?(?:ページ|頁)|(?:ページ|頁)\W*\d")
_EDITION = re.compile("[朝夕]刊")
_PAGE_NAME = re.compile(r"(?<=刊)\s+[^\s。]{1,12}(?=\s)")
_LABEL = (
    r"No\.?|発行日|掲載日|日付|朝夕刊|面名|面種|ページ|頁|文字数|段数?|媒体名?|紙誌名|発行社|見出し|本文|記事ID|分類"
)
_LABELS = re.compile(rf"(?:[\s【\[]*(?:{_LABEL})[】\]:\s]*)+(?:\d+)?")
_LABELLED = re.compile(r"\s*[【\[]?(見出し|本文)(?:[】\]:：\t]\s*|$)")
_NUMBER = re.compile(r"\s*(?:No\.?\s*\d+[.:\s]*|\d{5}\s+|\d{1,4}\.\s+)")
_CONTROL = re.compile(
    r"""\W*(?:この(?:ページ|記事)の?(?:TOP|トップ|先頭)へ | ページ(?:の先頭|トップ|TOP)へ?(?:戻る)?
      | 選択部分を.{0,30} | (?:を|から)検索 | 印刷(?:対象にする|する)? | 書誌情報 | (?:PDF|絵写表)有? | PDFを?表示
      | (?:この記事[とに])?類似[^。]{0,4}記事[^。]{0,6} | 紙面はこちら
      | (?:検索|見出し|記事)?一覧(?:画面)?[へに]戻る
      | 切り抜き(?:イメージ)? | 紙面イメージ | [前次]の(?:記事|\d+件)へ? | 閉じる
      | その他の書誌情報を表示 | マイ記事.{0,6} | No\.?\ ?\d+ | \W)+\W*""",
    re.VERBOSE,
)
_WITHHELD = re.compile(r".{0,20}著作権.{0,30}(?:表示|公開|提供)(?:でき|され|して).{0,12}")
_TERMS_OF_USE = re.compile(
    r"本サービス(?:で提供|に関する|における|は、方法).*(?:著作権|転載|契約者|知的財産)|許諾番号\W*\d"
)
_MAGAZINE = re.compile("週刊朝日|アエラ|AERA")
_PAPERS = {"朝日新聞": re.compile("聞蔵|朝日新聞"), "読売新聞": re.compile("ヨミダス|Yomiuri|読売新聞")}
_LONGEST_RECORD, _MOST_FIELDS = 80, 14


class _Record(NamedTuple):
    # Among the lines that are not empty.
    start: int
    end: int
    date: FoundDate
    text: str
    headline: str


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip()


def _is_field(text: str) -> bool:
    """As against a headline or prose."""
    if len(text) > _LONGEST_RECORD:
        return False
    if _LABELS.fullmatch(text) or _CONTROL.fullmatch(text):
        return True
    # A page's name may have kana, as くらし does.
    words = text if not _LENGTH.search(text) and not _PAGE.search(text) else _PAGE_NAME.sub("", text)
    return not re.search("[ぁ-ん。]", words)


def _dated(line: str) -> FoundDate | None:
    """A record opens with its date, after a number, a label or the paper's name."""
    found = find_date(line[:80])
    return (
        found if found and found.date and len(found.before) <= 20 and not re.search("[ぁ-ん(]", found.before) else None
    )


def _record_at(texts: Sequence[str], written: Sequence[Paragraph], number: int, earliest: int) -> _Record | None:
    date = _dated(texts[number])
    if not date:
        return None
    cells = written[number].text.split("\t")
    # Yomiuri's row: number, date, headline, edition.
    titles = [
        b
        for a, b, c in zip(cells, cells[1:], cells[2:], strict=False)
        if _dated(a) and _EDITION.search(c) and not _EDITION.search(b[:5]) and not is_outlet(b)
    ]
    if not titles and not _is_field(texts[number]):
        return None
    start, end = number, number + 1
    while start > earliest and (_LABELS.fullmatch(texts[start - 1]) or texts[start - 1].isdecimal()):
        start -= 1
    for last in range(number + 1, min(len(texts), number + _MOST_FIELDS)):
        if _LENGTH.search(" ".join(texts[number:end])) or _dated(texts[last]):
            break
        is_page_name = _EDITION.search(texts[last - 1]) and any(map(_PAGE.search, texts[last + 1 : last + 2]))
        if not _is_field(texts[last]) and not is_page_name:
            # The same row, as a browser copies it.
            if last > number + 1 or not any(
                _EDITION.search(each) and _is_field(each) for each in texts[last + 1 : last + 2]
            ):
                break
            titles = [written[last].text]
        elif _LENGTH.search(texts[last]) or _PAGE.search(texts[last]) or _EDITION.search(texts[last]):
            end = last + 1
    while end < len(texts) and re.fullmatch(r"\d+段|写真|表|図|有|無", texts[end]):
        end += 1
    text = " ".join(texts[start:end]).replace(_folded("".join(titles)) or "\0", "")
    signs = sum(bool(pattern.search(text)) for pattern in (_LENGTH, _PAGE, _EDITION))
    is_record = signs > 1 or (_LENGTH.search(text) and len(text.split()) > 2)
    return _Record(start, end, date, text, "".join(titles)) if is_record else None


def _records(texts: Sequence[str], written: Sequence[Paragraph]) -> Iterator[_Record]:
    end = 0
    for number, text in enumerate(texts):
        if (
            number >= end
            and re.search(r"\d{4}|令和|平成|昭和", text[:40])
            and (found := _record_at(texts, written, number, end))
        ):
            end = found.end
            yield found


def _outlet(record: _Record, around: str) -> str | None:
    """Nikkei's record names it. The other two services name their paper once, around the articles."""
    words = re.split(r"[\s,]+", record.text)
    if named := next((word for word in words if is_outlet(word) or _MAGAZINE.fullmatch(word)), None):
        return named
    first = next((word for word in re.split(r"[\s,]+", record.date.after) if not re.fullmatch(r"[\d:]*", word)), "")
    if "/" in record.date.written and first and not re.search(r"[朝夕]刊|^\d", first):
        return first
    return next((paper for paper, sign in _PAPERS.items() if sign.search(around)), None)


def _is_text(line: Paragraph) -> bool:
    return line.text.startswith("\u3000") or not unfinished(line.text)


def _headlines_are_below(records: Sequence[_Record], filled: Sequence[Paragraph], is_own: Sequence[bool]) -> bool:
    if any("面名" in record.text for record in records) or not any(is_own[: records[0].start]):
        return True
    if all("/" in record.date.written for record in records):
        return False
    below = [next((filled[n] for n in range(each.end, len(filled)) if is_own[n]), None) for each in records]
    return 2 * sum(line is not None and not _is_text(line) for line in below) > len(records)


def items_in(lines: Sequence[Paragraph], source: Source) -> list[Item]:
    places = [number for number, line in enumerate(lines) if line.text]
    filled = [lines[number] for number in places]
    texts = [_folded(line.text) for line in filled]
    records = list(_records(texts, filled))
    if len(records) < 2 and not any(_LENGTH.search(record.text) for record in records):
        return []
    is_own = [
        not (len(text) < 60 and (_CONTROL.fullmatch(text) or _WITHHELD.fullmatch(text) or _LABELS.fullmatch(text)))
        and not (is_copyright(line.text) or _TERMS_OF_USE.match(text))
        for text, line in zip(texts, filled, strict=True)
    ]
    bounds = zip([0, *(each.end for each in records)], [*(each.start for each in records), len(filled)], strict=True)
    stretches = [[number for number in range(*bound) if is_own[number]] for bound in bounds]
    # Below the last article's text come the service's own lines.
    footer = next((n for n in range(records[-1].end, len(filled)) if is_copyright(filled[n].text)), len(filled))
    if not any(_is_text(filled[n]) and filled[n].text[0] == "\u3000" for n in stretches[-1] if n > footer):
        stretches[-1] = [number for number in stretches[-1] if number < footer]
    around = " ".join([*texts[: records[0].start], *texts[footer:]])
    are_below = _headlines_are_below(records, filled, is_own)
    headlines = []
    for record, above, below in zip(records, stretches, stretches[1:], strict=False):
        taken = [] if record.headline else below[:1] if are_below else above[-1:]
        for number in taken:
            (below if are_below else above).remove(number)
        headline = record.headline or "".join(filled[number].text for number in taken)
        headlines.append(_LABELLED.sub("", _NUMBER.sub("", headline) if _NUMBER.match(headline) else headline))
    items = []
    for record, headline, own in zip(records, headlines, stretches[1:], strict=True):
        kept = {places[number] for number in own}
        text = [
            lines[n] if n in kept else Paragraph("") for n in range(min(kept, default=0), max(kept, default=-1) + 1)
        ]
        text[:1] = [each._replace(text=_LABELLED.sub("", each.text, count=1)) for each in text[:1]]
        items.append(Item(paragraphs_of(text), headline.strip(), record.date.date, _outlet(record, around)))
    return items
