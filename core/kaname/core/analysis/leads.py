"""What each article's lead says of its part in the story: an outcome, a step toward one, or a sequel."""

import math

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.figures import figures_of
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Numbers, Scores
from kaname.core.languages.parts import TOLLS
from kaname.core.languages.predicates import DONE, TO_COME

_NAMES = ("done", "to come", "outcome", "toll", "follow-up", "outcome to follow", "days to the next")


def lead_features(story: Story, leads: Numbers) -> dict[str, Scores]:
    """`leads` go from the oldest to the newest. Any other sentence has 0 for each feature."""
    found, ages = np.zeros((len(_NAMES), len(story))), story.once(Chronology).ages
    is_outcome_to_follow, next_age = False, 0.0
    for lead in reversed(leads.tolist()):
        parsed, age = story.parsed(lead), ages[story.article(lead)]
        news = [each for each in parsed.predicates if each.is_main and not each.is_reporting] or parsed.predicates
        found[:, lead] = (
            sum(each.tense in DONE for each in news) / max(len(news), 1),
            any(each.tense in TO_COME for each in parsed.predicates),
            parsed.tells_an_outcome,
            any(each.kind in TOLLS for each in figures_of(story, lead)),
            parsed.follows_up,
            is_outcome_to_follow and not parsed.tells_an_outcome,
            min(math.log1p(age - next_age), 4) / 4,
        )
        is_outcome_to_follow, next_age = is_outcome_to_follow or parsed.tells_an_outcome, age
    return {f"lead, {name}": values for name, values in zip(_NAMES, found, strict=True)}
