"""Which candidates say the same, and which only say much of it again."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from operator import lt

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.disputes import is_older
from kaname.core.analysis.sameness import figures_in, tell_one_development, tells_most
from kaname.core.analysis.story import Story
from kaname.core.composition.fitting import Fitter
from kaname.core.languages.words import NOUNS_AND_VERBS, Role
from kaname.core.methods.coverage.newsworthiness import last_toll

_TELLING = NOUNS_AND_VERBS | {Role.MODIFIER}
_FEWEST_WORDS = 4
# With this share, a later lead with higher figures has counted the same again.
_RECOUNT = 0.5
# With this share, a figure this large, or any two, are not in common by chance.
_SAME_COUNT, _TELLING_FIGURE = 0.15, 100
# Two sentences with this share of their words in common may tell of one thing.
_SAME_MATTER = 0.6
# With this share of an older lead's words, a later sentence may recall it. A later lead needs more.
_RECALLS, _LEAD_RECALLS = 0.3, 0.45
# Two reporters tell one day's news in more different words than one does, so that much less will do.
_BETWEEN_RIVALS = 0.27
# Beyond this share, the words that a sentence has from another count against it, so many times over.
_SOME, _RESTATING = 0.3, 2


class Repeats:
    def __init__(self, story: Story, fitter: Fitter, sentences: Sequence[int], rigour: float) -> None:
        self._story, self._fitter, self._rigour = story, fitter, rigour
        words = {each: story.stems(each, _TELLING) for each in sentences if fitter.policy.cuts_repetitions}
        # For each pair with words in common, the share of the first's that the second has.
        self._shares = {
            (one, other): len(words[one] & words[other]) / max(len(words[one]), _FEWEST_WORDS)
            for one, other in permutations(words, 2)
            if not words[one].isdisjoint(words[other])
        }

    def _days_apart(self, one: int, other: int) -> float:
        ages, article = self._story.once(Chronology).ages, self._story.article
        return float(abs(ages[article(one)] - ages[article(other)]))

    def _tell_one_thing(self, one: int, other: int) -> bool:
        """For two sentences with many words in common. A later lead with them retells the earlier, or replaces it."""
        story, is_lead = self._story, self._fitter.context.is_lead
        if is_lead(one) and is_lead(other):
            if self._fitter.drafter.form.TELLS_EACH_STEP and self._days_apart(one, other):
                return False
            places = story.once(Chronology).of_sentences
            published = story.documents[story.article(one)].date
            if places[one] < places[other] and not any(published and day <= published for day in story.days(one)):
                return True
        return self._shares[one, other] >= self._shares[other, one] and tell_one_development(story, one, other)

    def _is_recalled(self, lead: int, later: int) -> bool:
        """Whether a later article's sentence retells an older lead, by its deed or its day."""
        story, is_lead = self._story, self._fitter.context.is_lead
        if self._shares[lead, later] * self._rigour < _RECALLS:
            return False
        ages = story.once(Chronology).ages
        if not is_lead(lead) or ages[story.article(lead)] <= ages[story.article(later)]:
            return False
        if self._fitter.drafter.form.TELLS_EACH_STEP or lead in story.once(last_toll):
            return False
        days = story.days(lead)
        has_its_day, has_its_deed = bool(days) and days <= story.days(later), tells_most(story, lead, later)
        if not is_lead(later) or (has_its_day and has_its_deed):
            return has_its_day or has_its_deed
        # A later lead is sure to be chosen, so it must leave little of the older one untold.
        has_its_figures = story.once(figures_in, lead) <= story.once(figures_in, later)
        return (has_its_day or has_its_deed) and has_its_figures and self._shares[lead, later] >= _LEAD_RECALLS

    def _is_recounted(self, lead: int, later: int) -> bool:
        """Whether a later lead gives each figure of an older one higher, whatever they count."""
        story, is_lead = self._story, self._fitter.context.is_lead
        if not (is_lead(lead) and is_lead(later) and is_older(story, lead, later)):
            return False
        mine, theirs = (story.once(figures_in, each) for each in (lead, later))
        is_higher = len(mine) == len(theirs) > 0 and all(map(lt, sorted(mine), sorted(theirs)))
        return is_higher and not self._fitter.drafter.form.TELLS_EACH_STEP

    def _gives_its_count(self, lead: int, later: int) -> bool:
        """Whether a later article's sentence has the figures that are an older lead's news."""
        story = self._story
        if not (self._fitter.context.is_lead(lead) and is_older(story, lead, later)):
            return False
        shared = story.once(figures_in, lead) & story.once(figures_in, later)
        is_telling = len(shared) > 1 or any(each >= _TELLING_FIGURE for each in shared)
        return is_telling and not self._fitter.drafter.form.TELLS_EACH_STEP

    def echoes(self) -> Iterator[tuple[int, int]]:
        """The pairs that say the same."""
        story, overlap = self._story, self._fitter.options.echo_overlap
        for (one, other), share in self._shares.items():
            are_rivals = story.article(one) != story.article(other) and self._days_apart(one, other) <= 1
            leeway = 1 - _BETWEEN_RIVALS * self._rigour * are_rivals
            is_an_echo = share >= leeway * overlap and story.parsed(one).qualifiers <= story.parsed(other).qualifiers
            if (
                is_an_echo
                or (share >= leeway * _SAME_MATTER and self._tell_one_thing(one, other))
                or self._is_recalled(one, other)
                or (share * self._rigour >= _SAME_COUNT and self._gives_its_count(one, other))
                or (share >= _RECOUNT and self._is_recounted(one, other))
            ):
                yield one, other

    def has_an_echo(self, sentence: int) -> bool:
        return any(sentence in pair for pair in self.echoes())

    def restatements(self) -> Iterator[tuple[int, int, float]]:
        """A later sentence, an earlier one, and the share of its weight that it loses beside that."""
        for (one, other), share in self._shares.items():
            if one > other and share > _SOME:
                yield one, other, self._rigour * _RESTATING * (share - _SOME)
