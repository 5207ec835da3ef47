"""Japanese dates that have no exact wording, for a reader on another day."""

import datetime

from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.parts import RelativeDate


def roughly(sentence: PhrasedSentence, date: RelativeDate, published: datetime.date | None) -> RelativeDate:
    """Japanese copy names no week by its date, so the note must serve."""
    return date


def report_note(published: datetime.date, with_year: bool) -> str:
    return "（" + f"{published.year}年" * with_year + f"{published.month}月{published.day}日の報道）"
