"""Which of a story's articles follow one event, rather than a second of the same kind."""

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.sameness import names_in, tells_most
from kaname.core.analysis.story import Story
from kaname.core.languages.words import Role, stems_of

# In days. From further back, a report is about another occasion.
SAME_EPISODE = 7
_MOST_BEFORE = 5


def near_in_time(story: Story, article: int) -> list[int]:
    """The newest article and the few before this one, as far as they are of its episode."""
    chronology = story.once(Chronology)
    others = (*chronology.articles[: chronology.places[article]][-_MOST_BEFORE:], chronology.articles[-1])
    return [each for each in others if abs(chronology.ages[each] - chronology.ages[article]) <= SAME_EPISODE]


def follow_one_event(story: Story, lead: int, other: int) -> bool:
    """They share a storm's number or a name. The same deed over again is a second event, as an aftershock is."""
    mine, theirs = (stems_of(story.headlines[story.article(each)], {Role.NUMBER}) for each in (lead, other))
    is_named_alike = mine & theirs if mine and theirs else names_in(story, lead) & names_in(story, other)
    is_done_again = story.parsed(other).tells_an_outcome and tells_most(story, other, lead, share=0.01)
    return bool(is_named_alike) and not is_done_again
