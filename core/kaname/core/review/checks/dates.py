"""Dates that meant something only on the day of their article."""

from collections.abc import Iterator

from kaname.core.base.messages import Notice
from kaname.core.composition.full_dates import DateReader
from kaname.core.composition.report_dates import relative_dates_in
from kaname.core.model.decisions import Accept, Decision, Pin
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import as_drafted
from kaname.core.review.plain_summary import PlainSummary


def relative_dates(summary: PlainSummary) -> Iterator[Flag]:
    reader = DateReader(summary.story)
    for sentence in summary.sourced:
        drafted = as_drafted(summary, sentence)
        for span, change, _ in (each for each in reader.read(drafted) if each.is_relative):
            words, absolutes = span.of(drafted.source).strip(), relative_dates_in(summary.story, drafted.number)
            # The editor may have typed a part of the date, which the whole would repeat.
            is_typed_against = any(
                each.reason == "editor" and each.end == span.start and each.replacement[-1:].isalnum()
                for each in sentence.edits
            )
            notice, remedy = Notice.of("date_relative", words=words), tuple[Decision, ...]()
            if change and not is_typed_against:
                remedy = Pin(*sentence.place), Accept(sentence.place.document, change)
                meant = next((each.absolute for each in absolutes if each.span == span), None)
                if meant and change.span.overlaps(span):
                    notice = Notice.of("date_meant", words=words, date=change.replacement or meant)
            yield Flag("relative_date", notice, sentence, span, (), remedy)
