"""The day on which a web page's article was first published."""

import datetime
import re
import unicodedata
from collections.abc import Iterator, Sequence

from kaname.core.model.wrapping import unfinished
from kaname.core.readers.dates import field_date, find_date, is_labelled, published_in
from kaname.core.readers.heading import byline_date, is_date_line
from kaname.core.readers.markup import HeldParagraph
from kaname.core.readers.paragraphs import Paragraph
from kaname.core.readers.xml_trees import Element, text_in

_UTC = re.compile(r"\d:\d\d(?:\.\d+)?\s?(?:Z|UTC|GMT|[+-]00:?00)$")
_OF_AN_UPDATE = re.compile("modif|updat", re.IGNORECASE)
_OF_THE_SITE = re.compile("today|current|masthead|site-?header", re.IGNORECASE)
_BLOCKS_ABOVE, _BLOCKS_ABOVE_IN_A_STORY = 4, 12
_LONGEST_LABEL, _LONGEST_DATE_LINE = 16, 80


def _is_the_sites(element: Element) -> bool:
    """A masthead shows the day on which the page was fetched."""
    for each in (element, *element.iterancestors("div", "header", "p")):
        if each.find(".//h1") is None and _OF_THE_SITE.search(f"{each.get('id', '')} {each.get('class', '')}"):
            return True
    return False


def _stamps(near: Sequence[HeldParagraph]) -> Iterator[tuple[str, bool]]:
    """Each <time> by the headline, and whether it is an update's. One within a sentence is an event's."""
    for paragraph, element in near:
        if unfinished(paragraph.text) or paragraph.text.lower().endswith(".m."):
            for time in element.iter("time"):
                shown = " ".join(text_in(time).split())
                if shown and shown in " ".join(paragraph.text.split()):
                    marks = time.get("itemprop", "") + time.get("class", "")
                    is_update = bool(_OF_AN_UPDATE.search(marks)) and "publish" not in marks.lower()
                    label = paragraph.text.partition(shown)[0][-12:] + shown
                    yield time.get("datetime") or shown, is_update or bool(re.search("(?i)updat|更新", label))


def _as_shown(stamp: str, day: datetime.date, lines: Sequence[str]) -> datetime.date:
    """A stamp in UTC is a day off for part of each day. The page shows the writer's day, perhaps without its year."""
    if not _UTC.search(stamp.strip()):
        return day
    shown = [unicodedata.normalize("NFKC", line) for line in lines if unfinished(line) or line.endswith(".m.")]
    for near in (day, day + datetime.timedelta(1), day - datetime.timedelta(1)):
        month = "jan feb mar apr may jun jul aug sep oct nov dec".split()[near.month - 1]
        spelled = re.compile(
            rf"(?<!\d)0?{near.month}[月/.-] ?0?{near.day}(?!\d)|\b{month}\w*\.? 0?{near.day}(?!\d)"
            rf"|(?<!\d)0?{near.day}(?:st|nd|rd|th)? {month}|(?<!\d)0?{near.day}[/.]0?{near.month}[/.]{near.year}",
            re.IGNORECASE,
        )
        if any(spelled.search(line) and not (near > day and _is_an_update(line)) for line in shown):
            return near
    return day


def _is_an_update(line: str) -> bool:
    found = published_in(line)
    return bool(found and found.is_update) and len(re.findall(r"\d:\d\d|\d時", line)) < 2 and "更新" not in line


def with_dates_labelled(blocks: Sequence[HeldParagraph]) -> list[HeldParagraph]:
    """A label such as 更新日 may be a block of its own, above the date that it names."""
    joined: list[HeldParagraph] = []
    for paragraph, element in blocks:
        label = joined[-1][0].text if joined else ""
        is_label = len(label) <= _LONGEST_LABEL and is_labelled(label) and not any(map(str.isdigit, label))
        found = find_date(f"{label} {paragraph.text[:200]}") if is_label else None
        if found and is_date_line(found):
            joined[-1] = Paragraph(f"{label} {paragraph.text}"), element
        else:
            joined.append((paragraph, element))
    return joined


def is_a_spent_date_line(line: str, date: datetime.date | None) -> bool:
    """Once the article is dated, a labelled line with that day or with an update's has nothing more to say."""
    found = published_in(line) if date and len(line) <= _LONGEST_DATE_LINE and is_labelled(line) else None
    return bool(found and (found.is_update or found.date == date) and is_date_line(found))


def _first_day_below(blocks: Sequence[HeldParagraph], start: int) -> datetime.date | None:
    """Below the text, a date may be another story's. It counts if it is the only one that is labelled as a first."""
    lines = (each.text for each, _ in blocks[start:] if len(each.text) <= _LONGEST_DATE_LINE)
    found = filter(None, map(published_in, filter(is_labelled, lines)))
    days = [each.date for each in found if is_date_line(each) and not each.is_update]
    story = next(blocks[start][1].iterancestors("article"), None) if len(days) == 1 else None
    is_within = story is not None and story.find(".//article") is None and is_labelled(text_in(story)[-200:])
    return days[0] if is_within else None


def date_of(
    page: Element, stated: Sequence[str], blocks: Sequence[HeldParagraph], headline: int | None, start: int
) -> datetime.date | None:
    """`stated` are the dates in the page's fields; `headline` and `start` are the places of its headline and prose."""
    place = start if headline is None else headline
    above = list(blocks[max(0, place - _BLOCKS_ABOVE - 2 * (headline is None)) : place])[::-1]
    # Within the article, a row of buttons may stand between them.
    if headline is not None and (story := next(blocks[place][1].iterancestors("article"), None)) is not None:
        further = blocks[max(0, place - _BLOCKS_ABOVE_IN_A_STORY) : place - len(above)][::-1]
        above += [each for each in further if story in each[1].iterancestors()]
    above = [each for each in above if not _is_the_sites(each[1])]
    below = list(blocks[place + (headline is not None) : start + 1])
    marked = page.iterfind(".//*[@itemprop='datePublished']")
    published = [*stated, *(each.get("datetime") or each.get("content") or text_in(each) for each in marked)]
    stamps = list(_stamps(below + above))
    lines = [each.text for each, _ in below + above]
    for stamp in published + [stamp for stamp, is_update in stamps if not is_update]:
        if day := field_date(stamp):
            first = published_in(stamp)
            return _as_shown(stamp, (first and first.date) or day, lines)
    bylines = [each.text for each, _ in below[:-1] + above[:1]] if headline is not None else []
    # Further up, only a line that is a date, bare or labelled, counts, and not one that goes with the site's name.
    bylines += [
        each.text
        for each, element in (above[1:] if headline is not None else ())
        if (found := find_date(each.text[:200]))
        and (is_date_line(found) or is_labelled(found.before))
        and not _shares_a_box_with_a_logo(element, blocks[place][1])
    ]
    return byline_date(bylines) or _first_day_below(blocks, start) or field_date(*(stamp for stamp, _ in stamps))


def _shares_a_box_with_a_logo(element: Element, headline: Element) -> bool:
    around_headline = set(headline.iterancestors())
    if next(element.iterancestors("article", "main"), None) in around_headline:
        return False
    boxes = [each for each in element.iterancestors() if each not in around_headline]
    return any(
        box.tag == "header" or box.find(".//h1") is not None or box.find(".//a//img") is not None for box in boxes
    )
