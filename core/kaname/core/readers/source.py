"""The file that a reader is given, and its way of saying what it could not read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kaname.core.base.decoding import decode
from kaname.core.base.files import printable_name
from kaname.core.base.limits import MOST_CHARACTERS
from kaname.core.base.messages import KanameError, Notice

Checkpoint = Callable[[int, int], None]
"""Called with the parts of the file that are done, and their total. It raises to stop the reading."""

_MOST_LISTED = 10


class TooLong(Exception):
    """Raised where the file is not known, so that reading stops as soon as the text is past the limit."""


@dataclass
class Source:
    data: bytes
    path: Path
    checkpoint: Checkpoint
    # These end up on the file's first document.
    notices: list[Notice] = field(default_factory=list)
    _characters: int = 0

    @property
    def name(self) -> str:
        return printable_name(self.path)

    def error(self, code: str, **arguments: object) -> KanameError:
        return KanameError(code, name=self.name, **arguments)

    def note(self, code: str, **arguments: object) -> None:
        if (notice := Notice.of(code, name=self.name, **arguments)) not in self.notices:
            self.notices.append(notice)

    def count(self, characters: int) -> None:
        """Adds to the text read so far, so that too long a file is refused before its end."""
        self._characters += characters
        if self._characters > MOST_CHARACTERS:
            raise self.error("text_too_long", limit=MOST_CHARACTERS)


def listed(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + f", … (+{rest:,})" * (rest > 0)


def decode_prose(source: Source) -> str:
    # No encoding takes more than four bytes a character, so a huge file is refused before it is decoded.
    if len(source.data) > 4 * MOST_CHARACTERS or len(text := decode(source.data, source.name)) > MOST_CHARACTERS:
        raise source.error("text_too_long", limit=MOST_CHARACTERS)
    return text
