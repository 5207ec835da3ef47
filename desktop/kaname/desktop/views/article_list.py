"""The rows of the list: a digest's stories or a story's groups, and the articles in them."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QStringListModel, Qt, Signal

from kaname.core.model.document import Document
from kaname.core.project.project_story import ProjectStory
from kaname.desktop.state.stories import Stories, are_listed_alike
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import tooltip
from kaname.desktop.toolkit.wording import counted, tr, worded
from kaname.desktop.views.story_bars import days_named

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_State = Qt.CheckState
DETAILS = _Role.AccessibleDescriptionRole


class Entry(NamedTuple):
    # Their numbers in their story.
    articles: tuple[int, ...]
    depth: int = 0
    # A group's.
    heading: str = ""
    story: int = 0
    is_story: bool = False

    @property
    def is_article(self) -> bool:
        return not (self.heading or self.is_story)


def _entries_of_a_story(workspace: Workspace) -> list[Entry]:
    """A heading only for two or more articles, and only where it sets them apart from others."""
    grouping, count = workspace.results.grouping, len(workspace.project.documents)
    if not grouping:
        return [Entry((article,)) for article in range(count)]
    subtopic_of = {article: group for group in grouping.subtopics for article in group}
    entries, listed = list[Entry](), set[int]()

    def name(group: tuple[int, ...]) -> str:
        return " · ".join(grouping.key_words[group]) or workspace.project.documents[group[0]].title

    for story in grouping.stories:
        has_heading = 1 < len(story) < count
        entries += [Entry(story, 0, name(story))] if has_heading else ()
        members = set(story)
        for article in (each for each in story if each not in listed):
            group = tuple(each for each in subtopic_of[article] if each in members)
            if is_group := 1 < len(group) < len(story):
                entries.append(Entry(group, has_heading, name(subtopic_of[article])))
            entries += (Entry((each,), has_heading + is_group) for each in group)
            listed.update(group)
    return entries + [Entry((article,)) for article in range(count) if article not in listed]


class ArticleModel(QStringListModel):
    """Qt counts the rows itself. It asks once for each row, and in Python each answer would wait for a busy worker."""

    recounted = Signal()
    # Around a change of rows, while `entries` are still the old ones and once they are the new.
    regrouping = Signal()
    regrouped = Signal()

    def __init__(self, workspace: Workspace, stories: Stories) -> None:
        super().__init__(workspace)
        self._workspace, self._stories = workspace, stories
        self.project = workspace.project
        self.entries: list[Entry] = []
        # The articles of the stories that are unfolded, so that a story stays so when it gains or loses one.
        self._unfolded: set[str] = set()
        self._shares: list[float] = []
        workspace.results.grouping_changed.connect(self._regroup)
        workspace.project_changed.connect(self._follow)
        workspace.results.details_changed.connect(self._recount)
        workspace.results.summary_changed.connect(self._recount)
        stories.edition_started.connect(self._fold_all)
        workspace.digests.changed.connect(self.recounted)

    def _entries_of_the_digest(self) -> list[Entry]:
        entries, stories = list[Entry](), self._stories.all
        for place in self._stories.listed:
            articles = tuple(range(len(stories[place].documents)))
            entries.append(Entry(articles, 0, "", place, True))
            if self.is_unfolded(stories[place]):
                entries += (Entry((each,), 1, "", place) for each in articles)
        return entries

    def _regroup(self) -> None:
        if self._workspace.project.is_digest:
            self._follow()
        else:
            self._list()

    def _follow(self) -> None:
        before, project = self.project, self._workspace.project
        if not (before is project or are_listed_alike(before, project)):
            self._list()
            return
        self.project = project
        if before.current != project.current:
            self._shares = []
            self.recounted.emit()

    def _list(self) -> None:
        before, project = self.project, self._workspace.project
        if before.documents is not project.documents:
            self._shares = []
        if not project.is_digest:
            self._unfolded.clear()
        entries = self._entries_of_the_digest() if project.is_digest else _entries_of_a_story(self._workspace)
        pairs = zip(before.stories, project.stories, strict=False)
        if entries == self.entries and all(then.documents is now.documents for then, now in pairs):
            self.project = project
            self.recounted.emit()
            return
        self.regrouping.emit()
        self.project, self.entries = project, entries
        self.setStringList([""] * len(entries))
        self.regrouped.emit()

    def _recount(self) -> None:
        results = self._workspace.results
        # The old shares stay for the moment that a new summary's take, so that the list does not flicker.
        shares = results.details.shares_used if results.details else self._shares if results.summary else []
        if shares != self._shares:
            self._shares = shares
            if not self.project.is_digest or self.is_unfolded(self.project.story):
                self.recounted.emit()

    @property
    def rows(self) -> dict[int, int]:
        """By their numbers, the current story's articles that are listed."""
        own = (each for each in enumerate(self.entries) if each[1].story == self.project.current)
        return {entry.articles[0]: row for row, entry in own if entry.is_article}

    def is_unfolded(self, story: ProjectStory) -> bool:
        return not self._unfolded.isdisjoint(story.ids)

    def unfold(self, place: int, is_unfolded: bool) -> None:
        story = self.project.stories[place]
        if is_unfolded != self.is_unfolded(story):
            self._unfolded = self._unfolded | story.ids if is_unfolded else self._unfolded - story.ids
            self._list()

    def _fold_all(self) -> None:
        self._unfolded.clear()
        self._list()

    def story_of(self, entry: Entry) -> ProjectStory:
        return self.project.stories[entry.story]

    def documents_of(self, entry: Entry) -> list[Document]:
        documents = self.story_of(entry).documents
        return [documents[article] for article in entry.articles]

    def state(self, entry: Entry) -> _State:
        story = self.story_of(entry)
        if entry.is_story:
            return _State.Unchecked if story.is_dropped else _State.Checked
        off = sum(each.id in story.off for each in self.documents_of(entry)) if story.off else 0
        return _State.Unchecked if off == len(entry.articles) else _State.PartiallyChecked if off else _State.Checked

    def is_dim(self, entry: Entry) -> bool:
        story = self.story_of(entry)
        if entry.is_story:
            return story.is_dropped or story.is_dormant
        return story.is_dropped or all(story.role(each.id) != "counted" for each in self.documents_of(entry))

    def is_new(self, entry: Entry) -> bool:
        new = self.story_of(entry).new
        return bool(new) and any(each.id in new for each in self.documents_of(entry))

    def open_checks(self, entry: Entry) -> int:
        return self._workspace.digests.open_checks.get(self.story_of(entry).ids, 0) if entry.is_story else 0

    def has_notice(self, entry: Entry) -> bool:
        return not entry.heading and any(each.notices for each in self.documents_of(entry))

    def _story_details(self, story: ProjectStory) -> list[str]:
        digests = self._workspace.digests
        told, count = digests.told.get(story.ids), counted(len(story.documents), "{count} article", "{count} articles")
        if story.is_dropped:
            return [tr("Dropped"), count]
        if story.is_dormant:
            return [tr("Sent before") if story.background else tr("Switched off"), count]
        if told and told.summary.says_nothing_new:
            return [tr("No news"), count]
        dates = tuple(sorted(filter(None, (each.date for each in story.documents))))
        years = {each.year for each in (*dates, self.project.digest_date) if each}
        days = days_named(dates, with_year=len(years) > 1)
        return [*[tr("Accepted")] * bool(told and told.summary.choices.settled is not None), count, days]

    def _details(self, entry: Entry) -> list[str]:
        story = self.story_of(entry)
        if entry.heading:
            return [counted(len(entry.articles), "{count} article", "{count} articles")]
        if entry.is_story:
            return self._story_details(story)
        [document], has_shares = self.documents_of(entry), self._shares and entry.story == self.project.current
        share = self._shares[entry.articles[0]] if has_shares and document.id not in story.off else 0
        parts = [tr("Background")] * (document.id in story.background)
        parts += [str(document.date or tr("No date")), *filter(None, [document.outlet])]
        parts += [tr("{share} used").format(share=f"{max(share, 0.01):.0%}")] * bool(share)
        notices = (
            tr("Added twice, counts once") if each.code == "added_twice" else worded(each) for each in document.notices
        )
        return [*parts, *dict.fromkeys(notices)]

    def _tooltip(self, entry: Entry) -> str:
        documents = self.documents_of(entry)
        notices = [worded(notice) for document in documents for notice in document.notices][:5]
        if not entry.is_story:
            return tooltip(documents[0].title, documents[0].file_name or "", *notices)
        checks = self.open_checks(entry)
        to_check = tr("Open checks: {count}").format(count=f"{checks:,}") if checks else ""
        return tooltip(self._stories.name(self.story_of(entry)), to_check, *notices)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        entry = self.entries[index.row()]
        if role == _Role.DisplayRole:
            story = self.story_of(entry)
            return self._stories.name(story) if entry.is_story else entry.heading or self.documents_of(entry)[0].title
        if role == _Role.ToolTipRole and not entry.heading:
            return self._tooltip(entry)
        if role == _Role.CheckStateRole:
            return self.state(entry)
        return "  ·  ".join(self._details(entry)) if role == DETAILS else None
