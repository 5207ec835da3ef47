"""What a sentence is worth as news, beside the words that it covers."""

from itertools import islice

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.figures import Counted, looks_back, tolls_in
from kaname.core.analysis.overtaking import LIKELY, stale_chance, standing
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores

# As shares of a typical sentence's weight: what a sentence gains or loses by its chance of telling a key fact, so that
# a trivial one does not just fill a gap; and what the last count of the dead gains.
_KEY, _EVEN_ODDS, _LAST_TOLL = 1.9, 0.46, 1.0
# Below this chance of telling a key fact, a sentence is only a detail.
LEAST_KEY = 0.04
_ARTICLES_READ_FOR_A_TOLL, _DAYS_OF_A_TOLL = 8, 14
_FAR_HIGHER = 2


def _highest_toll(story: Story, article: int) -> Counted | None:
    counts = (each for each in story.once(tolls_in, article).get("dead", ()) if not looks_back(story, each.sentence))
    return max(counts, key=lambda each: each.figure.value, default=None)


def last_toll(story: Story) -> list[int]:
    """The sentence that last counts the dead, and an earlier one with a far higher count that still stands.

    Those are read that came in the last days, or in the days after the main event.
    """
    chronology = story.once(Chronology)
    main = chronology.ages[story.article(int(story.once(standing, "main").round(9).argmax()))]
    articles = (
        each
        for each in reversed(chronology.articles)
        if chronology.ages[each] <= _DAYS_OF_A_TOLL or 0 <= main - chronology.ages[each] <= _DAYS_OF_A_TOLL
    )
    tolls = list(filter(None, (_highest_toll(story, each) for each in islice(articles, _ARTICLES_READ_FOR_A_TOLL))))
    higher = (each for each in tolls[1:] if each.figure.value >= _FAR_HIGHER * tolls[0].figure.value)
    standing_tolls = (each for each in higher if stale_chance(story, each.sentence) < LIKELY)
    return [each.sentence for each in (*tolls[:1], *islice(standing_tolls, 1))]


def newsworthiness(story: Story, rigour: float) -> Scores:
    """For each sentence, as a share of a typical one's weight."""
    worth = rigour * _KEY * (story.once(standing, "key") - _EVEN_ODDS)
    worth[story.once(last_toll)] = _LAST_TOLL
    return np.asarray(worth)
