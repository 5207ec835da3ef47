"""Where an article tells the part of its headline that its lead leaves out."""

from kaname.core.analysis.story import Story
from kaname.core.composition.prose import first_prose, is_fragment
from kaname.core.languages.words import KEY_WORDS, stems_of

_MOST_READ = 12
_FEWEST_WORDS = 2


def rest_of_the_headline(story: Story, article: int) -> int | None:
    """The first sentence with the most of those words, if it has half. Words that the text never uses do not count."""
    lead = story.once(first_prose, article)
    left = stems_of(story.headlines[article], KEY_WORDS) - story.stems(lead, KEY_WORDS)
    following = range(lead + 1, min(lead + _MOST_READ, story.sentences_of(article).stop)) if left else ()
    told = {each: left & story.stems(each, KEY_WORDS) for each in following}
    enough = max(_FEWEST_WORDS, len(set[str]().union(*told.values())) / 2)
    telling = (each for each in told if len(told[each]) >= enough and not is_fragment(story, each))
    return max(telling, key=lambda each: len(told[each]), default=None)
