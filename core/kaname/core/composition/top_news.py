"""What a digest's story opens with, and takes its headline from."""

from collections.abc import Container

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.figures import counts_the_dead
from kaname.core.analysis.novelty import is_retold
from kaname.core.analysis.overtaking import stale_chance, standing
from kaname.core.analysis.story import Story
from kaname.core.composition.prose import can_open, carries_the_headline, first_prose, share_of_the_headline

# Of the newest articles, and of the sentences at the top of each.
_MOST_ARTICLES, _MOST_SENTENCES = 6, 3
# What a report loses for each later one, since it is no longer the last word.
_FOR_EACH_LATER = 0.1
# As a share of the headline's words.
_MUCH_MORE = 0.3
_IF_HEDGED = 0.5
# What a count of the dead adds, beside the chances of telling the main event and the latest state.
_TOLL = 0.4
# What is left to a report that is more than this many days behind the newest.
_IF_PAST, _STILL_NEWS = 0.5, 14
# The main event counts for more than the latest state, which may be a side story.
_MAIN = 1.5


def _news_of(story: Story, article: int) -> int:
    """Its lead, unless one of the next sentences has much more of the headline."""
    lead = story.once(first_prose, article)
    following = range(lead + 1, min(lead + _MOST_SENTENCES, story.sentences_of(article).stop))
    enough = share_of_the_headline(story, lead) + _MUCH_MORE
    telling = [
        each
        for each in following
        if share_of_the_headline(story, each) >= enough and carries_the_headline(story, each) and can_open(story, each)
    ]
    return max(telling, key=lambda each: share_of_the_headline(story, each), default=lead)


def _ranked(story: Story) -> list[int]:
    if not story.is_in_a_digest or len(story.counted) == 1:
        return []
    newest = [each for each in reversed(story.once(Chronology).articles) if each in story.foreground][:_MOST_ARTICLES]
    main, latest, worth = story.once(standing, "main"), story.once(standing, "latest"), {}
    for later, article in enumerate(newest):
        sentence = _news_of(story, article)
        if can_open(story, sentence) and not is_retold(story, sentence):
            soundness = 1 - stale_chance(story, sentence)
            # A later report may have settled what this one only supposes.
            if later and story.parsed(sentence).is_hedged:
                soundness *= _IF_HEDGED
            news = _MAIN * main[sentence] + latest[sentence] + _TOLL * counts_the_dead(story, sentence)
            is_past = story.once(Chronology).ages[article] > _STILL_NEWS
            worth[sentence] = round(news * soundness * (_IF_PAST if is_past else 1) - _FOR_EACH_LATER * later, 9)
    return sorted(worth, key=worth.__getitem__, reverse=True)


def top_news(story: Story) -> list[int]:
    """The sentences that tell the newest articles' headlines, the best first. None unless it is a digest's story."""
    return story.once(_ranked)


def top_news_among(story: Story, sentences: Container[int]) -> int | None:
    return next((each for each in top_news(story) if each in sentences), None)
