"""Analyze, rank, compose."""

from collections.abc import Iterable, Sequence

from kaname.core.composition.compose import compose
from kaname.core.composition.instructions import switched_off
from kaname.core.decisions import Decision
from kaname.core.document import Document
from kaname.core.messages import KanameError
from kaname.core.methods import rank
from kaname.core.methods.ranking import Ranking
from kaname.core.options import Options
from kaname.core.progress import Progress, unwatched
from kaname.core.story import Story
from kaname.core.summary import Summary


class Ranker:
    """Keeps its last story and rankings, so that a new length repeats only the last step. For one thread."""

    def __init__(self) -> None:
        self._story: Story | None = None
        self._ranked: dict[str, Ranking] = {}

    def rank(
        self,
        documents: Sequence[Document],
        options: Options,
        decisions: Sequence[Decision] = (),
        progress: Progress = unwatched,
    ) -> Ranking:
        off = switched_off(decisions)
        if self._story is None or (self._story.documents, self._story.off) != (tuple(documents), off):
            self._story, self._ranked = Story(documents, progress, off), {}
        key = options.for_ranking()
        if key.method not in self._ranked or self._ranked[key.method].options != key:
            self._ranked[key.method] = rank(self._story, key, progress)
        return self._ranked[key.method]


def summarize(
    documents: Iterable[Document] | Document,
    length: int | None = None,
    unit: str | None = None,
    method: str | None = None,
    query: str | None = None,
    *,
    decisions: Iterable[Decision] = (),
    progress: Progress | None = None,
    **options: object,
) -> Summary:
    """Summarize articles on one story. Every option of `kaname.core.options.Options` is a keyword."""
    checked = Options.of({"length": length, "unit": unit, "method": method, "query": query, **options})
    given = tuple(documents) if isinstance(documents, Iterable) else (documents,)
    for document in given:
        if not isinstance(document, Document):
            raise KanameError("not_documents", found=type(document).__name__)
    progress, decided = progress or unwatched, tuple(decisions) if isinstance(decisions, Iterable) else (decisions,)
    return compose(Ranker().rank(given, checked, decided, progress), checked, decided, progress)
