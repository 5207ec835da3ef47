"""Analyze, rank, compose."""

import datetime
import os
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from pathlib import Path
from typing import cast

from kaname.core.analysis.novelty import has_news
from kaname.core.analysis.story import Story
from kaname.core.base.files import printable_name
from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.top_news import top_news
from kaname.core.methods import rank
from kaname.core.methods.displacement import make_room
from kaname.core.methods.ranking import Ranking
from kaname.core.model.decisions import (
    OWN,
    Decision,
    Hold,
    KeptSentence,
    sections_off,
    switched_off,
    without_superseded,
)
from kaname.core.model.document import Document
from kaname.core.model.edits import edited, edits_of
from kaname.core.model.options import Options
from kaname.core.model.summary_sentence import SummarySentence, own_sentence
from kaname.core.project.project import Project
from kaname.core.project.project_file import open_project, save_project
from kaname.core.project.version import KeptSummary
from kaname.core.review.snapshot import snapshot
from kaname.core.review.summary import Summary


def _with_holds_spelled_out(
    ranking: Ranking, options: Options, decisions: Sequence[Decision], progress: Progress
) -> tuple[Decision, ...]:
    """A `Hold` with no sentences becomes that of the summary which the decisions before it give."""
    spelled: list[Decision] = []
    for decision in without_superseded(decisions):
        if decision != Hold():
            spelled.append(decision)
            continue
        try:
            spelled.append(snapshot(compose(ranking, options, spelled, progress)))
        except KanameError as error:
            if error.code not in ("nothing_fits", "all_excluded", "none_accepted"):
                raise
    return without_superseded(spelled)


def _lead_to_keep(story: Story, fitter: Fitter, choices: EditorChoices) -> set[int]:
    """A digest has no hole to fill, so its story runs over sooner than lose its lead to a pin that is none."""
    is_lead = fitter.context.is_lead
    if not story.is_in_a_digest or fitter.drafter.holding.may_have_outgrown or any(map(is_lead, choices.pinned)):
        return set()
    return {each.number for each in fitter.draft.sentences[:1] if is_lead(each.number)}


def _keep_to_the_length(ranking: Ranking, fitter: Fitter, choices: EditorChoices) -> None:
    """Room is made for a new pin, and in a shorter length. What the editor has typed may run over."""
    holding, room = fitter.drafter.holding, fitter.budget.room
    newcomers = choices.pinned - holding.sentences
    if not holding.may_have_outgrown:
        room = max(room, fitter.size(fitter.drafter.draft(holding.sentences) if newcomers else fitter.draft))
    fixed = choices.pinned.union(holding.own, *holding.joined)
    make_room(ranking, fitter, fixed | _lead_to_keep(ranking.story, fitter, choices), room)
    if choices.settled is None:
        fitter.give_context(newcomers)


def compose(
    ranking: Ranking,
    options: Options,
    decisions: Sequence[Decision] = (),
    progress: Progress = unwatched,
    *,
    fills: bool = False,
) -> Summary:
    """The only step that a new length or decision repeats. A held summary gains sentences only if it `fills`.

    Where no sentence fits, a story in a digest has the opening one whole.
    """
    decisions = _with_holds_spelled_out(ranking, options, decisions, progress)
    choices = EditorChoices(ranking.story, decisions)
    fitter = Fitter(ranking.story, options, choices, progress)
    holding, terms = fitter.drafter.holding, {number: each.term for number, each in choices.held.items() if each.term}
    if choices.settled is not None and not fitter.draft.all_sentences and (choices.held_order or not choices.hold):
        # Any other sentence would pass for one that the editor had accepted.
        raise KanameError("none_accepted")
    is_held = holding.keeps_sentences
    if is_held:
        _keep_to_the_length(ranking, fitter, choices)
        # Where none of its sentences fits the new length, another may.
        is_held = bool(fitter.draft.all_sentences) or not holding.sentences
    elif choices.settled is None:
        fitter.give_context(choices.pinned)
    brings_news = ranking.story.once(has_news)
    if brings_news and choices.settled is None and (fills or not is_held):
        if not is_held and fitter.policy.seeks_readability and not options.query:
            fitter.take_the_first_of(top_news(ranking.story))
        terms = (terms if is_held else {}) | ranking.select(fitter)
        if not is_held and ranking.story.is_in_a_digest and fitter.policy.seeks_readability:
            fitter.keep_lists_whole()
    draft = fitter.draft
    if brings_news and not (draft.all_sentences or is_held):
        draft = fitter.best_alone(ranking.order)
    return Summary(draft.all_sentences, options, decisions, ranking, terms, ending=draft.ending)


