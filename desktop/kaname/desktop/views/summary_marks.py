"""The marks in the summary's text, and the tags above it."""

from collections.abc import Iterator
from functools import partial

from kaname.core.model.decisions import HEADLINE
from kaname.core.model.edits import Span
from kaname.core.model.explanations import EDITS
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.summary import Summary
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.jobs import Details
from kaname.desktop.state.selection import Selection
from kaname.desktop.toolkit.appearance import (
    CUT,
    MARKS,
    MOVED,
    OFFER,
    QUIET,
    SELECTION,
    Mark,
    explained,
    mark_of,
    shortened,
    tooltip,
)
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.offer_rows import saving_of
from kaname.desktop.views.summary_pane import Tag


class SummaryMarks:
    def __init__(self, summary: Summary, details: Details | None, editing: Editing, selection: Selection) -> None:
        self._summary, self._details, self._editing, self._selection = summary, details, editing, selection
        self._places = {each.number: place for each, place in zip(summary.sentences, summary.places, strict=True)}

    def marks(self) -> Iterator[tuple[Span, Mark]]:
        draft = self._editing.draft
        touched = (*draft.movement.came, *draft.reworded, *draft.moved)
        yield from ((self._places[each.number], MARKS["came"]) for each in touched)
        marked = [
            (sentence, edit.span, mark_of(edit))
            for sentence in self._summary.sentences
            for edit in sentence.edits
            if edit.replacement and edit.reason not in ("repair", "style")
        ]
        if details := self._details:
            marked += ((each.sentence, each.change.span, "offer") for each in details.offers)
            checks = (each for each in details.checks if each.sentence.place.document != HEADLINE)
            marked += ((each.sentence, each.span, "flag") for each in checks)
        for sentence, span, kind in marked:
            yield sentence.shown(span, self._places[sentence.number].start), MARKS[kind]

    def tags(self) -> list[Tag]:
        return [*self._handles(), *self._cuts(), *self._offers(), *self._departures(), *self._side_effects()]

    def _handles(self) -> Iterator[Tag]:
        for position, sentence in enumerate(self._summary.sentences):
            is_pinned = sentence.number in self._summary.choices.pinned
            yield Tag(
                self._places[sentence.number].start,
                str(position + 1),
                SELECTION if is_pinned else QUIET,
                tooltip(tr("Pinned.") * is_pinned, tr("Drag to move the sentence.")),
                partial(self._selection.select_sentence, sentence.number),
                is_pinned,
                sentence,
            )

    def _cuts(self) -> Iterator[Tag]:
        fitted = {(sentence.number, change) for sentence, change in self._editing.fitting.cuts()}
        for sentence in self._summary.sourced:
            for change in (each for each in sentence.changes if not each.replacement and each.reason != "style"):
                words = shortened(change.span.of(self._summary.documents[sentence.document].text), 200)
                yield Tag(
                    sentence.shown(change.span, self._places[sentence.number].start).start,
                    tr("cut"),
                    CUT,
                    tooltip(words, explained(change.edits[0]), tr("Click to restore it.")),
                    partial(self._editing.restore, sentence, [change]),
                    (sentence.number, change) in fitted,
                )

    def _offers(self) -> Iterator[Tag]:
        for offer in self._details.offers if self._details else ():
            # Where offers overlap, the dots do not tell which words are whose.
            words = shortened(offer.change.span.of(self._summary.documents[offer.sentence.document].text), 200)
            words += f" → {offer.change.replacement}" * bool(offer.change.replacement)
            tip = tooltip(words, tr(EDITS[offer.change.reason].name), tr("Click to accept the offer."))
            offset = offer.sentence.shown(offer.change.span, self._places[offer.sentence.number].start).start
            yield Tag(offset, saving_of(offer), OFFER, tip, partial(self._editing.accept, [offer]))

    def _side_effects(self) -> Iterator[Tag]:
        draft = self._editing.draft
        earlier = {each.place: each.text for each in draft.before_the_step.sentences} if draft.before_the_step else {}
        for sentence in draft.reworded:
            was = shortened(earlier.get(sentence.place, ""), 400)
            yield self._note(sentence, tr("reworded"), tooltip(tr("Before the last step, this sentence read:"), was))
        for sentence in draft.moved:
            yield self._note(sentence, tr("moved"), tooltip(tr("This sentence moved in the last step.")))

    def _note(self, sentence: SummarySentence, text: str, tip: str) -> Tag:
        select = partial(self._selection.select_sentence, sentence.number)
        return Tag(self._places[sentence.number].start, text, MOVED, tip, select)

    def _departures(self) -> Iterator[Tag]:
        counted = {self._summary.documents[article].id for article in self._summary.story.counted}
        for sentence, offset in self._editing.draft.movement.went:
            can_return = sentence.is_own or sentence.place.document in counted
            way_back = tr("Click to bring it back.") if can_return else tr("Undo brings it back.")
            tip = tooltip(shortened(sentence.text, 400), tr("This sentence went in the last step."), way_back)
            act = partial(self._editing.return_sentence, sentence) if can_return else lambda: None
            yield Tag(offset, tr("went"), MOVED, tip, act, is_filled=True)
