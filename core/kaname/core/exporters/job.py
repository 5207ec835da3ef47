"""The summary that an exporter is given, its words for it, and its way of saying what it could not show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.translation import LANGUAGES, translate
from kaname.core.exporters.characters import code_of

# kaname-cli --help lists the formats without loading the analysis.
if TYPE_CHECKING:
    from kaname.core.review.summary import Summary

_MOST_CODES = 20


def _main_language(summary: "Summary") -> str:
    """By sentences, since English takes more characters than Japanese to say the same."""
    numbers = [sentence.number for sentence in summary.sentences] or [0]
    return Counter(summary.story.language(number).CODE for number in numbers).most_common(1)[0][0]


def overflow_notices(summary: "Summary") -> tuple[Notice, ...]:
    return (Notice.of("over_length", overflow=summary.overflow, unit=summary.unit),) * bool(summary.overflow)


class Job:
    def __init__(self, summary: "Summary", language: str | None = None, unread: Iterable[KanameError] = ()) -> None:
        if language not in (None, *LANGUAGES):
            expected = "one of " + ", ".join(LANGUAGES)
            raise KanameError("bad_option", option="language", expected=expected, found=repr(language))
        self.summary = summary
        self.language = language or _main_language(summary)
        self.notices = (*(Notice.of(error.code, **error.arguments) for error in unread), *summary.notices)
        # The characters that a font lacked, and that are shown by their codes.
        self.lacking: set[str] = set()

    @property
    def shortcomings(self) -> tuple[Notice, ...]:
        codes = self.listed([code_of(each) for each in sorted(self.lacking)], _MOST_CODES)
        return (Notice.of("lacking_characters", codes=codes),) * bool(self.lacking)

    def translate(self, text: str) -> str:
        return translate(text, self.language)

    def say(self, template: str, **arguments: object) -> str:
        """For the exporters' own strings, whose Japanese is in reports.ja.ts."""
        return self.translate(template).format(**arguments)

    def more(self, count: int) -> str:
        return self.say("and {count} more", count=count)

    def listed(self, items: Sequence[str], most: int) -> str:
        rest = [self.more(len(items) - most)] if len(items) > most else []
        return self.say(", ").join([*items[:most], *rest])
