"""A story along time: a row for each development, and a line from each overtaken one to what overtook it."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overtaking import Overtaken, overtaken
from kaname.core.analysis.story import Story
from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.forms.timeline import own_date
from kaname.core.composition.prose import first_prose
from kaname.core.graphs.developments import MOST_DEVELOPMENTS, Developments, Told, main_developments
from kaname.core.graphs.gist import Gist, gist_of, headline_of, is_lead, is_mended, source_gist
from kaname.core.graphs.scene import Summarized
from kaname.core.methods.ranking import Ranking
from kaname.core.model.summary_sentence import SummarySentence

# A year, a month and a day, with 0 for a part that is not known.
When = tuple[int, int, int]

_MOST_OF_THE_SUMMARY = 2 * MOST_DEVELOPMENTS
# From so many articles on, a row for each detail of the summary would crowd the developments out of view.
_ARTICLES_OF_A_LONG_STORY = 4


class Development(NamedTuple):
    # The one to show or to add, and all that tell it.
    sentence: int
    tellings: frozenset[int]
    when: When | None
    # Its article's, if it is the lead and they tell the same.
    headline: str
    words: Gist
    articles: int
    # Where it stands in the summary, from 1.
    place: int | None
    is_excluded: bool
    # Whether an article of the background tells it, so that readers have had it.
    is_known: bool
    # The summary's further sentences from the same article and day, which have no rows.
    details: tuple[int, ...] = ()


class Overtaking(NamedTuple):
    # Places in the scene's `rows`.
    earlier: int
    later: int
    found: Overtaken
    # Lines that run side by side have different lanes, from 0. Those that end at one row share theirs.
    lane: int


@dataclass(frozen=True)
class TimeScene:
    # The oldest first, and then those with no date.
    rows: tuple[Development, ...] = ()
    lines: tuple[Overtaking, ...] = ()
    # How many articles tell none of the rows, and how many sentences of the summary have no row.
    articles_left_out: int = 0
    sentences_left_out: int = 0

    def row_of(self, sentence: int | None) -> int | None:
        return next((row for row, each in enumerate(self.rows) if sentence in (*each.tellings, *each.details)), None)


def lanes_for(lines: Sequence[tuple[int, int]]) -> dict[int, int]:
    """For each row at which lines end. The shortest run innermost, so that few cross."""
    ends: dict[int, list[int]] = {}
    for start, end in lines:
        ends.setdefault(end, [end]).append(start)
    reaches, lanes = {end: (min(rows), max(rows)) for end, rows in ends.items()}, dict[int, int]()
    for end, (top, bottom) in sorted(reaches.items(), key=lambda each: (each[1][1] - each[1][0], each[0])):
        taken = {lane for other, lane in lanes.items() if reaches[other][0] <= bottom and top <= reaches[other][1]}
        lanes[end] = next(lane for lane in count() if lane not in taken)
    return lanes


def _with_the_summary(developments: Developments, chosen: Mapping[int, SummarySentence], progress: Progress) -> None:
    """Each of its sentences has a row, and stands for it."""
    for sentence in chosen:
        progress("", 0, 0)
        told = developments.found[place := developments.place_of(sentence)]
        if told.sentence != sentence and told.sentence in chosen:
            developments.set_apart(sentence)
        else:
            developments.found[place] = told._replace(sentence=sentence)


def _overtakings(
    story: Story, developments: Developments, chosen: Mapping[int, SummarySentence], progress: Progress
) -> dict[int, tuple[int, Overtaken]]:
    """The rows grow as they are read, since what overtook a report may have been overtaken too."""
    found = {}
    for place, told in enumerate(developments.found):
        progress("", 0, 0)
        claims = story.once(overtaken, told.sentence)
        if claims and told.sentence in chosen:
            cuts = [
                each.span for each in chosen[told.sentence].edits if each.reason != "editor" or not each.replacement
            ]
            claims = overtaken(story, told.sentence, cuts)
        if claims:
            claim = next((each for each in claims if each.rival or each.kind == "refuted"), claims[0])
            # A state is ended by the later report as a whole. Its likest sentence often only retells the old news.
            is_by_a_sentence = claim.rival or claim.kind in ("refuted", "forecast")
            lead = story.once(first_prose, story.article(claim.by))
            later = developments.place_of(claim.by if is_by_a_sentence else lead)
            found[place] = developments.set_apart(claim.by) if later == place else later, claim
    return found


def _reported(story: Story, told: Told) -> When | None:
    """An earlier article counts only if this was its lead: like words further down are often of another event."""
    firsts = (each for each in told.tellings if each == told.sentence or is_lead(story, each))
    days = filter(None, (story.documents[story.article(each)].date for each in firsts))
    return min(((day.year, day.month, day.day) for day in days), default=None)


def _when(story: Story, told: Told) -> When | None:
    """The event's date, or else that of its first report. That says more, too, than the month or the year it is in."""
    own, reported = story.once(own_date, told.sentence), _reported(story, told)
    if not own or (reported and all(part in (0, other) for part, other in zip(own.when, reported, strict=True))):
        return reported
    return own.when


