"""Filling the room that the search left, or all of a summary too long to search."""

from collections.abc import Callable, Set

import numpy as np

from kaname.core.analysis.designations import is_on_another
from kaname.core.analysis.novelty import is_retold
from kaname.core.analysis.overtaking import LIKELY, stale_chance, standing
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.hindsight import chance_of_misleading
from kaname.core.methods.coverage.cohesion import leanings
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.history import is_a_side_story, is_history, stands_as_history
from kaname.core.methods.coverage.newsworthiness import LEAST_KEY, newsworthiness
from kaname.core.methods.coverage.repeats import Repeats

# No sentence fills a gap at a greater chance of misleading than this.
_SAFE_FILLER = 0.3
# A brief summary leaves this share of its length unused sooner than fill it with older or lesser news.
_MUCH_ROOM = 0.18
# With this share unused, even a side story is better than the gap.
_HALF_EMPTY = 0.4
# The share of its weight that a filler may lose for want of the sentences that it leans on.
_STANDS_ALONE = 0.6


def refill(
    story: Story,
    fitter: Fitter,
    picks: list[int],
    densities: Scores,
    costs: Scores,
    uncovered: Callable[[Fitter], Scores],
    is_selective: bool,
) -> None:
    """Echoes and doubtful sentences come in only when there was room for everything else, and stale ones never."""
    rest = np.argsort(-densities.round(9), kind="stable")
    fits = costs[rest] <= fitter.left
    queue = picks + rest[fits].tolist()
    picked, is_wanted = set(picks), story.once(standing, "key") >= LEAST_KEY

    def is_adrift(sentence: int, chosen: Set[int]) -> bool:
        """A filler with nothing else from its article would be read as part of another article's event."""
        if not fitter.policy.keeps_context or sentence in picked or fitter.context.is_lead(sentence):
            return False
        return chosen.isdisjoint(story.sentences_of(story.article(sentence)))

    def is_current(sentence: int, chosen: Set[int], limit: float, chance: Callable[..., float] = stale_chance) -> bool:
        drafts = (fitter.drafter.alone(each, is_short=False) for each in fitter.context.needs(sentence, chosen))
        return all(chance(story, each.number, each.cuts) < limit for each in drafts)

    def is_no_scrap(sentence: int, chosen: Set[int]) -> bool:
        has_much_room = fitter.left >= _MUCH_ROOM * fitter.budget.room
        if is_on_another(story, sentence):
            return False
        if is_history(story, sentence):
            is_half_empty = fitter.left >= _HALF_EMPTY * fitter.budget.room
            is_to_the_point = is_half_empty or not is_a_side_story(story, sentence)
            return has_much_room and stands_as_history(story, sentence) and is_to_the_point
        loss = sum(each for other, each in leanings(story, sentence, 0, 1, 1) if other not in chosen)
        return loss < _STANDS_ALONE and (has_much_room or story.once(newsworthiness, 1)[sentence] > 0)

    def is_news(sentence: int, chosen: Set[int]) -> bool:
        # The quickest tests come first, since nearly every sentence of the story is asked.
        if (sentence not in picked and not is_wanted[sentence]) or is_adrift(sentence, chosen):
            return False
        if is_selective and not is_no_scrap(sentence, chosen):
            return False
        if chosen and fitter.context.points_at_a_fragment(sentence):
            return False
        if story.background and any(is_retold(story, each) for each in fitter.context.needs(sentence, chosen)):
            return False
        limit = LIKELY if sentence in picked else _SAFE_FILLER
        if not (fitter.is_new(sentence, chosen) and is_current(sentence, chosen, limit, chance_of_misleading)):
            return False
        return not is_selective or not Repeats(story, fitter, [sentence, *chosen], 1).has_an_echo(sentence)

    if not fitter.add(queue, is_news, patience=0) or is_selective or not fitter.chosen.issuperset(rest[~fits].tolist()):
        return
    # The same words in another order may say who did what to whom, so only pairs tell whether it adds nothing.
    weights, concepts = uncovered(fitter), story.once(Concepts)

    def adds_something(sentence: int, chosen: Set[int]) -> bool:
        return (
            fitter.is_whole(sentence, chosen)
            and is_current(sentence, chosen, LIKELY)
            and bool(weights[concepts.of(sentence)].any())
        )

    if fitter.add(queue, adds_something, patience=0):
        fitter.restore_asides()
