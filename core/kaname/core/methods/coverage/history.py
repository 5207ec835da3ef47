"""What a brief summary takes from the days before the newest. Nearly all that misleads comes from those."""

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.episodes import SAME_EPISODE
from kaname.core.analysis.overtaking import likeliest_main, standing
from kaname.core.analysis.standing import standing_features
from kaname.core.analysis.story import Story
from kaname.core.composition.prose import first_prose
from kaname.core.composition.top_news import top_news
from kaname.core.languages.predicates import DONE
from kaname.core.methods.coverage.newsworthiness import last_toll

# The chance that an older lead reads as a digression: for being a mere step, and again for being a side story.
_STEP = 0.08
# As a share of a headline's words, less those that most headlines have.
_TAKEN_UP = 0.34
# In days. From further back, a lead with no date would pass for part of the newest events.
_STILL_RECENT = 31
# As a chance of telling the main event.
_SAYS_THE_STORY = 0.3


def is_history(story: Story, sentence: int) -> bool:
    return bool(story.once(Chronology).ages[story.article(sentence)])


def _is_over(story: Story, sentence: int) -> bool:
    parsed = story.parsed(sentence)
    verbs = [each for each in parsed.predicates if each.is_the_writers] or parsed.predicates
    return any(each.tense in DONE for each in verbs) and not parsed.is_as_of_now


def stands_as_history(story: Story, sentence: int) -> bool:
    """Whether it tells its article's news as over, and says when or how it ended. The last toll stands in any case."""
    if sentence in story.once(last_toll):
        return True
    article = story.article(sentence)
    if sentence != story.once(first_prose, article):
        return False
    parsed = story.parsed(sentence)
    is_dated = story.days(sentence) or any(each.month for each in parsed.dates)
    is_recent = story.once(Chronology).ages[article] <= _STILL_RECENT
    is_main = sentence == story.once(likeliest_main)
    if story.is_in_a_digest and not (is_dated and is_main and _opens_with_a_sequel(story)):
        return False
    return _is_over(story, sentence) and bool(is_dated or (parsed.tells_an_outcome and is_recent and is_main))


def _opens_with_a_sequel(story: Story) -> bool:
    """Otherwise a digest's story has said what it is about, and an older lead after that reads as tacked on."""
    return all(story.once(standing, "main")[each] < _SAYS_THE_STORY for each in top_news(story)[:1])


def _is_a_step(story: Story, sentence: int) -> bool:
    """Of neither the first article nor the last day, and no outcome or toll."""
    is_first = not story.once(Chronology).of_sentences[sentence]
    if is_first or not is_history(story, sentence) or sentence in story.once(last_toll):
        return False
    return not story.parsed(sentence).tells_an_outcome


def is_a_side_story(story: Story, sentence: int) -> bool:
    """A step, if later articles hardly take up the words that set its headline apart."""
    lasting = story.once(standing_features)["its headline's own words last"][sentence]
    chronology, article = story.once(Chronology), story.article(sentence)
    # One later article of the same days cannot be expected to go over everything.
    could_last = chronology.places[article] < len(chronology.articles) - 2 or chronology.ages[article] > SAME_EPISODE
    return bool(could_last and lasting < _TAKEN_UP) and _is_a_step(story, sentence)


def chance_of_digressing(story: Story, sentence: int) -> float:
    return _STEP * (_is_a_step(story, sentence) + is_a_side_story(story, sentence))
