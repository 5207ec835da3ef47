"""Many stories' summaries as one piece."""

import datetime
import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from kaname.core.analysis.analysis import Analysis, analyze
from kaname.core.base.files import printable_name
from kaname.core.base.limits import check_size
from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.progress import Progress, unwatched
from kaname.core.base.translation import translate
from kaname.core.languages import language_for
from kaname.core.model.decisions import Decision
from kaname.core.model.document import Document
from kaname.core.model.options import Options
from kaname.core.pipeline import Summarizer, checked_decisions, checked_documents, kept_summary
from kaname.core.project.project import Project
from kaname.core.project.project_file import open_project, save_project
from kaname.core.project.project_story import ProjectStory
from kaname.core.review.summary import Summary

# What an editor can do to one story, which is no reason to lose the others.
_LEAVING_NO_SUMMARY = ("no_articles", "all_switched_off", "all_excluded", "none_accepted")


@dataclass(frozen=True)
class Digest:
    stories: tuple[Summary, ...]
    # Each summary's story, as its place in the project.
    places: tuple[int, ...] = field(repr=False)
    source: Project = field(repr=False, compare=False)
    # About the stories that have no summary, or are given in a closed version.
    own_notices: tuple[Notice, ...] = field(default=(), repr=False)

    @cached_property
    def language(self) -> str:
        """That of most of its stories. With none, that of its first article."""
        codes = Counter(each.story.language(0).CODE for each in self.stories)
        codes = codes or Counter(language_for(each).CODE for each in self.source.articles[:1] if each.text)
        return codes.most_common(1)[0][0] if codes else "en"

    @property
    def title(self) -> str:
        return self.source.title or translate("News digest", self.language)

    @cached_property
    def date(self) -> datetime.date | None:
        """The editor's, or else that of the newest article."""
        dates = (each.documents[article].date for each in self.stories for article in each.story.counted)
        return self.source.date or max(filter(None, dates), default=None)

    @property
    def names(self) -> tuple[str, ...]:
        """Each summary's headline, or what its story is known by."""
        pairs = zip(self.stories, self.places, strict=True)
        return tuple(summary.headline or self.source.stories[place].title for summary, place in pairs)

    @property
    def says_nothing_new(self) -> bool:
        return all(each.says_nothing_new for each in self.stories) and not self.own_notices

    @property
    def notices(self) -> tuple[Notice, ...]:
        """Each summary has its own besides."""
        return self.own_notices + (Notice.of("nothing_new"),) * self.says_nothing_new

    @cached_property
    def project(self) -> Project:
        """With each summary kept as it stands here."""
        stories = list(self.source.stories)
        for summary, place in zip(self.stories, self.places, strict=True):
            stories[place] = stories[place].with_version(replace(stories[place].version, kept=kept_summary(summary)))
        return replace(self.source, stories=tuple(stories))


class _Work:
    """One story's rankings, and its last summary with what that was made from."""

    def __init__(self) -> None:
        self._summarizer = Summarizer()
        self._last: tuple[ProjectStory, Summary] | None = None

    def _still_holds(self, story: ProjectStory) -> Summary | None:
        if self._last is None:
            return None
        before, summary = self._last
        if before is story:
            return summary
        then, now = (
            (each.documents, each.off, each.background, replace(each.version, name="", kept=None))
            for each in (before, story)
        )
        kept = story.version.kept
        return summary if then == now and (kept == before.version.kept or kept == kept_summary(summary)) else None

    def summary(self, project: Project, digest_date: datetime.date | None, progress: Progress) -> Summary:
        summary = self._still_holds(project.story)
        if summary is None or summary.story.digest_date != digest_date:
            summary = self._summarizer.summary(project, progress, digest_date)
        self._last = project.story, summary
        return summary


class Digester:
    """Keeps each story's work, so that a change to one story repeats only that story. For one thread."""

    def __init__(self) -> None:
        self._work: dict[frozenset[str], _Work] = {}
        self._analyses: list[Analysis] = []

    def hold(self, documents: Iterable[Document], progress: Progress = unwatched) -> None:
        """Analyze articles that are about to be sorted, so that their summaries need not do so again."""
        documents, analyses = tuple(documents), []
        check_size(len(documents), sum(len(each.text) for each in documents))
        for number, document in enumerate(documents):
            progress("analyzing", number, len(documents))
            analyses.append(analyze(document, progress))
        self._analyses = analyses

    def summary(self, project: Project, progress: Progress = unwatched) -> Summary:
        """That of the current story, which the next digest reuses."""
        return self._summary(project, project.digest_date, progress)

    def _summary(self, project: Project, digest_date: datetime.date | None, progress: Progress) -> Summary:
        return self._work.setdefault(project.story.ids, _Work()).summary(project, digest_date, progress)

    def digest(self, project: Project, progress: Progress = unwatched) -> Digest:
        """In the project's order, without the stories that are dropped or dormant."""
        places = [place for place, each in enumerate(project.stories) if not (each.is_dropped or each.is_dormant)]
        summaries, notices, done = dict[int, Summary](), list[Notice](), 0

        def within_a_story(*_: object) -> None:
            progress("summarizing", done, len(places))

        for done, place in enumerate(places):  # noqa: B007
            within_a_story()
            try:
                summaries[place] = self._summary(project.switch_story(place), project.digest_date, within_a_story)
                if project.stories[place].version.articles:
                    notices.append(Notice.of("story_as_before", name=project.stories[place].title))
            except KanameError as error:
                if error.code not in _LEAVING_NO_SUMMARY:
                    raise
                notices.append(Notice.of("story_left_out", name=project.stories[place].title))
        if not any(each.text for each in project.articles):
            raise KanameError("no_articles")
        self._work = {each.ids: self._work[each.ids] for each in project.stories if each.ids in self._work}
        return Digest(tuple(summaries.values()), tuple(summaries), project, tuple(notices))


def digest(
    documents: Iterable[Document] | Document,
    length: int | None = None,
    unit: str | None = None,
    method: str | None = None,
    query: str | None = None,
    *,
    background: Iterable[Document] | Document | None = None,
    title: str | None = None,
    date: datetime.date | None = None,
    decisions: Iterable[Decision] = (),
    progress: Progress | None = None,
    **options: object,
) -> Digest:
    """Sort articles into stories, and summarize each, the weightiest first. The length is each story's.

    The other arguments are those of `summarize`. A story that has only background articles is left out.
    """
    checked = Options.of({"length": length, "unit": unit, "method": method, "query": query, **options})
    new, old = checked_documents(documents), checked_documents(() if background is None else background)
    project = Project.of(old + new, checked, checked_decisions(decisions), (each.id for each in old))
    if old:
        project = project.with_story(project.story.mark_new(each.id for each in new))
    project, digester, progress = project.with_heading(title, date), Digester(), progress or unwatched
    digester.hold(project.articles, progress)
    return digester.digest(project.sort_into_stories(progress), progress)


def open_digest(path: str | os.PathLike[str]) -> Digest:
    """The digest of a project file, as it stood when it was saved."""
    return Digester().digest(open_project(path))


def save_digest(result: Digest, path: str | os.PathLike[str]) -> None:
    """It replaces no project in which an editor has done what this one lacks, and none that cannot be opened."""
    if os.path.isfile(path) and Path(path).stat().st_size and not result.project.has_the_work_of(open_project(path)):  # noqa: PTH113
        raise KanameError("export_over_decisions", name=printable_name(Path(path)))
    save_project(result.project, path)
