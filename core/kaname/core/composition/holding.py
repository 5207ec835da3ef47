"""What stays as it is in a summary that the editor has touched."""

import hashlib
from collections.abc import Sequence, Set
from itertools import pairwise

from kaname.core.analysis.story import Story
from kaname.core.composition.budget import Budget
from kaname.core.composition.context import Context
from kaname.core.composition.draft_sentence import DraftSentence, set_aside
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.forms import FORMS
from kaname.core.composition.forms.form import Form
from kaname.core.composition.labelling import label_among
from kaname.core.composition.ordering import rearranged, with_own
from kaname.core.composition.placing import Placing
from kaname.core.composition.trimming import OPTIONAL
from kaname.core.model.decisions import Basis
from kaname.core.model.edits import Change
from kaname.core.model.house_style import HouseStyle
from kaname.core.model.options import OPTIONS, Options

_CHOOSING = ("method", "query", "keep_context", "echo_overlap")
_WORDING = ("form", "cut_repetitions", "cut_quotations", "shorten", "update", "tighten")
_LAYOUT = ("form", "order", "subtopic_distance")
# These rest on what was said before. The words that the second kind cuts may be needed by a sentence that comes in.
_RESTING_ON_EARLIER = ("second_mention", "date", "lead_in", "repetition", "credit", "apposition", "description")
_NEEDED_BY_OTHERS = ("dateline", "aside", "credit", "time")
# These supply what an earlier sentence no longer does.
_SUPPLYING = ("first_mention", "absolute_date")


def _unusual(options: Options, names: Sequence[str]) -> str:
    """Only what differs from the default, so that a saved basis still holds when Kaname gains an option."""
    record = options.as_record()
    return " ".join(f"{name}={record[name]}" for name in names if record[name] != OPTIONS[name].default)


def basis_of(options: Options, budget: Budget) -> Basis:
    of_the_method = [
        name for name, each in OPTIONS.items() if each.group == "method" and options.method in each.methods
    ]
    usual = HouseStyle().as_table()
    style = sorted(
        (key, value)
        for key, value in options.style.as_table().items()
        if value != usual.get(key) and key not in ("name", "lengths")
    )
    return Basis(
        _unusual(options, [*_CHOOSING, *of_the_method]),
        _unusual(options, _WORDING)
        + (f" style={hashlib.sha256(ascii(style).encode()).hexdigest()[:8]}" if style else ""),
        _unusual(options, _LAYOUT),
        budget.unit,
        budget.length * (budget.line_length if budget.unit == "lines" else 1),
    )


def _governing_the_order(layout: str) -> set[str]:
    return set(layout.split()) - {f"form={name}" for name, form in FORMS.items() if not form.TELLS_EACH_STEP}


