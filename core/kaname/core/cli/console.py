"""Text goes to standard output, and all that is said about it to standard error."""

import os
import sys
from contextlib import suppress
from typing import TextIO

from kaname.core.base.messages import KanameError
from kaname.core.exporters.characters import legible


def _print(text: str, stream: TextIO | None) -> None:
    if stream is None:
        return
    try:
        print(text, file=stream, flush=True)
    except OSError:
        # Python flushes again as it exits, and would report the same fault with a traceback.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        raise


def say(message: object) -> None:
    """The work goes on though nobody is listening."""
    with suppress(OSError):
        _print(f"kaname-cli: {legible(str(message))}", sys.stderr)


def show(text: str) -> None:
    try:
        _print(text, sys.stdout)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise KanameError("unwritable_file", name="standard output", cause=error.strerror) from error
