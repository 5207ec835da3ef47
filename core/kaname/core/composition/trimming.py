"""The cuts that depend on a sentence alone, or on its neighbours at most."""

from collections.abc import Sequence

from kaname.core.analysis.overlap import is_reported_elsewhere
from kaname.core.analysis.story import Story
from kaname.core.composition.context import Context
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.policy import Policy
from kaname.core.model.edits import Change

# These lose a little, so they are made only when the search wants the room.
OPTIONAL = ("aside", "apposition")


class Trimmer:
    def __init__(self, story: Story, policy: Policy, context: Context) -> None:
        self._story, self._policy, self._context = story, policy, context

    def _is_needed(self, drafted: DraftSentence, trim: Change, draft: Sequence[DraftSentence]) -> bool:
        """Whether another sentence of the summary leans on the words."""
        if trim.reason == "dateline":
            return drafted.parsed.is_placed_by_its_dateline and any(
                other.article == drafted.article and other.parsed.points_at_a_place for other in draft
            )
        if trim.reason == "apposition":
            # In another article, the name may be a namesake's.
            name = drafted.source[drafted.span.start : trim.span.start].split()[-1]
            return any(other.article != drafted.article and other.places_of(name) for other in draft)
        return False

    def edit(self, drafted: DraftSentence, is_short: bool, draft: Sequence[DraftSentence] = ()) -> None:
        policy, parsed = self._policy, drafted.parsed
        if policy.cuts_quotations:
            any(drafted.make(quotation.cut) for quotation in parsed.quotations)
        if not drafted.follows_on and self._context.can_lose_connective(drafted.number):
            drafted.make(parsed.connective)
        tightens = policy.tightens and not drafted.is_leaned_on
        if policy.shortens or tightens:
            wanted = {"dateline": policy.shortens, "detail": tightens, **dict.fromkeys(OPTIONAL, is_short)}
            for trim in parsed.trims:
                if wanted[trim.reason] and not self._is_needed(drafted, trim, draft):
                    drafted.make(trim)
        if (
            tightens
            and parsed.credit
            and not drafted.lends_its_source
            and self._story.once(is_reported_elsewhere, drafted.number)
        ):
            drafted.make(parsed.credit)
