"""The rows of the list of offers."""

from collections.abc import Iterator
from functools import partial

from kaname.core.model.decisions import Place
from kaname.core.model.edits import Change
from kaname.core.model.explanations import EDITS
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.offers import Offer
from kaname.core.review.summary import Summary
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.jobs import Details
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.rows import LeadTo, Row


def saving_of(*offers: Offer) -> str:
    return f"{-sum(offer.saving for offer in offers):+,}".replace("-", "−")


def offer_rows(summary: Summary, details: Details, editing: Editing, lead_to: LeadTo) -> Iterator[Row]:
    """What Fit has cut, and then the offers by kind. Each has its sentence's number, as on its handle."""
    handles = {sentence.number: position for position, sentence in enumerate(summary.sentences, 1)}

    def row(sentence: SummarySentence, change: Change) -> Row:
        words = change.span.of(summary.documents[sentence.document].text).strip()
        text = f"({handles[sentence.number]})  {words}" + f" → {change.replacement}" * bool(change.replacement)
        return Row(text=text, show=partial(lead_to, Place(sentence.place.document, *change.span)), is_indented=True)

    if cuts := editing.fitting.cuts():
        yield Row(tr("Cut by Fit"))
    for sentence, change in cuts:
        yield row(sentence, change)._replace(button=tr("Restore"), act=partial(editing.restore, sentence, [change]))
    for reason, compatible in details.offered_together.items():
        button = f"{tr('Take all')}  {saving_of(*compatible)}" * (len(compatible) > 1)
        offers = [each for each in details.offers if each.change.reason == reason]
        note = tr("Some of these rule each other out. The longer cut is taken.")
        note *= 1 < len(compatible) < len(offers)
        yield Row(tr(EDITS[reason].name), note=note, button=button, act=partial(editing.accept, compatible))
        for offer in offers:
            button = f"{tr('Take')}  {saving_of(offer)}"
            yield row(offer.sentence, offer.change)._replace(button=button, act=partial(editing.accept, [offer]))
