"""What an editor should look at before publishing."""

from collections.abc import Callable, Iterable

from kaname.core.base.progress import Progress, unwatched
from kaname.core.model.decisions import Dismiss
from kaname.core.review.checks import dates, denials, references, rewording, spellings, staleness
from kaname.core.review.checks.flag import Flag
from kaname.core.review.plain_summary import PlainSummary

CHECKS: tuple[Callable[[PlainSummary], Iterable[Flag]], ...] = (
    rewording.unsourced,
    staleness.stale_words,
    denials.missing_denials,
    spellings.two_spellings,
    references.loose_pointers,
    references.unknown_surnames,
    dates.relative_dates,
)


def check(summary: PlainSummary, progress: Progress = unwatched) -> tuple[Flag, ...]:
    """The gravest kinds first, and each in the summary's order. Those that the editor has dismissed are left out."""
    flags: list[Flag] = []
    for number, find in enumerate(CHECKS):
        progress("checking", number, len(CHECKS))
        flags += find(summary)
    dismissed = {each for each in summary.decisions if isinstance(each, Dismiss)}
    return tuple(flag for flag in flags if flag.dismissal not in dismissed)
