"""Signs that the text that was read is several articles, is garbled, is cut short or is not to be published."""

import re
from collections.abc import Iterator, Sequence

from kaname.core.base.messages import Notice
from kaname.core.model.document import Document
from kaname.core.model.wrapping import columns, unfinished
from kaname.core.readers.dates import find_date
from kaname.core.readers.embargoes import holds_back, withdraws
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
# A byte that was no character, or UTF-8 that was once read as Windows-1252.
_GARBLED = re.compile("\ufffd|â€|Ã[©¨¼¶¤±]")
_BREAKS_OFF = re.compile(
    r"(?:[ぁ-ん][。．][^\n。．]*[ぁ-ん、][^\n。．）)】」]{2,}[\w、]|[a-z]\. [A-Z][^\n.]* [a-z]+,?)\Z"
)
_WIDEST = 120


def _opens_an_article(above: str, line: str, below: str) -> bool:
    """A date or a byline, under a headline or beside an outlet's name. A date alone heads an entry of a timeline."""
    if not unfinished(line) or columns(line) > _WIDEST:
        return False
    is_under_a_headline = unfinished(above) and columns(above) <= _WIDEST and not above.endswith((":", "："))
    if _BYLINE.fullmatch(line):
        return is_under_a_headline and not find_date(above)
    found = find_date(line) if _YEAR.search(line) else None
    if not found or not below:
        return False
    is_credit = bool(named_in(f"{found.before} | {found.after}")) and not re.search("[ぁ-ん]", line)
    return is_credit or (is_date_line(found) and is_under_a_headline)


def _looks_like_many(document: Document) -> bool:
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


def _breaks_off(document: Document) -> bool:
    """The last paragraph stops in mid-sentence, where those before it do not."""
    text = document.text
    last = text[text.rfind("\n") + 1 :]
    if not unfinished(last) or (document.blocks and document.blocks[-1].end == len(text)):
        return False
    is_long = columns(last) > _WIDEST and (last[-1].islower() or last[-1] in ",、")
    return is_long or bool(_BREAKS_OFF.search(last[-300:]))


def marks_in_headlines(documents: Sequence[Document], name: str) -> Iterator[Notice]:
    for headline in filter(None, (each.headline for each in documents)):
        if holds_back(headline):
            yield Notice.of("embargoed_item", name=name, item=headline, embargo=headline.partition(": ")[0])
        elif withdraws(headline):
            yield Notice.of("withdrawn_item", name=name, item=headline, status="withdrawn")


def doubts_about(documents: Sequence[Document], name: str, has_a_marked_end: bool) -> Iterator[Notice]:
    """`has_a_marked_end` if the file's format would itself show that it was cut short."""
    if len(documents) == 1 and _looks_like_many(documents[0]):
        yield Notice.of("many_articles", name=name)
    if found := next(filter(None, (_GARBLED.search(document.text) for document in documents)), None):
        around = found.string[max(0, found.start() - 15) : found.end() + 15]
        yield Notice.of("unreadable_characters", name=name, around=" ".join(around.split()))
    if not has_a_marked_end and _breaks_off(documents[-1]):
        yield Notice.of("ends_midway", name=name, ending=" ".join(documents[-1].text[-20:].split()))
