"""A piece of work: one or more stories in one house style, and the title and date of their digest."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from kaname.core.model.decisions import Decision, Dismiss, SwitchOff, switched_off, without_superseded
from kaname.core.model.document import Document
from kaname.core.model.house_style import HouseStyle
from kaname.core.model.options import Options
from kaname.core.project.project_story import ProjectStory, removed, replaced
from kaname.core.project.version import KeptSummary, Version


def _in_style(story: ProjectStory, style: HouseStyle) -> ProjectStory:
    versions = (
        each if each.options.style == style else replace(each, options=replace(each.options, style=style), kept=None)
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

    @property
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
    def background(self) -> frozenset[str]:
        return self.story.background

    @property
    def options(self) -> Options:
        return self.story.version.options

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return (*map(SwitchOff, sorted(self.story.off)), *self.story.version.decisions)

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
        styled = replace(self, stories=tuple(_in_style(story, options.style) for story in self.stories))
        return styled.with_story(styled.story.with_version(replace(self.story.version, options=options, kept=None)))

    def with_decisions(self, decisions: Iterable[Decision]) -> "Project":
        """A dismissal is about a check, and leaves the summary as it stood."""
        given = without_superseded(decisions)
        off, own = switched_off(given), tuple(each for each in given if not isinstance(each, SwitchOff))
        story = self.story.with_role(self.story.off - off, "counted").with_role(off, "off")
        before, after = (
            [each for each in some if not isinstance(each, Dismiss)] for some in (story.version.decisions, own)
        )
        kept = story.version.kept if before == after else None
        return self.with_story(story.with_version(replace(story.version, decisions=own, kept=kept)))

    def with_kept(self, kept: KeptSummary | None) -> "Project":
        return self.with_story(self.story.with_version(replace(self.story.version, kept=kept)))
