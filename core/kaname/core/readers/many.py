"""Signs that what was read as one article is several."""

import re

from kaname.core.model.document import Document
from kaname.core.model.wrapping import columns, unfinished
from kaname.core.readers.dates import find_date
from kaname.core.readers.heading import is_date_line
from kaname.core.readers.outlets import named_in

_DIVIDER = re.compile(
    r"""^\W*(?: (?:document|article|story|item)\ \d+\ of\ \d+\W*$ | \d+\ of\ \d+\ (?:documents|articles)\W*$
              | (?:headline|title|full\ text|見出し|タイトル)\s*[:：】] | end\ of\ (?:document|article)\W*$
              | 記事\s?\d+\W*$ )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_BYLINE = re.compile(r"By (?:[A-Z][\w.'’-]* ?){2,4}(?:[,|(].*)?")
_YEAR = re.compile(r"\d{4}|令和|平成")
_WIDEST = 120


def _opens_an_article(above: str, line: str, below: str) -> bool:
    """A date or a byline, under a headline or beside an outlet's name. A date alone heads an entry of a timeline."""
    if columns(line) > _WIDEST or not unfinished(line):
        return False
    is_under_a_headline = unfinished(above) and columns(above) <= _WIDEST and not above.endswith((":", "："))
    if _BYLINE.fullmatch(line):
        return is_under_a_headline and not find_date(above)
    found = find_date(line) if _YEAR.search(line) else None
    if not found or not below:
        return False
    is_credit = bool(named_in(f"{found.before} | {found.after}")) and not re.search("[ぁ-ん]", line)
    return is_credit or (is_date_line(found) and is_under_a_headline)


def looks_like_many(document: Document) -> bool:
    """The first article's headline and date have become the document's, so one more such opening is a second."""
    apart = {
        block.start for block in document.blocks if block.kind in ("table", "reference", "item", "note", "caption")
    }
    lines = [found[0] for found in re.finditer(r"\S[^\n]*", document.text) if found.start() not in apart]
    prose = [number for number, line in enumerate(lines) if not unfinished(line)]
    if len(prose) < 2:
        return False
    inner = range(prose[0] + 1, prose[-1])
    return any(_DIVIDER.match(lines[n]) or _opens_an_article(*lines[n - 1 : n + 2]) for n in inner)
