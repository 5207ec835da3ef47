"""Figures that other articles give otherwise, statements taken back, and allegations without their denial."""

from collections.abc import Iterator

from kaname.core.analysis.disputes import denials_of, is_older, retractions_of
from kaname.core.analysis.figures import restated_figures, rival_tolls
from kaname.core.base.messages import Notice
from kaname.core.model.decisions import Pin
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import as_drafted
from kaname.core.review.plain_summary import PlainSummary


def changed_figures(summary: PlainSummary) -> Iterator[Flag]:
    """The latest figure is not flagged for the sake of earlier ones: a toll is expected to change."""
    story = summary.story
    for sentence in summary.sentences:
        number, text = sentence.number, summary.documents[sentence.document].text
        found = story.once(rival_tolls, number) + story.once(restated_figures, number)
        rivals = [(mine, theirs) for mine, theirs in found if not is_older(story, theirs.sentence, number)]
        for figure in {mine.span: mine for mine, _ in rivals}.values():
            others = [theirs for mine, theirs in rivals if mine.span == figure.span]
            latest = max(others, key=lambda each: str(story.documents[story.article(each.sentence)].date or ""))
            if as_drafted(summary, sentence).shows_the_sense_of(figure.span):
                code = "figure_changed" if is_older(story, number, latest.sentence) else "figure_disputed"
                other = latest.figure.span.of(story.analysis(latest.sentence).text)
                message = Notice.of(code, figure=figure.span.of(text), other=other)
                evidence = dict.fromkeys(story.place(each.sentence) for each in (latest, *others))
                yield Flag("figure", message, sentence, figure.span, tuple(evidence))


def retracted(summary: PlainSummary) -> Iterator[Flag]:
    for sentence in summary.sentences:
        retractions = retractions_of(summary.story, sentence.number)
        if retractions and summary.by_number.keys().isdisjoint(retractions):
            places = tuple(map(summary.story.place, retractions))
            yield Flag("retraction", Notice.of("retracted"), sentence, sentence.span, places, (Pin(*places[0]),))


def _is_told(summary: PlainSummary, denial: int) -> bool:
    """The editor may have cut the denial out of its sentence."""
    return denial in summary.by_number and bool(summary.story.language(denial).denials(summary.by_number[denial].text))


def missing_denials(summary: PlainSummary) -> Iterator[Flag]:
    story, asked_for = summary.story, set[int]()
    for sentence in summary.sentences:
        denials = story.once(denials_of, sentence.number)
        if denials and asked_for.isdisjoint(denials) and not any(_is_told(summary, each) for each in denials):
            asked_for.add(denials[0])
            places = tuple(map(story.place, denials))
            remedy = () if denials[0] in summary.by_number else (Pin(*sentence.place), Pin(*places[0]))
            yield Flag("denial", Notice.of("denial_missing"), sentence, sentence.span, places, remedy)
