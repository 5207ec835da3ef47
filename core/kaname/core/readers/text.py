"""Plain text files."""

import chardet

from kaname.core.base.limits import MOST_CHARACTERS
from kaname.core.base.messages import KanameError
from kaname.core.model.document import Document
from kaname.core.readers.heading import article_from
from kaname.core.readers.source import Source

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


def decode_prose(source: Source) -> str:
    # No encoding takes more than four bytes a character, so a huge file is refused before it is decoded.
    if len(source.data) > 4 * MOST_CHARACTERS or len(text := decode(source.data, source.name)) > MOST_CHARACTERS:
        raise source.error("text_too_long", limit=MOST_CHARACTERS)
    return text


def read(source: Source) -> list[Document]:
    return [article_from(decode_prose(source), source.path)]
