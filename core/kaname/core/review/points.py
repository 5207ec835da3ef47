"""The few words of a sentence by which an editor can tell what it would add."""

import re
from collections.abc import Iterator
from itertools import groupby

from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.base.matching import width
from kaname.core.languages.words import MARKS, NOUNS, Role
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.model.edits import Span

_OF_A_NOUN = (Role.NOUN, Role.NAME, Role.NUMBER, Role.AFFIX, Role.MODIFIER, Role.TIME)
_WITHIN_A_FIGURE = re.compile(r"(?<=\d)[,.，．]\d")
# In `width`, and in noun phrases and verbs.
_SHORTEST, _LONGEST, _MOST_PARTS = 14, 52, 4
# A phrase with a verb says what happened, which one without it only hints at.
_WITH_A_VERB = 1.5


def _parts(story: Story, sentence: int) -> Iterator[tuple[Span, bool] | None]:
    """Noun phrases and whole verbs, each with whether it is a verb, and None at each mark."""
    parsed = story.parsed(sentence)
    verbs = [each.span for each in parsed.predicates]

    def part_of(pair: tuple[Role, Span]) -> object:
        role, span = pair
        if role in MARKS and _WITHIN_A_FIGURE.match(parsed.text, span.start):
            return True
        verb = next((each for each in verbs if each.overlaps(span)), None)
        return verb or ("mark" if role in MARKS and span.of(parsed.text) not in "-・" else role in _OF_A_NOUN)

    for kind, run in groupby(
        zip((word.role for word in story.words(sentence)), parsed.word_spans, strict=True), part_of
    ):
        roles, spans = zip(*run, strict=True)
        if kind == "mark":
            yield None
        elif isinstance(kind, Span) or (kind and not (NOUNS | {Role.NUMBER}).isdisjoint(roles)):
            yield Span(spans[0].start, spans[-1].end), isinstance(kind, Span)


def _sources(story: Story, sentence: int) -> list[Span]:
    """Who reported it is no point of the story."""
    parsed = story.parsed(sentence)
    trims = (each for each in parsed.trims if each.reason in ("credit", "dateline"))
    credits = [each.span for each in filter(None, (parsed.credit, parsed.attribution, *trims))]
    words = zip(story.words(sentence), parsed.word_spans, strict=True)
    saying = (span for word, span in words if word.role == Role.REPORTING)
    return credits + [span for span in saying if not any(each.span.overlaps(span) for each in parsed.predicates)]


def telling_phrase(story: Story, sentence: int, concept: int, weights: Scores) -> str | None:
    """The stretch around the concept with the most weight for its length, if any tells enough."""
    concepts, text, spans = story.once(Concepts), story.analysis(sentence).text, story.parsed(sentence).word_spans
    uses, origin = concepts.uses_in(sentence), story.word_arrays.starts[sentence]
    used = [
        (Span(spans[concepts.firsts[use] - origin].start, spans[concepts.lasts[use] - origin].end), concepts.used[use])
        for use in uses.tolist()
    ]
    sources = _sources(story, sentence)
    seed = next(span for span, each in used if each == concept)
    parts, found = list(_parts(story, sentence)), dict[Span, float]()
    for first in range(len(parts)):
        for last in range(first, min(first + _MOST_PARTS, len(parts))):
            row = [each for each in parts[first : last + 1] if each]
            if len(row) <= last - first or not (span := Span(row[0][0].start, row[-1][0].end)).holds(seed):
                continue
            size, verbs = width(span.of(text)), sum(is_a_verb for _, is_a_verb in row)
            worth = weights[sorted({each for inside, each in used if span.holds(inside)})].sum() / size**0.5
            if _SHORTEST <= size <= _LONGEST and verbs < 2 and not any(map(span.overlaps, sources)):
                found[span] = round(worth * (_WITH_A_VERB if verbs else 1), 9)
    if not found:
        return story.text(sentence) if width(story.text(sentence)) <= _LONGEST else None
    return max(found, key=found.__getitem__).of(text)
