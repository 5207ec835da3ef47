"""Analyze, rank, compose."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from kaname.core.analysis.story import Story
from kaname.core.base.files import printable_name
from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.fitting import Fitter
from kaname.core.methods import rank
from kaname.core.methods.ranking import Ranking
from kaname.core.model.decisions import Decision, switched_off
from kaname.core.model.document import Document
from kaname.core.model.edits import edited
from kaname.core.model.options import Options
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.project.project import KeptSentence, Project, kept_sentences
from kaname.core.project.project_file import open_project, save_project
from kaname.core.review.summary import Summary


def compose(
    ranking: Ranking, options: Options, decisions: Sequence[Decision] = (), progress: Progress = unwatched
) -> Summary:
    """The only step that a new length or decision repeats."""
    choices = EditorChoices(ranking.story, decisions)
    fitter = Fitter(ranking.story, options, choices, progress)
    if choices.settled is not None and not fitter.chosen:
        # Any other sentence would pass for one that the editor had accepted.
        raise KanameError("none_accepted")
    terms = ranking.select(fitter) if choices.settled is None else {}
    draft = fitter.draft if fitter.chosen else fitter.best_alone(ranking.order)
    return Summary(draft.sentences, options, tuple(decisions), ranking, terms)


class Summarizer:
    """Keeps its last story and rankings, so that a new length repeats only the last step. For one thread."""

    def __init__(self) -> None:
        self._story: Story | None = None
        self._ranked: dict[str, Ranking] = {}

    def rank(
        self,
        documents: Sequence[Document],
        options: Options,
        decisions: Sequence[Decision] = (),
        progress: Progress = unwatched,
    ) -> Ranking:
        off = switched_off(decisions)
        if self._story is None or (self._story.documents, self._story.off) != (tuple(documents), off):
            self._story, self._ranked = Story(documents, progress, off), {}
        key = options.for_ranking()
        if key.method not in self._ranked or self._ranked[key.method].options != key:
            self._ranked[key.method] = rank(self._story, key, progress)
        return self._ranked[key.method]

    def summary(self, project: Project, progress: Progress = unwatched) -> Summary:
        options, decisions = project.options, project.decisions
        if project.kept is None:
            return compose(self.rank(project.documents, options, decisions, progress), options, decisions, progress)
        return self._as_it_stood(project, project.kept, progress)

    def _as_it_stood(self, project: Project, kept: Sequence[KeptSentence], progress: Progress) -> Summary:
        options, relations = project.options, project.options.verb_relations
        # A project opens whole though the file of relations has gone.
        is_gone = relations is not None and options.method == "events" and not relations.is_file()
        ranking = self.rank(
            project.documents,
            replace(options, verb_relations=None) if is_gone else options,
            project.decisions,
            progress,
        )
        notices = (Notice.of("verb_relations_gone", name=printable_name(relations)),) if relations and is_gone else ()
        story, sentences = ranking.story, []
        articles = {story.documents[article].id: article for article in story.counted}
        for each in kept:
            article, span = articles.get(each.place.document), each.place.span
            if article is None or not (numbers := story.sentences_at(article, span)):
                raise KanameError("damaged_project", name=story.documents[0].name)
            edits = tuple(sorted(edit for change in each.changes for edit in change.edits))
            text = edited(story.documents[article].text, span, edits)
            sentences.append(
                SummarySentence(article, *span, text, edits, each.changes, numbers[0], each.separator, each.place)
            )
        terms = {sentence.number: each.term for sentence, each in zip(sentences, kept, strict=True) if each.term}
        return Summary(tuple(sentences), options, project.decisions, ranking, terms, notices)


def project_of(summary: Summary) -> Project:
    """All that is needed to show this summary again, and to go on with it."""
    return Project(
        summary.documents, summary.options, summary.decisions, kept_sentences(summary.sentences, summary.terms)
    )


def open_summary(path: str | os.PathLike[str]) -> Summary:
    """The summary of a project file, as it stood when it was saved."""
    return Summarizer().summary(open_project(path))


def save_summary(summary: Summary, path: str | os.PathLike[str]) -> None:
    save_project(project_of(summary), path)


def summarize(
    documents: Iterable[Document] | Document,
    length: int | None = None,
    unit: str | None = None,
    method: str | None = None,
    query: str | None = None,
    *,
    decisions: Iterable[Decision] = (),
    progress: Progress | None = None,
    **options: object,
) -> Summary:
    """Summarize articles on one story. Every option of `kaname.core.model.options.Options` is a keyword."""
    checked = Options.of({"length": length, "unit": unit, "method": method, "query": query, **options})
    given = tuple(documents) if isinstance(documents, Iterable) else (documents,)
    for document in given:
        if not isinstance(document, Document):
            raise KanameError("not_documents", found=type(document).__name__)
    decided = tuple(decisions) if isinstance(decisions, Iterable) else (decisions,)
    return Summarizer().summary(Project(given, checked, decided), progress or unwatched)
