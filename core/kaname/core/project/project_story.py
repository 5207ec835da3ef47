"""A story of a project: its articles, and the versions of its summary."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from kaname.core.model.decisions import Settle
from kaname.core.model.document import Document
from kaname.core.project.version import Version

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

    @property
    def version(self) -> Version:
        return self.versions[self.current]

    def role(self, article: str) -> Role:
        return "off" if article in self.off else "background" if article in self.background else "counted"

    def _with_nothing_kept(self) -> "ProjectStory":
        return replace(self, versions=tuple(replace(each, kept=None) for each in self.versions))

    def with_documents(self, documents: tuple[Document, ...]) -> "ProjectStory":
        return replace(self._with_nothing_kept(), documents=documents)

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
            version = replace(self.version, name=name, decisions=decisions)
        return replace(self, versions=(*self.versions, version), current=len(self.versions))

    def rename_version(self, index: int, name: str) -> "ProjectStory":
        return replace(self, versions=replaced(self.versions, index, replace(self.versions[index], name=name)))

    def remove_version(self, index: int) -> "ProjectStory":
        versions, current = removed(self.versions, index, self.current)
        return replace(self, versions=versions, current=current)

    def switch_version(self, index: int) -> "ProjectStory":
        return replace(self, current=range(len(self.versions))[index])
