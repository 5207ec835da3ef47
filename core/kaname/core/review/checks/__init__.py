"""What an editor should look at before publishing."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from kaname.core.base.progress import Progress, unwatched
from kaname.core.model.decisions import Dismiss
from kaname.core.review.checks import dates, denials, frames, own_words, references, rewording, spellings, staleness
from kaname.core.review.checks.flag import Flag
from kaname.core.review.plain_summary import PlainSummary

Check = Callable[[PlainSummary], Iterable[Flag]]


def _of_the_sourced(find: Check) -> Check:
    return lambda summary: find(
        summary if summary.sourced == summary.sentences else replace(summary, sentences=summary.sourced)
    )


CHECKS: tuple[Check, ...] = (
    _of_the_sourced(rewording.unsourced),
    _of_the_sourced(staleness.stale_words),
    own_words.in_own_sentences,
    frames.missing_speakers,
    frames.missing_heads,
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
    return _undismissed(summary, flags)


def check_headline(summary: PlainSummary) -> tuple[Flag, ...]:
    return _undismissed(summary, own_words.in_the_headline(summary))


def _undismissed(summary: PlainSummary, flags: Iterable[Flag]) -> tuple[Flag, ...]:
    dismissed = {each for each in summary.decisions if isinstance(each, Dismiss)}
    return tuple(flag for flag in flags if flag.dismissal not in dismissed)
