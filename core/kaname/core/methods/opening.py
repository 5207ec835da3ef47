"""A digest's lone article, cut from the bottom as a desk cuts a brief."""

from collections.abc import Set
from itertools import chain

import numpy as np

from kaname.core.analysis.disputes import reversals_further_on, sentences_with
from kaname.core.analysis.figures import looks_back, tolls_in
from kaname.core.analysis.story import Story
from kaname.core.base.progress import Progress
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.headline_news import caveat_in, rest_of_the_headline
from kaname.core.composition.hindsight import is_overdue
from kaname.core.composition.prose import first_prose
from kaname.core.methods.ranking import Ranking
from kaname.core.model.options import Options

# In sentences from the top.
_MOST_READ, _MOST_READ_FOR_AN_UPDATE = 12, 30
# What comes after a sentence that does not fit seldom follows on, and is taken only with this share of the length left.
_WORTH_A_GAP = 0.45


def _toll(story: Story, article: int) -> int | None:
    """The first sentence that counts the dead. Failing that, the first death, if the headline or an "also" marks it."""
    top, headline = story.prose_of(article)[:_MOST_READ], story.documents[article].headline or ""
    counting = (each.sentence for each in story.once(tolls_in, article).get("dead", ()))
    cued = story.sentences_holding(article, story.language(top[0]).toll_cues(story.analyses[article].text))
    is_news = story.language(top[0]).toll_cues(headline) or any(story.parsed(each).adds_to_the_dead for each in cued)
    naming = (each for each in cued if is_news and each in top and story.parsed(each).tells_a_death)
    return next((each for each in chain(counting, naming) if not looks_back(story, each)), None)


def _update(story: Story, article: int) -> int | None:
    """How the hurt are now, where the article is days younger than its lead. A writer adds that at the bottom."""
    published, lead = story.documents[article].date, story.once(first_prose, article)
    began = max(story.days(lead), default=None)
    if not published or not began or began >= published or not story.parsed(lead).tells_of_a_life_in_doubt:
        return None
    following = reversed(story.prose_of(article)[1:_MOST_READ_FOR_AN_UPDATE])
    return next((each for each in following if published in story.days(each)), None)


def _names_a_stranger(story: Story, sentence: int, chosen: Set[int]) -> bool:
    """By a part of a name that only a sentence left out gives whole."""
    text, told = story.analysis(sentence).text, "".join(map(story.text, chosen - {sentence}))
    skipped = (each for each in range(sentence - story.position(sentence), sentence) if each not in chosen)
    for mention in (each for earlier in skipped for each in story.parsed(earlier).mentions if each.given):
        parts = (each.of(text).strip() for each in (mention.given, mention.surname) if each)
        is_partly_named = any(each in story.text(sentence) and each not in told for each in parts if len(each) > 1)
        if is_partly_named and mention.name.of(text) not in story.text(sentence):
            return True
    return False


def _would_mislead(story: Story, sentence: int, chosen: Set[int]) -> bool:
    """As a plan that is overdue, or as the injured without the dead."""
    toll = story.once(_toll, story.article(sentence))
    is_a_lesser_toll = (
        toll is not None and toll not in chosen and story.language(sentence).toll_cues(story.text(sentence))
    )
    return bool(is_a_lesser_toll) or is_overdue(story, sentence)


def _missed_most(story: Story, article: int) -> set[int]:
    """What goes before any sentence but the lead: the rest of the headline, the dead, an update and any answer."""
    answers = (next(iter(story.once(sentences_with, cue)), None) for cue in ("denials", "clearings"))
    found = (
        rest_of_the_headline(story, article),
        story.once(_toll, article),
        _update(story, article),
        caveat_in(story, article, _MOST_READ),
        *answers,
    )
    return {each for each in found if each is not None}


class OpeningRanking(Ranking):
    """No other article shows what matters in this one, and its writer has put that first."""

    SCORE = "Weight"

    def __init__(self, story: Story, options: Options, progress: Progress) -> None:
        super().__init__(story, options)
        self.order, self.scores = tuple(range(len(story))), 1 / np.arange(1.0, len(story) + 1)

    def _needed(self, fitter: Fitter, sentence: int, chosen: Set[int], is_missed: bool) -> set[int] | None:
        """The sentence and all that must come with it. None if they would mislead, unless they open the brief."""
        story = self.story
        wanted = [sentence] if is_missed else [sentence, *reversals_further_on(story, sentence)]
        needed = {other for each in wanted for other in fitter.context.needs(each, chosen)} - chosen
        trial = chosen | needed
        if chosen and any(
            _would_mislead(story, each, trial) or (not is_missed and _names_a_stranger(story, each, trial))
            for each in needed
        ):
            return None
        return needed

    def select(self, fitter: Fitter) -> dict[int, str]:
        """By the sentences' uncut sizes, so that one draft is usually enough."""
        (article,) = self.story.counted
        steps, left = [set(fitter.chosen)], fitter.left
        lead, missed = first_prose(self.story, article), _missed_most(self.story, article)
        for sentence in sorted(self.order, key=lambda each: each > lead and each not in missed):
            if sentence in steps[-1] or sentence in fitter.excluded or fitter.context.is_fragment(sentence):
                continue
            if sentence in missed or fitter.budget.cost(self.story.text(sentence)) <= left:
                needed = self._needed(fitter, sentence, steps[-1], sentence in missed)
                if needed is None:
                    continue
                cost, trial = sum(fitter.budget.cost(self.story.text(each)) for each in needed), steps[-1] | needed
                may_be_cut = sentence == lead or sentence in missed
                is_allowed = fitter.excluded.isdisjoint(needed)
                if is_allowed and (cost <= left or (may_be_cut and fitter.attempt(trial, without_asides=True))):
                    steps.append(trial)
                    left = left - cost if cost <= left else fitter.left
                    continue
            # With no lead, that is tried alone in its short form.
            if not steps[-1] or (sentence not in missed and left < _WORTH_A_GAP * fitter.budget.room):
                break
        any(map(fitter.attempt, reversed(steps[1:])))
        return {}
