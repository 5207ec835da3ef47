"""An older article's sentence, told as of the newest."""

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overtaking import stale_chance
from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence

# A clause goes if the sentence is this likely stale, and this much less so without it.
_WORTH_CUTTING, _MUCH_SAFER = 0.35, 0.55
# A longer clause is the sentence's news, and then the sentence itself must go.
_MOST_OF_THE_SENTENCE = 0.5


def cut_stale_clauses(story: Story, drafted: DraftSentence) -> None:
    while (chance := stale_chance(story, drafted.number, drafted.cuts)) >= _WORTH_CUTTING:
        gone = sum(span.end - span.start for span in drafted.cuts)
        room = _MOST_OF_THE_SENTENCE * (drafted.span.end - drafted.span.start) - gone
        clauses = [
            (stale_chance(story, drafted.number, [*drafted.cuts, each.span]), each.span.end - each.span.start, each)
            for each in drafted.parsed.offers
            if each.reason in ("clause", "last_clause") and each.span.end - each.span.start <= room
        ]
        safer = (each for left, _, each in sorted(clauses) if left <= _MUCH_SAFER * chance)
        if not any(drafted.make(each._replace(reason="outdated")) for each in safer):
            return


def put_into_the_past(story: Story, drafted: DraftSentence) -> None:
    if story.once(Chronology).ages[drafted.article]:
        for change in drafted.parsed.past_tense:
            drafted.make(change)
