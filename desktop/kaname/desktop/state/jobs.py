"""The work that follows a summary. All of it runs on a worker's thread."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from kaname.core.analysis.story import Story
from kaname.core.analysis.subtopics import Groups, separate_stories, subtopics
from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Cancelled, Progress
from kaname.core.graphs.network import Network, lay_out
from kaname.core.methods.ranking import Ranking
from kaname.core.model.decisions import Dismiss, Settle
from kaname.core.model.document import Document
from kaname.core.model.edits import Reason
from kaname.core.model.options import METHODS
from kaname.core.pipeline import Summarizer
from kaname.core.project.project import Project
from kaname.core.review.backing import sentences_behind
from kaname.core.review.checks import check, check_headline
from kaname.core.review.checks.flag import Flag
from kaname.core.review.combining import leaves_a_sentence, together
from kaname.core.review.key_words import key_words
from kaname.core.review.offers import Offer
from kaname.core.review.reasons import Point, Reasons, reasons_for, shares_used
from kaname.core.review.summary import Summary

# The window starts without networkx.
if TYPE_CHECKING:
    from kaname.core.graphs.event_network import EventNetwork

_STORIES_KEPT = 12


class Outcome(NamedTuple):
    # There is a ranking to show even when no sentence fits.
    ranking: Ranking | None
    summary: Summary | KanameError


class Details(NamedTuple):
    checks: tuple[Flag, ...]
    dismissed: tuple[Flag, ...]
    offers: tuple[Offer, ...]
    # Of each kind, those that can all be taken.
    offered_together: dict[Reason, list[Offer]]
    reasons: dict[int, Reasons]
    left_out: tuple[Point, ...]
    shares_used: list[float]
    # For each of the editor's own sentences, those of the articles that tell it.
    backing: dict[int, list[int]]


class Pictures(NamedTuple):
    sentences: Network
    events: "EventNetwork | None"


class Grouping(NamedTuple):
    stories: Groups
    subtopics: Groups
    # For each of those groups that has several articles, the words that set it apart.
    key_words: dict[tuple[int, ...], list[str]]


class SummaryJobs:
    """Keeps the rankings between one request and the next."""

    def __init__(self) -> None:
        self._summarizers: dict[frozenset[str], Summarizer] = {}

    def _summarizer_of(self, project: Project) -> Summarizer:
        """A digest's latest stories keep theirs, since the editor goes to and fro."""
        key = project.story.ids if project.is_digest else frozenset()
        summarizer = self._summarizers.pop(key, None) or Summarizer()
        others = list(self._summarizers.items())[-_STORIES_KEPT:] if project.is_digest else []
        self._summarizers = dict([*others, (key, summarizer)])
        return summarizer

    def outcome(self, project: Project, progress: Progress) -> Outcome:
        summarizer = self._summarizer_of(project)
        try:
            summary = summarizer.summary(project, progress)
        except KanameError as error:
            if isinstance(error, Cancelled):
                raise
            if error.code not in ("nothing_fits", "all_excluded", "none_accepted"):
                return Outcome(None, error.detached())
            ranking = summarizer.rank(
                project.summarized,
                project.options,
                project.decisions,
                progress,
                project.background,
                project.digest_date,
            )
            return Outcome(ranking, error.detached())
        # Counted here, since a long summary takes a while.
        _ = summary.count, summary.places, summary.by_number, summary.choices, summary.headline
        return Outcome(summary.ranking, summary)

    def comparison(self, project: Project, progress: Progress) -> dict[str, Summary | KanameError]:
        free = project.with_decisions(each for each in project.decisions if not isinstance(each, Settle)).with_kept(
            None
        )
        return {method: self.outcome(free.with_options(method=method), progress).summary for method in METHODS}


def details_of(summary: Summary, progress: Progress) -> Details:
    reasons = dict(zip((each.number for each in summary.sentences), reasons_for(summary, progress), strict=True))
    dismissals = {each for each in summary.decisions if isinstance(each, Dismiss)}
    others = tuple(each for each in summary.decisions if not isinstance(each, Dismiss))
    undismissed = replace(summary, decisions=others) if dismissals else summary
    flags = (*check_headline(undismissed), *check(undismissed, progress))
    offers = tuple(each for each in summary.offers if leaves_a_sentence(summary, each))
    kinds = sorted({each.change.reason for each in offers})
    return Details(
        tuple(flag for flag in flags if flag.dismissal not in dismissals),
        tuple(flag for flag in flags if flag.dismissal in dismissals),
        offers,
        {kind: together(summary, (each for each in offers if each.change.reason == kind)) for kind in kinds},
        reasons,
        summary.left_out,
        shares_used(summary),
        {each.number: sentences_behind(summary.story, each) for each in summary.sentences if each.is_own},
    )


def pictures_of(ranking: Ranking, progress: Progress) -> Pictures:
    if ranking.options.method != "events":
        return Pictures(lay_out(ranking, progress), None)
    from kaname.core.graphs.event_network import lay_out_events
    from kaname.core.methods.events.extraction import EventRanking

    assert isinstance(ranking, EventRanking)
    return Pictures(lay_out(ranking, progress), lay_out_events(ranking))


def grouping_of(
    documents: tuple[Document, ...], ranking: Ranking | None, distance: float, progress: Progress
) -> Grouping:
    """With the articles that are switched off, so that they keep their place in the list."""
    is_whole = ranking and not ranking.story.off and len(ranking.story.documents) == len(documents)
    story = ranking.story if ranking and is_whole else Story(documents, progress)
    stories, topics = separate_stories(story), subtopics(story, distance)
    named = [each for each in (*stories, *topics) if 1 < len(each) < len(documents)]
    return Grouping(stories, topics, dict(zip(named, key_words(story, named), strict=True)))
