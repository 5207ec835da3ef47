"""Taking sentences in order of rank for as long as the finished text keeps to the length."""

from collections.abc import Callable, Sequence, Set
from math import inf

from kaname.core.composition.drafting import Draft, Drafter
from kaname.core.composition.echoes import Echoes
from kaname.core.composition.length import Limit
from kaname.core.messages import KanameError
from kaname.core.options import Options
from kaname.core.progress import Progress
from kaname.core.story import Story

# After so many sentences have failed to fit, the rest are tried only if they would fit uncut.
_PATIENCE = 10
# Only a trivial sentence would fit in less than this share of the length.
_FULL_ENOUGH = 0.04


class Fitter:
    """Cuts depend on what else is in the summary, so the whole is drafted again to see whether more fits."""

    def __init__(self, story: Story, options: Options, drafter: Drafter, limit: Limit, progress: Progress) -> None:
        self._story, self._drafter, self._limit, self._progress = story, drafter, limit, progress
        self._context = drafter.context
        self._echoes = Echoes(story, options.echo_overlap) if options.cut_repetitions else None
        self._chosen: set[int] = set()
        self._draft = Draft((), "")

    def _size(self, draft: Draft) -> int:
        return self._limit.size(draft.text, len(draft.sentences))

    def _add(self, chosen: set[int], sentences: Sequence[int]) -> None:
        chosen.update(sentences)
        if self._echoes:
            self._echoes.remember(sentences)

    def _fill(self, queue: Sequence[int], is_wanted: Callable[[int, Set[int]], bool], excluded: Set[int]) -> bool:
        """Add those that are wanted and fit, and tell whether there was room for all.

        Sentences are tried in batches that double while they fit, so that a long summary takes few drafts.
        """
        position, step, misses = 0, 1, 0
        while position < len(queue):
            self._progress("composing", position, len(queue))
            trial = set(self._chosen)
            left = self._limit.room - self._size(self._draft) if misses else inf
            if left < _FULL_ENOUGH * self._limit.room:
                break
            room = left if misses >= _PATIENCE and trial else inf
            for sentence in queue[position : position + step]:
                if sentence in trial or self._limit.size(self._story.text(sentence), 1) > room:
                    continue
                if is_wanted(sentence, trial) and excluded.isdisjoint(needed := self._context.needs(sentence, trial)):
                    self._add(trial, needed)
            draft = self._draft if len(trial) == len(self._chosen) else self._drafter.draft(trial)
            if draft is self._draft or self._size(draft) <= self._limit.room:
                self._chosen, self._draft = trial, draft
                position, step = position + step, 2 * step
            elif step > 1:
                step //= 2
            else:
                position, misses = position + 1, misses + 1
        return not misses

    def fit(self, order: Sequence[int], pinned: Set[int], excluded: Set[int]) -> Draft:
        """Echoes, and then fragments, come in only when there was room for everything else."""
        self._add(self._chosen, sorted(pinned))
        self._draft = self._drafter.draft(self._chosen)
        queue = [sentence for sentence in order if sentence not in excluded]

        def is_whole(sentence: int, chosen: Set[int]) -> bool:
            return not self._context.is_fragment(sentence)

        def is_new(sentence: int, chosen: Set[int]) -> bool:
            return is_whole(sentence, chosen) and not (self._echoes and self._echoes.is_echo(sentence, chosen))

        for is_wanted in (is_new, is_whole, lambda sentence, chosen: True):
            if not self._fill(queue, is_wanted, excluded):
                break
        return self._draft if self._chosen else self._best_alone(queue)

    def _best_alone(self, queue: Sequence[int]) -> Draft:
        """A sentence without the one that it points back to is still better than no summary."""
        if not queue:
            raise KanameError("all_excluded")
        sizes: list[int] = []
        for sentence in [each for each in queue if not self._context.is_fragment(each)] or queue:
            self._progress("composing", len(sizes), len(queue))
            draft = self._drafter.draft([sentence])
            sizes.append(self._size(draft))
            if sizes[-1] <= self._limit.room:
                return draft
        needed = self._limit.in_units(min(sizes))
        raise KanameError("nothing_fits", length=self._limit.length, unit=self._limit.unit, needed=needed)
