"""A story of a project: its articles, and the versions of its summary."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile
from typing import Literal, TypeVar

from kaname.core.model.decisions import Exclude, Headline, Hold, Pin, Release, Settle
from kaname.core.model.document import Document
from kaname.core.project.version import OwnArticles, Version

_Item = TypeVar("_Item")
Role = Literal["counted", "background", "off"]


def replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return tuple(item if place == range(len(items))[index] else each for place, each in enumerate(items))


def removed(items: tuple[_Item, ...], index: int, current: int) -> tuple[tuple[_Item, ...], int]:
    """The others, and the place among them of the current one, or else of its neighbour. The last one left stays."""
    index = range(len(items))[index]
    others = items[:index] + items[index + 1 :]
    return (others, min(current - (index < current), len(others) - 1)) if others else (items, current)


@dataclass(frozen=True)
class ProjectStory:
    name: str = ""
    documents: tuple[Document, ...] = ()
    # The articles' ids. One that is neither off nor background is counted.
    off: frozenset[str] = frozenset()
    background: frozenset[str] = frozenset()
    new: frozenset[str] = frozenset()
    # Whether the editor has settled which articles belong to it, and whether the digest goes without it.
    is_settled: bool = False
    is_dropped: bool = False
    versions: tuple[Version, ...] = (Version(),)
    current: int = 0
    # Articles that it no longer has, but a closed version does.
    former: tuple[Document, ...] = ()

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(each.id for each in self.documents)

    @property
    def typed_headline(self) -> str | None:
        return next((each.text for each in reversed(self.version.decisions) if isinstance(each, Headline)), None)

    @property
    def title(self) -> str:
        """What a list calls it while it has no summary, or that has no headline."""
        newest = max(
            reversed(self.documents),
            key=lambda each: (each.id not in self.off, bool(each.headline), each.date or datetime.date.min),
            default=None,
        )
        kept = self.version.kept
        return self.typed_headline or self.name or (kept and kept.headline) or (newest.title if newest else "")

    @cached_property
    def is_dormant(self) -> bool:
        """Whether it has no article but those that are switched off, or were sent before and have not come again."""
        is_written = self.ids - self.off and any(isinstance(each, Pin | Hold) for each in self.version.decisions)
        return not (self.version.articles or is_written or self.ids - self.off - (self.background - self.new))

    @property
    def is_worked_on(self) -> bool:
        return bool(self.is_settled or self.is_dropped or self.name or self.version.decisions or self.versions[1:])

    @property
    def version(self) -> Version:
        return self.versions[self.current]

    def has_the_work_of(self, other: "ProjectStory") -> bool:
        decisions = {each for version in self.versions for each in version.decisions}
        return (
            other.ids <= self.ids
            and other.off <= self.off
            and (other.is_settled, other.is_dropped) in ((False, False), (self.is_settled, self.is_dropped))
            and len(other.versions) <= len(self.versions)
            and all(decisions.issuperset(each.decisions) for each in other.versions)
        )

    def role(self, article: str) -> Role:
        return "off" if article in self.off else "background" if article in self.background else "counted"

    def _with_nothing_kept(self) -> "ProjectStory":
        versions = (each if each.articles else replace(each, kept=None) for each in self.versions)
        return replace(self, versions=tuple(versions))

    def with_former(self, documents: Iterable[Document]) -> "ProjectStory":
        """Only those that a closed version needs."""
        needed = frozenset[str]().union(*(each.articles.ids for each in self.versions if each.articles)) - self.ids
        return replace(self, former=tuple({each.id: each for each in documents if each.id in needed}.values()))

    def with_documents(self, documents: tuple[Document, ...]) -> "ProjectStory":
        return replace(self._with_nothing_kept(), documents=documents).with_former(self.former + self.documents)

    def with_role(self, articles: Iterable[str], role: Role) -> "ProjectStory":
        ids = frozenset(articles)
        off, background = (
            (held | ids) if role == name else (held - ids)
            for name, held in (("off", self.off), ("background", self.background))
        )
        is_same = (off, background) == (self.off, self.background)
        return self if is_same else replace(self._with_nothing_kept(), off=off, background=background)

    def with_background(self, documents: Sequence[Document]) -> "ProjectStory":
        """Those that it lacks come first. One that is switched off stays so."""
        present = {each.id for each in self.documents}
        story = self.with_documents((*(each for each in documents if each.id not in present), *self.documents))
        return story.with_role({each.id for each in documents} - self.off, "background")

    def mark_new(self, articles: Iterable[str], is_new: bool = True) -> "ProjectStory":
        return replace(self, new=self.new.union(articles) if is_new else self.new.difference(articles))

    def with_version(self, version: Version) -> "ProjectStory":
        """In place of the current one."""
        return replace(self, versions=replaced(self.versions, self.current, version))

    def add_version(self, name: str = "", *, from_current: bool = False) -> "ProjectStory":
        """It has the current one's options, and becomes current. A copy has its decisions too, but is not accepted."""
        version = Version(name, self.version.options)
        if from_current:
            decisions = tuple(each for each in self.version.decisions if not isinstance(each, Settle))
            kept = None if self.version.articles else self.version.kept
            version = Version(name, self.version.options, decisions, kept)
        return replace(self, versions=(*self.versions, version), current=len(self.versions))

    def rename_version(self, index: int, name: str) -> "ProjectStory":
        return replace(self, versions=replaced(self.versions, index, replace(self.versions[index], name=name)))

    def remove_version(self, index: int) -> "ProjectStory":
        versions, current = removed(self.versions, index, self.current)
        return replace(self, versions=versions, current=current).with_former(self.former)

    def switch_version(self, index: int) -> "ProjectStory":
        return replace(self, current=range(len(self.versions))[index])

    def at_work(self) -> "ProjectStory":
        """With a version current that is not closed."""
        if not self.version.articles:
            return self
        places = [place for place, each in enumerate(self.versions) if not each.articles]
        return self.switch_version(places[-1]) if places else self.add_version()

    def closed(self, version: Version) -> Version:
        """With the story's articles as they are now, unless it has its own."""
        articles = OwnArticles(self.ids - self.off - self.background, self.ids & self.background)
        return replace(version, articles=version.articles or articles)

    def renamed(self, name: str) -> "ProjectStory":
        """The name is its headline too. An empty one leaves both to Kaname."""
        others = (each for each in self.version.decisions if not isinstance(each, Headline))
        name = " ".join(name.split())
        return replace(self, name=name).with_version(replace(self.version, decisions=(*others, Headline(name or None))))

    def next_edition(self, name: str) -> "ProjectStory":
        """The open versions close, under this name if they have none. What the editor has ruled out stays out."""
        story = self.at_work()
        if story.is_dormant:
            return story
        on_articles = (each for each in story.version.decisions if isinstance(each, Exclude | Release | Pin))
        rulings = (each for each in on_articles if each.document in story.ids)
        # A pin is for one edition, but it still undoes an exclusion before it.
        kept_out = (Release(*each.place) if isinstance(each, Pin) else each for each in rulings)
        decisions = tuple(dropwhile(lambda each: isinstance(each, Release), kept_out))
        versions = (
            each if each.articles else replace(story.closed(each), name=each.name or name) for each in story.versions
        )
        following = Version(options=story.version.options, decisions=decisions)
        story = replace(story, versions=(*versions, following), current=len(story.versions), new=frozenset())
        return story.with_role(story.ids - story.off, "background")
