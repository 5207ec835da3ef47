"""The ways to rank a story's sentences."""

from pkgutil import resolve_name

from kaname.core.analysis.story import Story
from kaname.core.base.progress import Progress, unwatched
from kaname.core.methods.ranking import Ranking
from kaname.core.model.options import Options

# By name, so that each method waits only for its own libraries.
_RANKINGS = {
    "coverage": "coverage.selection:CoverageRanking",
    "activation": "activation:ActivationRanking",
    "events": "events.extraction:EventRanking",
}


def rank(story: Story, options: Options, progress: Progress = unwatched) -> Ranking:
    ranking: Ranking = resolve_name(f"{__name__}.{_RANKINGS[options.method]}")(story, options, progress)
    return ranking
