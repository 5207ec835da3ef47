"""Taking sentences for as long as the finished text keeps to the length."""

from collections.abc import Callable, Iterable, Sequence, Set
from math import inf

from kaname.core.analysis.novelty import is_retold
from kaname.core.analysis.roles import head_of, is_silent, kind_of, opens_an_item, with_completion, with_heads
from kaname.core.analysis.story import Story
from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Progress
from kaname.core.composition.budget import Budget
from kaname.core.composition.drafting import Draft, Drafter
from kaname.core.composition.echoes import Echoes
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.forms.form import Form
from kaname.core.composition.own_words import Told
from kaname.core.model.options import Options

# After so many sentences have failed to fit, the rest are tried only if they would fit uncut.
_PATIENCE = 10
# Only a trivial sentence would fit in less than this share of the length.
_FULL_ENOUGH = 0.02


class _Barred:
    """The sentences that the editor has excluded or has told, or that the form refuses. Each is asked as need be."""

    def __init__(self, excluded: Set[int], form: Form, told: Told, chosen: Set[int]) -> None:
        self._excluded, self._form, self._told, self._chosen = excluded, form, told, frozenset(chosen)

    def __contains__(self, sentence: int) -> bool:
        is_told = sentence not in self._chosen and sentence in self._told
        return sentence in self._excluded or is_told or self._form.refuses(sentence)

    def isdisjoint(self, sentences: Iterable[int]) -> bool:
        return not any(map(self.__contains__, sentences))


