"""A shortlist of sentences, their shorter forms and the rules of readability, as a problem for the search."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.lead_echoes import chances_of_echoing
from kaname.core.analysis.novelty import is_retold
from kaname.core.analysis.overtaking import LIKELY, stale_chance, standing
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Flags, Numbers, Scores
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.hindsight import chance_of_misleading
from kaname.core.composition.trimming import OPTIONAL
from kaname.core.methods.coverage.cohesion import leanings
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.history import chance_of_digressing, is_a_side_story, is_history, stands_as_history
from kaname.core.methods.coverage.newsworthiness import last_toll, musts
from kaname.core.methods.coverage.repeats import Repeats
from kaname.core.methods.coverage.rigour import Rigour
from kaname.core.methods.coverage.search import Problem
from kaname.core.methods.coverage.soundness import Matrix, Soundness, chances_of_the_main_event, evidence

_WHOLE_NUMBERS = 4096
# What a summary is worth with no article's lead to open it.
_UNOPENED = 0.85
# What a lead gains in a timeline, as a share of the heaviest sentence's weight.
_STEP = 4
# As a share of soundness's weight, or any chance of telling the latest state would outweigh a dangling sentence.
_INCOHERENT = 0.1
# The same, for a sentence that is sure to say its lead over again.
_ECHO = 0.5
# What it costs to need a sentence that the background has told, as a share of a typical one's weight.
_RETOLD, _RETOLD_LEAD = 20, 2
# As evidence, which is −log of the chance that it is not so.
_KNOWN_FOR_SURE = 20
# The share of its weight that a sentence loses if a pinned or a needed one says the same.
_TOLD_ALREADY = 0.7
# What matches the query is left out only on a later article's evidence. A check flags the rest.
_LIKELY_IF_ASKED_FOR = 0.8
# What is left of a side story's chance of telling the main event, which it owes to the story's names.
_IF_A_SIDE_STORY = 0.3
# An aside must be this dense, beside the sentences, to keep its place.
_ASIDE = 0.3


class Item(NamedTuple):
    """A sentence in its shortest form, or else the asides that its full form adds to that."""

    sentence: int
    is_aside: bool
    size: int
    concepts: Numbers
    # Of being stale, and of misleading in any way.
    stale_chance: float = 0
    risk: float = 0


class Candidates:
    def __init__(
        self, story: Story, fitter: Fitter, shortlist: Sequence[int], asked_for: Flags, rigour: Rigour
    ) -> None:
        self._tells_each_step = fitter.drafter.form.TELLS_EACH_STEP
        # A longer summary has room to set an old report in its place.
        self._chance = attrgetter("risk" if rigour.is_strict else "stale_chance")
        self._story, self._fitter, self._asked_for = story, fitter, asked_for
        self._rigour = rigour
        self._fixed = sorted(fitter.chosen)
        self._forms: dict[int, list[Item]] = {}
        self._needs: dict[int, list[int]] = {}
        for sentence in shortlist:
            self._admit(sentence)
        self.items = [item for sentence in self._needs for item in self._forms[sentence]]

    def _items_of(self, sentence: int) -> list[Item]:
        if sentence not in self._forms:
            story, fitter, concepts = self._story, self._fitter, self._story.once(Concepts)
            drafted = fitter.drafter.alone(sentence, is_short=fitter.policy.shortens)
            # Under its date, an old report cannot pass for today's. The last toll is today's.
            still_holds = self._tells_each_step or sentence in story.once(last_toll)
            items = [
                Item(
                    sentence,
                    False,
                    fitter.budget.cost(drafted.text),
                    concepts.shown(story, sentence, drafted.edits),
                    stale_chance(story, sentence, drafted.cuts),
                    (stale_chance if still_holds else chance_of_misleading)(story, sentence, drafted.cuts),
                )
            ]
            if any(change.reason in OPTIONAL for change in drafted.changes):
                full = fitter.drafter.alone(sentence, is_short=False)
                items.append(
                    Item(
                        sentence,
                        True,
                        fitter.budget.cost(full.text) - items[0].size,
                        concepts.shown(story, sentence, full.edits),
                    )
                )
            self._forms[sentence] = items
        return self._forms[sentence]

    def _admit(self, sentence: int) -> None:
        """With all that it needs, if they can fit. A denial that cannot does not keep the allegation out."""
        fitter = self._fitter
        if sentence in self._needs or fitter.context.is_fragment(sentence):
            return
        # An article with no other lead is told by it, if it is the only one.
        if len(self._story.counted) > 1 and fitter.context.points_at_a_fragment(sentence):
            return
        is_barred = is_history(self._story, sentence) and not self._asked_for[sentence] and self._rigour.is_selective
        is_a_step = self._tells_each_step and fitter.context.is_lead(sentence)
        if is_barred and not (is_a_step or stands_as_history(self._story, sentence)):
            return
        limit = _LIKELY_IF_ASKED_FOR if self._asked_for[sentence] else LIKELY
        for with_denial in (True, False):
            needed = fitter.context.needs(sentence, fitter.chosen, with_denial=with_denial)
            if (
                fitter.excluded.isdisjoint(needed)
                and all(self._chance(self._items_of(each)[0]) < limit for each in needed)
                and sum(self._items_of(each)[0].size for each in needed) <= fitter.left
            ):
                self._needs[sentence] = needed
                for each in needed[1:]:
                    own = fitter.context.needs(each, fitter.chosen, with_denial=False)
                    self._needs.setdefault(each, [other for other in own if other in needed])
                return

    def _soundness(self, stake: float) -> Soundness:
        latest, unfit = (self._story.once(standing, part) for part in ("latest", "unfit"))
        main = chances_of_the_main_event(self._story).copy()
        for each in self._needs:
            main[each] *= _IF_A_SIDE_STORY if is_a_side_story(self._story, each) else 1
        sentences, is_whole = (
            [each.sentence for each in self.items],
            np.array([not each.is_aside for each in self.items]),
        )
        digressing = np.array([chance_of_digressing(self._story, each) for each in sentences]) * (
            not self._tells_each_step
        )
        flawed = 1 - (1 - unfit[sentences]) * (1 - np.array([each.risk for each in self.items])) * (1 - digressing)
        fixed = evidence(main[self._fixed], latest[self._fixed], np.zeros(len(self._fixed))).sum(axis=1)
        # A reader who has had the background knows the main event.
        fixed[0] += _KNOWN_FOR_SURE * bool(self._story.background)
        return Soundness(is_whole * evidence(main[sentences], latest[sentences], flawed), fixed, _WHOLE_NUMBERS * stake)

    def _coverage(self, weights: Scores) -> tuple[Matrix, Matrix, Matrix]:
        """Which item has which shared concept, their weights, and the weight that each item alone has."""
        holders: dict[int, int] = {}
        for number, item in enumerate(self.items):
            for concept in item.concepts.tolist():
                holders[concept] = holders.get(concept, 0) | 1 << number
        # Concepts that the same items have are one column.
        columns: dict[int, float] = defaultdict(float)
        for bits, weight in zip(
            holders.values(), np.round(_WHOLE_NUMBERS * weights[list(holders)]).tolist(), strict=True
        ):
            columns[bits] += weight
        count = len(self.items)
        own = np.array([columns.pop(1 << number, 0.0) for number in range(count)])
        packed = np.frombuffer(b"".join(bits.to_bytes(count // 8 + 1, "little") for bits in columns), np.uint8)
        covers = np.unpackbits(packed.reshape(-1, count // 8 + 1), axis=1, count=count, bitorder="little")
        return np.ascontiguousarray(covers.T, np.float64), np.array(list(columns.values())), own

    def problem(self, weights: Scores, totals: Scores, bonuses: Scores, news: Scores, stake: float) -> Problem:
        """For each sentence of the story, `totals` is the weight of all its concepts."""
        story, fitter, items, context = self._story, self._fitter, self.items, self._fitter.context
        places = {item.sentence: number for number, item in enumerate(items) if not item.is_aside}
        sizes = np.array([item.size for item in items], np.float64)
        needs, (conflicts, pairs) = np.eye(len(items)), np.zeros((2, len(items), len(items)))
        for number, item in enumerate(items):
            needs[number, [places[each] for each in self._needs[item.sentence]]] = 1
        repeats, told = Repeats(story, fitter, [*places, *self._fixed], self._rigour.degree), set()
        for one, other in repeats.echoes():
            if other not in places or (one in places and other in self._needs[one] and not context.is_lead(one)):
                told.add(one)
            elif one not in places and not (context.is_lead(other) or other in story.once(musts)):
                told.add(other)
            elif one in places and one not in self._needs[other] and other not in self._needs[one]:
                conflicts[places[one], places[other]] = conflicts[places[other], places[one]] = 1

        typical, heaviest = float(np.median(totals[list(places)])), totals[list(places)].max()
        density = totals[list(places)].sum() / max(sizes[list(places.values())].sum(), 1)
        worth = -_ASIDE * density * sizes
        for sentence, number in places.items():
            if is_retold(story, sentence):
                worth[number] = -typical * (_RETOLD_LEAD if context.is_lead(sentence) else _RETOLD)
                continue
            is_told = sentence in told
            worth[number] = (
                -_TOLD_ALREADY * totals[sentence] if is_told else bonuses[sentence] + news[sentence] * typical
            )
            worth[number] += stake * story.once(musts).get(sentence, 0) * (not is_told)
            worth[number] += _STEP * heaviest * (self._tells_each_step and context.is_lead(sentence) and not is_told)
            at_stake = self._rigour.degree * totals[sentence] + _INCOHERENT * stake
            leaned_on = leanings(story, sentence, typical, totals[sentence], at_stake)
            for other, loss in leaned_on if fitter.policy.keeps_context else ():
                if other not in fitter.chosen:
                    worth[number] -= loss
                    if other in places:
                        pairs[number, places[other]] += loss
            worth[number] -= _ECHO * stake * story.once(chances_of_echoing)[sentence]
        for one, other, loss in repeats.restatements():
            if one in places and other in places:
                pairs[places[one], places[other]] -= loss * totals[one]
        has_opener = any(map(context.is_lead, self._fixed))
        openers = np.array([has_opener or context.is_lead(item.sentence) for item in items], np.float64)
        covers, shared, own = self._coverage(weights)
        worth, pairs = np.round(_WHOLE_NUMBERS * worth), np.round(_WHOLE_NUMBERS * pairs)
        return Problem(
            covers, shared, own + worth, sizes, needs, conflicts, openers, _UNOPENED, pairs, self._soundness(stake)
        )

    def chosen(self, taken: Matrix) -> tuple[set[int], set[int]]:
        """The sentences of a set of items, and those of them that are in their short form."""
        items = [item for item, is_taken in zip(self.items, taken.tolist(), strict=True) if is_taken]
        sentences = {item.sentence for item in items}
        return sentences.union(self._fixed), sentences - {item.sentence for item in items if item.is_aside}
