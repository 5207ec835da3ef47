"""The summary that an exporter is given."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from kaname.core.base.messages import KanameError, Notice
from kaname.core.exporters.voice import Voice

# kaname-cli --help lists the formats without loading the analysis.
if TYPE_CHECKING:
    from kaname.core.languages.language import Language
    from kaname.core.review.summary import Summary


def main_language(summary: "Summary") -> "Language":
    """By sentences, since English takes more characters than Japanese to say the same."""
    numbers = [sentence.number for sentence in summary.sourced] or [0]
    return Counter(map(summary.story.language, numbers)).most_common(1)[0][0]


def overflow_notices(summary: "Summary") -> tuple[Notice, ...]:
    is_the_editors = bool(summary.overflow) and not summary.runs_over
    return (Notice.of("over_length", overflow=summary.overflow, unit=summary.unit),) * is_the_editors


class Job(Voice):
    def __init__(self, summary: "Summary", language: str | None = None, unread: Iterable[KanameError] = ()) -> None:
        super().__init__(main_language(summary).CODE if language is None else language)
        self.summary = summary
        self.notices = (*(Notice.of(error.code, **error.arguments) for error in unread), *summary.notices)
