"""Typing in the summary."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from kaname.core.analysis.copies import copies_of
from kaname.core.base.limits import check_size
from kaname.core.base.matching import same_at_the_ends
from kaname.core.base.messages import KanameError
from kaname.core.composition.draft_sentence import set_aside
from kaname.core.composition.forms.form import ends_a_sentence
from kaname.core.composition.own_words import date_told
from kaname.core.composition.typed_text import as_typed
from kaname.core.model.decisions import OWN, AtPlace, Decision, Exclude, Hold, KeptSentence, Pin, Rewrite, own_place
from kaname.core.model.edits import Change, edited, edits_of
from kaname.core.model.summary_sentence import own_sentence
from kaname.core.review.snapshot import in_order, snapshot, with_gone
from kaname.core.review.summary import Summary
from kaname.core.steering.alignment import Alignment, Piece
from kaname.core.steering.differences import wording_of


def known_sentences(summary: Summary, hold: Hold) -> dict[int, KeptSentence]:
    """The articles' sentences that are in the summary or have left it, by their numbers."""
    known = (pair for kept in (*hold.gone, *(hold.sentences or ())) for pair in summary.choices.numbered(kept))
    restored, rewritten = summary.choices.restored, summary.choices.rewritten
    found = {}
    for number, kept in (pair for pair in known if pair[0] >= 0):
        for_good = list(restored.get(number, ()))
        for span in rewritten[number].restored if number in rewritten else ():
            for_good.remove(span)
        found[number] = replace(
            kept, changes=tuple(each for each in kept.changes if not any(map(each.touches, for_good)))
        )
    return found


def _made(kept: KeptSentence) -> list[Change]:
    return [each for each in kept.changes if each != set_aside(each)]


def rewrite(summary: Summary, number: int, kept: KeptSentence, text: str, *, is_literal: bool = True) -> Rewrite:
    source = summary.story.analysis(number).text
    marks = [each for each in kept.changes if each == set_aside(each)]
    changes, restored = wording_of(source, kept.place.span, _made(kept), text)
    # A date that a timeline's label tells is kept for other forms, unless the editor types in its place.
    typed = summary.choices.rewritten[number].changes if number in summary.choices.rewritten else ()
    free = [mark for mark in marks if mark not in map(set_aside, changes)]
    aside = [each for each in typed if set_aside(each) in free and not any(map(each.clashes, changes))]
    aside = [each for each in aside if each.span not in restored]
    restored += tuple(mark.span for mark in marks if mark not in free)
    return Rewrite(*kept.place, tuple(sorted((*changes, *aside))), restored, is_literal)


def own_changes(summary: Summary, number: int, words: str) -> tuple[Change, ...]:
    """A date that a timeline's label tells is kept for other forms, while the words on one side of it stay."""
    held, texts = summary.choices.held.get(number), [words]
    shown = next((each.text for each in summary.sentences if each.number == number), None)
    if held and shown and (full := held.changes[-1].replacement) != shown and not date_told(summary.story, words):
        head, tail = same_at_the_ends(full, shown)
        if words.startswith(opening := shown[: len(shown) - tail]):
            texts.append(full[: len(full) - tail] + words.removeprefix(opening))
        elif words.endswith(shown[head:]):
            texts.append(words.removesuffix(shown[head:]) + full[head:])
    return tuple(change for text in texts for change in own_sentence(number, text, "", 0).changes)


def _numbers(summary: Summary, pieces: Sequence[Piece], text: str) -> Iterator[int]:
    """An own sentence keeps its number, by which its checks were dismissed, while it is moved or typed in."""
    taken = {each.number for each in pieces}
    free = {each.number: each.text for each in summary.sentences if each.is_own and each.number not in taken}
    unchanged: dict[Piece, int] = {}
    for piece in (each for each in pieces if each.number is None):
        if same := next((each for each, words in free.items() if words == text[piece.start : piece.end]), None):
            unchanged[piece] = same
            del free[same]
    used = [-each.start for each in summary.decisions if isinstance(each, AtPlace) and each.document == OWN]
    changed, new = iter(free), count(min([0, *used, *summary.choices.held]) - 1, -1)
    for piece in pieces:
        yield piece.number if piece.number is not None else unchanged.get(piece) or next(changed, None) or next(new)


def _deleted(summary: Summary, staying: Sequence[int]) -> Iterator[Decision]:
    story, stays = summary.story, set(staying)
    for sentence in (each for each in summary.sourced if each.number not in stays):
        if any(edit.reason == "editor" for edit in sentence.edits) or sentence.number in summary.choices.rewritten:
            yield Rewrite(*sentence.place)
        yield Exclude(*sentence.place)
        # An exclusion would take them along.
        copies = story.once(copies_of, sentence.document, story.position(sentence.number))
        yield from (Pin(*story.place(each)) for each in copies if each in stays)


def retype(summary: Summary, text: str) -> list[Decision]:
    """The summary reads just so. Words that the articles have stay linked to them, and the rest are the editor's."""
    if not isinstance(text, str):
        raise KanameError("not_wording", found=type(text).__name__)
    check_size(1, len(text))
    if text == summary.text or (text := as_typed(text)) == summary.text:
        return []
    story, shown, hold = summary.story, summary.by_number, snapshot(summary)
    known = known_sentences(summary, hold)
    originals = {
        number: edited(story.analysis(number).text, kept.place.span, edits_of(_made(kept)))
        for number, kept in known.items()
    }
    pieces = Alignment(summary, originals, text).pieces()
    numbers = list(_numbers(summary, pieces, text))
    decisions, sentences, before = list(_deleted(summary, numbers)), [], Piece(0, 0, None)
    for piece, number in zip(pieces, numbers, strict=True):
        words, separator = text[piece.start : piece.end], text[before.end : piece.start]
        if number < 0:
            kept = KeptSentence(own_place(number), own_changes(summary, number, words), separator)
        else:
            kept = known.get(number) or KeptSentence(story.place(number), (), "")
            kept = replace(kept, date=story.documents[story.article(number)].date)
            decisions += [Pin(*kept.place)] * (number not in shown)
            if number not in shown or shown[number].text != words:
                decisions.append(rewrite(summary, number, kept, words))
        is_joined = bool(before.end) and "\n" not in separator and not ends_a_sentence(text[before.start : before.end])
        sentences.append(replace(kept, separator=separator, is_joined=is_joined))
        before = piece
    typed = with_gone(replace(hold, sentences=tuple(sentences), ending=text[before.end :]), hold)
    return [typed, *in_order(summary, numbers, typed), *decisions]


def replace_text(summary: Summary, start: int, end: int, text: str) -> list[Decision]:
    """Type `text` over `summary.text[start:end]`."""
    if not (isinstance(start, int) and isinstance(end, int) and 0 <= start <= end <= len(summary.text)):
        raise KanameError("bad_span", start=repr(start), end=repr(end))
    return retype(summary, summary.text[:start] + text + summary.text[end:] if isinstance(text, str) else text)
