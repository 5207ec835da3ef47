"""A long report is covered section by section. Within each, the method's own order holds."""

from collections import defaultdict
from collections.abc import Sequence, Set
from math import sqrt
from statistics import median

from kaname.core.analysis.roles import crossheads_above
from kaname.core.analysis.story import Story
from kaname.core.composition.fitting import Fitter
from kaname.core.model.structure.apparatus import APPENDIX

_FEWEST_SECTIONS = 3
# With more of its sentences before any crosshead, an article is news, which is cut from the end.
_MOST_IN_THE_OPENING = 0.4
# A section's nth sentence is due at (1 + _SPACING · n) / √size, so only one 25 times as long has two before it has one.
_SPACING = 4
# A first pick may take this many times an equal share of the room.
_LEEWAY = 1.15
_MOST_TRIED = 12


def _divisions(story: Story) -> list[list[list[int]]]:
    """The one article's prose by its sections, at each depth that gives enough of them."""
    if len(story.foreground) != 1 or not story.analyses[story.foreground[0]].structure.crossheads:
        return []
    prose = story.prose_of(story.foreground[0])
    paths = {each: tuple(reversed(crossheads_above(story, each))) for each in prose}
    # These come in only when there is room for all the rest.
    paths = {each: path for each, path in paths.items() if not any(APPENDIX.match(story.text(head)) for head in path)}
    if sum(not path for path in paths.values()) > _MOST_IN_THE_OPENING * len(paths):
        return []
    divisions = []
    for depth in range(1, max(map(len, paths.values()), default=0) + 1):
        sections = defaultdict(list)
        for sentence, path in paths.items():
            sections[path[:depth]].append(sentence)
        divisions.append(list(sections.values()))
    return [each for each in divisions if len(each) >= _FEWEST_SECTIONS]


def _cost(story: Story, fitter: Fitter, sentence: int, shown: Set[int] = frozenset()) -> int:
    """With all that it brings."""
    needed = fitter.context.needs(sentence, shown)
    crossheads = (each for one in needed for each in crossheads_above(story, one) if each not in fitter.excluded)
    brought = {*needed, *(crossheads if fitter.drafter.form.HAS_SECTIONS else ())} - shown
    return sum(fitter.budget.cost(story.text(each)) for each in brought)


def _first_pick(story: Story, fitter: Fitter, ranked: Sequence[int], picked: Set[int], share: float) -> int:
    """The best that is new and leaves the other sections their room. Sections may be alike but for their subject."""
    if present := [each for each in ranked if each in fitter.chosen]:
        return present[0]
    free = [each for each in ranked[:_MOST_TRIED] if each not in fitter.excluded]
    short = [each for each in free if fitter.budget.cost(story.text(each)) <= share]
    for is_wanted in (fitter.is_new, fitter.is_whole):
        for sentence in short:
            if is_wanted(sentence, picked) and _cost(story, fitter, sentence) <= share:
                return sentence
    return next((each for each in free if fitter.is_whole(each, picked)), ranked[0])


def _fill(story: Story, fitter: Fitter, queue: Sequence[int], firsts: Set[int]) -> bool:
    """Near the end, many sentences would fit but for their crossheads, and drafting each would take long."""
    too_long, draft, left, shown = list[int](), None, 0, set[int]()

    def is_wanted(sentence: int, chosen: Set[int]) -> bool:
        nonlocal draft, left, shown
        if draft is not fitter.draft:
            draft, left, shown = fitter.draft, fitter.left, {each.number for each in fitter.draft.sentences}
        if not (fitter.is_whole if sentence in firsts else fitter.is_new)(sentence, chosen):
            return False
        if shown and _cost(story, fitter, sentence, shown) > left:
            too_long.append(sentence)
            return False
        return True

    had_room = fitter.add(queue, is_wanted, patience=0)
    return bool(fitter.draft.sentences and (too_long or not had_room))


def cover_sections(story: Story, fitter: Fitter, order: Sequence[int]) -> bool:
    """Fill the fitter, if the story is one report and no query says what matters in it. Tells whether it is full."""
    if fitter.options.query or not (divisions := story.once(_divisions)):
        return False
    room = fitter.budget.room
    typical = median(fitter.budget.cost(story.text(each)) for section in divisions[0] for each in section)
    sections = next((each for each in reversed(divisions) if 1.5 * typical * len(each) <= room), divisions[0])
    places, share = [0] * len(story), _LEEWAY * max(room / len(sections), typical)
    for place, sentence in enumerate(order):
        places[sentence] = place
    due, picked = dict[int, float](), set(fitter.chosen)
    for section in sections:
        fitter.progress("composing", 0, 0)
        ranked, is_the_opening = sorted(section, key=places.__getitem__), section is sections[0]
        if fitter.policy.seeks_readability:
            # A section's first sentence is written to follow its crosshead.
            ranked.insert(0, ranked.pop(ranked.index(section[0])))
        # The opening says what the whole is about, and may take more.
        picked.add(first := _first_pick(story, fitter, ranked, picked, max(share, is_the_opening * room / 3)))
        for turn, sentence in enumerate(dict.fromkeys([first, *ranked])):
            due[sentence] = 0 if is_the_opening and not turn else (1 + _SPACING * turn) / sqrt(len(section))
    return _fill(story, fitter, sorted(due, key=lambda each: (due[each], places[each])), picked)