class Fitter:
    """Edits depend on what else is in the summary, so the whole is drafted again to see whether more fits."""

    def __init__(self, story: Story, options: Options, choices: EditorChoices, progress: Progress) -> None:
        self.budget, self.drafter = Budget.of(story, options), Drafter(story, options, choices)
        self.context, self.progress = self.drafter.context, progress
        self.options, self.policy = options, self.drafter.policy
        self._story = story
        self._echoes = Echoes(story, options.echo_overlap) if self.policy.cuts_repetitions else None
        self._short: Set[int] = frozenset()
        self._choices = choices
        self.chosen = choices.pinned | self.drafter.holding.sentences
        self.draft = self.drafter.draft(self.chosen)
        self.left = self.budget.room - self.size(self.draft)
        self._told = Told(story, self.draft.all_sentences)
        self.excluded = _Barred(choices.excluded, self.drafter.form, self._told, self.chosen)

    def give_context(self, pinned: Iterable[int]) -> None:
        """Add what these need beside them, where it fits."""
        for sentence in sorted(pinned):
            needed = [each for each in self.context.needs(sentence, self.chosen)[1:] if each not in self._told]
            if needed and self._choices.excluded.isdisjoint(needed):
                self.attempt(self.chosen.union(needed))

    def take_the_first_of(self, sentences: Iterable[int]) -> None:
        """The first that fits, with all that it needs."""
        for sentence in sentences:
            needed = self.context.needs(sentence, self.chosen)
            if sentence in self.chosen or (
                self.excluded.isdisjoint(needed) and self.attempt(self.chosen.union(needed))
            ):
                return

    def keep_lists_whole(self) -> None:
        """One item of three would pass for all. A list that is the whole summary, or is pinned, stays as it is."""
        story = self._story
        heads = {head_of(story, each) for each in self.chosen if opens_an_item(story, each)}
        for head in sorted(each for each in heads if each is not None):
            sentences = story.sentences_of(story.article(head))
            under = {each for each in sentences if head in with_heads(story, each)[1:]}
            items = {each for each in under if opens_an_item(story, each) and head_of(story, each) == head}
            if kind_of(story, head) or items <= self.chosen or not self.excluded.isdisjoint(items):
                continue
            rest = self.chosen - under - {head}
            if not self.attempt(self.chosen | items) and rest and self._choices.pinned <= rest:
                self.attempt(rest)

    def size(self, draft: Draft) -> int:
        return self.budget.size(draft.text, len(draft.all_sentences))

    def take(self, sentences: Iterable[int], short: Set[int], draft: Draft) -> None:
        self.chosen, self._short, self.draft = set(sentences), short, draft
        self.left = self.budget.room - self.size(draft)

    def attempt(self, sentences: Set[int], *, without_asides: bool = False) -> bool:
        """Make these the summary if they fit."""
        short = sentences if without_asides and self.policy.shortens else self._short
        draft = self.drafter.draft(sentences, short)
        fits = self.size(draft) <= self.budget.room
        if fits:
            self.take(sentences, short, draft)
        return fits

    def restore_asides(self) -> None:
        """If there is room for them all."""
        if self._short and self.size(draft := self.drafter.draft(self.chosen)) <= self.budget.room:
            self.take(self.chosen, frozenset(), draft)

    def is_whole(self, sentence: int, chosen: Set[int]) -> bool:
        return not self.context.is_fragment(sentence)

    def is_new(self, sentence: int, chosen: Set[int]) -> bool:
        if not self.is_whole(sentence, chosen):
            return False
        return self._echoes is None or next(self._echoes.echoed(sentence, chosen), None) is None

    def add(self, queue: Sequence[int], is_wanted: Callable[[int, Set[int]], bool], patience: int = _PATIENCE) -> bool:
        """Add those that are wanted and fit, and tell whether there was room for all.

        Sentences are tried in batches that double while they fit, so that a long summary takes few drafts.
        """
        position, step, misses, had_room = 0, 1, 0, True
        while position < len(queue):
            self.progress("composing", position, len(queue))
            trial, left = set(self.chosen), self.left
            if left < _FULL_ENOUGH * self.budget.room and not had_room:
                break
            room = left if misses >= patience and trial else inf
            for sentence in queue[position : position + step]:
                if sentence in trial or sentence in self.excluded:
                    continue
                if is_retold(self._story, sentence) or is_silent(self._story, sentence):
                    continue
                if self.budget.cost(self._story.text(sentence)) > room:
                    had_room = False
                elif is_wanted(sentence, trial) and self.excluded.isdisjoint(
                    needed := self.context.needs(sentence, trial)
                ):
                    trial.update(needed)
            if len(trial) == len(self.chosen) or self.attempt(trial):
                position, step = position + step, 2 * step
            elif step > 1:
                step //= 2
            else:
                position, misses, had_room = position + 1, misses + 1, False
        return had_room

    def fill(self, order: Sequence[int]) -> None:
        """Echoes, and then fragments, come in only when there was room for everything else."""
        for is_wanted in (self.is_new, self.is_whole, lambda sentence, chosen: True):
            if not self.add(order, is_wanted):
                break

    def _may_stand_alone(self, sentence: int) -> bool:
        needed = with_heads(self._story, with_completion(self._story, sentence)[-1])
        return not is_silent(self._story, sentence) and self._choices.excluded.isdisjoint([sentence, *needed])

    def _alone(self, sentence: int, short: Set[int]) -> Draft:
        return self.drafter.draft(with_completion(self._story, sentence), short, with_crossheads=False)

    def best_alone(self, order: Sequence[int]) -> Draft:
        """A sentence without the one that it points back to is still better than no summary."""
        queue = [sentence for sentence in order if self._may_stand_alone(sentence)]
        if not queue:
            raise KanameError("all_excluded")
        sizes: list[int] = []
        whole = [each for each in queue if not self.context.is_fragment(each)] or queue
        for sentence in whole:
            self.progress("composing", len(sizes), len(queue))
            for short in (set(), {sentence})[: 1 + self.policy.shortens]:
                draft = self._alone(sentence, short)
                sizes.append(self.size(draft))
                if sizes[-1] <= self.budget.room:
                    return draft
        if self._story.is_in_a_digest:
            opening = next(filter(self.context.is_lead, whole), whole[0])
            return self._alone(opening, {opening} if self.policy.shortens else set())
        needed = self.budget.in_units(min(sizes))
        raise KanameError("nothing_fits", length=self.budget.length, unit=self.budget.unit, needed=needed)
