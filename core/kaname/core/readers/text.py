"""Plain text files."""

from pathlib import Path

import chardet

from kaname.core.document import Document, printable_name
from kaname.core.limits import MOST_CHARACTERS
from kaname.core.messages import KanameError
from kaname.core.readers.heading import article_from

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp932",
    "euc-jp",
    "iso-2022-jp",
    "cp1252",
)


def decode(data: bytes, name: str) -> str:
    encoding = chardet.detect(data, max_bytes=max(len(data), 1), include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise KanameError("not_text", name=name)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise KanameError("damaged_text", name=name, position=error.start, encoding=encoding) from error


def read_text(data: bytes, path: Path) -> list[Document]:
    name = printable_name(path)
    # No encoding takes more than four bytes a character, so a huge file is refused before it is decoded.
    if len(data) > 4 * MOST_CHARACTERS or len(text := decode(data, name)) > MOST_CHARACTERS:
        raise KanameError("text_too_long", name=name, limit=MOST_CHARACTERS)
    return [article_from(text, path)]
