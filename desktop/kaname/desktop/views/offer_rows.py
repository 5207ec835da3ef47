"""The rows of the list of offers."""

import re
from collections.abc import Iterator
from functools import partial

from kaname.core.model.decisions import Place
from kaname.core.model.edits import Change, Span
from kaname.core.model.explanations import EDITS
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.offers import Offer
from kaname.core.review.summary import Summary
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.jobs import Details
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.rows import LeadTo, Row

_CONTEXT = 14


def saving_of(*offers: Offer) -> str:
    return f"{-sum(offer.saving for offer in offers):+,}".replace("-", "−")


def _in_context(source: str, sentence: SummarySentence, change: Change) -> str:
    """A word such as "new" cannot be judged alone."""
    around = Span(max(change.span.start - _CONTEXT, sentence.start), min(change.span.end + _CONTEXT, sentence.end))
    before, after = source[around.start : change.span.start], source[change.span.end : around.end]
    before = re.sub(r"^[A-Za-z]*", "…", before, count=1) if around.start > sentence.start else before
    after = re.sub(r"[A-Za-z]*$", "…", after, count=1) if around.end < sentence.end else after
    words = change.span.of(source)
    inside = words.strip() + f" → {change.replacement}" * bool(change.replacement)
    return f"{before}{' ' * words.startswith(' ')}[{inside}]{' ' * words.endswith(' ')}{after}"


def offer_rows(summary: Summary, details: Details, editing: Editing, lead_to: LeadTo) -> Iterator[Row]:
    """What Fit has cut, and then the offers by kind. Each has its sentence's number, as on its handle."""
    handles = {sentence.number: position for position, sentence in enumerate(summary.sentences, 1)}

    def row(sentence: SummarySentence, change: Change) -> Row:
        text = (
            f"{handles[sentence.number]}.  {_in_context(summary.documents[sentence.document].text, sentence, change)}"
        )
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
