"""Which stretch of a typed text is which sentence."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from kaname.core.analysis.story import Story
from kaname.core.base.matching import matches, same_at_the_ends, width
from kaname.core.composition.forms import FORMS
from kaname.core.composition.forms.form import ends_a_sentence
from kaname.core.composition.typed_text import sentences_of_line, trimmed, words_of_lines
from kaname.core.model.edits import Span
from kaname.core.review.plain_summary import PlainSummary
from kaname.core.steering.differences import UNIT

# Kana and short words are the same in any two sentences.
_TELLING = re.compile(r"[^\W_ぁ-ゖ]{4}|\d|[ァ-ー\u3400-\u9fff].|.[ァ-ー\u3400-\u9fff]|[ぁ-ゖ]{6}")
# A sentence is still its source's while it keeps this share, of the source or of itself.
_STILL_ITS_SOURCE = 0.3
# One from elsewhere needs this share of the pairs of units in both.
_THE_SAME_AGAIN = 0.6


class Piece(NamedTuple):
    start: int
    end: int
    # None for words that are no sentence yet, which are the editor's own.
    number: int | None


def _by_text(story: Story) -> dict[str, int]:
    return {story.text(sentence): sentence for sentence in reversed(range(len(story)))}


def _is_a_word(unit: str) -> bool:
    return unit[0].isalnum()


def _pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(unit for unit in UNIT.findall(text) if not unit.isspace()))


class Alignment:
    """`originals` has the text, without the editor's words, of each sentence that is in the summary or has left it."""

    def __init__(self, summary: PlainSummary, originals: Mapping[int, str], text: str) -> None:
        self._summary, self._originals, self._text = summary, originals, text
        self._lines = words_of_lines(text, FORMS[summary.options.form])
        self._pieces, self._touched, region = self._untouched()
        language = summary.story.language(0)
        lines = (each for each in self._lines if each.start <= region.end and region.start <= each.end)
        self._sentences = [each for line in lines for each in sentences_of_line(text, line, language)]

    def pieces(self) -> list[Piece]:
        """In order. Between them is only white space, and what opens a line."""
        self._find_whole()
        for gap in self._gaps():
            self._find_changed(gap)
        self._share_out_the_rest()
        return list(self._with_known_sentences())

    def _is_in_a_line(self, place: int) -> bool:
        line = bisect_right(self._lines, place, key=lambda each: each.start) - 1
        return line >= 0 and place < self._lines[line].end

    def _untouched(self) -> tuple[list[Piece], list[int], Span]:
        """The sentences before and after all that has changed, the numbers of the rest, and the stretch between."""
        summary, old, new = self._summary, self._summary.text, self._text
        same, same_at_the_end = same_at_the_ends(old, new)
        before, after, shift = list[Piece](), list[Piece](), len(new) - len(old)
        for sentence, (start, end) in zip(summary.sentences, summary.places, strict=True):
            if end <= same:
                before.append(Piece(start, end, sentence.number))
            elif start >= len(old) - same_at_the_end:
                after.append(Piece(start + shift, end + shift, sentence.number))
        # The editor may be going on with their own sentence, or have made a label of a sentence's first words.
        for side, nearest in ((before, -1), (after, 0)):
            if side and (side[nearest].number or 0) < 0:
                side.pop(nearest)
            while side and not (self._is_in_a_line(side[nearest].start) and self._is_in_a_line(side[nearest].end - 1)):
                side.pop(nearest)
        placed = {each.number for each in before + after}
        region = Span(before[-1].end if before else 0, after[0].start if after else len(new))
        return before + after, [each.number for each in summary.sourced if each.number not in placed], region

    def _gaps(self) -> list[Span]:
        edges = [0, *(edge for each in sorted(self._pieces) for edge in each[:2]), len(self._text)]
        gaps = (Span(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True))
        return [gap for gap in gaps if gap.of(self._text).strip()]

    def _unplaced(self, numbers: Sequence[int]) -> list[int]:
        placed = {each.number for each in self._pieces}
        return [each for each in numbers if each not in placed]

    def _find_whole(self) -> None:
        """Wherever they now stand. One that had left the summary is looked for only where a sentence starts."""
        shown, starts = self._summary.by_number, {each.start for each in self._sentences}
        wordings = [(self._originals[each], each) for each in self._unplaced(list(self._originals))]
        wordings += [(shown[each].text, each) for each in self._touched]
        gaps, placed = self._gaps(), set[int]()
        for words, number in sorted(wordings, key=lambda each: (each[1] not in shown, -len(each[0]))):
            for gap in gaps if number not in placed and words.strip() else ():
                start = self._text.find(words, *gap)
                end = start + len(words)
                if (number in shown or start in starts) and self._is_in_a_line(start) and self._is_in_a_line(end - 1):
                    self._pieces.append(Piece(start, end, number))
                    placed.add(number)
                    gaps[gaps.index(gap) : gaps.index(gap) + 1] = Span(gap.start, start), Span(end, gap.end)
                    break

    def _find_changed(self, gap: Span) -> None:
        old = [(unit, each) for each in self._unplaced(self._touched) for unit in UNIT.findall(self._originals[each])]
        new = [
            (found[0], Span(*found.span()), sentence)
            for sentence in self._sentences
            for found in UNIT.finditer(self._text, max(sentence.start, gap.start), min(sentence.end, gap.end))
        ]
        # For each source sentence and each typed one, the stretches that they share.
        shared = defaultdict[tuple[int, Span], list[Span]](list)
        last, origins = None, defaultdict[tuple[int, Span], list[int]](list)
        for origin, place in matches([unit for unit, _ in old], [unit for unit, _, _ in new]):
            (_, span, sentence), number = new[place], old[origin][1]
            runs = shared[number, sentence]
            start = runs.pop().start if runs and last == (origin - 1, place - 1) else span.start
            runs.append(Span(start, span.end))
            last = origin, place
            origins[number, sentence] += [origin] * _is_a_word(old[origin][0])
        kept, used = defaultdict[int, list[Span]](list), defaultdict[int, list[int]](list)
        for (number, sentence), runs in shared.items():
            runs[:] = (trimmed(self._text, run) for run in runs)
            telling = [run for run in runs if _TELLING.search(run.of(self._text))]
            least = _STILL_ITS_SOURCE * min(width(self._originals[number]), width(sentence.of(self._text)))
            if telling and sum(width(run.of(self._text)) for run in telling) >= least:
                kept[number] += (run for run in runs if run.start < run.end)
                used[number] += origins[number, sentence]
        taken = {sentence for number, sentence in shared if any(map(sentence.overlaps, kept.get(number, ())))}
        free = [each for each in self._sentences if each not in taken and gap.holds(each)]
        for number, runs in kept.items():
            piece, places = Span(runs[0].start, runs[-1].end), used[number] or [0]
            before, after = (
                [unit for unit, each in part if each == number and _is_a_word(unit)]
                for part in (old[: min(places)], old[max(places) + 1 :])
            )
            # A sentence cannot reach over another's words, or they would be in the summary twice.
            others = [run for other, theirs in kept.items() if other != number for run in theirs]
            near = [each for each in free if not any(map(Span(*sorted((*each, *piece))[1:3]).overlaps, others))]
            start, end = self._reach(piece, before[::-1], near, -1).start, self._reach(piece, after, near, 1).end
            free = [each for each in free if not each.overlaps(Span(start, end))]
            self._pieces.append(Piece(start, end, number))

    def _reach(self, piece: Span, rest: Sequence[str], free: Sequence[Span], step: int) -> Span:
        """The typed sentence, after the piece or before it, that holds the `rest` of its source; or else the piece.

        One part of a split sentence may be too short to tell by itself, or have lost its words to a new sentence.
        """
        own = [place for place, each in enumerate(self._sentences) if each.overlaps(piece)][min(-step, 0)]
        if not rest or own + step not in range(len(self._sentences)) or self._sentences[own + step] not in free:
            return piece
        other = self._sentences[own + step]
        words = list(filter(_is_a_word, UNIT.findall(other.of(self._text))))[::step]
        runs_on = words[:1] == rest[:1] or not ends_a_sentence(min(other, self._sentences[own]).of(self._text))
        if not runs_on or 2 * len(matches(rest, words)) <= len(rest):
            return piece
        return other

    def _share_out_the_rest(self) -> None:
        """New words go on with an unfinished sentence, or lead into the next, or else are a sentence of their own."""
        text, gaps = self._text, self._gaps()
        ending = {each.end: each for each in self._pieces}
        starting = {each.start: each for each in self._pieces}
        edges = {each: list(each[:2]) for each in self._pieces}
        own = []
        for gap, sentence in ((gap, each) for gap in gaps for each in self._sentences if each.overlaps(gap)):
            rest = trimmed(text, Span(max(gap.start, sentence.start), min(gap.end, sentence.end)))
            if not (words := rest.of(text)):
                continue
            left = ending.get(gap.start) if sentence.start < gap.start else None
            right = starting.get(gap.end) if gap.end < sentence.end else None
            has_words = any(map(str.isalnum, words))
            if left and not (ends_a_sentence(text[left.start : left.end]) and (has_words or rest.start > left.end)):
                edges[left][1] = rest.end
            elif right and not (has_words and ends_a_sentence(words)):
                edges[right][0] = rest.start
            else:
                own.append(Piece(*rest, None))
        self._pieces = sorted(
            [*(Piece(start, end, each.number) for each, (start, end) in edges.items()), *own],
            key=lambda each: each.start,
        )

    def _with_known_sentences(self) -> Iterator[Piece]:
        """What seems the editor's own may be pasted from an article, or be a sentence that was moved and changed."""
        summary, placed = self._summary, {each.number for each in self._pieces}
        own = {each.text for each in summary.sentences if each.is_own}
        is_new = [each.number is None and self._text[each.start : each.end] not in own for each in self._pieces]
        free = {each: _pairs(words) for each, words in self._originals.items() if each not in placed and any(is_new)}
        for piece, may_be_known in zip(self._pieces, is_new, strict=True):
            words, number = self._text[piece.start : piece.end], piece.number
            if may_be_known and any(map(str.isalnum, words)):
                pairs = _pairs(words)
                likeness = {
                    each: 2 * len(pairs & theirs) / (len(pairs) + len(theirs) or 1) for each, theirs in free.items()
                }
                likeliest = max(likeness, key=likeness.__getitem__, default=None)
                is_alike = likeliest is not None and likeness[likeliest] >= _THE_SAME_AGAIN
                number = likeliest if is_alike else summary.story.once(_by_text).get(words)
                number = None if number in placed else number
                placed.add(number)
                free = {each: theirs for each, theirs in free.items() if each != number}
            yield piece._replace(number=number)
