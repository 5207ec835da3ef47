"""A full date that the editor took, which must follow a correction of its article's date."""

import re

from kaname.core.analysis.story import Story
from kaname.core.composition.report_dates import is_a_note, relative_dates_in, report_note
from kaname.core.languages.folding import narrow
from kaname.core.model.edits import Change


def as_now_dated(story: Story, sentence: int, change: Change) -> Change | None:
    """None if the day is no longer sure."""
    parsed, published = story.parsed(sentence), story.documents[story.article(sentence)].date
    words = narrow(change.replacement)
    if is_a_note(story, sentence, change):
        return report_note(story, sentence)
    for date in (each for each in relative_dates_in(story, sentence) if each.span.overlaps(change.span)):
        absolute, years = narrow(date.absolute or ""), set(map(int, re.findall(r"\d{4}", words)))
        is_in_its_year = not date.day or years <= {date.day.year}
        if absolute and is_in_its_year and (absolute in words or absolute.endswith(words)):
            return change
        return Change(date.span, "absolute_date", (), date.absolute) if date.absolute else None
    days = (published and parsed.day_meant(each, published) for each in parsed.dates if each.span == change.span)
    return change if all(day and str(day.year) in words for day in days) else None
