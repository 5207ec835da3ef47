"""The cuts that depend on a sentence alone, or on its neighbours at most."""

import re
from collections.abc import Sequence

from kaname.core.analysis.overlap import is_given_otherwise, is_reported_elsewhere
from kaname.core.analysis.story import Story
from kaname.core.composition.context import Context
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.policy import Policy
from kaname.core.languages.folding import narrow
from kaname.core.languages.sentence_text import HIDDEN
from kaname.core.model.edits import Change, Span

# These lose a little. Unless `tighten` takes them anyway, they are made only when the search wants the room.
OPTIONAL = ("aside", "apposition")
# The words of an aside that may be a short form, for other sentences to use. An address or a figure is none.
_SHORT_FORM = re.compile(r" ?\((?:略称|以下)?[:、,]?([^\W\d]+)(?<![都市区町])\)")
# It stands for an earlier bracket.
_DITTO = re.compile(r"\(同[):]")


def _hours(story: Story, sentence: int) -> list[Span]:
    parsed = story.parsed(sentence)
    start, dates = parsed.span.start, [date.span for date in parsed.dates]
    times = (each.span for each in story.language(sentence).numbers(parsed.span.of(parsed.text)) if each.is_time)
    spans = (Span(start + span.start, start + span.end) for span in times)
    # An hour in brackets is the same hour over again.
    own = (span for span in spans if parsed.bare[span.start - start] != HIDDEN)
    return [span for span in own if not any(map(span.overlaps, dates))]


def _would_borrow_a_source(drafted: DraftSentence, credit: Change, draft: Sequence[DraftSentence]) -> bool:
    """Without its own credit, a sentence reads as coming from another source that the one before it names."""
    place = draft.index(drafted) if draft else 0
    # A reader cannot see where an article ends, but a date of its own starts a new report.
    if not place or ((previous := draft[place - 1]).article != drafted.article and drafted.parsed.dates):
        return False
    still_names_one = previous.parsed.names_a_source and all(each.reason != "credit" for each in previous.changes)
    return still_names_one and not previous.has(credit.span.of(drafted.source))


class Trimmer:
    def __init__(self, story: Story, policy: Policy, context: Context) -> None:
        self._story, self._policy, self._context = story, policy, context

    def _is_needed(self, drafted: DraftSentence, trim: Change, draft: Sequence[DraftSentence]) -> bool:
        """Whether another sentence of the summary, or the headline, leans on the words."""
        if trim.reason == "dateline":
            return drafted.parsed.is_placed_by_its_dateline and any(
                other.article == drafted.article and other.parsed.points_at_a_place for other in draft
            )
        if trim.reason == "apposition":
            # In another article, the name may be a namesake's.
            name = drafted.source[drafted.span.start : trim.span.start].split()[-1]
            return any(other.article != drafted.article and other.has(name) for other in draft)
        if trim.reason == "aside" and any(
            other.article == drafted.article and other.number >= drafted.number and _DITTO.search(other.parsed.plain)
            for other in draft
        ):
            return True
        if trim.reason == "aside" and (short := _SHORT_FORM.fullmatch(narrow(trim.span.of(drafted.source)))):
            word = short[1]
            texts = (other.parsed.plain for other in draft if word in other.parsed.plain and other is not drafted)
            headline = narrow(self._story.documents[drafted.article].headline or "")
            return any(re.search(rf"(?<![A-Z]){word}(?![A-Z)])", text) for text in (*texts, headline))
        if trim.reason == "credit":
            return (
                self._lends_its_source(drafted, draft)
                or _would_borrow_a_source(drafted, trim, draft)
                or self._story.once(is_given_otherwise, drafted.number)
            )
        if trim.reason == "time":
            return self._tells_two_events_apart(drafted, trim, draft)
        return False

    def _follows_a_known_name(self, drafted: DraftSentence, draft: Sequence[DraftSentence]) -> bool:
        """At a first mention, an apposition is all that says who this is."""
        trims = (each for each in drafted.parsed.trims if each.reason == "apposition")
        names = [drafted.source[drafted.span.start : each.span.start].split()[-1] for each in trims]
        earlier = draft[: draft.index(drafted)] if names and draft else ()
        return any(all(map(other.has, names)) for other in earlier)

    def _lends_its_source(self, drafted: DraftSentence, draft: Sequence[DraftSentence]) -> bool:
        """Whether a later sentence points at the credit, or is a charge with no source of its own."""
        later = [other for other in draft if other.article == drafted.article and other.number > drafted.number]
        following = [other.parsed for other in later if other.number == drafted.number + 1]
        return (
            (drafted.lends_its_source and not any(parsed.names_a_source for parsed in following))
            or any(other.parsed.points_at_a_source for other in later)
            or any(parsed.is_allegation and not parsed.is_qualified for parsed in following)
        )

    def _tells_two_events_apart(self, drafted: DraftSentence, trim: Change, draft: Sequence[DraftSentence]) -> bool:
        """Whether the words give an hour, and the summary has another hour of the same day."""
        story = self._story
        mine = story.once(_hours, drafted.number)
        return any(trim.span.start <= span.start < trim.span.end for span in mine) and any(
            other is not drafted
            and story.once(_hours, other.number)
            and (other.article == drafted.article or story.days(other.number) & story.days(drafted.number))
            for other in draft
        )

    def shorten_names(self, drafted: DraftSentence) -> None:
        """After every other cut, so that these few letters stand in the way of none."""
        for change in drafted.parsed.short_forms if self._policy.tightens else ():
            drafted.make(change)

    def edit(self, drafted: DraftSentence, is_short: bool, draft: Sequence[DraftSentence] = ()) -> None:
        policy, parsed = self._policy, drafted.parsed
        if policy.cuts_quotations:
            any(drafted.make(quotation.cut) for quotation in parsed.quotations)
        if not drafted.follows_on and self._context.can_lose_connective(drafted.number):
            drafted.make(parsed.connective)
        tightens = policy.tightens and not drafted.is_leaned_on
        if policy.shortens or policy.tightens:
            wanted = {
                "dateline": policy.shortens,
                # What points at these is looked for by itself, so any other pointer need not keep them.
                **dict.fromkeys(("credit", "time", "first_mention"), policy.tightens),
                "aside": is_short or policy.tightens,
                "apposition": is_short or (tightens and self._follows_a_known_name(drafted, draft)),
            }
            for trim in parsed.trims:
                if wanted.get(trim.reason, tightens) and not self._is_needed(drafted, trim, draft):
                    drafted.make(trim)
        if (
            tightens
            and parsed.credit
            and drafted.shows(parsed.credit.span)
            and not self._lends_its_source(drafted, draft)
            and not _would_borrow_a_source(drafted, parsed.credit, draft)
            and self._story.once(is_reported_elsewhere, drafted.number)
        ):
            drafted.make(parsed.credit)
