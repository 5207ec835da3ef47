"""The result."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kaname.core.document import Document
from kaname.core.edits import Cut, Edit
from kaname.core.messages import Notice
from kaname.core.methods.ranking import Ranking
from kaname.core.options import Options


class SummarySentence(NamedTuple):
    """`text` is `documents[document].text[start:end]` after the edits, and nothing else."""

    document: int
    start: int
    end: int
    text: str
    edits: tuple[Edit, ...]
    # The same edits, in the groups that are restored together.
    cuts: tuple[Cut, ...]
    # Its number in the story.
    number: int
    # The space or line break before it.
    separator: str


@dataclass(frozen=True)
class Summary:
    text: str
    sentences: tuple[SummarySentence, ...]
    # How long the text is and may be, in `unit`.
    count: int
    length: int
    unit: str
    notices: tuple[Notice, ...]
    options: Options = field(repr=False)
    ranking: Ranking = field(repr=False, compare=False)

    @property
    def documents(self) -> tuple[Document, ...]:
        return self.ranking.story.documents

    @property
    def overflow(self) -> int:
        """By how much the editor's decisions exceed the length."""
        return max(self.count - self.length, 0)
