"""Allegations without their denial."""

from collections.abc import Iterator

from kaname.core.analysis.disputes import denials_of
from kaname.core.base.messages import Notice
from kaname.core.model.decisions import Pin
from kaname.core.review.checks.flag import Flag
from kaname.core.review.plain_summary import PlainSummary


def _is_told(summary: PlainSummary, denial: int) -> bool:
    """The editor may have cut the denial out of its sentence."""
    return denial in summary.by_number and bool(summary.story.language(denial).denials(summary.by_number[denial].text))


def missing_denials(summary: PlainSummary) -> Iterator[Flag]:
    story, asked_for = summary.story, set[int]()
    for sentence in summary.sourced:
        denials = story.once(denials_of, sentence.number)
        if denials and asked_for.isdisjoint(denials) and not any(_is_told(summary, each) for each in denials):
            asked_for.add(denials[0])
            places = tuple(map(story.place, denials))
            is_taken = denials[0] in summary.by_number or denials[0] in summary.choices.excluded
            remedy = () if is_taken else (Pin(*sentence.place), Pin(*places[0]))
            yield Flag("denial", Notice.of("denial_missing"), sentence, sentence.span, places, remedy)
