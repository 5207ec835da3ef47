"""Dates as articles spell them. Only a whole date counts: a missing year is never supplied."""

import datetime
import re
import unicodedata
from typing import NamedTuple

# The year before each era's first.
_ERAS = {
    "明治": 1867,
    "大正": 1911,
    "昭和": 1925,
    "平成": 1988,
    "令和": 2018,
    "S": 1925,
    "H": 1988,
    "R": 2018,
}
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    "|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_KANJI_DIGITS = str.maketrans("〇一二三四五六七八九元", "01234567891")
_NUMBER = r"[\d〇一二三四五六七八九十元]"
_ORDINAL = "(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>[12]\d{3})"
_FORMS = [
    re.compile(rf"(?<![\dA-Za-z]){form}(?!(?<=\d)\d)", re.IGNORECASE)
    for form in (
        rf"(?P<era>{'|'.join(_ERAS)})? ?(?P<year>{_NUMBER}{{1,4}}) ?年(?:\([^)]{{2,8}}\))? ?"
        rf"(?P<month>{_NUMBER}{{1,2}}) ?月 ?(?P<day>{_NUMBER}{{1,3}}) ?日",
        rf"{_YEAR}(?P<mark>[-/.−‐–])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        r"(?P<era>[SHR])(?P<year>\d\d?)[./](?P<month>\d\d?)[./](?P<day>\d\d?)",
        rf"(?P<month>{_MONTH})\.? (?P<day>\d\d?){_ORDINAL},? {_YEAR}",
        rf"(?P<day>\d\d?){_ORDINAL}(?: of)?[ -](?P<month>{_MONTH})\.?,?[ -]{_YEAR}",
        rf"(?P<either>)(?P<day>\d\d?)(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark){_YEAR}",
    )
]
_COMPACT = re.compile(r"^(\d{4})(\d\d)(\d\d)")
_UPDATE = re.compile(r"updat|modified|revised|edited|更新|改訂|改定|修正", re.IGNORECASE)
_FIRST = re.compile(r"publish|posted|created|公開|掲載|配信|投稿|発表|発行|作成|初出", re.IGNORECASE)
_UNSET_CLOCK = datetime.date(1970, 1, 1)


class FoundDate(NamedTuple):
    written: str
    # None for 01/02/2024, which is two dates.
    date: datetime.date | None
    before: str
    after: str
    is_update: bool = False


def _number(written: str) -> int:
    if written[:3].lower() in _MONTHS:
        return _MONTHS.index(written[:3].lower()) + 1
    tens, mark, ones = written.translate(_KANJI_DIGITS).partition("十")
    return 10 * int(tens or 1) + int(ones or 0) if mark else int(tens)


def _readings(parts: dict[str, str | None]) -> set[datetime.date]:
    readings = set()
    orders = [("month", "day"), ("day", "month")] if "either" in parts else [("month", "day")]
    for order in orders:
        try:
            year, month, day = (_number(parts[name] or "") for name in ("year", *order))
            date = datetime.date(year + _ERAS.get((parts.get("era") or "").upper(), 0), month, day)
        except ValueError:
            continue
        if date.year > 1000:
            readings.add(date)
    return readings


def find_date(line: str) -> FoundDate | None:
    """The line's first date, with the rest of the line in folded width."""
    folded = " ".join(unicodedata.normalize("NFKC", line).split())
    for found in sorted(filter(None, (form.search(folded) for form in _FORMS)), key=re.Match.start):
        if readings := _readings(found.groupdict()):
            date = readings.pop() if len(readings) == 1 else None
            return FoundDate(found[0], date, folded[: found.start()], folded[found.end() :])
    return None


def published_in(line: str) -> FoundDate | None:
    """Of the dates in a byline, the first that is not labelled as an update's; or else the first."""
    dates: list[FoundDate] = []
    while len(dates) < 3 and (found := find_date(dates[-1].after if dates else line)):
        dates.append(found)
    if not dates:
        return None
    gaps = [*(each.before for each in dates), dates[-1].after]
    # English puts the label before the date, and Japanese on either side.
    labels_follow = not is_labelled(gaps[0]) and is_labelled(gaps[-1]) and not gaps[-1].isascii()
    for found, label in zip(dates, gaps[labels_follow:], strict=False):
        if not _UPDATE.search(label):
            return dates[0]._replace(written=found.written, date=found.date, after=" ".join(gaps[1:]))
    return dates[0]._replace(is_update=True)


def is_labelled(text: str) -> bool:
    return bool(_UPDATE.search(text) or _FIRST.search(text))


def field_date(*values: str | None) -> datetime.date | None:
    """The first of a file's date fields that holds a date: the day as written, in the writer's own time zone."""
    # Plain text has no such fields, and need not wait for this.
    from email.utils import parsedate

    for value in filter(None, values):
        found = find_date(_COMPACT.sub(r"\1-\2-\3 ", value[:100].strip()))
        # Mail and RSS also allow a two-digit year, and the time before the year.
        if not found and (parts := parsedate(value[:100])):
            found = find_date("{}-{}-{}".format(*parts))
        if found and found.date and found.date != _UNSET_CLOCK:
            return found.date
    return None
