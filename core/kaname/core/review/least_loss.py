"""The offers that save enough and lose least."""

from typing import NamedTuple

import numpy as np

from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.weights import shipped_weights
from kaname.core.model.edits import edited
from kaname.core.review.combining import leaves_a_sentence
from kaname.core.review.offers import Offer
from kaname.core.review.summary import Summary

# What any cut costs, in concept weight, so that one long cut beats many trifles.
_ANY_CUT = 0.02
# A clause or a quotation is a statement lost, whatever its words weigh.
_STATEMENTS, _STATEMENT_FACTOR = ("clause", "last_clause", "quotation"), 1.5


class _Trade(NamedTuple):
    offer: Offer
    # In the budget's own sizes.
    saving: int
    loss: float


def _trades(summary: Summary) -> list[_Trade]:
    """A concept that another sentence of the summary has is not lost."""
    story, budget, trades = summary.story, summary.budget, []
    concepts, weights = story.once(Concepts), story.once(shipped_weights)
    shown = {each.number: concepts.shown(story, each.number, each.edits) for each in summary.sourced}
    if not shown:
        return []
    is_told_once = np.bincount(np.concatenate(list(shown.values())), minlength=concepts.count) == 1
    for offer in (each for each in summary.offers if leaves_a_sentence(summary, each)):
        sentence, change = offer.sentence, offer.change
        edits = sorted([*change.edits, *(each for each in sentence.edits if not change.touches(each.span))])
        text = edited(summary.documents[sentence.document].text, sentence.span, edits)
        lost = np.setdiff1d(shown[sentence.number], concepts.shown(story, sentence.number, edits))
        loss = float(weights[lost] @ is_told_once[lost]) * (_STATEMENT_FACTOR if change.reason in _STATEMENTS else 1)
        if (saving := budget.cost(sentence.text) - budget.cost(text)) > 0:
            trades.append(_Trade(offer, saving, round(loss, 9) + _ANY_CUT))
    return trades


def _clash(one: Offer, other: Offer) -> bool:
    is_one_sentence = one.sentence.number == other.sentence.number
    return is_one_sentence and one.change.clashes(other.change)


def least_loss(summary: Summary) -> list[Offer]:
    """Greedy by loss for each unit that is still needed; then any that the later ones made needless is given back."""
    budget = summary.budget
    needed, trades, taken = budget.size(summary.text, len(summary.sentences)) - budget.room, _trades(summary), []
    while needed > 0 and trades:
        taken.append(best := min(trades, key=lambda each: each.loss / min(each.saving, needed)))
        needed -= best.saving
        trades = [each for each in trades if not _clash(each.offer, best.offer)]
    for trade in sorted(taken, key=lambda each: -each.loss):
        if needed + trade.saving <= 0:
            needed += trade.saving
            taken.remove(trade)
    return [each.offer for each in taken]
