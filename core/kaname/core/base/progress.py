"""How long work reports where it is, and how it is stopped."""

from collections.abc import Callable

from kaname.core.base.messages import KanameError

Progress = Callable[[str, int, int], object]
"""Called with the step, the parts done and their total.

The steps are "reading", "analyzing", "ranking" and "composing"; in a digest the last two are "grouping" and
"summarizing".
It runs on the working thread, and stops the work by raising.
"""


class Cancelled(KanameError):
    """For a progress function to raise."""

    def __init__(self, code: str = "cancelled") -> None:
        super().__init__(code)


def unwatched(step: str, done: int, total: int) -> None:
    """The progress function of a caller who gave none."""
