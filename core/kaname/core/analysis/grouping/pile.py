"""Articles on any number of stories."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from math import inf

import numpy as np

from kaname.core.analysis.analysis import Analysis, analyze
from kaname.core.analysis.grouping.likeness import likeness
from kaname.core.analysis.grouping.linkage import link
from kaname.core.analysis.grouping.reprints import originals
from kaname.core.analysis.grouping.terms import Terms
from kaname.core.analysis.grouping.weight import NewsValue, lead_of, news_value, weight
from kaname.core.analysis.subtopics import Groups
from kaname.core.analysis.word_arrays import Numbers
from kaname.core.base.limits import check_size
from kaname.core.base.progress import Progress, unwatched
from kaname.core.model.document import Document

# In reports.
_RUNNING = 3


def _claim(name: str, first: str, reports: Counter[str]) -> int:
    """An article on two storms goes with the second if it is the only one on the first, and the second runs on."""
    return 2 * (reports[name] > 1) + 1 if name == first else 2 * (reports[name] >= _RUNNING)


def _events(documents: Sequence[Document], analyses: Sequence[Analysis]) -> Numbers:
    """A number for what each article designates, or 0."""
    named = [
        each.language.designations(document.headline or "", lead_of(each))
        for document, each in zip(documents, analyses, strict=True)
    ]
    reports, numbers = Counter(each[0] for each in named if each), {"": 0}
    chosen = (max(each, key=lambda name: _claim(name, each[0], reports), default="") for each in named)
    return np.array([numbers.setdefault(name, len(numbers)) for name in chosen])


class Pile:
    """A story is the numbers of its articles, as they were given. Nothing else depends on that order.

    While a pile is held, so are its analyses: summaries of its stories do not tokenize again.
    """

    def __init__(self, documents: Sequence[Document], progress: Progress = unwatched) -> None:
        check_size(len(documents), sum(len(document.text) for document in documents))
        self.documents = tuple(documents)
        self._analyses: list[Analysis] = []
        for number, document in enumerate(documents):
            progress("analyzing", number, len(documents))
            self._analyses.append(analyze(document, progress))
        self._news_values: dict[int, NewsValue] = {}
        # For each article that has text, the one that stands for it and its copies.
        self._originals = self._find_originals(progress)

    def stories(self, progress: Progress = unwatched) -> Groups:
        """Weightiest first. Each article is in exactly one."""
        return self.extended((), progress)

    def extended(self, stories: Sequence[Sequence[int]], progress: Progress = unwatched) -> Groups:
        """These stories in their places, each followed by the other articles that join it; then the new stories.

        An empty article goes to the last story that has text, whose summary will give notice of it.
        """
        homes = {article: place for place, story in enumerate(stories) for article in story}
        added = [article for article in range(len(self.documents)) if article not in homes]
        found, started = [list(story) for story in stories], defaultdict[int, list[int]](list)
        with_text = [article for article in added if article in self._originals]
        for article, place in zip(with_text, self._places(with_text, homes, len(stories), progress), strict=True):
            (found[place] if place < len(stories) else started[place]).append(article)
        found += map(list, self.by_weight(started.values()))
        if empty := [article for article in added if article not in self._originals]:
            last = next((story for story in reversed(found) if not self._originals.keys().isdisjoint(story)), None)
            if last is None:
                found.append(empty)
            else:
                last += empty
        return tuple(map(tuple, found))

    def by_weight(self, stories: Iterable[Sequence[int]]) -> Groups:
        """The weightiest first, counting copies once. Ties go by the latest date, and then the most text."""
        dates = [each.date for each in self.documents if each.date] or [datetime.date.min]
        return tuple(sorted(map(tuple, stories), key=partial(self._weight, min(dates), max(dates)), reverse=True))

    def _news_value(self, article: int) -> NewsValue:
        if article not in self._news_values:
            self._news_values[article] = news_value(self.documents[article], self._analyses[article])
        return self._news_values[article]

    def _weight(
        self, first: datetime.date, last: datetime.date, story: Sequence[int]
    ) -> tuple[float, datetime.date, int, list[str]]:
        documents = [self.documents[article] for article in story if article in self._originals]
        counted = sorted({self._originals[article] for article in story if article in self._originals})
        latest = max((each.date for each in documents if each.date), default=datetime.date.min)
        values = list(map(self._news_value, counted))
        # An article that names no outlet still has one.
        outlets = max(len({each.outlet.casefold() for each in documents if each.outlet}), 1)
        return (
            round(weight(values, outlets, (last - max(latest, first)).days, (last - first).days), 9)
            if values
            else -inf,
            latest,
            sum(len(self.documents[article].text) for article in counted),
            sorted({each.id for each in documents}),
        )

    def _find_originals(self, progress: Progress) -> dict[int, int]:
        def fullest_first(article: int) -> tuple[int, str, datetime.date, bool, str]:
            each = self.documents[article]
            return -len(each.text), each.id, each.date or datetime.date.max, not each.headline, each.headline or ""

        with_text = (article for article, analysis in enumerate(self._analyses) if analysis.sentences)
        articles, firsts = sorted(with_text, key=fullest_first), dict[str, int]()
        if not articles:
            return {}
        for article in articles:
            firsts.setdefault(self.documents[article].id, article)
        texts = list(firsts.values())
        found = dict(zip(firsts, originals([self._analyses[each] for each in texts], progress).tolist(), strict=True))
        return {article: texts[found[self.documents[article].id]] for article in articles}

    def _places(self, added: list[int], homes: dict[int, int], first_new: int, progress: Progress) -> list[int]:
        """The place of each added article's story. Those of new stories are from `first_new` up, with gaps."""
        if not added:
            return []
        rows = {article: row for row, article in enumerate(dict.fromkeys(self._originals.values()))}
        # The editor may have parted copies. Then the fullest speaks for them, but the same text keeps to its own.
        row_homes, text_homes = dict[int, int](), dict[str, int]()
        for article in filter(homes.__contains__, self._originals):
            row_homes.setdefault(rows[self._originals[article]], homes[article])
            text_homes.setdefault(self.documents[article].id, homes[article])
        settled = defaultdict(list)
        for row, place in row_homes.items():
            settled[place].append(row)
        labels = self._labels(list(rows), settled.values(), progress).tolist()
        label_homes = {labels[row]: place for row, place in row_homes.items()}
        places = [label_homes.get(label, first_new + label) for label in labels]
        return [text_homes.get(self.documents[each].id, places[rows[self._originals[each]]]) for each in added]

    def _labels(self, articles: list[int], settled: Iterable[Sequence[int]], progress: Progress) -> Numbers:
        documents, analyses = [self.documents[each] for each in articles], [self._analyses[each] for each in articles]
        headlines = []
        for document, analysis in zip(documents, analyses, strict=True):
            progress("grouping", len(articles), 3 * len(articles))
            headlines.append(analysis.language.tokenize(document.headline) if document.headline else ())
        languages = list(dict.fromkeys(each.language for each in analyses))
        numbers = np.array([languages.index(each.language) for each in analyses])
        days = np.array([each.date.toordinal() if each.date else np.nan for each in documents])
        events = _events(documents, analyses)
        return link(likeness(Terms(analyses, headlines), numbers, progress), days, events, settled, progress)
