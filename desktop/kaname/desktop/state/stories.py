"""What the editor can do to a digest's stories and to their articles. A story is its place, and an article its id."""

import datetime
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kaname.core.base.progress import Progress
from kaname.core.project.project import Project
from kaname.core.project.project_story import ProjectStory, Role
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import shortened
from kaname.desktop.toolkit.input_method import finish_composing
from kaname.desktop.toolkit.wording import counted, tr


def are_listed_alike(one: Project, other: Project) -> bool:
    """Whether the stories have the same places, articles and roles, as they do after any step on a summary."""

    def listing(story: ProjectStory) -> object:
        return id(story.documents), story.off, story.background, story.new, story.is_dropped, _rests(story)

    return (one.is_digest, len(one.stories)) == (other.is_digest, len(other.stories)) and all(
        then is now or listing(then) == listing(now) for then, now in zip(one.stories, other.stories, strict=True)
    )


class Stories(QObject):
    # Between the whole digest and one story.
    view_changed = Signal()
    edition_started = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.is_whole_shown = self._was_digest = False
        # The menus ask many times for each step.
        self.has_new = self.has_an_edition = False
        self._wanted: dict[str, object] = {}
        workspace.project_changed.connect(self._follow)

    @property
    def all(self) -> tuple[ProjectStory, ...]:
        return self._workspace.project.stories

    @property
    def current(self) -> int:
        return self._workspace.project.current

    @property
    def is_digest(self) -> bool:
        return self._workspace.project.is_digest

    @property
    def listed(self) -> list[int]:
        """In the digest's order, and then those that were sent before and have had no article since."""
        stories = self.all
        return sorted(range(len(stories)), key=lambda place: _rests(stories[place]))

    def name(self, story: ProjectStory) -> str:
        told = self._workspace.digests.told.get(story.ids)
        return story.typed_headline or (told.name if told else story.title)

    def place_of(self, story: ProjectStory) -> int | None:
        """Now, if articles that were being read have changed the digest since."""
        return next((place for place, each in enumerate(self.all) if not each.ids.isdisjoint(story.ids)), None)

    def _follow(self) -> None:
        self.has_new = any(each.new for each in self.all)
        self.has_an_edition = any(not (each.is_dropped or each.is_dormant) for each in self.all)
        if self.is_digest != self._was_digest:
            self._was_digest = self.is_digest
            self.show_whole(self.is_digest)

    def show_whole(self, is_shown: bool) -> None:
        if (is_shown := is_shown and self.is_digest) != self.is_whole_shown:
            finish_composing()
            self.is_whole_shown = is_shown
            self.view_changed.emit()

    def _leave(self, go: Callable[[Project], object]) -> None:
        """A copy or an export that was asked of this story must not be given the next."""
        finish_composing()
        workspace, keys = self._workspace, [each.documents for each in self.all]

        def go_on() -> None:
            # A place means another story once they have been regrouped.
            if len(keys) == len(self.all) and all(a is b.documents for a, b in zip(keys, self.all, strict=True)):
                go(workspace.project_as_shown)

        if self.is_digest:
            workspace.results.after_the_waiting(go_on)
        else:
            go_on()

    def _change(self, text: str, verb: Callable[[Project], Project], said: str = "") -> None:
        def change(project: Project) -> None:
            if (changed := verb(project)) is not project:
                self._workspace.change(text, changed)
                if said:
                    self._workspace.announced.emit(said)

        self._leave(change)

    def switch(self, place: int) -> None:
        # The graph's stories may be a step behind.
        if place != self.current and place < len(self.all):
            self._leave(lambda project: self._workspace.look_at(project.switch_story(place)))

    def open(self, place: int) -> None:
        self.switch(place)
        self.show_whole(False)

    def _after_the_current(self, step: int) -> list[int]:
        order = self.listed[::step]
        here = order.index(self.current)
        return order[here + 1 :] + order[: here + 1]

    def step(self, step: int) -> None:
        self.switch(self._after_the_current(step)[0])

    def open_next_to_check(self) -> None:
        checks, order = self._workspace.digests.open_checks, self._after_the_current(1)
        # From the page, the story that is marked there has not been looked at yet.
        for place in [self.current] * self.is_whole_shown + order:
            if checks.get(self.all[place].ids):
                self.open(place)
                return

    def sort(self) -> None:
        workspace = self._workspace

        def sort(project: Project, progress: Progress) -> Project:
            workspace.sorter.hold(project.articles, progress)
            return project.sort_into_stories(progress)

        workspace.rework(tr("Sort into stories"), sort)

    def make_one(self) -> None:
        self._workspace.rework(tr("Make it one story"), lambda project, _: project.as_one_story())

    def merge(self, places: Sequence[int]) -> None:
        """In the place of the first."""
        said = tr("Merged into “{name}”").format(name=shortened(self.name(self.all[places[0]]), 60))
        self._change(tr("Merge stories"), lambda project: project.merge_stories(places), said)

    def split(self, articles: Collection[str]) -> None:
        """They become one story, from wherever they are."""

        def split(project: Project) -> Project:
            first = next(place for place, story in enumerate(project.stories) if not story.ids.isdisjoint(articles))
            parted = project.split_story(first, articles)
            return parted.move_articles(articles, first + (parted is not project))

        if articles:
            self._change(tr("Split off a story"), split)

    def move_articles(self, articles: Collection[str], place: int) -> None:
        said = tr("Moved to “{name}”").format(name=shortened(self.name(self.all[place]), 60))
        self._change(tr("Move to another story"), lambda project: project.move_articles(articles, place), said)

    def rename(self, place: int, name: str) -> None:
        if name != self.name(self.all[place]):
            self._change(tr("Rename story"), lambda project: project.rename_story(place, name))

    def move(self, places: Collection[int], before: int) -> None:
        """`before` may be one past the last."""

        def move(project: Project) -> Project:
            others = [each for each in range(len(project.stories)) if each not in places]
            order = [*(each for each in others if each < before), *sorted(places)]
            order += (each for each in others if each >= before)
            stories = tuple(project.stories[each] for each in order)
            is_same = order == sorted(order)
            return project if is_same else replace(project, stories=stories, current=order.index(project.current))

        self._change(tr("Move story"), move)

    def nudge(self, places: Collection[int], step: int) -> None:
        order = self.listed
        beyond = (min if step < 0 else max)(map(order.index, places)) + step
        if 0 <= beyond < len(order):
            self.move(places, order[beyond] + (step > 0))

    def drop(self, places: Collection[int], is_dropped: bool) -> None:
        def drop(project: Project) -> Project:
            stories = (
                replace(story, is_dropped=is_dropped) if place in places else story
                for place, story in enumerate(project.stories)
            )
            return replace(project, stories=tuple(stories))

        self._change(tr("Drop story") if is_dropped else tr("Bring back story"), drop)

    def _change_articles(
        self, text: str, articles: Collection[str], verb: Callable[[ProjectStory, frozenset[str]], ProjectStory]
    ) -> None:
        ids = frozenset(articles)

        def change(project: Project) -> Project:
            stories = [
                story if story.ids.isdisjoint(ids) else verb(story, story.ids & ids) for story in project.stories
            ]
            if all(now is before for now, before in zip(stories, project.stories, strict=True)):
                return project
            left = [place for place, story in enumerate(stories) if story.documents]
            if not left:
                return Project.of(options=project.digest_options) if project.is_digest else Project(tuple(stories))
            current = min(sum(place < project.current for place in left), len(left) - 1)
            return replace(project, stories=tuple(stories[place] for place in left), current=current)

        self._change(text, change)

    def set_role(self, articles: Collection[str], role: Role) -> None:
        text = {"off": tr("Switch off"), "counted": tr("Count the article"), "background": tr("Make background")}[role]
        self._change_articles(text, articles, lambda story, ids: story.with_role(ids, role))

    def switch_on(self, articles: Collection[str]) -> None:
        self._change_articles(tr("Switch on"), articles, lambda story, ids: story.with_role(ids & story.off, "counted"))

    def remove(self, articles: Collection[str]) -> None:
        self._change_articles(
            counted(len(articles), "Remove {count} article", "Remove {count} articles"),
            articles,
            lambda story, ids: story.with_documents(tuple(each for each in story.documents if each.id not in ids)),
        )

    def mark_seen(self) -> None:
        # In the background, the mark is all that keeps a story awake.
        new = [each for story in self.all for each in story.new - story.background]
        self._change_articles(tr("Clear the marks of new articles"), new, lambda story, ids: story.mark_new(ids, False))

    def set_heading(self, title: str, date: datetime.date | None) -> None:
        project = self._workspace.project
        changed = project.with_heading(title, date)
        if (changed.title, changed.date) != (project.title, project.date):
            self._workspace.change(tr("Title and date"), changed, merges=True)

    def set_options(self, **changes: object) -> None:
        """For every story. While one change is being worked out, the next takes its place."""
        earlier = self._wanted if self._workspace.is_reworking else {}
        # A length means nothing in another unit.
        self._wanted = wanted = {
            name: earlier[name] for name in earlier if name != "length" or "unit" not in changes
        } | changes

        def change(project: Project, _: Progress) -> Project:
            return project.with_digest_options(**wanted) if self._wanted is wanted else project

        self._workspace.rework(tr("Change every story"), change, merges=True)

    def start_next_edition(self) -> None:
        workspace, jobs = self._workspace, self._workspace.digests.jobs

        def next_edition(project: Project, progress: Progress) -> Project:
            return jobs.digest(project, progress).project.next_edition()

        def started(_: Project) -> None:
            self.show_whole(True)
            self.edition_started.emit()
            workspace.announced.emit(tr("What was sent is now background. Add the new articles, or undo to go back"))

        workspace.rework(tr("Next edition"), next_edition, then=started)


def _rests(story: ProjectStory) -> bool:
    return bool(story.background) and story.is_dormant
