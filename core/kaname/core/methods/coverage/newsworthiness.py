"""What a sentence is worth as news, beside the words that it covers."""

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.figures import tolls_in
from kaname.core.analysis.overtaking import standing
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores

# As shares of a typical sentence's weight: what a sentence gains or loses by its chance of telling a key fact, so that
# a trivial one does not just fill a gap; and what the last count of the dead gains.
_KEY, _EVEN_ODDS, _LAST_TOLL = 1.9, 0.46, 1.0
# Below this chance of telling a key fact, a sentence is only a detail.
LEAST_KEY = 0.04
_ARTICLES_READ_FOR_A_TOLL, _DAYS_OF_A_TOLL = 8, 14


def last_toll(story: Story) -> list[int]:
    """The sentence that last counts the dead, if one of the newest articles does."""
    chronology = story.once(Chronology)
    newest = (
        each
        for each in chronology.articles[: -_ARTICLES_READ_FOR_A_TOLL - 1 : -1]
        if chronology.ages[each] <= _DAYS_OF_A_TOLL
    )
    counts = (story.once(tolls_in, article).get("dead") for article in newest)
    return next(([max(each, key=lambda counted: counted.figure.value).sentence] for each in counts if each), [])


def newsworthiness(story: Story, rigour: float) -> Scores:
    """For each sentence, as a share of a typical one's weight."""
    worth = rigour * _KEY * (story.once(standing, "key") - _EVEN_ODDS)
    worth[story.once(last_toll)] = _LAST_TOLL
    return np.asarray(worth)
