"""No two sentences running credit their sources in the same way."""

from collections.abc import Sequence

from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.languages.parts import Attribution
from kaname.core.model.edits import Span


def _shown(drafted: DraftSentence) -> Attribution | None:
    """An aside within it may have gone, but nothing of the editor's is there."""
    found = drafted.parsed.attribution
    if not found or any(change.touches(found.span) for change in drafted.own):
        return None
    return found if drafted.shows(Span(found.span.end - 1, found.span.end)) else None


def _has_the_source_of(drafted: DraftSentence, mine: Attribution, previous: DraftSentence, source: str) -> bool:
    if mine.points_back:
        return drafted.follows_on
    return mine.source == source and (mine.is_official or drafted.article == previous.article)


def _reword(drafted: DraftSentence, credit: Attribution) -> bool:
    # From the end of its sentence, a credit no longer covers the next.
    ways = (credit.reworded,) if drafted.lends_its_source else (credit.moved, credit.reworded)
    return any(map(drafted.make, ways))


def vary_credits(draft: Sequence[DraftSentence], breaks: Sequence[bool]) -> None:
    """A source just given is not given again. Of two that must both stay, one is put another way."""
    # The last sentence's credit, if it stands as written; and the source that a reader takes that sentence to have.
    last: Attribution | None = None
    source = ""
    for previous, drafted, opens_a_line in zip([*draft[:1], *draft], draft, breaks, strict=False):
        # A source does not run on into another paragraph or bullet.
        source = "" if opens_a_line else source
        if not (mine := _shown(drafted)):
            last, source = None, ""
            continue
        if source and mine.cut and _has_the_source_of(drafted, mine, previous, source) and drafted.make_over(mine.cut):
            last = None
        else:
            # What follows an accusation may be part of it, in whatever words.
            source = mine.source if mine.covers_all and not mine.accuses else ""
            if last and last.opens == mine.opens:
                # An accusation is the last to have its wording touched.
                pair = sorted(((drafted, mine), (previous, last)), key=lambda each: each[1].accuses)
                changed = next((each for each, credit in pair if _reword(each, credit)), None)
                last = None if changed is drafted else mine
                previous.repair()
            else:
                last = mine
        drafted.repair()
