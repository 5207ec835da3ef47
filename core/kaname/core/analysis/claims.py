"""Each predicate and figure of a sentence, with what the later articles show of whether it still holds."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from kaname.core.analysis.chances import Features
from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.disputes import later_on_the_subject, later_stages_of
from kaname.core.analysis.figures import (
    agree,
    figures_of,
    looks_back,
    restated_figures,
    rival_headline_figures,
    rival_tolls,
    tolls_in,
)
from kaname.core.analysis.overlap import Overlap
from kaname.core.analysis.story import Story
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.parts import TOLLS, Figure
from kaname.core.languages.predicates import DONE, TO_COME, Predicate, Tense
from kaname.core.languages.words import NOUNS_AND_VERBS
from kaname.core.model.edits import Span

Kind = Literal["figure", "forecast", "state", "refuted"]

# How many of the later sentences most like a sentence are read for what became of it, and how like they must be.
_MOST_FOLLOWERS, _SOMEWHAT_LIKE = 3, 0.2
_SAID_AGAIN = 0.7
_MOST_READ_FOR_A_TOLL = 12
# In days.
_OLD = 2


class Claim(NamedTuple):
    kind: Kind
    span: Span
    features: Features
    # The later sentence that says most about it.
    by: int
    # The later figure, in that sentence's article.
    rival: Span | None = None


def _is_over(story: Story, sentence: int) -> bool:
    return all(each.tense in DONE for each in story.parsed(sentence).predicates if not each.is_reporting)


def runs_up_to_its_day(parsed: ParsedSentence, verb: Predicate) -> bool:
    """A perfect that cannot be put into the past: "there have been no deaths for two days"."""
    return verb.tense is Tense.RECENT and not any(change.touches(verb.span) for change in parsed.past_tense)


def _of_the_days_ahead(story: Story, sentence: int) -> Features:
    published, last_day = story.documents[story.article(sentence)].date, story.once(Chronology).last_day
    ahead = [day for day in story.days(sentence) if published and day > published]
    is_due = bool(ahead and last_day and min(ahead) <= last_day)
    return {"its day has come": float(is_due), "its day is ahead": float(bool(ahead) and not is_due)}


class _Sequel:
    """A sentence of any article but the newest, and what came after it."""

    def __init__(self, story: Story, sentence: int) -> None:
        self.story, self.sentence, self.parsed = story, sentence, story.parsed(sentence)
        chronology, article = story.once(Chronology), story.article(sentence)
        self.places, last = chronology.of_sentences, len(chronology.articles) - 1
        mine, theirs = story.once(Overlap).shared_with(story.stems(sentence, NOUNS_AND_VERBS))
        self.likeness = np.sqrt(mine * theirs).round(9) * (self.places > self.places[sentence])
        alike = np.flatnonzero(self.likeness >= _SOMEWHAT_LIKE)
        self.followers: list[int] = alike[np.argsort(-self.likeness[alike], kind="stable")[:_MOST_FOLLOWERS]].tolist()
        newest = story.sentences_of(chronology.articles[-1])
        # One that only says it again is no evidence, and no sentence to use instead.
        moved_on = (
            each
            for each in self.followers
            if self.likeness[each] < _SAID_AGAIN and (each in newest or _is_over(story, each))
        )
        self.nearest = next(moved_on, story.opening(newest[0]))
        days, place = chronology.ages.item(article), chronology.places.item(article)
        self.age, self.newer = min(math.log1p(days), 4) / 4, 1 - place / last
        self.shared = {
            "constant": 1.0,
            "age": self.age,
            "share of articles newer": self.newer,
            "articles newer": math.log(min(last - place, 10)),
            "same day": float(not days),
            "like a later sentence": float(self.likeness.max()),
            "carried into the newest": float(mine[newest.start : newest.stop].max()) ** 2,
            "as of now": float(self.parsed.is_as_of_now),
            "lead": float(not story.depths[sentence]),
            "position": math.log1p(min(story.depths[sentence], 20)),
        }
        self._of_its_day = _of_the_days_ahead(story, sentence)

    def _holds_only_then(self, predicate: Predicate) -> bool:
        """9時現在…進んでいる is over by the next day, or by the next report of it."""
        days = self.story.once(Chronology).ages[self.story.article(self.sentence)]
        if predicate.tense is Tense.ONGOING:
            return self.parsed.is_as_of_now and bool(days or self.followers)
        if predicate.tense is Tense.PRESENT:
            return bool(days >= _OLD and self.story.language(self.sentence).toll_cues(self.parsed.plain))
        return bool(days >= _OLD) and runs_up_to_its_day(self.parsed, predicate)

    def of_predicate(self, predicate: Predicate) -> Claim:
        story, tense, by = self.story, predicate.tense, self.nearest
        name = (
            "reporting"
            if predicate.is_reporting
            else "not yet"
            if tense in DONE and predicate.is_negative
            else tense.name.lower()
        )
        features = self.shared | {
            name: 1.0,
            f"{name}, by age": self.age,
            f"{name}, by articles newer": self.newer,
            # A tense of one language is not quite that of another.
            f"{name}, in {story.language(self.sentence).CODE}": 1.0,
            f"{name}, in a main clause": float(predicate.is_main),
            f"{name}, like a later sentence": self.shared["like a later sentence"],
            "holds only then": float(predicate.is_the_writers and self._holds_only_then(predicate)),
            "quoted": float(predicate.is_quoted),
            "negative": float(predicate.is_negative),
        }
        stage = "done" if tense in DONE else "open"
        features |= {f"{stage}, {each}": value for each, value in self._of_its_day.items()}
        if tense not in DONE and not predicate.is_reporting:
            features["open, in a sentence of past events"] = float(
                any(
                    each.tense is Tense.PAST and each.is_main and not each.is_reporting
                    for each in self.parsed.predicates
                )
            )
            for other in reversed(self.followers):
                for theirs in (each for each in story.parsed(other).predicates if each.stem == predicate.stem):
                    features["later done" if theirs.tense in DONE else "later said again"] = 1.0
                    by = other if theirs.tense in DONE else by
        is_a_warrant = predicate.is_main and self.parsed.legal_stage == 1
        if is_a_warrant and (arrests := story.once(later_stages_of, self.sentence)):
            features["later arrested"], by = 1.0, arrests[0]
        is_a_plan = tense in TO_COME and predicate.is_main
        if is_a_plan and (cancellations := later_on_the_subject(story, self.sentence, "cancellations")):
            features["later called off"], by = 1.0, cancellations[0]
        return Claim("forecast" if tense in TO_COME else "state", predicate.span, features, by)

    def of_figure(self, figure: Figure) -> Claim:
        story, by, rival = self.story, self.nearest, None
        later = [each for other in self.followers for each in figures_of(story, other) if each.kind == figure.kind]
        is_repeated = any(agree(figure, each) for each in later)
        features = self.shared | {
            "toll": float(figure.kind in TOLLS),
            "no unit": float(not figure.kind),
            "rough": float(figure.is_rough),
            "later repeated": float(is_repeated),
            "later another": float(bool(later) and not is_repeated),
            "in an open sentence": float(
                any(each.tense not in DONE and not each.is_reporting for each in self.parsed.predicates)
            ),
            "figures beside it": math.log(len(figures_of(story, self.sentence))),
        }
        for name, find in (
            ("headline figure", rival_headline_figures),
            ("restated", restated_figures),
            ("toll", rival_tolls),
        ):
            rivals = [
                theirs
                for mine, theirs in story.once(find, self.sentence)
                if mine == figure and self.places[theirs.sentence] > self.places[self.sentence]
            ]
            if rivals:
                by, latest = max(rivals, key=lambda each: self.places[each.sentence])
                features[f"{name}, later otherwise"], rival = 1.0, latest.span
                features[f"{name}, later higher"] = float(latest.value > figure.value)
        return Claim("figure", figure.span, features, by, rival)

    def of_an_unknown_toll(self) -> Iterator[Claim]:
        """Any later count of the dead answers it."""
        story, articles = self.story, self.story.once(Chronology).articles
        if span := self.parsed.unknown_toll:
            later = reversed(articles[self.places[self.sentence] + 1 :][-_MOST_READ_FOR_A_TOLL:])
            counts = (each for article in later for each in story.once(tolls_in, article).get("dead", ())[:1])
            if count := next((each for each in counts if not looks_back(story, each.sentence)), None):
                yield Claim("state", span, self.shared | {"later counted": 1.0}, count.sentence)


def claims_of(story: Story, sentence: int) -> Iterator[Claim]:
    """None in the newest article, which nothing can have overtaken."""
    if story.article(sentence) != story.once(Chronology).articles[-1]:
        sequel = _Sequel(story, sentence)
        yield from map(sequel.of_predicate, sequel.parsed.predicates)
        yield from map(sequel.of_figure, figures_of(story, sentence))
        yield from sequel.of_an_unknown_toll()
