"""Japanese dates that have no exact wording, for a reader on another day."""

import datetime
import re

from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.relative_dates import in_the_width_of
from kaname.core.languages.parts import RelativeDate
from kaname.core.languages.speech import is_in_speech
from kaname.core.languages.timeline import countable, nearest

_COMPLETES = re.compile(
    r"(\d\d?)日で[^。]{0,24}?\d(?:週間|[かカヵヶ]月|周?年)(?:[がをとに](?:経|たっ|過ぎ|迎え|な[るっり])|。)"
)


def roughly(sentence: PhrasedSentence, date: RelativeDate, published: datetime.date | None) -> RelativeDate:
    """Only the day on which a span of time is full. Japanese copy names no week by its date, so the note must serve."""
    start = date.span.start - sentence.span.start
    found = _COMPLETES.match(sentence.bare, start)
    if not found or not published or not countable(published) or is_in_speech(sentence, start):
        return date
    day = nearest(published, None, int(found[1]))
    if not day or abs((day - published).days) > 1:
        return date
    return RelativeDate(date.span, in_the_width_of(date.span.of(sentence.text), f"{day.month}月{day.day}日"), day)


def report_note(published: datetime.date, with_year: bool) -> str:
    return "（" + f"{published.year}年" * with_year + f"{published.month}月{published.day}日の報道）"
