"""What a sentence needs beside it, and when it is a copy of another."""

from collections.abc import Hashable, Set
from functools import cache

from kaname.core.languages.folding import fold
from kaname.core.story import Story


class Context:
    def __init__(self, story: Story, keep_context: bool) -> None:
        self._story = story
        self._keep_context = keep_context
        self.is_fragment = cache(self._is_fragment)
        self.antecedent = cache(self._antecedent)
        self._wording = cache(self._plain_wording)

    def _is_fragment(self, sentence: int) -> bool:
        return self._story.language(sentence).is_fragment(self._story.text(sentence))

    def _antecedent(self, sentence: int) -> int | None:
        """The sentence that this one points back to. A caption may stand between them."""
        story = self._story
        if not story.language(sentence).points_back(story.text(sentence)):
            return None
        earlier = range(sentence - 1, sentence - story.position(sentence) - 1, -1)
        return next((each for each in earlier if not self.is_fragment(each)), None)

    def _plain_wording(self, sentence: int) -> str:
        return "".join(fold(self._story.text(sentence)).split())

    def _identity(self, sentence: int) -> Hashable:
        """A second "He denied it." is no copy if it follows another charge."""
        antecedent = self.antecedent(sentence)
        return self._wording(sentence), None if antecedent is None else self._wording(antecedent)

    def needs(self, sentence: int, present: Set[int] = frozenset()) -> list[int]:
        """The sentence and all that it points back to, as far as one that is present already."""
        needed = [sentence]
        while self._keep_context and (earlier := self.antecedent(needed[-1])) is not None and earlier not in present:
            needed.append(earlier)
        return needed

    def without_copies(self, ordered: list[int], pinned: Set[int]) -> list[int]:
        """Each wording once: where it is pinned or another sentence leans on it, or else where it comes first."""
        firsts: dict[Hashable, int] = {}
        for sentence in ordered:
            firsts.setdefault(self._identity(sentence), sentence)
        if len(firsts) == len(ordered):
            return ordered
        kept = set(pinned)
        for sentence in (*pinned, *firsts.values()):
            kept.update(self.needs(sentence, kept)[1:])
        told = {self._identity(sentence) for sentence in kept}
        kept.update(sentence for identity, sentence in firsts.items() if identity not in told)
        return [sentence for sentence in ordered if sentence in kept]
