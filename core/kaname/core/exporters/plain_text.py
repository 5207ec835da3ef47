"""The clean summary alone."""

from kaname.core.summary import Summary


def as_text(summary: Summary) -> bytes:
    return f"{summary.text}\n".encode()
