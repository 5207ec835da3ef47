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


@dataclass(frozen=True)
class Version:
    name: str = ""
    options: Options = field(default_factory=Options)
    # With no `SwitchOff`: that is the story's, for all its versions.
    decisions: tuple[Decision, ...] = ()
    # Shown as it is, whatever the methods would now choose, until something is changed.
    kept: KeptSummary | None = None