class Holding:
    """An option that is changed frees what it governs, and no more. With no `Hold`, everything is free."""

    def __init__(self, story: Story, options: Options, choices: EditorChoices) -> None:
        self._story, self._choices, hold = story, choices, choices.hold
        then, now = (hold.basis, basis_of(options, Budget.of(story, options))) if hold else (Basis(), Basis())
        is_settled = choices.settled is not None
        # With all its articles gone, there is nothing left to hold.
        is_left = bool(
            hold and (any(each >= 0 for each in choices.held) or len(choices.held) == len(hold.sentences or ()))
        )
        self.keeps_sentences = is_left and (then.choosing == now.choosing or is_settled)
        self.keeps_wording = then.wording == now.wording
        self._keeps_layout = then.layout == now.layout or (is_settled and self.keeps_wording)
        self._keeps_order = self._keeps_layout or _governing_the_order(then.layout) == _governing_the_order(now.layout)
        self._placing: Placing | None = None
        self.may_have_outgrown = then.unit != now.unit or now.room < then.room or (then[1:3] != now[1:3])
        self._held = {
            number: kept
            for number, kept in choices.held.items()
            if self.keeps_sentences or number < 0 or number in choices.pinned
        }
        self.own = {
            number: kept.changes[0]
            for number, kept in self._held.items()
            if number < 0 and number not in choices.excluded
        }
        self.sentences = {number for number in self._held if number >= 0} - choices.excluded
        self.short = {
            number for number, kept in self._held.items() if any(each.reason in OPTIONAL for each in kept.changes)
        }
        self.joined = [(first, second) for first, second in pairwise(choices.held) if self._is_joined(first, second)]
        self._places = {number: place for place, number in enumerate(choices.held_order)}
        self._held_places = {each.place for each in hold.sentences or ()} if hold else set()
        # For each sentence, what opened the line that it was on.
        self._openings, opening = dict[int, str](), ""
        for place, (number, kept) in enumerate(choices.held.items()):
            if "\n" in kept.separator or not place:
                opening = kept.separator.rpartition("\n")[2]
            self._openings[number] = opening

    def _is_joined(self, first: int, second: int) -> bool:
        return first in self._held and second in self._held and self._held[second].is_joined

    def _with_newcomers(self, chosen: list[int], form: Form, context: Context) -> list[int]:
        choices = self._choices
        written = {*self.own, *choices.rewritten, *choices.pinned.intersection(choices.order[:1])}
        self._placing = self._placing or Placing(self._story, form, context, self._held, written)
        return self._placing.woven(each for each in chosen if each not in self._held)

    def _arranged_anew(self, chosen: list[int], form: Form) -> list[int]:
        dated = [each for each in self.own if form.TELLS_EACH_STEP and form.rank(each)]
        usual = form.arranged(form.by_article(self.sentences.union(chosen)) + dated)
        order = rearranged(usual, list(self._held)) if self._keeps_order and self._held else usual
        return with_own(order, self._choices.held_order, self.own.keys() - set(dated))

    def ordered(self, chosen: list[int], form: Form, context: Context) -> list[int]:
        """With the editor's own sentences among them. Held ones that are not chosen keep their places for the rest."""
        is_held = self.keeps_sentences and self._keeps_order and self._held
        order = self._with_newcomers(chosen, form, context) if is_held else self._arranged_anew(chosen, form)
        for first, second in self.joined:
            if first in order and second in order:
                order.remove(second)
                order.insert(order.index(first) + 1, second)
        present = {*chosen, *self.own}
        order = rearranged(order, self._choices.order) if self._keeps_order else order
        return [each for each in order if each in present]

    def _wording(self, drafted: DraftSentence) -> Sequence[Change] | None:
        """None if it is to be worded afresh, as it is when its article's date has been corrected."""
        kept = self._held.get(drafted.number) if self.keeps_wording else None
        return kept.changes if kept and kept.date == self._story.documents[drafted.article].date else None

    def _undisturbed(self, draft: Sequence[DraftSentence]) -> int:
        """How many sentences still have before them just what they had."""
        before = (each for each in self._choices.held_order if each is None or each >= 0)
        pairs = enumerate(zip(draft, before, strict=False))
        moved = next((place for place, (drafted, number) in pairs if drafted.number != number), len(draft))
        changed = (place + 1 for place, drafted in enumerate(draft) if drafted.number in self._choices.changed_since)
        return min(moved, next(changed, moved))

    def words_all_of(self, draft: Sequence[DraftSentence]) -> bool:
        return all(self._wording(each) is not None for each in draft) and self._undisturbed(draft) == len(draft)

    def keep_wording(self, draft: Sequence[DraftSentence]) -> None:
        """Take back the wording that the draft was just given, except where the held one would now mislead."""
        if not self._held:
            return
        undisturbed, has_newcomers = self._undisturbed(draft), any(each.number not in self._held for each in draft)
        furthest = -1
        for place, drafted in enumerate(draft):
            furthest = max(furthest, self._places.get(drafted.number, -1))
            if (held := self._wording(drafted)) is not None:
                doubted = {*_RESTING_ON_EARLIER * (place >= undisturbed), *_NEEDED_BY_OTHERS * has_newcomers}
                # One that a move has put behind another no longer has to tell what that one tells.
                is_overtaken = self._places[drafted.number] < furthest
                welcome = {
                    *_SUPPLYING * (place >= undisturbed),
                    *("repetition", "lead_in", "second_mention") * is_overtaken,
                }
                drafted.reword(_mended(held, drafted, doubted, welcome))

    def label(self, previous: int | None, drafted: DraftSentence, usual: Change | None) -> Change | None:
        """The one that it had, or none if it had none, while it follows what it followed."""
        number = drafted.number
        if number not in self._held or not self.keeps_wording or not self._follows_as_before(previous, number):
            return usual
        is_as_held = self._story.place(number) in self._held_places
        return label_among(self._held[number].changes) if is_as_held else usual

    def _follows_as_before(self, previous: int | None, number: int | None) -> bool:
        place = -1 if previous is None else self._places.get(previous, -3)
        following = len(self._choices.held_order) if number is None else self._places.get(number, -3)
        return self._keeps_layout and following == place + 1

    def separator(self, previous: int | None, number: int) -> str | None:
        """The one that it had, if it follows what it followed."""
        is_kept = number in self._held and self._follows_as_before(previous, number)
        return self._held[number].separator if is_kept else None

    def shared_a_line(self, previous: int, number: int) -> bool:
        follows = self._places.get(previous, -3) + 1 == self._places.get(number)
        return follows and "\n" not in self._choices.held[number].separator

    def ending(self, last: int | None) -> str:
        return self._choices.hold.ending if self._choices.hold and self._follows_as_before(last, None) else ""

    def opening(self, number: int) -> str:
        return self._openings.get(number, "")

    def _led_into(self, number: int | None) -> int | None:
        """The held sentence that a newcomer goes before, being earlier in their article. It takes over its break."""
        if number is None or number in self._held or not self.keeps_sentences:
            return None
        own = self._story.sentences_of(self._story.article(number))
        first = min((each for each in self.sentences if each in own), default=number)
        return first if first > number else None

    def opens_a_paragraph(self, previous: int | None, number: int) -> bool | None:
        """A break outlives the sentence that came after it. None if the held summary does not tell."""
        if self._keeps_layout and (led := self._led_into(number)) is not None and self._led_into(previous) != led:
            return self.opens_a_paragraph(previous, led)
        if not self._keeps_layout or number not in self._held or not self._places[number]:
            return None
        if self._led_into(previous) == number:
            return None
        place = self._places[number]
        before = self._places.get(previous, place) if previous is not None else place
        between = (self._choices.hold.sentences or ())[min(before + 1, place) : place + 1] if self._choices.hold else ()
        return any("\n" in each.separator for each in between)


def _mended(held: Sequence[Change], fresh: DraftSentence, doubted: Set[str], welcome: Set[str]) -> list[Change]:
    cuts = [edit.span for edit in fresh.edits if not edit.replacement]
    kept = [
        change
        for change in held
        if change.reason not in doubted
        or change.replacement
        or change == set_aside(change)
        or any(cut.holds(change.span) for cut in cuts)
    ]
    supplied = [
        change
        for change in fresh.changes
        if change.reason in welcome and all(_says_more(change, each) for each in kept if each.touches(change.span))
    ]
    return supplied + kept


def _says_more(change: Change, held: Change) -> bool:
    return held.reason == "style" or (held.reason == change.reason and len(change.replacement) > len(held.replacement))
