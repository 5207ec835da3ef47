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

SINGULARS = {"characters": "character", "words": "word", "sentences": "sentence", "lines": "line"}


def main_language(summary: "Summary") -> "Language":
    """By sentences, since English takes more characters than Japanese to say the same."""
    numbers = [sentence.number for sentence in summary.sentences if not sentence.is_own] or [0]
    return Counter(map(summary.story.language, numbers)).most_common(1)[0][0]


def unit_after(count: int, unit: str) -> str:
    return SINGULARS.get(unit, unit) if count == 1 else unit


def overflow_notices(summary: "Summary") -> tuple[Notice, ...]:
    overflow = summary.overflow
    return (Notice.of("over_length", overflow=overflow, unit=unit_after(overflow, summary.unit)),) * bool(overflow)


class Job(Voice):
    def __init__(self, summary: "Summary", language: str | None = None, unread: Iterable[KanameError] = ()) -> None:
        super().__init__(main_language(summary).CODE if language is None else language)
        self.summary = summary
        self.notices = (*(Notice.of(error.code, **error.arguments) for error in unread), *summary.notices)
