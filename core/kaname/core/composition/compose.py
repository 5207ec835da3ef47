"""A summary from a ranking: the only step that a new length or decision repeats."""

from collections import defaultdict
from collections.abc import Sequence

from kaname.core.composition.drafting import Drafter
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.length import Limit
from kaname.core.decisions import Decision, Exclude, Pin, Restore
from kaname.core.edits import Span
from kaname.core.messages import KanameError
from kaname.core.methods.ranking import Ranking
from kaname.core.options import Options
from kaname.core.progress import Progress, unwatched
from kaname.core.story import Story
from kaname.core.summary import Summary


def _resolve(story: Story, decisions: Sequence[Decision]) -> tuple[set[int], set[int], dict[int, list[Span]]]:
    """The pinned and excluded sentences, and each article's restored spans. A later decision wins."""
    articles = {story.documents[article].id: article for article in story.counted}
    is_pinned: dict[int, bool] = {}
    restored = defaultdict(list)
    for decision in decisions:
        if not isinstance(decision, Pin | Exclude | Restore):
            raise KanameError("bad_decision", found=type(decision).__name__)
        if (article := articles.get(decision.document)) is None:
            continue
        if isinstance(decision, Restore):
            restored[article].append(decision.span)
        else:
            touched = (each for each in story.sentences_of(article) if story.span(each).overlaps(decision.span))
            is_pinned.update(dict.fromkeys(touched, isinstance(decision, Pin)))
    pinned = {sentence for sentence in is_pinned if is_pinned[sentence]}
    return pinned, is_pinned.keys() - pinned, restored


def compose(
    ranking: Ranking, options: Options, decisions: Sequence[Decision] = (), progress: Progress = unwatched
) -> Summary:
    story = ranking.story
    limit = Limit.of(story, options)
    pinned, excluded, restored = _resolve(story, decisions)
    drafter = Drafter(story, options, pinned, restored)
    sentences, text = Fitter(story, options, drafter, limit, progress).fit(ranking.order, pinned, excluded)
    count = limit.in_units(limit.size(text, len(sentences)))
    return Summary(text, sentences, count, limit.length, limit.unit, story.notices + ranking.notices, options, ranking)
