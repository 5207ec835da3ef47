"""From what an editor does to a summary to the decisions that say so.

Each holds the summary as it stands, so that the step changes only what it must. One that works on a sentence pins it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.labelling import LABELS
from kaname.core.composition.trimming import OPTIONAL
from kaname.core.composition.typed_text import as_typed
from kaname.core.model.decisions import Accept, Decision, Exclude, Headline, Hold, Order, Pin, Place, Restore, Settle
from kaname.core.model.edits import Change, Span
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.pipeline import compose
from kaname.core.review.checks.flag import Flag
from kaname.core.review.combining import together
from kaname.core.review.least_loss import least_loss
from kaname.core.review.movement import came_and_went, moved
from kaname.core.review.offers import Offer
from kaname.core.review.reasons import alternatives
from kaname.core.review.snapshot import in_order, snapshot
from kaname.core.review.summary import Summary
from kaname.core.steering.sectioning import sections, switch_section
from kaname.core.steering.shortening import bring_back, shorten
from kaname.core.steering.typed import known_sentences, own_changes, replace_text, retype, rewrite

__all__ = [
    "accept",
    "add",
    "afresh",
    "alternatives",
    "bring_back",
    "came_and_went",
    "cut",
    "dismiss",
    "exclude",
    "fill",
    "fit",
    "hold",
    "mend",
    "move",
    "moved",
    "pin",
    "replace_text",
    "restore",
    "retype",
    "reword",
    "sections",
    "set_headline",
    "settle",
    "shorten",
    "swap",
    "switch_section",
]


def hold(summary: Summary) -> list[Decision]:
    """The summary stays as it stands. Plain decisions after these change only what they must."""
    held = snapshot(summary)
    return [held, *in_order(summary, [each.number for each in summary.sentences], held)]


def _pinned(sentence: SummarySentence) -> list[Decision]:
    """As it stands: the asides that the search took out of it stay out."""
    asides = (change for change in sentence.changes if change.reason in OPTIONAL)
    return (
        [] if sentence.is_own else [Pin(*sentence.place), *(Accept(sentence.place.document, each) for each in asides)]
    )


def pin(sentence: SummarySentence) -> list[Decision]:
    return [Hold(), *_pinned(sentence)]


def add(summary: Summary, place: Place) -> list[Decision]:
    """Pin a sentence that the summary lacks. If it does not fit, those go that lose least."""
    return [*hold(summary), Pin(*place)]


def exclude(summary: Summary, sentence: SummarySentence) -> list[Decision]:
    return [*hold(summary), Exclude(*sentence.place)]


def swap(summary: Summary, sentence: SummarySentence, other: Place) -> list[Decision]:
    order = tuple(other if each.number == sentence.number else each.place for each in summary.sentences)
    return [*exclude(summary, sentence), Pin(*other), Order(order)]


def move(summary: Summary, sentence: SummarySentence, position: int) -> list[Decision]:
    order = [each.place for each in summary.sentences if each.number != sentence.number]
    order.insert(position, sentence.place)
    return [*hold(summary), *_pinned(sentence), Order(tuple(order))]


def restore(sentence: SummarySentence, *changes: Change) -> list[Decision]:
    """An own sentence has no source to go back to."""
    restored = (Restore(sentence.place.document, *change.span) for change in changes if change.reason not in LABELS)
    return [] if sentence.is_own else [*pin(sentence), *restored]


def _accepted(offers: Sequence[Offer]) -> list[Decision]:
    return [*(each for offer in offers for each in _pinned(offer.sentence)), *(offer.decision for offer in offers)]


def accept(*offers: Offer) -> list[Decision]:
    return [Hold(), *_accepted(offers)] if offers else []


def fill(summary: Summary, progress: Progress = unwatched) -> list[Decision]:
    """Fill the spare room around what is there. Nothing, if no sentence that is worth it fits."""
    filled = compose(summary.ranking, summary.options, (*summary.decisions, *hold(summary)), progress, fills=True)
    return hold(filled) if len(filled.sentences) > len(summary.sentences) else []


def afresh(summary: Summary) -> list[Decision]:
    """Choose anew, around what the editor has pinned, typed and excluded, as if nothing else had been touched."""
    held = snapshot(summary)
    return [replace(held, basis=held.basis._replace(choosing="afresh"), headline=None)]


def set_headline(summary: Summary, text: str | None) -> list[Decision]:
    """One of `summary.headlines`, or the editor's own. An empty one is none, and None leaves it to Kaname again."""
    if not isinstance(text, str | None):
        raise KanameError("not_wording", found=type(text).__name__)
    held, *order = hold(summary)
    return [replace(snapshot(summary), headline=None) if text is None else held, *order, Headline(text)]


