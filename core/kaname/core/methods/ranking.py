"""What a method makes of a story."""

from dataclasses import dataclass

from kaname.core.messages import Notice
from kaname.core.methods.similarity import Scores, Similarity
from kaname.core.story import Story


@dataclass(frozen=True, eq=False)
class Ranking:
    story: Story
    # Every sentence, the one that most deserves a place first.
    order: tuple[int, ...]
    scores: Scores
    similarity: Similarity
    notices: tuple[Notice, ...] = ()
