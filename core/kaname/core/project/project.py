"""A piece of work: one or more stories in one house style, and the title and date of their digest."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Progress, unwatched
from kaname.core.model.cleaning import clean
from kaname.core.model.decisions import Decision, Dismiss, SwitchOff, switched_off, without_superseded
from kaname.core.model.document import Document
from kaname.core.model.house_style import HouseStyle
from kaname.core.model.options import Options
from kaname.core.project.lengths import LENGTH_OPTIONS, changed, countable, story_options
from kaname.core.project.project_story import ProjectStory, removed, replaced
from kaname.core.project.regrouping import gathered, joined, sorted_into_stories, with_more, without
from kaname.core.project.version import KeptSummary, Version


def _in_style(story: ProjectStory, style: HouseStyle) -> ProjectStory:
    if all(each.options.style == style for each in story.versions):
        return story
    versions = (
        each
        if each.options.style == style
        else replace(each, options=replace(each.options, style=style), kept=each.kept if each.articles else None)
        for each in story.versions
    )
    return replace(story, versions=tuple(versions))


@dataclass(frozen=True)
class Project:
    """`documents`, `options`, `decisions`, `kept` and their verbs are those of the current story's current version."""

    stories: tuple[ProjectStory, ...] = (ProjectStory(),)
    current: int = 0
    title: str = ""
    date: datetime.date | None = None
    # Those that a new story starts with, once the articles have been sorted.
    digest_options: Options | None = None

    @classmethod
    def of(
        cls,
        documents: tuple[Document, ...] = (),
        options: Options | None = None,
        decisions: Iterable[Decision] = (),
        background: Iterable[str] = (),
    ) -> "Project":
        """With one story and one version. `background` has the ids of those documents that are."""
        story = ProjectStory(documents=documents, versions=(Version(options=options or Options()),))
        return cls((story.with_role(background, "background"),)).with_decisions(decisions)

    @property
    def story(self) -> ProjectStory:
        return self.stories[self.current]

    @cached_property
    def articles(self) -> tuple[Document, ...]:
        """Of all the stories."""
        return tuple(document for story in self.stories for document in story.documents)

    @property
    def style(self) -> HouseStyle:
        return self.options.style

    @property
    def documents(self) -> tuple[Document, ...]:
        return self.story.documents

    @property
    def is_digest(self) -> bool:
        return self.digest_options is not None or len(self.stories) > 1

    @cached_property
    def digest_date(self) -> datetime.date | None:
        """On which it is read. None if it is no digest, and the earliest date there is if nothing in it is dated."""
        if not self.is_digest:
            return None
        return self.date or max((each.date for each in self.articles if each.date), default=datetime.date.min)

    @property
    def summarized(self) -> tuple[Document, ...]:
        """The summary's documents: the story's, and after them any others of a closed version."""
        return self.documents + self.story.former if self.story.version.articles else self.documents

    @property
    def background(self) -> frozenset[str]:
        return (self.story.version.articles or self.story).background

    @property
    def options(self) -> Options:
        return self.story.version.options

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        own = self.story.version.articles
        off = {each.id for each in self.summarized} - own.ids if own else self.story.off
        return (*map(SwitchOff, sorted(off)), *self.story.version.decisions)

    @property
    def kept(self) -> KeptSummary | None:
        return self.story.version.kept

    def with_story(self, story: ProjectStory, index: int | None = None) -> "Project":
        """In place of the current one, or of the one at `index`."""
        index = self.current if index is None else index
        return replace(self, stories=replaced(self.stories, index, _in_style(story, self.style)))

    def add_story(self, story: ProjectStory) -> "Project":
        return replace(self, stories=(*self.stories, _in_style(story, self.style)))

    def remove_story(self, index: int) -> "Project":
        stories, current = removed(self.stories, index, self.current)
        return replace(self, stories=stories, current=current)

    def move_story(self, index: int, position: int) -> "Project":
        order = list(range(len(self.stories)))
        order.insert(position, order.pop(index))
        return replace(self, stories=tuple(self.stories[each] for each in order), current=order.index(self.current))

    def switch_story(self, index: int) -> "Project":
        return replace(self, current=range(len(self.stories))[index])

    def with_documents(self, documents: tuple[Document, ...]) -> "Project":
        return self.with_story(self.story.with_documents(documents))

    def with_options(self, **changes: object) -> "Project":
        """A house style is for every version of every story."""
        options = Options.of(self.options.values() | changes)
        if options == self.options:
            return self
        styled = replace(
            self,
            stories=tuple(_in_style(story, options.style) for story in self.stories),
            digest_options=self.digest_options and replace(self.digest_options, style=options.style),
        )
        return styled.with_story(styled.story.with_version(replace(self.story.version, options=options, kept=None)))

    def with_decisions(self, decisions: Iterable[Decision]) -> "Project":
        """A dismissal is about a check, and leaves the summary as it stood."""
        given = without_superseded(decisions)
        off, own = switched_off(given), tuple(each for each in given if not isinstance(each, SwitchOff))
        story = self.story
        if not story.version.articles:
            story = story.with_role(story.off - off, "counted").with_role(off, "off")
        before, after = (
            [each for each in some if not isinstance(each, Dismiss)] for some in (story.version.decisions, own)
        )
        kept = story.version.kept if before == after else None
        return self.with_story(story.with_version(replace(story.version, decisions=own, kept=kept)))

    def with_kept(self, kept: KeptSummary | None) -> "Project":
        return self.with_story(self.story.with_version(replace(self.story.version, kept=kept)))

    def with_heading(self, title: str | None, date: datetime.date | None) -> "Project":
        """The digest's. With neither, it has Kaname's title and the date of its newest article."""
        for name, value, kind, expected in (("title", title, str, "text"), ("date", date, datetime.date, "a date")):
            if value is not None and not isinstance(value, kind):
                raise KanameError("bad_option", option=name, expected=expected, found=repr(value))
        day = date.date() if isinstance(date, datetime.datetime) else date
        return replace(self, title=" ".join(clean(title or "").split()), date=day)

    @property
    def _starting_options(self) -> Options:
        return self.digest_options or self.story.at_work().version.options

    def with_digest_options(self, **changes: object) -> "Project":
        """For every story, and those still to come. A story keeps its own value of any other option."""
        if not changes:
            return self
        options = changed(self._starting_options, changes)
        if not self.is_digest:
            return self.with_story(self.story.at_work()).with_options(**options.values())
        names, stories = {*changes, *(LENGTH_OPTIONS if changes.keys() & LENGTH_OPTIONS else ())}, []
        for story in self.stories:
            story, values = _in_style(story.at_work(), options.style), story_options(options, story.documents).values()
            own = replace(story.version.options, **{name: values[name] for name in names})
            is_same = own == story.version.options
            stories.append(story if is_same else story.with_version(replace(story.version, options=own, kept=None)))
        return replace(self, stories=tuple(stories), digest_options=options)

    def _with_stories(self, stories: Iterable[ProjectStory], current: int) -> "Project":
        return replace(self, stories=tuple(stories), current=current, digest_options=self._starting_options)

    def sort_into_stories(self, progress: Progress = unwatched) -> "Project":
        """Weightiest first. In a digest, the stories that the editor has worked on stay whole, and come first."""
        fixed = [each for each in self.stories if self.is_digest and each.is_worked_on]
        loose = [each for each in self.stories if not (self.is_digest and each.is_worked_on)]
        stories = sorted_into_stories(fixed, loose, self._starting_options, progress)
        if len(stories) == 1 and not self.is_digest and self.story.is_worked_on:
            # It was one story all along, and its wording stands.
            stories = [with_more(self.story, ())]
        return self._with_stories(stories or self.stories, 0)

    def as_one_story(self) -> "Project":
        """With the length that it had before it was sorted. The articles of a dropped story are switched off."""
        if not self.is_digest:
            return self
        sources = [each.with_role(each.ids, "off") if each.is_dropped else each for each in self.stories]
        story = gathered(self.articles, sources, countable(self._starting_options, self.articles), sources)
        story = replace(self.story if len(sources) == 1 else story, is_settled=True, is_dropped=False)
        return replace(self, stories=(story,), current=0, digest_options=None)

    def merge_stories(self, indexes: Iterable[int]) -> "Project":
        """In the place of the first that is named, with its options. The merged story becomes current."""
        places = list(dict.fromkeys(range(len(self.stories))[each] for each in indexes))
        if len(places) < 2:
            return self
        sources = [self.stories[each] for each in places]
        documents = [each for story in sources for each in story.documents]
        story = gathered(documents, sources, countable(sources[0].at_work().version.options, documents), sources)
        stories = dict(enumerate(self.stories)) | {places[0]: replace(story, is_settled=True)}
        left = [place for place in stories if place not in places[1:]]
        return self._with_stories(map(stories.__getitem__, left), left.index(places[0]))

    def split_story(self, index: int, articles: Iterable[str]) -> "Project":
        """The articles with these ids become a story, which follows theirs and becomes current."""
        index, source = range(len(self.stories))[index], self.stories[index]
        ids = source.ids.intersection(articles)
        if not ids or ids == source.ids:
            return self
        documents = [each for each in source.documents if each.id in ids]
        # The editor's own sentences stay where they are, so only the decisions on the articles go.
        start = ProjectStory(versions=(Version(options=story_options(self._starting_options, documents)),))
        parts = without(source, ids), replace(joined(start, source, ids), is_settled=True)
        return self._with_stories((*self.stories[:index], *parts, *self.stories[index + 1 :]), index + 1)

    def move_articles(self, articles: Iterable[str], index: int) -> "Project":
        """To the story at `index`, which becomes current. A story that is left with none goes."""
        index, ids, stories = range(len(self.stories))[index], frozenset(articles), dict(enumerate(self.stories))
        sources = {place: each for place, each in stories.items() if place != index and each.ids & ids}
        for place, source in sources.items():
            stories[index] = replace(joined(stories[index], source, source.ids & ids), is_settled=True)
            if source.ids <= ids:
                del stories[place]
            else:
                stories[place] = without(source, source.ids & ids)
        return self._with_stories(stories.values(), list(stories).index(index)) if sources else self

    def rename_story(self, index: int, name: str) -> "Project":
        return self.with_story(self.stories[index].renamed(name), index)

    def drop_story(self, index: int, is_dropped: bool = True) -> "Project":
        return self.with_story(replace(self.stories[index], is_dropped=is_dropped), index)

    def add_articles(
        self, documents: Iterable[Document], progress: Progress = unwatched, *, background: Iterable[Document] = ()
    ) -> "Project":
        """They are marked as new. In a digest each joins its story, or starts one at the end, and no other moves.

        A text that the project has already is not added again.
        """
        known, old = {each.id for each in self.articles}, tuple(background)
        sent = frozenset(each.id for each in old)
        stories = [
            each.with_role(each.ids & sent - each.off, "background") if each.ids & sent else each
            for each in self.stories
        ]
        new = tuple(each for each in documents if each.id not in known)
        added = ProjectStory(documents=(*(each for each in old if each.id not in known), *new))
        added = added.with_role(added.ids & sent, "background").mark_new(each.id for each in new)
        if not added.documents:
            return replace(self, stories=tuple(stories))
        if self.is_digest:
            stories = sorted_into_stories(stories, [added], self._starting_options, progress)
            return self._with_stories(stories, self.current)
        return self.with_story(joined(stories[0], added, added.ids))

    def next_edition(self) -> "Project":
        """What was sent becomes background, and each story's versions are closed. A dropped story was not sent.

        A version is kept word for word if it has its summary, as those of a `Digest.project` do.
        """
        day = self.date or max(filter(None, (each.date for each in self.articles)), default=None)
        name = day.isoformat() if day else ""
        stories = (each if each.is_dropped else each.next_edition(name) for each in self.stories)
        return replace(self, stories=tuple(stories), date=None)

    def has_the_work_of(self, other: "Project") -> bool:
        """Whether all that an editor did in the other project is in this one."""
        homes = {article: story for story in self.stories for article in story.ids}
        return all(
            any(homes[each].has_the_work_of(story) for each in islice(story.ids & homes.keys(), 1))
            for story in other.stories
            if story.is_worked_on or story.off
        )
