"""A shorter version of an edited summary, and the way back for a sentence that has gone."""

from dataclasses import replace

from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.fitting import Fitter
from kaname.core.methods.displacement import make_room
from kaname.core.model.decisions import Decision, Order, Pin, Place, Release, Settle
from kaname.core.model.options import Options
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.snapshot import in_order, snapshot, with_gone
from kaname.core.review.summary import Summary

_NOWHERE = Place("", 0, 0)


def _news(summary: Summary, fitter: Fitter, choices: EditorChoices) -> set[int]:
    """What the editor has pinned or written, but for own sentences on days before the opening's."""
    rank, found = fitter.drafter.form.rank, set(choices.pinned)
    opening = next(filter(None, (rank(each.number) for each in summary.sentences)), ())
    for paragraph in summary.paragraphs:
        numbers = [each.number for each in paragraph.sentences]
        usual = max(filter(None, map(rank, numbers)), default=opening)
        found.update(each for each in numbers if each < 0 and (rank(each) or usual) >= opening)
    return found


def shorten(summary: Summary, options: Options, progress: Progress = unwatched) -> list[Decision]:
    """For a copy that has these options and is not accepted. Any sentence but the first may go, the editor's too."""
    if not summary.choices.hold:
        return []
    story, hold = summary.story, snapshot(summary)
    order = in_order(summary, [each.number for each in summary.sentences], hold)
    decisions = [*(each for each in summary.decisions if not isinstance(each, Settle)), hold, *order]
    choices = EditorChoices(story, decisions)
    fitter = Fitter(story, options, choices, progress)
    if fitter.budget.unit != summary.unit or fitter.budget.room < summary.budget.room:
        opening = {each.number for each in summary.sentences[:1]}
        make_room(summary.ranking, fitter, opening, fitter.budget.room, favoured=_news(summary, fitter, choices))
    staying = {each.place for each in fitter.draft.all_sentences}
    gone = [each for each in summary.sentences if each.place not in staying]
    released = [Release(*each.place) for each in gone if each.number in choices.pinned]
    if not gone:
        return [hold, *order]
    shorter = replace(summary, sentences=fitter.draft.all_sentences, options=options, decisions=tuple(decisions))
    return [with_gone(snapshot(replace(shorter, ending=fitter.draft.ending)), hold), *order, *released]


def bring_back(before: Summary, summary: Summary, sentence: SummarySentence) -> list[Decision]:
    """A sentence of `before` returns to its place. One that the editor wrote or pinned displaces nothing."""
    hold, present = snapshot(summary), {each.place for each in summary.sentences}
    if sentence.place in present:
        return []
    order = [each.place for each in summary.sentences]
    earlier = [each.place for each in before.sentences]
    neighbours = (each for each in reversed(earlier[: earlier.index(sentence.place)]) if each in present)
    place = next((order.index(each) + 1 for each in neighbours), 0)
    order.insert(place, sentence.place)
    if sentence.is_own or sentence.number in before.choices.pinned:
        # Held as it was, with all that has not come back struck off, it gets its separators as after any exclusion.
        whole = snapshot(before)
        now = {each.place: each for each in hold.sentences or ()}
        kept = (
            replace(now[each.place], separator=each.separator)
            if each.place in now
            else each
            if each.place == sentence.place
            else replace(each, place=_NOWHERE, changes=())
            for each in whole.sentences or ()
            if summary.sourced or each.place in order
        )
        newcomers = (each for place, each in now.items() if place not in earlier)
        basis = whole.basis._replace(choosing=hold.basis.choosing, unit=hold.basis.unit, room=hold.basis.room)
        hold = replace(hold, sentences=(*kept, *newcomers), basis=basis)
    return [hold, Pin(*sentence.place), Order(tuple(order))]
