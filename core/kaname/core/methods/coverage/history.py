"""What a brief summary takes from the days before the newest. Nearly all that misleads comes from those."""

from collections.abc import Sequence

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.designations import designation, is_on_another
from kaname.core.analysis.episodes import SAME_EPISODE
from kaname.core.analysis.figures import counts_the_dead
from kaname.core.analysis.overtaking import LIKELY, likeliest_main, stale_chance, standing
from kaname.core.analysis.sameness import tells_most
from kaname.core.analysis.standing import standing_features
from kaname.core.analysis.story import Story
from kaname.core.composition.prose import first_prose
from kaname.core.composition.top_news import top_news
from kaname.core.languages.predicates import DONE, Tense
from kaname.core.methods.coverage.newsworthiness import last_toll

# The chance that an older lead reads as a digression: for being a mere step, and again for being a side story.
_STEP = 0.04
# The same for any sentence on another storm than the story's.
_ANOTHER_STORM = 0.7
_MOST_READ = 30
# As a share of a headline's words, less those that most headlines have.
_TAKEN_UP = 0.34
# With this chance of telling the main event, an older sentence need be no lead, and have no date.
_MAY_BE_MAIN = 0.42
# With this one, a digest's opening has said which story it is.
_SAYS_THE_STORY = 0.3
# In days. An outcome further back is one of many in a long story, unless it is the first.
_RECENT = 31


def is_history(story: Story, sentence: int) -> bool:
    return bool(story.once(Chronology).ages[story.article(sentence)])


def _is_over(story: Story, sentence: int) -> bool:
    parsed = story.parsed(sentence)
    # "Said that three may be trapped" was said long ago, but reads as still open.
    if any(each.tense is Tense.POSSIBLE and not each.is_quoted for each in parsed.predicates):
        return False
    # In "said it expects a loss", only the saying is over.
    told = [each for each in parsed.predicates if not (each.is_reporting and each.tense in DONE)]
    verbs = [each for each in told if each.is_the_writers] or told or parsed.predicates
    are_done = [each.tense in DONE for each in verbs]
    # 8日午後3時現在…上陸した is over, as long as nothing in it still goes on.
    return any(are_done) and (not parsed.is_as_of_now or (all(are_done) and bool(story.days(sentence))))


def _is_a_turn(story: Story, lead: int, opening: Sequence[int]) -> bool:
    """An outcome that still stands. The win of a stage is only a step to that of the race."""
    if not story.parsed(lead).tells_an_outcome or stale_chance(story, lead) >= LIKELY or not _is_over(story, lead):
        return False
    return counts_the_dead(story, lead) or not any(tells_most(story, lead, each) for each in opening)


def _how_it_began(story: Story) -> int | None:
    """An older lead for a digest: the first outcome, a recent arrest or toll, or else an untold main event."""
    articles, main, opening = story.once(Chronology).articles, story.once(standing, "main"), top_news(story)[:1]
    leads = [story.once(first_prose, each) for each in articles[:_MOST_READ]]
    likely = [each for each in leads if is_history(story, each) and main[each] >= _MAY_BE_MAIN]
    likely.sort(key=lambda each: -round(float(main[each]), 9))
    recent = (each for each in likely if story.once(Chronology).ages[story.article(each)] <= _RECENT)
    grave = (each for each in recent if story.parsed(each).legal_stage or counts_the_dead(story, each))
    turn = next((each for each in (leads[0], *grave) if _is_a_turn(story, each, opening)), None)
    # A storm's name says which story it is.
    if turn is not None or story.once(designation) or any(main[each] >= _SAYS_THE_STORY for each in opening):
        return turn
    return next((each for each in likely if each == story.once(likeliest_main)), None)


def stands_as_history(story: Story, sentence: int) -> bool:
    """Whether it is over, and is a dated lead or may well be the main event. The last toll stands in any case."""
    if sentence in story.once(last_toll):
        return True
    if story.is_in_a_digest:
        # After a digest's top news, a mere step reads as tacked on.
        return sentence == story.once(_how_it_began) and _is_over(story, sentence)
    is_a_lead = sentence == story.once(first_prose, story.article(sentence))
    may_be_main = bool(story.once(standing, "main")[sentence] >= _MAY_BE_MAIN)
    if not (is_a_lead or may_be_main):
        return False
    is_dated = bool(story.days(sentence)) or any(each.month for each in story.parsed(sentence).dates)
    return (is_dated or may_be_main) and _is_over(story, sentence)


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
    if is_on_another(story, sentence):
        return _ANOTHER_STORM
    return _STEP * (_is_a_step(story, sentence) + is_a_side_story(story, sentence))