class Summarizer:
    """Keeps its last story and rankings, so that a new length repeats only the last step. For one thread."""

    def __init__(self) -> None:
        self._story: Story | None = None
        self._given: object = None
        self._ranked: dict[str, Ranking] = {}

    def rank(
        self,
        documents: Sequence[Document],
        options: Options,
        decisions: Sequence[Decision] = (),
        progress: Progress = unwatched,
        background: Set[str] = frozenset(),
        digest_date: datetime.date | None = None,
    ) -> Ranking:
        off = switched_off(decisions)
        given = tuple(documents), off, background, sections_off(decisions), digest_date
        if self._story is None or self._given != given:
            self._story, self._given, self._ranked = Story(documents, progress, *given[1:]), given, {}
        key = options.for_ranking()
        if key.method not in self._ranked or self._ranked[key.method].options != key:
            self._ranked[key.method] = rank(self._story, key, progress)
        return self._ranked[key.method]

    def summary(
        self, project: Project, progress: Progress = unwatched, digest_date: datetime.date | None = None
    ) -> Summary:
        """A caller that goes through all of a digest's stories gives its date, which takes a look at every article."""
        options, decisions = project.options, project.decisions
        digest_date = project.digest_date if digest_date is None else digest_date
        if project.kept is None:
            ranking = self.rank(project.summarized, options, decisions, progress, project.background, digest_date)
            return compose(ranking, options, decisions, progress)
        return self._as_it_stood(project, project.kept, digest_date, progress)

    def _as_it_stood(
        self, project: Project, kept: KeptSummary, digest_date: datetime.date | None, progress: Progress
    ) -> Summary:
        options, relations = project.options, project.options.verb_relations
        # A project opens whole though the file of relations has gone.
        is_gone = relations is not None and options.method == "events" and not relations.is_file()
        ranking = self.rank(
            project.summarized,
            replace(options, verb_relations=None) if is_gone else options,
            project.decisions,
            progress,
            project.background,
            digest_date,
        )
        notices = (Notice.of("verb_relations_gone", name=printable_name(relations)),) if relations and is_gone else ()
        story, sentences = ranking.story, []
        articles = {story.documents[article].id: article for article in story.counted}
        for each in kept.sentences:
            if each.place.document == OWN:
                text = each.changes[0].replacement
                sentences.append(own_sentence(-each.place.start, text, each.separator, story.counted[0]))
                continue
            article, span = articles.get(each.place.document), each.place.span
            if article is None or not (numbers := story.sentences_at(article, span)):
                raise KanameError("damaged_project", name=story.documents[0].name)
            edits = edits_of(each.changes)
            text = edited(story.documents[article].text, span, edits)
            sentences.append(
                SummarySentence(article, *span, text, edits, each.changes, numbers[0], each.separator, each.place)
            )
        pairs = zip(sentences, kept.sentences, strict=True)
        terms = {sentence.number: each.term for sentence, each in pairs if each.term}
        return Summary(
            tuple(sentences), options, project.decisions, ranking, terms, notices, kept.ending, kept.headline
        )


def kept_summary(summary: Summary) -> KeptSummary:
    sentences = (
        KeptSentence(each.place, each.changes, each.separator, summary.terms.get(each.number))
        for each in summary.sentences
    )
    return KeptSummary(tuple(sentences), summary.headline, summary.ending)


def project_of(summary: Summary) -> Project:
    """All that is needed to show this summary again, and to go on with it."""
    project = Project.of(summary.documents, summary.options, summary.decisions, summary.story.background)
    return project.with_kept(kept_summary(summary))


def open_summary(path: str | os.PathLike[str]) -> Summary:
    """The current summary of a project file, as it stood when it was saved."""
    return Summarizer().summary(open_project(path))


def _project_at(path: Path) -> Project | None:
    try:
        return open_project(path) if os.path.isfile(path) else None  # noqa: PTH113
    except KanameError as error:
        if error.code == "newer_project":
            raise
        return None


def save_summary(summary: Summary, path: str | os.PathLike[str]) -> None:
    """In a project of the same story it becomes the current version, and all else stays."""
    project, earlier = project_of(summary), _project_at(Path(path))
    if earlier:
        story, new = earlier.story, project.story
        has_others = len(earlier.stories) > 1 or len(story.versions) > 1
        is_its_story = {each.id for each in story.documents} <= {each.id for each in new.documents}
        if is_its_story and not story.version.articles and earlier.style == project.style:
            story = story.with_role((story.off | story.background) - new.off - new.background, "counted")
            story = story.with_role(new.off, "off").with_role(new.background, "background")
            story = story.with_version(replace(new.version, name=story.version.name))
            project = earlier.with_story(replace(story, documents=new.documents).with_former(story.former))
        elif has_others:
            raise KanameError("export_over_versions", name=printable_name(Path(path)))
    save_project(project, path)


def checked_documents(documents: Iterable[Document] | Document | None) -> tuple[Document, ...]:
    given = tuple(documents) if isinstance(documents, Iterable) else (documents,)
    for document in given:
        if not isinstance(document, Document):
            raise KanameError("not_documents", found=type(document).__name__)
    return cast(tuple[Document, ...], given)


def checked_decisions(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    given = tuple(decisions) if isinstance(decisions, Iterable) else (decisions,)
    for decision in given:
        if not isinstance(decision, Decision):
            raise KanameError("bad_decision", found=type(decision).__name__)
    return given


def summarize(
    documents: Iterable[Document] | Document,
    length: int | None = None,
    unit: str | None = None,
    method: str | None = None,
    query: str | None = None,
    *,
    background: Iterable[Document] | Document | None = None,
    decisions: Iterable[Decision] = (),
    progress: Progress | None = None,
    **options: object,
) -> Summary:
    """Summarize articles on one story. Every option of `kaname.core.model.options.Options` is a keyword.

    With `background`, which comes first in the summary's `documents`, it tells only what the others add.
    """
    checked = Options.of({"length": length, "unit": unit, "method": method, "query": query, **options})
    new, old = checked_documents(documents), checked_documents(() if background is None else background)
    project = Project.of(old + new, checked, checked_decisions(decisions), (each.id for each in old))
    return Summarizer().summary(project, progress or unwatched)
