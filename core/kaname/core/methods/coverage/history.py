"""What a brief summary takes from the days before the newest. Nearly all that misleads comes from those."""

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overtaking import standing
from kaname.core.analysis.story import Story
from kaname.core.composition.context import first_prose
from kaname.core.languages.predicates import DONE
from kaname.core.methods.coverage.newsworthiness import last_toll

# The least chance of telling the main event, for a sentence that is no lead.
_MAIN = 0.3
# The chance that an older sentence reads as a digression: if it tells only a step on the way, and if the newest lead
# has an outcome of its own, which the older one would bury.
_STEP, _OUTSHONE = 0.15, 0.1


def is_history(story: Story, sentence: int) -> bool:
    return bool(story.once(Chronology).ages[story.article(sentence)])


def stands_as_history(story: Story, sentence: int) -> bool:
    """Whether it tells its article's news as over, and says when or how it ended. The last toll stands in any case."""
    if sentence in story.once(last_toll):
        return True
    if sentence != story.once(first_prose, story.article(sentence)) and story.once(standing, "main")[sentence] < _MAIN:
        return False
    parsed = story.parsed(sentence)
    verbs = [each for each in parsed.predicates if each.is_the_writers] or parsed.predicates
    is_dated = story.days(sentence) or any(each.month for each in parsed.dates)
    is_over = any(each.tense in DONE for each in verbs) and not parsed.is_as_of_now
    return is_over and bool(is_dated or parsed.tells_an_outcome)


def chance_of_digressing(story: Story, sentence: int) -> float:
    if not is_history(story, sentence):
        return 0
    newest = story.once(first_prose, story.once(Chronology).articles[-1])
    return _STEP * (not story.parsed(sentence).tells_an_outcome) + _OUTSHONE * story.parsed(newest).tells_an_outcome
