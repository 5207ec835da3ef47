"""A long report is covered section by section. Within each, the method's own order holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import median

from kaname.core.analysis.roles import crosshead_of, crossheads_above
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


def _cost(story: Story, fitter: Fitter, sentence: int) -> int:
    """With all that it brings."""
    brought = [*fitter.context.needs(sentence), crosshead_of(story, sentence)]
    return sum(fitter.budget.cost(story.text(each)) for each in brought if each is not None)


def _ranked(story: Story, fitter: Fitter, section: Sequence[int], places: Sequence[int], share: float) -> Iterator[int]:
    """The best first, but ahead of it the best that leaves the other sections their room."""
    ranked = sorted(section, key=places.__getitem__)
    if fitter.policy.seeks_readability:
        # A section's first sentence is written to follow its crosshead.
        ranked.insert(0, ranked.pop(ranked.index(section[0])))
    free = (each for each in ranked if each not in fitter.excluded and not fitter.context.is_fragment(each))
    present = [each for each in ranked if each in fitter.chosen]
    first = present or [next((each for each in free if _cost(story, fitter, each) <= share), ranked[0])]
    yield from dict.fromkeys([*first, *ranked])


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
    due = {}
    for section in sections:
        is_the_opening = section is sections[0]
        # The opening says what the whole is about, whatever that takes.
        ranked = _ranked(story, fitter, section, places, max(share, room / 3) if is_the_opening else share)
        for turn, sentence in enumerate(ranked):
            due[sentence] = 0 if is_the_opening and not turn else (1 + _SPACING * turn) / sqrt(len(section))
    had_room = fitter.add(sorted(due, key=lambda each: (due[each], places[each])), fitter.is_new)
    return not had_room and bool(fitter.draft.sentences)
