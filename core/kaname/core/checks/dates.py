"""Dates that meant something only on the day of their article."""

import datetime
from collections.abc import Iterator

from kaname.core.checks.flag import Flag
from kaname.core.composition.offers import line_of
from kaname.core.decisions import Accept, Pin
from kaname.core.edits import Change
from kaname.core.languages.timeline import nearest
from kaname.core.messages import Notice
from kaname.core.summary import Summary


def relative_dates(summary: Summary) -> Iterator[Flag]:
    """A bare day is flagged only where its month is not the last that was given, or asked for."""
    month = None
    with_year = {
        (each.sentence.number, each.change.span): each.change for each in summary.offers if each.change.replacement
    }
    for sentence in summary.sentences:
        line, published = line_of(summary, sentence), summary.documents[sentence.document].date
        is_clear = set()
        for date in line.structure.dates:
            meant = nearest(published, None, date.day) if published and date.day and not date.month else None
            if date.day and not date.month and month == (meant.month if meant else (line.article, None)):
                is_clear.add(date.span)
            month = date.month or (meant.month if meant else (line.article, None) if date.day else month)
        # The calendar has no day before its first year, or after its last.
        known = published if published and datetime.MINYEAR < published.year < datetime.MAXYEAR else None
        for span, absolute, _ in line.structure.relative_dates(known):
            if span in is_clear or not line.shows_the_sense_of(span):
                continue
            words = span.of(line.source)
            change = with_year.get((sentence.number, span), Change(span, "absolute_date", (), absolute or ""))
            if change.replacement:
                remedy = Pin(*sentence.place), Accept(sentence.place.document, change)
                yield Flag(
                    "relative_date",
                    Notice.of("date_meant", words=words, date=change.replacement),
                    sentence,
                    span,
                    (),
                    remedy,
                )
            else:
                yield Flag("relative_date", Notice.of("date_relative", words=words), sentence, span)
