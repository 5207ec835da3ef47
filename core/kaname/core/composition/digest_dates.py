"""Dates in a digest, which is read on a day of its own."""

import re

from kaname.core.analysis.story import Story
from kaname.core.languages.parts import RelativeDate
from kaname.core.model.edits import Change, Span

_ENDS_IN_INITIALS = re.compile(r"\.\w\.$")


def relative_dates_in(story: Story, sentence: int) -> list[RelativeDate]:
    """In a digest a week is given too, and a date that nothing can give may go."""
    parsed, published = story.parsed(sentence), story.documents[story.article(sentence)].date
    dates = parsed.relative_dates(published)
    if not story.is_in_a_digest:
        return list(dates)
    return [each if each.absolute else story.language(sentence).roughly(parsed, each, published) for each in dates]


def report_note(story: Story, sentence: int) -> Change | None:
    """In a digest, the day of the article, from which the reader can count what Kaname cannot."""
    published, text = story.documents[story.article(sentence)].date, story.text(sentence)
    if not story.is_in_a_digest or not published or text[-1] not in ".。．":
        return None
    note, end = (
        story.language(sentence).report_note(published, published.year != story.digest_year),
        story.span(sentence).end,
    )
    return Change(Span(end - 1, end), "absolute_date", (), "." * bool(_ENDS_IN_INITIALS.search(text)) + note + text[-1])
