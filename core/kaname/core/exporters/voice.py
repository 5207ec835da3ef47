"""An exporter's own words, and its way of saying what it could not show."""

from collections.abc import Sequence

from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.translation import LANGUAGES, translate
from kaname.core.exporters.characters import code_of

_MOST_CODES = 20


class Voice:
    def __init__(self, language: str) -> None:
        if language not in LANGUAGES:
            expected = "one of " + ", ".join(LANGUAGES)
            raise KanameError("bad_option", option="language", expected=expected, found=repr(language))
        self.language = language
        # The characters that a font lacked, and that are shown by their codes.
        self.lacking: set[str] = set()

    @property
    def shortcomings(self) -> tuple[Notice, ...]:
        codes = self.listed([code_of(each) for each in sorted(self.lacking)], _MOST_CODES)
        return (Notice.of("lacking_characters", codes=codes),) * bool(self.lacking)

    def translate(self, text: str) -> str:
        return translate(text, self.language)

    def say(self, template: str, **arguments: object) -> str:
        """For the exporters' own strings, whose Japanese is in reports.ja.ts and exporting.ja.ts."""
        return self.translate(template).format(**arguments)

    def more(self, count: int) -> str:
        return self.say("and {count} more", count=count)

    def listed(self, items: Sequence[str], most: int) -> str:
        rest = [self.more(len(items) - most)] if len(items) > most else []
        return self.say(", ").join([*items[:most], *rest])
