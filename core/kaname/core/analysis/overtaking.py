"""Which words a later report overtook, and by which sentence. Selection, the checks and the window all ask here."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kaname.core.analysis.chances import Features, chance, chances
from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.claims import Claim, Kind, claims_of
from kaname.core.analysis.disputes import clearings_of, retractions_of
from kaname.core.analysis.figures import revisions_of
from kaname.core.analysis.standing import standing_features
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.model.edits import Span

# From this chance on a sentence is shown and flagged as stale, and the default method never chooses it.
LIKELY = 0.43
# What the evidence of a later article is worth at least, whatever the fitted weights say.
_SURE = {
    "toll, later otherwise": 0.9,
    "restated, later otherwise": 0.8,
    "headline figure, later higher": 0.6,
    "later called off": 0.6,
    "later counted": 0.6,
    "later arrested": 0.6,
    "holds only then": LIKELY,
    "open, its day has come": LIKELY,
}
_RETRACTED, _IF_UNDATED = 0.9, 0.4
_MOST_RAISED = 1.5


class Overtaken(NamedTuple):
    kind: Kind
    span: Span
    chance: float
    # The later sentence, and the figure that it gives instead.
    by: int
    rival: Span | None = None
    # What direct evidence makes the chance at least.
    least: float = 0


def model_for(claim: Claim) -> str:
    return "stale figure" if claim.kind == "figure" else "stale predicate"


def _weighed(story: Story, sentence: int) -> list[Overtaken]:
    found = []
    for claim in claims_of(story, sentence):
        least = max(floor * claim.features.get(name, 0) for name, floor in _SURE.items())
        odds = max(chance(model_for(claim), claim.features), least)
        found.append(Overtaken(claim.kind, claim.span, odds, claim.by, claim.rival, least))
    return found


def doubts(story: Story, sentence: int, cuts: Sequence[Span] = ()) -> list[Overtaken]:
    """Every claim that the cuts leave, with its own chance of being stale."""
    return [each for each in story.once(_weighed, sentence) if not any(map(each.span.overlaps, cuts))]


def sentence_features(story: Story, sentence: int, claims: Sequence[Overtaken]) -> Features:
    def any_of(chances: list[float]) -> float:
        return math.log(1.02 - math.prod(1 - each for each in chances))

    standing = story.once(standing_features)
    return {
        "constant": 1.0,
        f"in {story.language(sentence).CODE}": 1.0,
        "predicates": any_of([each.chance for each in claims if each.kind != "figure"]),
        "figures": any_of([each.chance for each in claims if each.kind == "figure"]),
        "likeliest": max(each.chance for each in claims),
        **{
            name: standing[name].item(sentence)
            for name in (
                "like the openings",
                "share of articles newer",
                "age",
                "centrality",
                "like the newest lead",
                "lead",
                "lead, outcome to follow",
                "lead, outcome",
                "lead, follow-up",
            )
        },
    }


def stale_chance(story: Story, sentence: int, cuts: Sequence[Span] = ()) -> float:
    """That any of the words that the cuts leave is stale. A clearing is not counted, since it can be told too."""
    return story.once(_stale_chance, sentence, tuple(cuts))


def _stale_chance(story: Story, sentence: int, cuts: Sequence[Span]) -> float:
    if story.once(Chronology).articles[-1] != story.article(sentence) and story.once(retractions_of, sentence):
        return _RETRACTED
    return _chance_of_any(story, sentence, doubts(story, sentence, cuts))


def _chance_of_any(story: Story, sentence: int, claims: Sequence[Overtaken]) -> float:
    if not claims:
        return 0
    sure = (each.least for each in claims)
    fitted = chance("stale sentence", sentence_features(story, sentence, claims))
    # Where a sentence stands makes doubtful words likelier stale, but cannot make sound ones so.
    fitted = min(fitted, _MOST_RAISED * max(each.chance for each in claims))
    # With no date its place in the order is a guess, which is enough to prefer another sentence, but not to drop it.
    return max([fitted if story.documents[story.article(sentence)].date else min(fitted, _IF_UNDATED), *sure])


def refutations_of(story: Story, sentence: int) -> list[int]:
    return [*story.once(retractions_of, sentence), *story.once(clearings_of, sentence)]


def overtaken(story: Story, sentence: int, cuts: Sequence[Span] = ()) -> list[Overtaken]:
    """The words that are likely stale, the likeliest first."""
    found = [Overtaken("refuted", story.span(sentence), 1, by) for by in refutations_of(story, sentence)[:1]]
    found += (
        Overtaken("figure", own.span, 1, later.sentence, later.figure.span)
        for own, later in revisions_of(story, sentence)
        if not any(map(own.span.overlaps, cuts))
    )
    claims = sorted(doubts(story, sentence, cuts), key=lambda each: -each.chance)
    if _chance_of_any(story, sentence, claims) >= LIKELY:
        found += (each for each in claims if each.chance >= min(LIKELY, claims[0].chance))
    return found


def standing(story: Story, part: str) -> Scores:
    """Each sentence's chance of being the story's "main" event, its "latest" state, or "unfit" for any summary."""
    return chances(part, story.once(standing_features))


def likeliest_main(story: Story) -> int:
    return int(story.once(standing, "main").round(9).argmax())
