"""The order in which a story's articles were written."""

import datetime
from itertools import groupby

import numpy as np

from kaname.core.analysis.figures import tolls_in
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Numbers, Scores
from kaname.core.languages.headlines import asks
from kaname.core.languages.timeline import date_of

# In characters: room for a weekday.
_DATE_AT_THE_OPENING = 12
# Among more articles of one day than this, tolls are of many events.
_MOST_COMPARED = 30


def _own_date(story: Story, article: int) -> datetime.date | None:
    """Its field, or else a full date that its text opens with and that runs into no sentence."""
    if date := story.documents[article].date:
        return date
    first = story.sentences_of(article)[0]
    if not any(map(str.isdigit, story.text(first)[: 2 * _DATE_AT_THE_OPENING])):
        return None
    for date_in_text in story.parsed(first).dates[:1]:
        (start, end), year, month, day = date_in_text[:4]
        following = story.documents[article].text[end : end + 1]
        if year and month and day and start < _DATE_AT_THE_OPENING and (following.isupper() or following == "\n"):
            return date_of(year, month, day)
    return None


def _by_toll(story: Story, articles: list[int]) -> list[int]:
    """Those that count the dead change places so that the count rises. The others stay as given."""
    if not 1 < len(articles) <= _MOST_COMPARED:
        return articles
    dead = {each: counted[0].figure.value for each in articles if (counted := story.once(tolls_in, each).get("dead"))}
    rising = iter(sorted(dead, key=dead.__getitem__))
    return [next(rising) if article in dead else article for article in articles]


def _only_supposes(story: Story, article: int) -> bool:
    """It asks in its headline, and hedges in its lead. A report of the same day that does neither came after it."""
    return asks(story.documents[article].headline or "") and story.parsed(story.prose_of(article)[0]).is_hedged


def _tells_of_an_earlier_day(story: Story, article: int) -> bool:
    """Its lead has days, and all are before its own."""
    published, days = story.documents[article].date, story.days(story.prose_of(article)[0])
    return bool(published and days and max(days) < published)


def _within_a_day(story: Story, articles: list[int]) -> list[int]:
    if 1 < len(articles) <= _MOST_COMPARED:
        articles = sorted(articles, key=lambda each: not _tells_of_an_earlier_day(story, each))
    if len(articles) > 1:
        articles = sorted(articles, key=lambda each: not _only_supposes(story, each))
    return _by_toll(story, articles)


class Chronology:
    """By date, toll and certainty, then as given. An undated one is of the day of the one given before it."""

    def __init__(self, story: Story) -> None:
        own = {article: _own_date(story, article) for article in story.counted}
        # Each article's date, from its text if need be.
        self.dates = own
        known = list(filter(None, own.values()))
        day = min(known, default=datetime.date.min)
        days = {article: (day := date or day) for article, date in own.items()}
        # One that was added last may well be the newest. One among dated others is not taken to be later than they.
        is_last = {article: bool(own[article]) or article == story.counted[-1] for article in own}
        by_day = groupby(sorted(days, key=lambda each: (days[each], is_last[each])), days.__getitem__)
        # The oldest first.
        self.articles = tuple(article for _, articles in by_day for article in _within_a_day(story, list(articles)))
        self.last_day = max(known, default=None)
        self.has_several_days = len(set(known)) > 1
        # For each document, its place in that order, and the days by which the newest is later.
        self.places: Numbers = np.zeros(len(story.documents), np.intp)
        self.places[list(self.articles)] = np.arange(len(self.articles))
        self.ages: Scores = np.zeros(len(story.documents))
        self.ages[list(days)] = [((self.last_day or day) - each).days for each in days.values()]
        # The day on which the summary is read, and for each document the days by which that is later.
        self.read_on = self.last_day and max(self.last_day, story.digest_date or self.last_day)
        self.ages_when_read = self.ages + ((self.read_on or day) - (self.last_day or day)).days
        # The same place for each sentence.
        self.of_sentences: Numbers = self.places[story.articles]
