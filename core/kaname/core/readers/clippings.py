"""A clipping list as a spreadsheet saves it: an article in each row, under a row that names the columns."""

import csv
import datetime
import io
import re
import unicodedata
from collections.abc import Sequence
from functools import partial

from kaname.core.base.limits import MOST_CHARACTERS
from kaname.core.model.document import Document
from kaname.core.readers.dates import field_date, find_date
from kaname.core.readers.items import Item, articles_of
from kaname.core.readers.markup import paragraphs_of_field
from kaname.core.readers.paragraphs import Paragraph
from kaname.core.readers.source import Source, decode_prose, listed

# The better name first, where a list has two.
_NAMES = {
    "text": "fulltext text body bodytext articletext articlebody content contents story article copy"
    " 本文 記事本文 全文 記事内容 内容 テキスト 記事 summary abstract description extract snippet 要約 概要 抜粋",
    "headline": "headline title articletitle heading head subject 見出し 記事見出し タイトル 記事タイトル"
    " 記事名 題名 件名 表題",
    "date": "publicationdate publisheddate publishdate datepublished published publishedat pubdate date datetime 掲載日"
    " 発行日 配信日 公開日 掲載年月日 掲載日時 配信日時 公開日時 日付 年月日 日時",
    "outlet": "outlet publication newspaper source sourcename media paper publisher 媒体 媒体名"
    " 掲載紙 掲載媒体 紙名 新聞名 新聞 出典 メディア 配信元",
}
_DELIMITERS = ",\t;|"
_ROWS_ABOVE_THE_HEADER = 20
_SHORT_DATE = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b")
# Excel's 6-May-24 and 5/17/24. In 24/5/17 the year may stand at either end.
_SHORT_YEAR = re.compile(r"(\d\d?-[A-Za-z]{3}-|\d\d?/\d\d?/)(\d\d)\b")
_YEAR_LAST = re.compile(r"\d\d?(?:-[A-Za-z]|/(?:1[3-9]|[23]\d)/)")
# Google Sheets quotes no cell between tabs, so a mark that closes within its cell is the writer's.
_OPENS_WITH_SPEECH = re.compile(r'(?:^|\t)"[^"\t\n]+"[^"\t\n]')
_SERIAL = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")
_SERIAL_ZERO = datetime.date(1899, 12, 30)
_NO_VALUE = ("-", "n/a", "#n/a", "na", "null", "none", "nan")


def _columns(row: Sequence[str]) -> dict[str, int]:
    keys = [re.sub(r"\(.*?\)|[\W_]", "", unicodedata.normalize("NFKC", cell[:60]).lower()) for cell in row]
    places = {field: [keys.index(name) for name in names.split() if name in keys] for field, names in _NAMES.items()}
    return {field: found[0] for field, found in places.items() if found}


def _header(lines: Sequence[str]) -> tuple[int, str, dict[str, int]]:
    """Its line, its delimiter and its columns. A title may stand above it."""
    tried = [
        (number, delimiter, _columns(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])))
        for number, line in enumerate(lines[:_ROWS_ABOVE_THE_HEADER])
        for delimiter in _DELIMITERS
    ]
    return max(tried, key=lambda each: ("text" in each[2], len(each[2])))


def _dates(cells: Sequence[str], source: Source) -> list[datetime.date | None]:
    """A column has one order of day and month, which any day after the 12th shows."""
    if any(map(_YEAR_LAST.match, cells)):
        cells = [
            _SHORT_YEAR.sub(lambda found: found[1] + ("20" if found[2] < "69" else "19") + found[2], c) for c in cells
        ]
    short = [found for cell in cells if (found := _SHORT_DATE.match(cell))]
    orders = {
        order for found in short for order, place in ((r"\3-\2-\1", 1), (r"\3-\1-\2", 2)) if int(found[place]) > 12
    }
    dates = []
    for cell in cells:
        if _SERIAL.fullmatch(cell):
            date = _SERIAL_ZERO + datetime.timedelta(int(cell[:5]))
            dates.append(date if date.year > 1950 else None)
        else:
            dates.append(field_date(_SHORT_DATE.sub(min(orders), cell) if len(orders) == 1 else cell))
    if unread := next((cell for cell, date in zip(cells, dates, strict=True) if cell and not date), None):
        source.note("ambiguous_date" if find_date(unread) else "unread_date", date=unread[:40])
    return dates


def _cell(columns: dict[str, int], field: str, row: Sequence[str]) -> str:
    text = row[columns[field]].strip() if columns.get(field, len(row)) < len(row) else ""
    return "" if text.lower() in _NO_VALUE else text


def _lines(text: str) -> list[str]:
    csv.field_size_limit(max(csv.field_size_limit(), MOST_CHARACTERS))
    return io.StringIO(text.replace("\0", ""), newline=None).readlines()


def is_a_list(text: str) -> bool:
    """Excel saves a sheet as .txt too. Such a file is one table from its first line to its last."""
    rows = (row for row in csv.reader(_lines(text), delimiter="\t") if row)
    return _columns(next(rows, ())).keys() >= {"headline", "text"} and all(len(row) > 1 for row in rows)


def read(source: Source) -> list[Document]:
    lines = _lines(decode_prose(source))
    if not any(map(str.strip, lines)):
        raise source.error("no_text")
    number, delimiter, columns = _header(lines)
    if "text" not in columns:
        raise source.error("no_text_column")
    is_bare = delimiter == "\t" and any(map(_OPENS_WITH_SPEECH.search, lines))
    reader = csv.reader(
        [*lines[number:], "\n", "\0"], delimiter=delimiter, skipinitialspace=True, quotechar=None if is_bare else '"'
    )
    header, *rows, end = reader
    # A quotation mark that is never closed takes in all the rows after it.
    if end != ["\0"]:
        raise source.error("unclosed_quote", row=number + len(rows) + 2)
    if long := [str(n) for n, row in enumerate(rows, number + 2) if any(map(str.strip, row[len(header) :]))]:
        raise source.error("too_many_cells", rows=listed(long))
    rows = [row for row in rows if any(map(str.strip, row)) and row != header]
    cell = partial(_cell, columns)
    dates = _dates([cell("date", row) for row in rows], source)

    def item_of(entry: tuple[list[str], datetime.date | None]) -> Item:
        row, date = entry
        text = cell("text", row)
        paragraphs = paragraphs_of_field(text) if re.search(r"</\w+>|<br\b", text) else [Paragraph(text)]
        return Item(paragraphs, cell("headline", row), date, cell("outlet", row))

    return articles_of(list(zip(rows, dates, strict=True)), item_of, source)
