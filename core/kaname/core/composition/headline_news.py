"""Where an article tells what its lead leaves out: the rest of its headline, and a caveat."""

from kaname.core.analysis.story import Story
from kaname.core.composition.prose import first_prose, is_fragment
from kaname.core.languages.words import KEY_WORDS, stems_of

_MOST_READ = 12
_FEWEST_WORDS = 2
# In sentences from the top. A "But…" further down turns on some detail.
_NEAR_THE_LEAD = 3


def rest_of_the_headline(story: Story, article: int) -> int | None:
    """The first sentence with the most of those words, if it has half. Words that the text never uses do not count."""
    lead = story.once(first_prose, article)
    left = stems_of(story.headlines[article], KEY_WORDS) - story.stems(lead, KEY_WORDS)
    following = range(lead + 1, min(lead + _MOST_READ, story.sentences_of(article).stop)) if left else ()
    told = {each: left & story.stems(each, KEY_WORDS) for each in following}
    enough = max(_FEWEST_WORDS, len(set[str]().union(*told.values())) / 2)
    telling = (each for each in told if len(told[each]) >= enough and not is_fragment(story, each))
    return max(telling, key=lambda each: len(told[each]), default=None)


def _is_a_caveat(story: Story, sentence: int) -> bool:
    parsed = story.parsed(sentence)
    return parsed.opens_with_a_contrast and any(each.is_negative and not each.is_quoted for each in parsed.predicates)


def caveat_in(story: Story, article: int, most_read: int = _NEAR_THE_LEAD) -> int | None:
    return next((each for each in story.prose_of(article)[1:most_read] if _is_a_caveat(story, each)), None)
