"""What an editor should look at before publishing."""

from collections.abc import Callable, Iterable

from kaname.core.base.progress import Progress, unwatched
from kaname.core.review.checks import claims, dates, references, rewording, spellings
from kaname.core.review.checks.flag import Flag
from kaname.core.review.plain_summary import PlainSummary

CHECKS: tuple[Callable[[PlainSummary], Iterable[Flag]], ...] = (
    rewording.unsourced,
    claims.retracted,
    claims.changed_figures,
    claims.missing_denials,
    spellings.two_spellings,
    references.loose_pointers,
    references.unknown_surnames,
    dates.relative_dates,
)


def check(summary: PlainSummary, progress: Progress = unwatched) -> tuple[Flag, ...]:
    """The gravest kinds first, and each in the summary's order."""
    flags: list[Flag] = []
    for number, find in enumerate(CHECKS):
        progress("checking", number, len(CHECKS))
        flags += find(summary)
    return tuple(flags)
