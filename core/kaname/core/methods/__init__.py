"""The ways to rank a story's sentences."""

from collections.abc import Callable

from kaname.core.methods import activation
from kaname.core.methods.ranking import Ranking
from kaname.core.options import Options
from kaname.core.progress import Progress
from kaname.core.story import Story

METHODS: dict[str, Callable[[Story, Options, Progress], Ranking]] = {"activation": activation.rank}
