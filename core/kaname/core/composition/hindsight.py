"""An older article's sentence, told as of the newest."""

from collections.abc import Sequence

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.claims import runs_up_to_its_day
from kaname.core.analysis.overtaking import doubts, stale_chance
from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.prose import carries_the_headline
from kaname.core.composition.report_dates import OLD, report_note
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.predicates import DONE, TO_COME, Predicate, Tense
from kaname.core.languages.timeline import countable, nearest
from kaname.core.model.edits import Span

# A clause goes if the sentence is this likely stale, and this much less so without it.
_WORTH_CUTTING, _MUCH_SAFER = 0.35, 0.55
# A longer clause is the sentence's news, and then the sentence itself must go.
_MOST_OF_THE_SENTENCE = 0.5
_SURE_RIVAL = 0.8
# The least chance for a main verb that is still open, or in the present.
_STILL_OPEN, _PRESENT = 0.42, 0.3
# What older news adds if it has no date, or none that can be given in full, and so needs a note of its article's.
_NO_DATE = 0.2
# The least chance if it cannot have that note either, and for a plan that is overdue.
_OLD_NEWS = 0.5
# In days: a plan that names no day or year is not for later than this.
_LONGEST_PLAN = 90


def _main_verbs(parsed: ParsedSentence, cuts: Sequence[Span]) -> list[Predicate]:
    return [each for each in parsed.predicates if each.is_the_writers and not any(map(each.span.overlaps, cuts))]


def is_overdue(story: Story, sentence: int) -> bool:
    """Whether it looks ahead to a day that has passed when its digest is read. No article says what came of it."""
    published, read_on = countable(story.documents[story.article(sentence)].date), story.once(Chronology).read_on
    if not (published and read_on and published < read_on):
        return False
    parsed = story.parsed(sentence)
    # A bare day need not be sure for this.
    bare = (nearest(published, None, each.day) for each in parsed.dates if each.day and not each.month)
    ahead = [day for day in story.days(sentence) or bare if day and day > published]
    if not ahead:
        is_long_ago = (read_on - published).days > _LONGEST_PLAN and not any(each.year for each in parsed.dates)
        return is_long_ago and any(each.tense is Tense.FUTURE and each.is_the_writers for each in parsed.predicates)
    if max(ahead) >= read_on:
        return False
    return any(each.tense not in DONE for each in parsed.predicates if not each.is_reporting)


def chance_of_misleading(story: Story, sentence: int, cuts: Sequence[Span] = ()) -> float:
    return story.once(_chance_of_misleading, sentence, tuple(cuts))


def _chance_of_misleading(story: Story, sentence: int, cuts: Sequence[Span]) -> float:
    """Stale, or told as if its own day were today: a reader takes "is searching" and "last week" as of the newest."""
    chance, published = stale_chance(story, sentence, cuts), story.documents[story.article(sentence)].date
    if story.is_in_a_digest and is_overdue(story, sentence):
        chance = max(chance, _OLD_NEWS)
    # Part of a speech that runs over several sentences would leave its quotation open.
    if story.parsed(sentence).paired[1]:
        chance = max(chance, _STILL_OPEN)
    if not story.once(Chronology).ages[story.article(sentence)]:
        return chance
    parsed, last_day = story.parsed(sentence), story.once(Chronology).last_day
    # In 原因だと発表した, the present is the speaker's and not the reader's.
    is_reported = any(each.is_reporting and each.is_main and each.tense in DONE for each in parsed.predicates)
    for each in _main_verbs(parsed, cuts):
        is_open = (
            each.tense is Tense.ONGOING
            or (each.tense in TO_COME and not any(last_day and day > last_day for day in story.days(sentence)))
            or runs_up_to_its_day(parsed, each)
        )
        chance = max(chance, _STILL_OPEN if is_open else _PRESENT * (each.tense is Tense.PRESENT and not is_reported))
    unsure = (each.span for each in parsed.relative_dates(published) if not each.absolute)
    is_unsure = any(not any(map(each.overlaps, cuts)) for each in unsure)
    is_undated = not story.depths[sentence] and not parsed.dates and carries_the_headline(story, sentence)
    if (is_unsure or is_undated) and not report_note(story, sentence):
        return max(chance, _OLD_NEWS)
    return 1 - (1 - chance) * (1 - _NO_DATE * (is_unsure or is_undated))


def _leaves_a_lesser_toll(drafted: DraftSentence, cut: Span) -> bool:
    """Without "3 were killed and", "several were hurt" says that nobody died."""
    places = (drafted.span.start + each for each in drafted.language.toll_cues(drafted.span.of(drafted.source)))
    return len({cut.start <= place < cut.end for place in places}) > 1


def _is_overtaken(story: Story, drafted: DraftSentence, clause: Span) -> bool:
    """A result stays a result, a denial stays, and an opening clause may hold the topic of the rest."""
    predicates = [each for each in drafted.parsed.predicates if clause.overlaps(each.span)]
    if clause.start == drafted.span.start or any(each.is_negative for each in predicates):
        return False
    has_a_rival = any(
        each.rival and each.chance >= _SURE_RIVAL and clause.holds(each.span) for each in doubts(story, drafted.number)
    )
    return has_a_rival or any(each.tense not in DONE and not each.is_reporting for each in predicates)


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
            and _is_overtaken(story, drafted, each.span)
            and not _leaves_a_lesser_toll(drafted, each.span)
        ]
        safer = (each for left, _, each in sorted(clauses) if left <= _MUCH_SAFER * chance)
        if not any(drafted.make(each._replace(reason="outdated")) for each in safer):
            return


def put_into_the_past(story: Story, drafted: DraftSentence) -> None:
    """The newest article's too if it has been dated, since "has acted on March 27" is no English."""
    chronology = story.once(Chronology)
    is_older = chronology.ages[drafted.article] or chronology.ages_when_read[drafted.article] >= OLD
    days = [each.span for each in drafted.changes if each.reason == "absolute_date"]
    for change in drafted.parsed.past_tense if is_older or days else ():
        verbs = (each for each in drafted.parsed.predicates if change.touches(each.span))
        if is_older or any(verb.tense is Tense.RECENT and verb.clause.overlaps(day) for verb in verbs for day in days):
            drafted.make(change)
