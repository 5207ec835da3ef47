"""A summary from a ranking: the only step that a new length or decision repeats."""

from collections.abc import Sequence

from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Progress, unwatched
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.fitting import Fitter
from kaname.core.methods.ranking import Ranking
from kaname.core.model.decisions import Decision
from kaname.core.model.options import Options
from kaname.core.review.summary import Summary


def compose(
    ranking: Ranking, options: Options, decisions: Sequence[Decision] = (), progress: Progress = unwatched
) -> Summary:
    choices = EditorChoices(ranking.story, decisions)
    fitter = Fitter(ranking.story, options, choices, progress)
    if choices.settled is not None and not fitter.chosen:
        # Any other sentence would pass for one that the editor had accepted.
        raise KanameError("none_accepted")
    terms = ranking.select(fitter) if choices.settled is None else {}
    draft = fitter.draft if fitter.chosen else fitter.best_alone(ranking.order)
    return Summary(draft.sentences, options, tuple(decisions), ranking, terms)
