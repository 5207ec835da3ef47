"""Dates that meant something only on the day of their article."""

from collections.abc import Iterator

from kaname.core.base.messages import Notice
from kaname.core.composition.full_dates import DateReader
from kaname.core.model.decisions import Accept, Pin
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import as_drafted
from kaname.core.review.plain_summary import PlainSummary


def relative_dates(summary: PlainSummary) -> Iterator[Flag]:
    reader = DateReader(summary.story)
    for sentence in summary.sourced:
        drafted = as_drafted(summary, sentence)
        for span, change, _ in (each for each in reader.read(drafted) if each.is_relative):
            words, absolutes = (
                span.of(drafted.source),
                drafted.parsed.relative_dates(summary.documents[drafted.article].date),
            )
            # The editor may have typed a part of the date, which the whole would repeat.
            is_typed_against = any(
                each.reason == "editor" and each.end == span.start and each.replacement[-1:].isalnum()
                for each in sentence.edits
            )
            if change and not is_typed_against:
                date = change.replacement or next(each.absolute for each in absolutes if each.span == span)
                remedy = Pin(*sentence.place), Accept(sentence.place.document, change)
                yield Flag("relative_date", Notice.of("date_meant", words=words, date=date), sentence, span, (), remedy)
            else:
                yield Flag("relative_date", Notice.of("date_relative", words=words), sentence, span)
