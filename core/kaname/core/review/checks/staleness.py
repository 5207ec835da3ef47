"""Words that a later report overtook, or that another article gives otherwise."""

from collections.abc import Iterator

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.disputes import is_older
from kaname.core.analysis.figures import agree, figures_of, restated_figures, rival_tolls, tolls_in
from kaname.core.analysis.overtaking import Overtaken, doubts, overtaken
from kaname.core.base.messages import Notice
from kaname.core.languages.predicates import DONE
from kaname.core.model.decisions import Decision, Exclude, Pin
from kaname.core.model.edits import Span
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.checks.flag import Flag, Kind
from kaname.core.review.offers import as_drafted
from kaname.core.review.plain_summary import PlainSummary
from kaname.core.review.reasons import why_stale

_KINDS: dict[str, Kind] = {"figure": "figure", "refuted": "retraction", "forecast": "outdated", "state": "outdated"}


def _gone(summary: PlainSummary, sentence: SummarySentence) -> list[Span]:
    """What is cut or reworded, unless the editor's words say it again: the figure, or something as still open."""
    story, language = summary.story, summary.story.language(sentence.number)
    gone = as_drafted(summary, sentence).cuts
    typed = [edit.span for edit in sentence.edits if edit.reason == "editor" and edit.replacement]
    if not typed or not doubts(story, sentence.number):
        return gone
    values = {each.value for each in language.numbers(sentence.text)}
    predicates = language.parse(sentence.text, Span(0, len(sentence.text))).predicates
    still_open = [each.span for each in predicates if each.tense not in DONE and not each.is_reporting]
    said_again = [each.span for each in figures_of(story, sentence.number) if each.value in values]
    said_again += (span for span in typed if any(map(sentence.shown(span).overlaps, still_open)))
    return [span for span in gone if not any(map(span.overlaps, said_again))]


def _remedy(summary: PlainSummary, sentence: SummarySentence, later: int) -> tuple[Decision, ...]:
    """The later sentence in its place, unless the editor has ruled that one out."""
    is_free = later not in summary.choices.excluded
    return Exclude(*sentence.place), *[Pin(*summary.story.place(later))] * is_free


def _flag(summary: PlainSummary, sentence: SummarySentence, found: Overtaken) -> Flag:
    story = summary.story
    kind = "outdated" if found.kind == "figure" and not found.rival else _KINDS[found.kind]
    remedy = _remedy(summary, sentence, found.by)
    if found.kind == "refuted" and found.by not in summary.choices.excluded:
        remedy = Pin(*sentence.place), Pin(*story.place(found.by))
    return Flag(kind, why_stale(story, sentence.number, found), sentence, found.span, (story.place(found.by),), remedy)


def _disputed(summary: PlainSummary, sentence: SummarySentence, flagged: list[Span]) -> Iterator[Flag]:
    """The latest figure is not flagged for the sake of earlier days': a toll is expected to change."""
    story, number, drafted = summary.story, sentence.number, as_drafted(summary, sentence)
    found = story.once(rival_tolls, number) + story.once(restated_figures, number)
    rivals = [(mine, theirs) for mine, theirs in found if not is_older(story, theirs.sentence, number)]
    for span in dict.fromkeys(mine.span for mine, _ in rivals):
        if span not in flagged and drafted.shows_the_sense_of(span):
            others = [theirs for mine, theirs in rivals if mine.span == span]
            other = others[0].figure.span.of(story.analysis(others[0].sentence).text)
            evidence = tuple(dict.fromkeys(story.place(each.sentence) for each in others))
            message = Notice.of("figure_disputed", figure=span.of(drafted.source), other=other)
            yield Flag("figure", message, sentence, span, evidence)


def _typed_tolls(summary: PlainSummary, sentence: SummarySentence) -> Iterator[Flag]:
    """An earlier day's toll that the editor has typed into a sentence that did not have it."""
    story = summary.story
    typed = {sentence.shown(edit.span): edit.span for edit in sentence.edits if edit.reason == "editor"}
    own = {each.value for each in figures_of(story, sentence.number)} if typed else set()
    for figure in story.language(sentence.number).figures(sentence.text) if typed else ():
        span = next((source for shown, source in typed.items() if shown.overlaps(figure.span)), None)
        if span and figure.value not in own:
            tolls = (story.once(tolls_in, article).get(figure.kind) for article in story.once(Chronology).articles)
            counts = [each[0] for each in tolls if each]
            if any(each.figure.value == figure.value for each in counts) and not agree(
                figure, (last := counts[-1]).figure
            ):
                other = last.figure.span.of(story.analysis(last.sentence).text)
                message = Notice.of("figure_changed", figure=figure.span.of(sentence.text), other=other)
                yield Flag(
                    "figure",
                    message,
                    sentence,
                    span,
                    (story.place(last.sentence),),
                    _remedy(summary, sentence, last.sentence),
                )


def stale_words(summary: PlainSummary) -> Iterator[Flag]:
    """Each changed figure has a flag. Of a sentence's other doubts, the likeliest stands for all."""
    for sentence in summary.sentences:
        found = overtaken(summary.story, sentence.number, _gone(summary, sentence))
        found = [each for each in found if each.kind != "refuted" or each.by not in summary.by_number]
        shown = [each for each in found if each.rival or each.kind == "refuted"] or found[:1]
        yield from (_flag(summary, sentence, each) for each in shown)
        yield from _disputed(summary, sentence, [each.span for each in shown if each.rival])
        yield from _typed_tolls(summary, sentence)