def fit(summary: Summary, progress: Progress = unwatched) -> list[Decision]:
    """Take the offers that lose least until the summary is within its length, or until none is left."""
    decisions, current = hold(summary), summary
    # A cut can bring back a name or a date that another had made needless, so the result is measured again.
    while current.overflow:
        progress("composing", 0, 0)
        if not (more := [each for each in _accepted(together(current, least_loss(current))) if each not in decisions]):
            break
        decisions += more
        current = compose(summary.ranking, summary.options, (*summary.decisions, *decisions), progress)
    return [] if current is summary else decisions


def mend(summary: Summary, flag: Flag) -> list[Decision]:
    """The flag's remedy. In an order of the editor's, a later sentence stands where the stale one did, or after it."""
    placed = {summary.story.place(number) for number in summary.choices.order if number in summary.by_number}
    pinned = (each.place for each in flag.remedy if isinstance(each, Pin))
    later = [place for place in pinned if place in flag.evidence and place not in placed]
    if not later or not summary.choices.order:
        return [*hold(summary), *flag.remedy] if flag.remedy else []
    order = [each.place for each in summary.sentences if each.place not in later]
    after = order.index(flag.sentence.place) + 1
    return [*hold(summary), *flag.remedy, Order((*order[:after], *later, *order[after:]))]


def dismiss(flag: Flag) -> list[Decision]:
    return [flag.dismissal]


def settle(summary: Summary) -> list[Decision]:
    changes = (Place(each.place.document, *change.span) for each in summary.sourced for change in each.changes)
    paragraphs = (each.place for each in summary.sentences if each.separator == "\n")
    return [*hold(summary), Settle(tuple(each.place for each in summary.sentences), tuple(changes), tuple(paragraphs))]


def _reworded(summary: Summary, texts: Mapping[int, str]) -> list[Decision]:
    held, *decisions = hold(summary)
    assert isinstance(held, Hold)
    known, sentences = known_sentences(summary, held), list(held.sentences or ())
    for place, sentence in enumerate(summary.sentences):
        if (text := texts.get(sentence.number)) is None:
            continue
        if not any(map(str.isalnum, text)):
            decisions.append(Exclude(*sentence.place))
        elif sentence.is_own:
            sentences[place] = replace(sentences[place], changes=own_changes(summary, sentence.number, text))
        else:
            decisions.append(rewrite(summary, sentence.number, known[sentence.number], text, is_literal=False))
    return [replace(held, sentences=tuple(sentences)), *decisions] if texts else []


def reword(summary: Summary, sentence: SummarySentence, text: str) -> list[Decision]:
    """Only what differs from the sentence as Kaname gave it is the editor's own. The rest keeps its source."""
    text = " ".join(as_typed(text).strip().splitlines())
    return _reworded(summary, {sentence.number: text} if text != sentence.text else {})


def cut(summary: Summary, start: int, end: int) -> list[Decision]:
    """Cut `summary.text[start:end]`, and a space that it would leave doubled or before a stop."""
    texts = {}
    for sentence, place in zip(summary.sentences, summary.places, strict=True):
        if place.overlaps(Span(start, end)) and start < end:
            head, tail = sentence.text[: max(start - place.start, 0)], sentence.text[end - place.start :]
            head = head.rstrip(" ") if tail[:1] in ("", " ", ",", ".", ";", ":") else head
            texts[sentence.number] = (head + tail).strip()
    return _reworded(summary, texts)
