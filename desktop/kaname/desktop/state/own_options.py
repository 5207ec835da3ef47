"""The editor's own options, kept apart from those that came with a project."""

from collections.abc import Iterable
from dataclasses import replace

from kaname.core.model.options import Options

_LENGTH = frozenset({"length", "unit"})


def with_partners(names: Iterable[str]) -> set[str]:
    """A length means nothing without its unit."""
    given = set(names)
    return given | _LENGTH if given & _LENGTH else given


def after_choosing(own: Options, names: Iterable[str], before: Options, after: Options) -> Options:
    """The editor's own options, once their choice of these has taken a project's from `before` to `after`."""
    chosen = with_partners(names)
    # Lines are those of one column, and would not suit the next story, which may be in another language.
    if after.with_preset().unit == "lines":
        chosen -= {*_LENGTH, "line_length"}
    # To touch up a project's style is not to give up one's own for it.
    if before.style != own.style and after.style.name == before.style.name:
        chosen.discard("style")
    return replace(own, **{name: getattr(after, name) for name in chosen})
