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
    is_cut_from_the_bottom = story.is_a_brief and options.method == "coverage" and not options.query
    name = "opening:OpeningRanking" if is_cut_from_the_bottom else _RANKINGS[options.method]
    ranking: Ranking = resolve_name(f"{__name__}.{name}")(story, options, progress)
    return ranking
