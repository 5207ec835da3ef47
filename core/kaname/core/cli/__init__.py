"""kaname-cli. docs/command-line.md describes it."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

from kaname.core.base.messages import KanameError
from kaname.core.cli.arguments import parser
from kaname.core.cli.console import say

# As a shell reports a command that SIGINT or SIGPIPE has stopped.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        # A frozen program starts its workers by running itself again.
        from multiprocessing import freeze_support

        freeze_support()
    # A pipe on Windows, or a bare locale, would otherwise refuse Japanese.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        parsed = parser().parse_args(arguments)
        # A command is a module with a `run`, and waits only for its own libraries.
        status: int = import_module(f"{__name__}.{parsed.command}").run(parsed)
    except KanameError as error:
        say(error)
        return 1
    except BrokenPipeError:
        return _PIPE_CLOSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
