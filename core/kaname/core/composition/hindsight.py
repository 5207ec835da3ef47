"""An older article's sentence, told as of the newest."""

from collections.abc import Sequence

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overtaking import stale_chance
from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.languages.brackets import pair
from kaname.core.languages.predicates import Tense
from kaname.core.model.edits import Span

# A clause goes if the sentence is this likely stale, and this much less so without it.
_WORTH_CUTTING, _MUCH_SAFER = 0.35, 0.55
# A longer clause is the sentence's news, and then the sentence itself must go.
_MOST_OF_THE_SENTENCE = 0.5
# The least chance for a main verb that is open or in the present, and what a date adds that cannot be given in full.
_STILL_OPEN, _PRESENT, _UNSURE_DATE = 0.42, 0.3, 0.25
# An older lead with no date at all passes for the news of the day.
_NO_DATE = 0.12


def chance_of_misleading(story: Story, sentence: int, cuts: Sequence[Span] = ()) -> float:
    return story.once(_chance_of_misleading, sentence, tuple(cuts))


def _chance_of_misleading(story: Story, sentence: int, cuts: Sequence[Span]) -> float:
    """Stale, or told as if its own day were today: a reader takes "is searching" and "last week" as of the newest."""
    chance, published = stale_chance(story, sentence, cuts), story.documents[story.article(sentence)].date
    # Part of a speech that runs over several sentences would leave its quotation open.
    if pair(story.parsed(sentence).plain)[1]:
        chance = max(chance, _STILL_OPEN)
    if not story.once(Chronology).ages[story.article(sentence)]:
        return chance
    parsed, last_day = story.parsed(sentence), story.once(Chronology).last_day
    is_ahead = any(last_day and day > last_day for day in story.days(sentence))
    for each in parsed.predicates:
        if each.is_main and not each.is_reporting and not each.is_quoted and not any(map(each.span.overlaps, cuts)):
            is_open = (
                each.tense is Tense.ONGOING
                or (each.tense is Tense.FUTURE and not is_ahead)
                or (each.tense is Tense.RECENT and not any(change.touches(each.span) for change in parsed.past_tense))
            )
            chance = max(chance, _STILL_OPEN if is_open else _PRESENT if each.tense is Tense.PRESENT else 0)
    unsure = (each.span for each in parsed.relative_dates(published) if not each.absolute)
    if any(not any(map(each.overlaps, cuts)) for each in unsure):
        return 1 - (1 - chance) * (1 - _UNSURE_DATE)
    return 1 - (1 - chance) * (1 - _NO_DATE * (not story.position(sentence) and not parsed.dates))


def _leaves_a_lesser_toll(drafted: DraftSentence, cut: Span) -> bool:
    """Without "3 were killed and", "several were hurt" says that nobody died."""
    places = (drafted.span.start + each for each in drafted.language.toll_cues(drafted.span.of(drafted.source)))
    return len({cut.start <= place < cut.end for place in places}) > 1


def cut_stale_clauses(story: Story, drafted: DraftSentence) -> None:
    while (chance := chance_of_misleading(story, drafted.number, drafted.cuts)) >= _WORTH_CUTTING:
        gone = sum(span.end - span.start for span in drafted.cuts)
        room = _MOST_OF_THE_SENTENCE * (drafted.span.end - drafted.span.start) - gone
        clauses = [
            (
                chance_of_misleading(story, drafted.number, [*drafted.cuts, each.span]),
                each.span.end - each.span.start,
                each,
            )
            for each in drafted.parsed.offers
            if each.reason in ("clause", "last_clause")
            and each.span.end - each.span.start <= room
            and not _leaves_a_lesser_toll(drafted, each.span)
        ]
        safer = (each for left, _, each in sorted(clauses) if left <= _MUCH_SAFER * chance)
        if not any(drafted.make(each._replace(reason="outdated")) for each in safer):
            return


def put_into_the_past(story: Story, drafted: DraftSentence) -> None:
    if story.once(Chronology).ages[drafted.article]:
        for change in drafted.parsed.past_tense:
            drafted.make(change)
