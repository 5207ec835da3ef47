"""Names and numbers in the editor's own words that no source has, or has for something else."""

from collections.abc import Iterator
from typing import NamedTuple

from kaname.core.analysis.overlap import Overlap
from kaname.core.analysis.story import Story
from kaname.core.base.messages import Notice
from kaname.core.languages.folding import fold
from kaname.core.languages.language import Language
from kaname.core.languages.numbers import Number
from kaname.core.languages.parts import TOLLS
from kaname.core.languages.words import CONTENT_WORDS, Role
from kaname.core.model.edits import Span
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.checks.flag import Flag
from kaname.core.review.plain_summary import PlainSummary

# What a particle or a preposition beside a figure says of it, where a noun or a verb says 1: "from 3 to 5".
_SMALL_WORD = 0.5
_TOLL = 10.0
_IF_REWRITTEN = 0.5
_MOST_SENTENCES_COMPARED = 30
_REACH = 40


class _Counted(NamedTuple):
    written: str
    value: float
    unit: str | None
    # The words around it, the nearest weighing most.
    context: dict[str, float]


def _context(language: Language, text: str, number: Number, bounds: Span) -> dict[str, float]:
    context = {}
    sides = text[bounds.start : number.span.start][-_REACH:], text[number.span.end : bounds.end][:_REACH]
    for side, step in zip(sides, (-1, 1), strict=True):
        words = language.tokenize(side)[::step]
        if words and words[0].role == Role.FUNCTION:
            context[f"{step}{words[0].stem}"] = _SMALL_WORD
        for distance, word in enumerate((each for each in words if each.role in CONTENT_WORDS), 1):
            context[word.stem] = max(context.get(word.stem, 0), 1 / distance)
    return context | {f"unit {number.unit}": 1} if number.unit else context


def _counted(language: Language, text: str) -> dict[Span, _Counted]:
    numbers, found = language.numbers(text), {}
    tolls = {each.span.start: each.kind for each in language.figures(text) if each.kind in TOLLS}
    ends, starts = [0, *(each.span.end for each in numbers)], [*(each.span.start for each in numbers), len(text)]
    for number, after, before in zip(numbers, ends, starts[1:], strict=False):
        context = _context(
            language, text, number, Span(max(number.phrase.start, after), min(number.phrase.end, before))
        )
        context |= {f"toll {tolls[number.span.start]}": _TOLL} if number.span.start in tolls else {}
        found[number.span] = _Counted(number.span.of(text), number.value, number.unit, context)
    return found


def _counted_in(story: Story, sentence: int) -> list[_Counted]:
    return list(_counted(story.language(sentence), story.text(sentence)).values())


def _affinity(one: _Counted, other: _Counted) -> float:
    return sum(weight * other.context.get(word, 0) for word, weight in one.context.items())


def _displaced(story: Story, sentence: int, typed: _Counted, is_rewritten: bool) -> _Counted | None:
    """The sentence's own figure for what this one now counts, unless some article has this one for it as plainly."""
    own = story.once(_counted_in, sentence)
    # A day that is typed before an hour does not take its place.
    alike = (each for each in own if not (each.unit and typed.unit) or each.unit == typed.unit)
    rivals = (each for each in alike if each.value != typed.value)
    rival = max(rivals, key=lambda each: _affinity(typed, each), default=None)
    if not rival or not _affinity(typed, rival):
        return None
    shares, _ = story.once(Overlap).shared_with([*typed.context, *(each.stem for each in story.words(sentence))])
    holders = sorted(story.once(_values).get(typed.value, ()), key=lambda each: -shares[each])
    support = (
        _affinity(typed, each)
        for holder in holders[:_MOST_SENTENCES_COMPARED]
        for each in story.once(_counted_in, holder)
        if each.value == typed.value
    )
    # Another article may count the same thing in other words.
    is_its_own = any(each.value == typed.value for each in own)
    # In words of the editor's own, the words around a figure say less of which one it is.
    needed = _affinity(typed, rival) * (_IF_REWRITTEN if is_rewritten else 1) if is_its_own else 1e-9
    return rival if max(support, default=0) < needed else None


def _values(story: Story) -> dict[float, list[int]]:
    """For each number, the sentences that have it."""
    found: dict[float, list[int]] = {}
    for article in story.counted:
        analysis = story.analyses[article]
        for number in analysis.language.numbers(analysis.text):
            found.setdefault(number.value, []).extend(story.sentences_at(article, number.span))
    return found


def _wording(story: Story) -> str:
    return "\n".join(fold(story.documents[article].text) for article in story.counted)


def _other_sources(summary: PlainSummary, sentence: SummarySentence) -> str:
    """Headlines, Kaname's own words, and the dates that an editor may spell out."""
    story, language = summary.story, summary.story.language(sentence.number)
    documents, published = [story.documents[each] for each in story.counted], story.documents[sentence.document].date
    relative = story.parsed(sentence.number).relative_dates(published)
    days = {*(each.date for each in documents), *(each.day for each in relative)}
    parts = [each.headline for each in documents] + [language.spelled_out(day) for day in days if day]
    parts += [each.absolute for each in relative] + [
        each.replacement for each in sentence.edits if each.reason != "editor"
    ]
    return fold("\n".join(filter(None, parts)))


def _faults(summary: PlainSummary, sentence: SummarySentence) -> Iterator[tuple[Span, Notice]]:
    """By their places in the sentence's text. All of it is read, since one new digit or kanji makes a new word."""
    story, text = summary.story, sentence.text
    language, others = story.language(sentence.number), _other_sources(summary, sentence)
    numbers, counted = language.numbers(text), _counted(language, text)
    other_values = {each.value for each in language.numbers(others)}
    typed = [sentence.shown(edit.span) for edit in sentence.edits if edit.reason == "editor"]
    for word, span in zip(language.tokenize(text), language.parse(text, Span(0, len(text))).word_spans, strict=True):
        if word.role == Role.NAME and any(span.start <= each.end and each.start <= span.end for each in typed):
            spellings = (word.surface, word.surface.lower())
            if not any(each in source for each in spellings for source in (others, story.once(_wording))):
                yield span, Notice.of("not_in_sources", words=word.surface)
    for number in numbers:
        if number.value not in story.once(_values) and number.value not in other_values:
            yield number.span, Notice.of("not_in_sources", words=number.span.of(text))
            continue
        is_touched = number.span in counted and any(map(number.phrase.overlaps, typed))
        is_rewritten = any(each.holds(number.span) and each.end - each.start >= _REACH for each in typed)
        if is_touched and (rival := _displaced(story, sentence.number, counted[number.span], is_rewritten)):
            yield number.span, Notice.of("figure_moved", words=number.span.of(text), other=rival.written)


def unsourced(summary: PlainSummary) -> Iterator[Flag]:
    for sentence in summary.sentences:
        if own := {sentence.shown(edit.span): edit.span for edit in sentence.edits if edit.reason == "editor"}:
            for message, span in {message: span for span, message in _faults(summary, sentence)}.items():
                nearest = min(own, key=lambda each: max(each.start - span.end, span.start - each.end))
                yield Flag("rewording", message, sentence, own[nearest])
