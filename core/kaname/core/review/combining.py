"""Which offers can be taken together. Each is made as if it were the only one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kaname.core.model.edits import Change, edited
from kaname.core.review.offers import Offer
from kaname.core.review.plain_summary import PlainSummary


def leaves_a_sentence(summary: PlainSummary, offer: Offer, beside: Sequence[Change] = ()) -> bool:
    """Either of two clauses may go, but not both."""
    sentence, taken = offer.sentence, [*beside, offer.change]
    changes = [*taken, *(each for each in sentence.changes if not any(each.clashes(other) for other in taken))]
    edits = sorted(edit for change in changes for edit in change.edits)
    if not any(map(str.isalnum, edited(summary.documents[sentence.document].text, sentence.span, edits))):
        return False

    def leave_a_predicate(made: Sequence[Change]) -> bool:
        cuts = [each.span for each in made if not each.replacement]
        predicates = summary.story.parsed(sentence.number).predicates
        return any(not any(cut.holds(each.span) for cut in cuts) for each in predicates)

    # A sentence that ends in a noun may have none to begin with.
    return leave_a_predicate(changes) or not leave_a_predicate([offer.change])


def together(summary: PlainSummary, offers: Iterable[Offer]) -> list[Offer]:
    """Of two that overlap, or that between them leave no sentence, the one that saves more."""
    taken, changes = [], defaultdict[int, list[Change]](list)
    for offer in sorted(offers, key=lambda each: -each.saving):
        beside = changes[offer.sentence.number]
        if not any(offer.change.clashes(each) for each in beside) and leaves_a_sentence(summary, offer, beside):
            beside.append(offer.change)
            taken.append(offer)
    return taken
