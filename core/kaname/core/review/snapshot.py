"""A summary as it stands, in the form of a decision."""

from collections.abc import Sequence
from dataclasses import replace

from kaname.core.composition.draft_sentence import set_aside
from kaname.core.composition.holding import basis_of
from kaname.core.composition.ordering import rearranged
from kaname.core.model.decisions import OWN, Decision, Hold, KeptSentence, Order
from kaname.core.model.edits import Change
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.plain_summary import PlainSummary

_MOST_GONE = 40


def _automatic(summary: PlainSummary, sentence: SummarySentence) -> tuple[Change, ...]:
    """Those that are shown, and those that would be but for the editor's."""
    choices, number = summary.choices, sentence.number
    rewrite, held = choices.rewritten.get(number), choices.held.get(number)
    remnants, typed_back = (rewrite.changes, rewrite.restored) if rewrite else ((), ())
    own = [each for each in sentence.changes if each.reason == "editor" or each in remnants]
    shown = [each for each in sentence.changes if each not in own]
    if not held or not (own or typed_back) or held.date != summary.documents[sentence.document].date:
        return tuple(shown)
    # A repair that only the editor's cut called for is not the change's own.
    as_held = {each._replace(repairs=()): each for each in held.changes}
    if not (rewrite and rewrite.is_literal):
        shown = [as_held.get(each._replace(repairs=()), each) for each in shown]
    earlier = (each for each in held.changes if each.reason != "editor" and each != set_aside(each))
    hidden = (each for each in earlier if any(map(each.clashes, own)) or any(map(each.touches, typed_back)))
    return tuple(sorted([*shown, *(each for each in hidden if not any(map(each.clashes, shown)))]))


def _kept_changes(summary: PlainSummary, sentence: SummarySentence) -> tuple[Change, ...]:
    """With what a timeline's label now tells for the editor: an own sentence in full, or the marks of their dates."""
    choices = summary.choices
    if sentence.is_own:
        in_full = choices.held[sentence.number].changes[-1:] if sentence.number in choices.held else ()
        return tuple(dict.fromkeys((*sentence.changes, *in_full)))
    shown = {each.span: each.replacement.casefold() for each in sentence.changes if each.replacement}
    made = choices.changes.get(sentence.number, ())
    marks = [set_aside(each) for each in made if each.replacement.casefold() not in shown.get(each.span, "")]
    shorter = [each for each in sentence.changes if each.reason == "editor" and set_aside(each) in marks]
    automatic = (each for each in _automatic(summary, sentence) if not any(map(each.clashes, shorter)))
    return tuple(dict.fromkeys((*automatic, *shorter, *marks)))


def with_gone(hold: Hold, earlier: Hold) -> Hold:
    present = {each.place for each in hold.sentences or ()}
    gone = {
        each.place: replace(each, separator="")
        for each in (*earlier.gone, *(earlier.sentences or ()))
        if each.place not in present and each.place.document != OWN
    }
    return replace(hold, gone=tuple(gone.values())[-_MOST_GONE:])


def snapshot(summary: PlainSummary) -> Hold:
    choices, sentences = summary.choices, []
    for sentence in summary.sentences:
        held = choices.held.get(sentence.number)
        sentences.append(
            KeptSentence(
                sentence.place,
                _kept_changes(summary, sentence),
                sentence.separator,
                summary.terms.get(sentence.number),
                None if sentence.is_own else summary.documents[sentence.document].date,
                bool(held and held.is_joined and held.separator == sentence.separator),
            )
        )
    hold = Hold(tuple(sentences), basis_of(summary.options, summary.budget), summary.ending, summary.proposed_headline)
    return with_gone(hold, choices.hold) if choices.hold else hold


def in_order(summary: PlainSummary, numbers: Sequence[int], hold: Hold) -> list[Decision]:
    """What keeps an earlier order of the editor's from upsetting the held one."""
    is_upset = rearranged(list(numbers), summary.choices.order) != list(numbers)
    return [Order(tuple(each.place for each in hold.sentences or ()))] if is_upset else []