def _dates(story: Story, found: Sequence[Told], later_rows: Mapping[int, int]) -> list[When | None]:
    """A new toll of an old event is of the day on which it was given."""
    dates = [_when(story, each) for each in found]
    places = story.once(Chronology).of_sentences
    for earlier, later in sorted(later_rows.items(), key=lambda pair: places[found[pair[0]].sentence]):
        first, second = dates[earlier], dates[later]
        if first and second and second <= first and (reported := _reported(story, found[later])):
            dates[later] = max(first, reported)
    return dates


def _headline(story: Story, told: Told) -> str:
    return next(filter(None, (headline_of(story, each) for each in (told.sentence, *sorted(told.tellings)))), "")


def _details(
    story: Story, found: Sequence[Told], dates: Sequence[When | None], chosen: Iterable[int], needed: Set[int]
) -> dict[int, list[int]]:
    """Each place in `found` that has a row, with the sentences that go into it. Those that are `needed` have one."""
    details: dict[int, list[int]] = {place: [] for place in range(len(found))}
    if len(story.counted) >= _ARTICLES_OF_A_LONG_STORY:
        places, firsts = {each.sentence: place for place, each in enumerate(found)}, dict[object, int]()
        for sentence in sorted(chosen):
            place = places[sentence]
            first = firsts.setdefault((story.article(sentence), dates[place]), place)
            if first != place and place not in needed:
                details[first].append(sentence)
                del details[place]
    return details


def time_scene(ranking: Ranking, summary: Summarized | None, progress: Progress = unwatched) -> TimeScene:
    """For a worker's thread. What takes time is kept with the story, so that the next summary's scene is quick."""
    story, everything = ranking.story, summary.by_number if summary else {}
    chosen = dict(islice(everything.items(), _MOST_OF_THE_SUMMARY))
    developments = main_developments(ranking, progress)
    main = range(len(developments.found))
    _with_the_summary(developments, chosen, progress)
    overtakings, found = _overtakings(story, developments, chosen, progress), developments.found
    dates = _dates(story, found, {earlier: later for earlier, (later, _) in overtakings.items()})
    details = _details(
        story, found, dates, chosen, {*main, *overtakings, *(later for later, _ in overtakings.values())}
    )
    written = story.once(Chronology).of_sentences
    order = sorted(details, key=lambda n: (not dates[n], dates[n] or (), written[found[n].sentence], found[n].sentence))
    places = {sentence: place for place, sentence in enumerate(everything, 1)}
    rows, covered = [], set[int]()
    for each in order:
        progress("", 0, 0)
        told, articles = found[each], found[each].articles(story)
        sentence = told.sentence
        covered |= articles
        rows.append(
            Development(
                sentence,
                frozenset(told.tellings),
                dates[each],
                "" if sentence in chosen and is_mended(story, chosen[sentence]) else _headline(story, told),
                gist_of(story, chosen[sentence]) if sentence in chosen else story.once(source_gist, sentence),
                len(articles),
                places.get(sentence),
                bool(summary and sentence in summary.choices.excluded),
                not story.background_sentences.isdisjoint(told.tellings),
                tuple(details[each]),
            )
        )
    row_of = {each: row for row, each in enumerate(order)}
    lines = sorted((row_of[earlier], row_of[later], claim) for earlier, (later, claim) in overtakings.items())
    lanes = lanes_for([line[:2] for line in lines])
    shown = {sentence for each in rows for sentence in (each.sentence, *each.details)}
    return TimeScene(
        tuple(rows),
        tuple(Overtaking(earlier, later, claim, lanes[later]) for earlier, later, claim in lines),
        len(story.counted) - len(covered),
        sum(sentence not in shown for sentence in everything),
    )
