"""What a brief summary takes from the days before the newest. Nearly all that misleads comes from those."""

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.story import Story
from kaname.core.composition.context import first_prose
from kaname.core.languages.predicates import DONE
from kaname.core.methods.coverage.newsworthiness import last_toll

# The chance that an older lead reads as a digression, if it tells no outcome but a step on the way.
_STEP = 0.08


def is_history(story: Story, sentence: int) -> bool:
    return bool(story.once(Chronology).ages[story.article(sentence)])


def stands_as_history(story: Story, sentence: int) -> bool:
    """Whether it tells its article's news as over, and says when or how it ended. The last toll stands in any case."""
    if sentence in story.once(last_toll):
        return True
    if sentence != story.once(first_prose, story.article(sentence)):
        return False
    parsed = story.parsed(sentence)
    verbs = [each for each in parsed.predicates if each.is_the_writers] or parsed.predicates
    is_dated = story.days(sentence) or any(each.month for each in parsed.dates)
    is_over = any(each.tense in DONE for each in verbs) and not parsed.is_as_of_now
    return is_over and bool(is_dated or parsed.tells_an_outcome)


def is_a_mere_step(story: Story, sentence: int) -> bool:
    """Neither how the story began, nor an outcome, nor its toll."""
    is_between = is_history(story, sentence) and story.once(Chronology).of_sentences[sentence] > 0
    return bool(is_between and not story.parsed(sentence).tells_an_outcome and sentence not in story.once(last_toll))


def chance_of_digressing(story: Story, sentence: int) -> float:
    return _STEP * is_a_mere_step(story, sentence)
