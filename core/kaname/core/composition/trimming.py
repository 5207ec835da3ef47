"""The cuts that depend on a sentence alone, or on its neighbours at most."""

from collections.abc import Sequence

from kaname.core.analysis.overlap import is_reported_elsewhere
from kaname.core.analysis.story import Story
from kaname.core.composition.context import Context
from kaname.core.composition.line import Line
from kaname.core.model.edits import Change
from kaname.core.model.options import Options

# These lose a little, so they are made only when the search wants the room.
OPTIONAL = ("aside", "apposition")


class Trimmer:
    def __init__(self, story: Story, options: Options, context: Context) -> None:
        self._story, self._options, self._context = story, options, context

    def _is_needed(self, line: Line, trim: Change, lines: Sequence[Line]) -> bool:
        """Whether another sentence of the summary leans on the words."""
        if trim.reason == "dateline":
            return line.structure.is_placed_by_its_dateline and any(
                other.article == line.article and other.structure.points_at_a_place for other in lines
            )
        if trim.reason == "apposition":
            # In another article, the name may be a namesake's.
            name = line.source[line.span.start : trim.span.start].split()[-1]
            return any(other.article != line.article and other.places_of(name) for other in lines)
        return False

    def edit(self, line: Line, is_short: bool, lines: Sequence[Line] = ()) -> None:
        options, structure = self._options, line.structure
        if options.cut_quotations:
            any(line.make(quotation.cut) for quotation in structure.quotations)
        if not line.follows_on and self._context.can_lose_connective(line.sentence):
            line.make(structure.connective)
        tightens = options.tightens and not line.is_leaned_on
        if options.shortens or tightens:
            wanted = {"dateline": options.shortens, "detail": tightens, **dict.fromkeys(OPTIONAL, is_short)}
            for trim in structure.trims:
                if wanted[trim.reason] and not self._is_needed(line, trim, lines):
                    line.make(trim)
        if (
            tightens
            and structure.credit
            and not line.lends_its_source
            and self._story.once(is_reported_elsewhere, line.sentence)
        ):
            line.make(structure.credit)
