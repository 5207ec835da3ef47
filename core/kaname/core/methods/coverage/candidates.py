"""A shortlist of sentences, their shorter forms and the rules of readability, as a problem for the search."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overtaking import LIKELY, standing
from kaname.core.analysis.sameness import tell_one_development
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Flags, Numbers, Scores
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.hindsight import chance_of_being_over, chance_of_misleading
from kaname.core.composition.trimming import OPTIONAL
from kaname.core.languages.words import KEY_WORDS, NOUNS_AND_VERBS
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.search import Problem
from kaname.core.methods.coverage.soundness import Matrix, Soundness, evidence

_WHOLE_NUMBERS = 4096
# What a summary is worth with no article's lead to open it.
_UNOPENED = 0.85
# As shares of a sentence's weight: what it loses if a pinned or a needed one says the same; without its article's lead,
# when it may be taken for part of another day's event; and without the sentence before it.
_TOLD_ALREADY = 0.7
_ADRIFT, _ADRIFT_OF_A_MOOD = 0.15, 0.06
_JUMP = 0.05
# What matches the query is left out only on a later article's evidence. A check flags the rest.
_LIKELY_IF_ASKED_FOR = 0.8
# An aside must be this dense, beside the sentences, to keep its place.
_ASIDE = 0.3
# Two sentences with this share of their words in common tell of one thing.
_SAME_MATTER = 0.45
_FEWEST_WORDS = 4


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
        self, story: Story, fitter: Fitter, shortlist: Sequence[int], asked_for: Flags, is_brief: bool
    ) -> None:
        # A longer summary has room to set an old report in its place.
        self._chance = attrgetter("risk" if is_brief else "stale_chance")
        self._story, self._fitter, self._asked_for = story, fitter, asked_for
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
            items = [
                Item(
                    sentence,
                    False,
                    fitter.budget.cost(drafted.text),
                    concepts.shown(story, sentence, drafted.edits),
                    chance_of_being_over(story, sentence, drafted.cuts),
                    chance_of_misleading(story, sentence, drafted.cuts),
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

    def _echoes(self, sentences: list[int]) -> set[tuple[int, int]]:
        """The pairs that say the same."""
        story, overlap = self._story, self._fitter.options.echo_overlap
        words = [{word.stem for word in story.words(each) if word.role in NOUNS_AND_VERBS} for each in sentences]
        echoes = set()
        for (one, mine), (other, theirs) in permutations(zip(sentences, words, strict=True), 2):
            if mine.isdisjoint(theirs):
                continue
            common, size = len(mine & theirs), max(len(mine), _FEWEST_WORDS)
            is_an_echo = common >= overlap * size and story.parsed(one).qualifiers <= story.parsed(other).qualifiers
            if is_an_echo or (
                common >= _SAME_MATTER * size and self._tell_one_thing(one, other, len(mine) <= len(theirs))
            ):
                echoes.add((one, other))
        return echoes

    def _tell_one_thing(self, one: int, other: int, is_the_shorter: bool) -> bool:
        """For two sentences with many words in common. A later lead with them retells the earlier, or replaces it."""
        story, is_lead = self._story, self._fitter.context.is_lead
        places = story.once(Chronology).of_sentences
        if places[one] < places[other] and is_lead(one) and is_lead(other) and not story.days(one):
            return True
        return is_the_shorter and tell_one_development(story, one, other)

    def _soundness(self, stake: float) -> Soundness:
        main, latest, unfit = (self._story.once(standing, part) for part in ("main", "latest", "unfit"))
        sentences, is_whole = (
            [each.sentence for each in self.items],
            np.array([not each.is_aside for each in self.items]),
        )
        flawed = 1 - (1 - unfit[sentences]) * (1 - np.array([each.risk for each in self.items]))
        fixed = evidence(main[self._fixed], latest[self._fixed], np.zeros(len(self._fixed))).sum(axis=1)
        return Soundness(is_whole * evidence(main[sentences], latest[sentences], flawed), fixed, _WHOLE_NUMBERS * stake)

    def _adrift(self, sentence: int, lead: int) -> float:
        """A first sentence that leaves the headline to others only sets a mood, and is needed less."""
        story = self._story
        headline = {word.stem for word in story.headlines[story.article(sentence)] if word.role in KEY_WORDS}
        own, leads = (len(headline.intersection(word.stem for word in story.words(each))) for each in (sentence, lead))
        if own >= max(leads, 2) and 2 * leads < len(headline):
            return 0
        return _ADRIFT if 2 * leads >= len(headline) else _ADRIFT_OF_A_MOOD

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
        echoes, told = self._echoes([*places, *self._fixed]), set()
        for one, other in echoes if fitter.policy.cuts_repetitions else ():
            if other not in places or (one in places and other in self._needs[one] and not context.is_lead(one)):
                told.add(one)
            elif one in places and one not in self._needs[other] and other not in self._needs[one]:
                conflicts[places[one], places[other]] = conflicts[places[other], places[one]] = 1

        typical = float(np.median(totals[list(places)]))
        density = totals[list(places)].sum() / max(sizes[list(places.values())].sum(), 1)
        worth = -_ASIDE * density * sizes
        for sentence, number in places.items():
            is_told = sentence in told
            worth[number] = (
                -_TOLD_ALREADY * totals[sentence] if is_told else bonuses[sentence] + news[sentence] * typical
            )
            lead = context.lead(story.article(sentence))
            if not fitter.policy.keeps_context or sentence <= lead or not (adrift := self._adrift(sentence, lead)):
                continue
            if lead not in fitter.chosen:
                worth[number] -= (loss := adrift * (typical + totals[sentence]))
                if lead in places:
                    pairs[number, places[lead]] += loss
            if sentence - 1 not in fitter.chosen:
                worth[number] -= (loss := _JUMP * typical)
                if sentence - 1 in places:
                    pairs[number, places[sentence - 1]] += loss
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
