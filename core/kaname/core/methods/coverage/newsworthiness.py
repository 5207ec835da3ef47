"""What a sentence is worth as news, beside the words that it covers."""

from itertools import islice

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.designations import is_on_another
from kaname.core.analysis.figures import Counted, looks_back, tolls_in
from kaname.core.analysis.overtaking import LIKELY, likeliest_main, stale_chance, standing
from kaname.core.analysis.standing import standing_features
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.composition.headline_news import caveat_in, rest_of_the_headline
from kaname.core.composition.prose import first_prose

# As shares of a typical sentence's weight: what a sentence gains or loses by its chance of telling a key fact, so that
# a trivial one does not just fill a gap; and what the last count of the dead gains.
_KEY, _EVEN_ODDS, _LAST_TOLL = 1.9, 0.46, 1.0
# A digest's story has no space to fill, so only a likely key fact earns a place in it.
_KEY_IN_A_DIGEST, _EVEN_ODDS_IN_A_DIGEST = 8, 0.7
# As shares of what soundness is worth: a toll, and the part of the newest headline that its lead leaves out.
_TOLL_AT_STAKE, _HEADLINE_AT_STAKE = 1.5, 0.3
# The same for the newest article's lead if it tells an outcome, and for a caveat to its news.
_OUTCOME_AT_STAKE, _CAVEAT_AT_STAKE = 0.5, 0.5
# What it loses with twice the usual run of bare words, as a table has that lost its lines.
_DEBRIS = 6
# Below this chance of telling a key fact, a sentence is only a detail.
LEAST_KEY = 0.04
_ARTICLES_READ_FOR_A_TOLL, _DAYS_OF_A_TOLL = 8, 14
_FAR_HIGHER = 2


def _tolls(story: Story, article: int) -> list[Counted]:
    """The article's own count comes first."""
    counts = story.once(tolls_in, article).get("dead", ())
    return [each for each in counts if not (looks_back(story, each.sentence) or is_on_another(story, each.sentence))]


def last_toll(story: Story) -> list[int]:
    """The sentence that last counts the dead, and an earlier one with a far higher count that still stands.

    Those are read that came in the last days, or in the days after the main event. That of its own day never lasts.
    """
    chronology = story.once(Chronology)
    main = chronology.ages[story.article(story.once(likeliest_main))]
    articles = (
        each
        for each in reversed(chronology.articles)
        if chronology.ages[each] <= _DAYS_OF_A_TOLL or 0 < main - chronology.ages[each] <= _DAYS_OF_A_TOLL
    )
    counts = filter(None, (_tolls(story, each) for each in islice(articles, _ARTICLES_READ_FOR_A_TOLL)))
    if not (last := max(next(counts, ()), key=lambda each: each.figure.value, default=None)):
        return []
    higher = (own.sentence for own, *_ in counts if own.figure.value >= _FAR_HIGHER * last.figure.value)
    return [last.sentence, *islice((each for each in higher if stale_chance(story, each) < LIKELY), 1)]


def newsworthiness(story: Story, rigour: float) -> Scores:
    """For each sentence, as a share of a typical one's weight."""
    stake, even_odds = (_KEY_IN_A_DIGEST, _EVEN_ODDS_IN_A_DIGEST) if story.is_in_a_digest else (_KEY, _EVEN_ODDS)
    worth = rigour * stake * (story.once(standing, "key") - even_odds)
    worth -= _DEBRIS * ((story.once(standing_features)["run of bare words"] >= np.log(2)) & (story.depths > 0))
    worth[story.once(last_toll)] = _LAST_TOLL
    return np.asarray(worth)


def musts(story: Story) -> dict[int, float]:
    """The sentences that an editor would miss, each with its share of what soundness is worth."""
    newest = story.once(Chronology).articles[-1]
    lead = story.once(first_prose, newest)
    stakes = {
        story.once(rest_of_the_headline, newest): _HEADLINE_AT_STAKE,
        story.once(caveat_in, newest): _CAVEAT_AT_STAKE,
        lead if story.parsed(lead).tells_an_outcome else None: _OUTCOME_AT_STAKE,
    }
    found = {sentence: stake for sentence, stake in stakes.items() if sentence is not None}
    return found | dict.fromkeys(story.once(last_toll), _TOLL_AT_STAKE)
