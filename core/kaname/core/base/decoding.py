"""From bytes to text."""

from kaname.core.base.messages import KanameError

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
    # The window starts without it.
    import chardet

    encoding = chardet.detect(data, max_bytes=max(len(data), 1), include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise KanameError("not_text", name=name)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise KanameError("damaged_text", name=name, position=error.start, encoding=encoding) from error
