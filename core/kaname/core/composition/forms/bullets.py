"""A list of points, each of which stands by itself."""

import re
from collections.abc import Sequence
from itertools import pairwise

from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.forms.form import Form, Opening
from kaname.core.model.edits import Change, Span

_MARK = re.compile(r"^(?:[・•●■◆] ?|[-*] )", re.MULTILINE)


class Bullets(Form):
    IS_A_LIST, CARRIES_NAMES = True, False

    @staticmethod
    def opening(line: str) -> Opening:
        return Opening(mark.end() if (mark := _MARK.match(line)) else 0)

    @staticmethod
    def counted(text: str) -> str:
        return _MARK.sub("", text)

    def refuses(self, sentence: int) -> bool:
        """One that is merely brief can share the bullet before it."""
        parsed = self._story.parsed(sentence)
        return self._leans_on(sentence) is not None and bool(parsed.pointer or parsed.connective)

    def breaks(self, draft: Sequence[DraftSentence]) -> list[bool]:
        """A sentence that points back shares the bullet of the one that it points to."""
        antecedent = self._context.antecedent
        return [True] * bool(draft) + [antecedent(each.number) != before.number for before, each in pairwise(draft)]

    def edit(self, drafted: DraftSentence, opens_a_line: bool) -> None:
        """A mark before a lone paragraph makes no list, and so is part of its sentence."""
        if (
            opens_a_line
            and not self.nests(drafted.number)
            and (length := self.opening(drafted.span.of(drafted.source)).length)
        ):
            drafted.make(Change(Span(drafted.span.start, drafted.span.start + length), "style"))

    def mark(self, sentence: int, above: int | None, written: str = "") -> str:
        # One list has one kind of mark, whatever its languages.
        return self._story.language(0).BULLET
