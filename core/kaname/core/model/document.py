"""An article."""

import copy
import datetime
import hashlib
import os
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from kaname.core.base.files import printable_name
from kaname.core.base.messages import KanameError, Notice
from kaname.core.model.blocks import Block
from kaname.core.model.cleaning import clean, clean_as_broken

_TITLE_LENGTH = 30


@dataclass(frozen=True)
class Document:
    """An article. Its text is cleaned here, once; every offset in Kaname points into the result."""

    text: str
    headline: str | None = None
    date: datetime.date | None = None
    source: str | os.PathLike[str] | None = None
    notices: tuple[Notice, ...] = ()
    outlet: str | None = None
    # In order. Text outside them is plain paragraphs.
    blocks: tuple[Block, ...] = field(init=False, default=(), repr=False, compare=False)
    id: str = field(init=False, compare=False)

    def __post_init__(self) -> None:
        for name, kind, expected in (
            ("text", str, "a string"),
            ("headline", str | None, "a string or None"),
            ("outlet", str | None, "a string or None"),
            ("date", datetime.date | None, "a datetime.date or None"),
            ("source", str | os.PathLike | None, "a path or None"),
        ):
            if not isinstance(value := getattr(self, name), kind):
                raise KanameError("bad_field", field=name, expected=expected, found=type(value).__name__)
        text = clean(self.text)
        object.__setattr__(self, "text", text)
        object.__setattr__(self, "id", text_id(text))
        # The window starts without it.
        from kaname.core.model.structure import blocks_of

        object.__setattr__(self, "blocks", blocks_of(text))
        for name in ("headline", "outlet"):
            if (written := getattr(self, name)) is not None:
                object.__setattr__(self, name, " ".join(clean(written).splitlines()) or None)
        if isinstance(self.date, datetime.datetime):
            object.__setattr__(self, "date", self.date.date())

    def amended(self, **fields: object) -> "Document":
        """A copy with other fields. Unlike `dataclasses.replace`, it does not clean the text again."""
        other = copy.copy(self)
        vars(other).update(fields)
        return other

    def corrected(self, text: str) -> "Document":
        """The article with its text as an editor mended it. Line ends stay as typed, and lines keep their kinds."""
        from kaname.core.model.structure import blocks_of, carried_over

        text = clean_as_broken(text)
        if not text:
            raise KanameError("no_text", name=self.name)
        return self.amended(
            text=text, id=text_id(text), blocks=blocks_of(text, carried_over(self.blocks, self.text, text))
        )

    @property
    def file_name(self) -> str | None:
        if self.source is None:
            return None
        # A project from Windows may be opened where a backslash does not part folders.
        windows = PureWindowsPath(self.source)
        return printable_name(Path(windows.name if len(windows.parts) > 1 and windows.drive else self.source))

    @property
    def title(self) -> str:
        """What a list calls the article."""
        opening = " ".join(self.text[:_TITLE_LENGTH].split()) + "…" * (len(self.text) > _TITLE_LENGTH)
        return self.headline or self.file_name or opening

    @property
    def name(self) -> str:
        """What a message calls the article."""
        return self.file_name or f"“{self.title}”"


def text_id(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
