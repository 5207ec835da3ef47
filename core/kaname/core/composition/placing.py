"""Where a sentence goes that comes into a held summary."""

from collections.abc import Iterable, Mapping, Set
from itertools import accumulate

from kaname.core.analysis.story import Story
from kaname.core.composition.context import Context
from kaname.core.composition.forms.form import Form, Rank
from kaname.core.model.decisions import KeptSentence


class Placing:
    """A place is found among all the held sentences, so it does not depend on which of them the length leaves."""

    def __init__(
        self, story: Story, form: Form, context: Context, held: Mapping[int, KeptSentence], written: Set[int]
    ) -> None:
        """`written` are those that the editor has written, typed in or moved."""
        self._story, self._form, self._context, self._held, self._written = story, form, context, held, written
        self._order = list(held)
        self._gaps: dict[tuple[int, bool], int] = {}

    def woven(self, newcomers: Iterable[int]) -> list[int]:
        story, coming = self._story, list(newcomers)
        leads = {story.article(each) for each in coming if self._context.is_lead(each)}
        keys: dict[int, tuple[int, int, Rank, int]] = {
            each: (place, 2, (), 0) for place, each in enumerate(self._order)
        }
        for number in coming:
            key = number, story.article(number) in leads
            if key not in self._gaps:
                self._gaps[key] = self._gap(*key)
            # Where several share a gap, each keeps next to its own article.
            side = 0 if not self._kin(number) else -1 if min(self._kin(number)) < number else 1
            keys[number] = self._gaps[key], side, self._form.rank(number) or (), number
        return sorted(keys, key=keys.__getitem__)

    def _kin(self, number: int) -> list[int]:
        """The held sentences of its article, and in a timeline of its day too."""
        own, rank = self._story.sentences_of(self._story.article(number)), self._form.rank
        return [each for each in self._order if each in own and rank(each) == rank(number)]

    def _goes_on(self, place: int) -> bool:
        """Whether the sentence there is one with what is before it."""
        number, kept = self._order[place], self._held[self._order[place]]
        if kept.is_joined or number >= 0:
            return kept.is_joined
        return "\n" not in kept.separator or (self._form.IS_A_LIST and self._form.rank(number) is None)

    def _is_a_seam(self, gap: int) -> bool:
        """Whether another article's sentence can stand there."""
        if gap in (0, len(self._order)):
            return True
        number, before = self._order[gap], next((each for each in self._order[gap - 1 :: -1] if each >= 0), None)
        return not self._goes_on(gap) and (number < 0 or before not in self._kin(number))

    def _close(self) -> int:
        """The editor's undated sentences that closed the summary still close it."""
        gap = len(self._order)
        while gap and self._order[gap - 1] < 0 and self._form.rank(self._order[gap - 1]) is None:
            gap -= 1
        is_apart = 0 < gap < len(self._order) and not self._held[self._order[gap]].is_joined
        return gap if is_apart else len(self._order)

    def _gap(self, number: int, has_its_lead: bool) -> int:
        order, close = self._order, self._close()
        if not (kin := self._kin(number)):
            return self._by_rank(number, has_its_lead, close)
        earlier = [each for each in kin if each < number]
        gap = order.index(max(earlier)) + 1 if earlier else order.index(min(kin))
        while not earlier and gap and self._goes_on(gap):
            gap -= 1
        gap = max(gap, order[0] in self._written)
        while 0 < gap < close and self._goes_on(gap):
            gap += 1
        return gap

    def _by_rank(self, number: int, has_its_lead: bool, close: int) -> int:
        """The seam at which the fewest sentences are on the wrong side of it."""
        order, form = self._order, self._form
        seams = [gap for gap in range(len(order) + 1) if self._is_a_seam(gap) or gap == close > 1]
        opening = next(filter(None, seams))
        rank, ranks = form.rank(number), [form.rank(each) for each in order]
        if rank is None:
            return close
        if form.TELLS_EACH_STEP:
            may_open = ranks[0] is not None
        else:
            may_open = has_its_lead and self._written.isdisjoint(order[:opening])
            if form.opens_with_the_latest:
                if all(each is None or each < rank for each in ranks):
                    return 0 if may_open else opening
                may_open = False
        first = 0 if may_open else opening
        wrong = [0, *accumulate(0 if each is None else 1 if each > rank else -1 for each in ranks)]
        return min((gap for gap in seams if first <= gap <= close), key=lambda gap: (wrong[gap], -gap), default=first)
