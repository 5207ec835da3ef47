"""One summary of a story: the 400 characters, the 200, tomorrow's update."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kaname.core.model.decisions import Decision, KeptSentence
from kaname.core.model.options import Options


class KeptSummary(NamedTuple):
    sentences: tuple[KeptSentence, ...]
    headline: str | None = None
    # What the editor has typed after the last sentence.
    ending: str = ""


class OwnArticles(NamedTuple):
    """The ids of those that a closed version was made from."""

    counted: frozenset[str]
    background: frozenset[str]

    @property
    def ids(self) -> frozenset[str]:
        return self.counted | self.background


@dataclass(frozen=True)
class Version:
    name: str = ""
    options: Options = field(default_factory=Options)
    # With no `SwitchOff`: that is the story's, for all its versions.
    decisions: tuple[Decision, ...] = ()
    # Shown as it is, whatever the methods would now choose, until something is changed.
    kept: KeptSummary | None = None
    # With these it is closed, as an edition that was sent is: what becomes of the story's articles does not touch it.
    articles: OwnArticles | None = None
