"""Dates as a reader needs them who has only the summary, and not the day of each article."""

import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.report_dates import is_old_news_undated, relative_dates_in, report_note
from kaname.core.languages.folding import narrow
from kaname.core.languages.parts import RelativeDate, WrittenDate
from kaname.core.model.edits import Change, Span

_YEAR = re.compile(r"\d{4}")


class UnclearDate(NamedTuple):
    span: Span
    # None where the day is not sure, and no note can give the article's.
    remedy: Change | None
    # False for a month and day that only lack their year, and for old news that has no date at all.
    is_relative: bool


class DateReader:
    """Follows a reader, who takes a date to be in the year and month of the last, and assumes each remedy taken."""

    def __init__(self, story: Story, *, is_labelled: bool = False) -> None:
        """Where each line `is_labelled` with its date, no note need give the article's."""
        self._is_labelled = is_labelled
        self._story, chronology = story, story.once(Chronology)
        years = {date.year for article in story.counted if (date := story.documents[article].date)}
        self._spans_years = len(years | ({story.digest_date.year} if story.digest_date and years else set())) > 1
        self._year = None if self._spans_years or not chronology.last_day else chronology.last_day.year
        self._month: int | None = None
        self._day: datetime.date | None = None
        # The article whose bare day was last found with no month to offer. To say so once is enough.
        self._asked: int | None = None
        # The article whose day was last given in a note, which holds for its next sentences.
        self._noted: int | None = None
        self._article: int | None = None

    def _lacks_its_year(self, day: datetime.date) -> bool:
        return self._year != day.year and (self._spans_years or self._year is not None)

    def _of_relative(self, drafted: DraftSentence, date: RelativeDate, is_bare: bool) -> Iterator[UnclearDate]:
        span, words, day = date
        language, source = drafted.language, drafted.source
        if words == "":
            yield UnclearDate(span, Change(span, "date"), True)
        elif words is None:
            # In the article's own month, a bare day tells a reader here all that it told one there.
            month = (day or self._story.documents[drafted.article].date or datetime.date.min).month
            is_clear = is_bare and (self._month == month or (not day and self._asked == drafted.article))
            # After a month in its own sentence, a note would suggest the wrong one.
            runs_on = is_bare and any(each.month and each.span < span for each in drafted.parsed.dates)
            note = None if is_clear or runs_on or self._is_labelled else report_note(self._story, drafted.number)
            is_noted = note and (
                self._noted == drafted.article
                or any(each.span == note.span and each.reason == note.reason for each in drafted.changes)
            )
            self._noted = drafted.article if note else self._noted
            yield from [UnclearDate(span, note, True)] * (not is_clear and not is_noted)
        elif day and self._lacks_its_year(day) and not _YEAR.search(narrow(words)):
            following = source[span.end : span.end + 1]
            yield UnclearDate(span, Change(span, "absolute_date", (), language.with_year(words, day, following)), True)
        elif not (is_bare and day and self._month == day.month):
            is_same_day = day == self._day == self._story.documents[drafted.article].date
            shorter = day and day.month == self._month and language.in_a_known_month(source, date, is_same_day)
            yield UnclearDate(span, shorter or Change(span, "absolute_date", (), words), True)

    def _of_written(self, drafted: DraftSentence, date: WrittenDate, day: datetime.date) -> Iterator[UnclearDate]:
        opens_a_range = drafted.source[date.span.end : date.span.end + 1] in ("-", "–")
        if (
            self._lacks_its_year(day)
            and not opens_a_range
            and not any(span.holds(date.span) for span in drafted.parsed.quoted)
        ):
            span, source = date.span, drafted.source
            words = drafted.language.with_year(span.of(source), day, source[span.end : span.end + 1])
            yield UnclearDate(span, Change(span, "absolute_date", (), words), False)

    def _of_no_date(self, drafted: DraftSentence) -> Iterator[UnclearDate]:
        """For an article's first words in the summary."""
        story, note = self._story, report_note(self._story, drafted.number)
        if note and drafted.shows(note.span) and story.once(is_old_news_undated, drafted.number):
            self._noted = drafted.article
            yield UnclearDate(note.span, note, False)

    def read(self, drafted: DraftSentence) -> Iterator[UnclearDate]:
        published, written = self._story.documents[drafted.article].date, drafted.parsed.dates
        relative = relative_dates_in(self._story, drafted.number)
        if drafted.article != self._article and not self._is_labelled:
            self._article = drafted.article
            yield from self._of_no_date(drafted)
        alone = (each for each in written if not any(each.span.overlaps(other.span) for other in relative))
        dates: list[WrittenDate | RelativeDate] = [*relative, *alone]
        for date in sorted(dates, key=lambda each: each.span):
            if any(change.span.holds(date.span) and not change.replacement for change in drafted.changes):
                continue
            is_shown, is_bare = drafted.shows_the_sense_of(date.span), False
            if isinstance(date, RelativeDate):
                is_bare = any(each.span == date.span and each.day and not each.month for each in written)
                yield from self._of_relative(drafted, date, is_bare) if is_shown else ()
                day, year, month = date.day, _YEAR.search(narrow(date.absolute or "")), None
                self._year = int(year[0]) if year else self._year
            else:
                day, month = published and drafted.parsed.day_meant(date, published), date.month
                yield from self._of_written(drafted, date, day) if day and is_shown else ()
                # "The worst since 1951" moves nobody to that year.
                if date.month and date.year:
                    # 2008年6月開業予定, after a day of 2007, leaves a reader between the two.
                    is_between = not date.day and self._day and self._day.year != date.year and self._spans_years
                    self._year = None if is_between else date.year
                if date.day and not date.month:
                    continue
            # A day that is the article's own serves its next sentences as a note would.
            self._noted = drafted.article if day and day == published and is_shown else self._noted
            self._day, self._asked = day, drafted.article if is_bare and not day else None
            self._year, self._month = (day.year, day.month) if day else (self._year, month)
