"""Dates for a reader on a later day than the article's."""

import re

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overtaking import standing
from kaname.core.analysis.story import Story
from kaname.core.languages.parts import RelativeDate
from kaname.core.model.edits import Change, Span

_ENDS_IN_INITIALS = re.compile(r"\.\w\.$")
# In days. A summary is taken for the news of its own day and of the one before.
OLD = 2
# Below a lead, a sentence is read as news, and not as a detail, from this chance of telling the main event.
_NEWS = 0.3
# A day further back than this is background to its article.
_OWN_NEWS = 14


def relative_dates_in(story: Story, sentence: int) -> list[RelativeDate]:
    """In a digest a week is given too, and a date that nothing can give may go."""
    parsed, published = story.parsed(sentence), story.documents[story.article(sentence)].date
    dates = parsed.relative_dates(published)
    if not story.is_in_a_digest:
        return list(dates)
    return [each if each.absolute else story.language(sentence).roughly(parsed, each, published) for each in dates]


def report_note(story: Story, sentence: int) -> Change | None:
    """The day of an older article, or of any in a digest, from which the reader can count what Kaname cannot."""
    article, text, chronology = story.article(sentence), story.text(sentence), story.once(Chronology)
    published, end = chronology.dates[article], story.span(sentence).end
    if not (story.is_in_a_digest or chronology.ages[article]) or not published or text[-1] not in ".。．":
        return None
    # "Said on March 25" has given it already.
    parsed = story.parsed(sentence)
    days = [each.day for each in parsed.relative_dates(published) if each.absolute]
    if published in days or any(each.month and parsed.day_meant(each, published) == published for each in parsed.dates):
        return None
    note = story.language(sentence).report_note(published, published.year != (chronology.read_on or published).year)
    return Change(Span(end - 1, end), "absolute_date", (), "." * bool(_ENDS_IN_INITIALS.search(text)) + note + text[-1])


def is_a_note(story: Story, sentence: int, change: Change) -> bool:
    stop = story.span(sentence).end - 1
    return change.reason == "absolute_date" and change.span.start == stop and not story.text(sentence)[-1].isalnum()


def says_when(story: Story, sentence: int) -> bool:
    """A lead must name a day of its own news, and not only one long past or still ahead. Below it, any date will do."""
    published, dates = story.documents[story.article(sentence)].date, story.parsed(sentence).dates
    if story.depths[sentence]:
        return bool(dates or story.days(sentence))
    if published and (days := story.days(sentence)):
        return any(-1 <= (published - day).days <= _OWN_NEWS for day in days)
    # A bare day may be too unsure for `days`.
    return any(each.day and not each.month for each in dates)


def is_old_news_undated(story: Story, sentence: int) -> bool:
    """Whether it would pass for news of the day on which the summary is read."""
    if story.once(Chronology).ages_when_read[story.article(sentence)] < OLD or says_when(story, sentence):
        return False
    return not story.depths[sentence] or bool(story.once(standing, "main")[sentence] >= _NEWS)
