"""What a method makes of a story."""

from typing import TYPE_CHECKING

from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores
from kaname.core.base.messages import Notice
from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.fitting import Fitter
from kaname.core.methods.by_section import cover_sections
from kaname.core.model.options import Options

if TYPE_CHECKING:
    from kaname.core.methods.similarity import Similarity


class Ranking:
    """A method scores the story when it is made, and selects sentences for each length and set of decisions."""

    # What a reader is told the scores are.
    SCORE = ""
    scores: Scores
    # Every sentence, the one that most deserves a place first.
    order: tuple[int, ...]

    def __init__(self, story: Story, options: Options) -> None:
        self.story, self.options = story, options
        self.notices: tuple[Notice, ...] = ()
        self._similarity: Similarity | None = None

    def similarity(self, progress: Progress = unwatched) -> "Similarity":
        """Made when first needed, which for most methods is when the network is drawn."""
        from kaname.core.methods.similarity import Similarity

        self._similarity = self._similarity or Similarity(self.story, self.options, progress)
        return self._similarity

    def select(self, fitter: Fitter) -> dict[int, str]:
        """Fill the fitter. Returns the term that chose each sentence, if the method chooses by terms."""
        if not cover_sections(self.story, fitter, self.order):
            fitter.fill(self.order)
        return {}
