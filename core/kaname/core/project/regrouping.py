"""Stories made of other stories' articles. Each article keeps its role, its mark and the decisions on it."""

import datetime
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from kaname.core.base.progress import Progress, unwatched
from kaname.core.model.decisions import Headline
from kaname.core.model.document import Document
from kaname.core.model.options import Options
from kaname.core.project.carrying import carried, is_on_the_whole, left_behind, on_articles
from kaname.core.project.lengths import countable, story_options
from kaname.core.project.project_story import ProjectStory
from kaname.core.project.version import Version

if TYPE_CHECKING:
    from kaname.core.analysis.grouping import Pile


def _with_past_of(story: ProjectStory, source: ProjectStory) -> ProjectStory:
    """The versions that cannot go on in the story stay in it, with their own articles."""
    source = source.at_work()
    versions = tuple(
        replace(source.closed(each), name=each.name or source.title)
        for each in source.versions
        if each is not source.version or any(map(is_on_the_whole, each.decisions))
    )
    if not versions:
        return story
    story = replace(story, versions=versions + story.versions, current=len(versions) + story.current)
    return story.with_former((*story.former, *source.documents, *source.former))


def gathered(
    documents: Sequence[Document],
    sources: Sequence[ProjectStory],
    options: Options,
    inherited: Sequence[ProjectStory] = (),
) -> ProjectStory:
    """A story of these of the sources' documents. It takes the headline and versions of those that it inherits."""
    ids = frozenset(each.id for each in documents)
    decisions = carried(
        (source.at_work().version.decisions, ids & source.ids, any(source is each for each in inherited))
        for source in sources
    )
    headlines = [Headline(text) for source in inherited if (text := source.typed_headline)]
    story = ProjectStory(
        next((each.name for each in inherited if each.name), ""),
        tuple(documents),
        frozenset().union(*(each.off & ids for each in sources)),
        frozenset().union(*(each.background & ids for each in sources)),
        frozenset().union(*(each.new & ids for each in sources)),
        is_dropped=bool(sources) and all(each.is_dropped for each in sources),
        versions=(Version(options=options, decisions=(*decisions, *headlines[:1])),),
    )
    for source in reversed(inherited):
        story = _with_past_of(story, source)
    return story


def with_more(story: ProjectStory, documents: Iterable[Document]) -> ProjectStory:
    story = story.at_work().with_documents((*story.documents, *documents))
    versions = (
        each if each.articles else replace(each, options=countable(each.options, story.documents))
        for each in story.versions
    )
    return replace(story, versions=tuple(versions))


def joined(story: ProjectStory, source: ProjectStory, articles: Set[str]) -> ProjectStory:
    """The story goes on as it was, with these of the source's articles."""
    story = with_more(story, (each for each in source.documents if each.id in articles))
    story = story.with_role(source.off & articles, "off").with_role(source.background & articles, "background")
    decisions = (*story.version.decisions, *on_articles(source.at_work().version.decisions, articles))
    story = story.mark_new(source.new & articles).with_version(replace(story.version, decisions=decisions))
    return _with_past_of(story, source) if source.ids <= articles else story


def without(story: ProjectStory, articles: Set[str]) -> ProjectStory:
    story = story.at_work().with_documents(tuple(each for each in story.documents if each.id not in articles))
    story = story.with_version(replace(story.version, decisions=left_behind(story.version.decisions, articles)))
    return replace(story.with_role(articles, "counted").mark_new(articles, False), is_settled=True)


def _in_order(documents: Iterable[Document], background: Set[str]) -> list[Document]:
    """By nothing but what they are, so that the order in which they were given changes no summary."""
    return sorted(
        documents,
        key=lambda each: (
            each.id not in background,
            each.date or datetime.date.max,
            each.file_name or "",
            each.id,
            not each.headline,
            each.headline or "",
            each.outlet or "",
        ),
    )


def _extended(
    stories: Sequence[ProjectStory], others: Iterable[Document], progress: Progress
) -> "tuple[Pile, Sequence[Sequence[int]]]":
    # Opening a project need not wait for scipy.
    from kaname.core.analysis.grouping import Pile

    pile, numbers = Pile([*(each for story in stories for each in story.documents), *others], progress), count()
    return pile, pile.extended([[next(numbers) for _ in story.documents] for story in stories], progress)


def continued_by(documents: Iterable[Document], stories: Sequence[ProjectStory]) -> tuple[ProjectStory, ...]:
    """The stories that any of the documents would join."""
    _, groups = _extended(stories, documents, unwatched)
    return tuple(story for story, group in zip(stories, groups, strict=False) if len(group) > len(story.documents))


def sorted_into_stories(
    fixed: Sequence[ProjectStory], loose: Sequence[ProjectStory], options: Options, progress: Progress
) -> list[ProjectStory]:
    """The fixed stories in their places, joined by the loose ones' articles; then the others, weightiest first."""
    pile, groups = _extended(fixed, (each for story in loose for each in story.documents), progress)
    documents = pile.documents
    homes = {each: story for story in loose for each in story.ids}
    background = frozenset().union(*(story.background for story in loose))
    unheard = background.union(*(story.off for story in loose))

    stories = []
    for story, group in zip(fixed, groups, strict=False):
        added = [documents[each] for each in group[len(story.documents) :]]
        for source in {id(homes[each.id]): homes[each.id] for each in added}.values():
            story = joined(story, source, source.ids & {each.id for each in added})
        stories.append(story)

    # What is new weighs, and the background does not.
    by_news = {
        tuple(each for each in group if documents[each].id not in unheard): group for group in groups[len(fixed) :]
    }
    started = [by_news[news] for news in pile.by_weight(filter(None, by_news))]
    started += (group for group in groups[len(fixed) :] if all(documents[each].id in unheard for each in group))
    has_heir = set[int]()
    for group in started:
        members = _in_order((documents[each] for each in group), background)
        sources = {id(homes[each.id]): homes[each.id] for each in members}
        inherited = [source for key, source in sources.items() if key not in has_heir]
        has_heir.update(sources)
        stories.append(gathered(members, list(sources.values()), story_options(options, members), inherited))
    return stories
