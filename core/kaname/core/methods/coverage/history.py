"""What a brief summary takes from the days before the newest. Nearly all that misleads comes from those."""

from collections import Counter

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.episodes import SAME_EPISODE
from kaname.core.analysis.figures import counts_the_dead
from kaname.core.analysis.overtaking import LIKELY, likeliest_main, stale_chance, standing
from kaname.core.analysis.sameness import tells_most
from kaname.core.analysis.standing import standing_features
from kaname.core.analysis.story import Story
from kaname.core.composition.prose import first_prose
from kaname.core.composition.top_news import top_news
from kaname.core.languages.predicates import DONE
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


def is_history(story: Story, sentence: int) -> bool:
    return bool(story.once(Chronology).ages[story.article(sentence)])


def _is_over(story: Story, sentence: int) -> bool:
    parsed = story.parsed(sentence)
    verbs = [each for each in parsed.predicates if each.is_the_writers] or parsed.predicates
    are_done = [each.tense in DONE for each in verbs]
    # 8日午後3時現在…上陸した is over, as long as nothing in it still goes on.
    return any(are_done) and (not parsed.is_as_of_now or (all(are_done) and bool(story.days(sentence))))


def _how_it_began(story: Story) -> int | None:
    """A first report of an outcome, such as a disaster. Or the main event, if a digest's opening leaves that untold."""
    first, opening = story.once(first_prose, story.once(Chronology).articles[0]), top_news(story)[:1]
    # The win of a stage is only a step to that of the race.
    is_a_step = any(tells_most(story, first, each) for each in opening) and not counts_the_dead(story, first)
    if story.parsed(first).tells_an_outcome and not is_a_step and stale_chance(story, first) < LIKELY:
        return first
    main = story.once(likeliest_main)
    is_told = any(story.once(standing, "main")[each] >= _SAYS_THE_STORY for each in opening)
    return None if is_told or main != story.once(first_prose, story.article(main)) else main


def stands_as_history(story: Story, sentence: int) -> bool:
    """Whether it is over, and is a dated lead or may well be the main event. The last toll stands in any case."""
    if sentence in story.once(last_toll):
        return True
    if story.is_in_a_digest:
        # After a digest's top news, a mere step reads as tacked on.
        return sentence == story.once(_how_it_began) and _is_over(story, sentence)
    if story.once(standing, "main")[sentence] < _MAY_BE_MAIN:
        if sentence != story.once(first_prose, story.article(sentence)):
            return False
        if not (story.days(sentence) or any(each.month for each in story.parsed(sentence).dates)):
            return False
    return _is_over(story, sentence)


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


def _designation(story: Story) -> str | None:
    """The storm or the flight that most of the articles are on."""
    leads = ((story.documents[each].headline or "", story.prose_of(each)[0]) for each in story.counted[-_MOST_READ:])
    named = [story.language(lead).designations(headline, story.text(lead))[:1] for headline, lead in leads]
    counts = Counter(each[0] for each in named if each)
    return next((name for name, count in counts.items() if 2 * count > len(named)), None)


def is_on_another(story: Story, sentence: int) -> bool:
    own = story.once(_designation)
    named = story.language(sentence).designations("", story.text(sentence)) if own else []
    return bool(named) and own not in named


def chance_of_digressing(story: Story, sentence: int) -> float:
    if is_on_another(story, sentence):
        return _ANOTHER_STORM
    return _STEP * (_is_a_step(story, sentence) + is_a_side_story(story, sentence))
