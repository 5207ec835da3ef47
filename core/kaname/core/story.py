"""The articles on one story, with their sentences and nouns numbered throughout."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, chain, count

import numpy as np
from numpy.typing import NDArray

from kaname.core.analysis import Analysis, analyze
from kaname.core.document import Document
from kaname.core.edits import Span
from kaname.core.languages.structure import Language, Structure
from kaname.core.limits import check_size
from kaname.core.messages import KanameError, Notice
from kaname.core.progress import Progress, unwatched

Numbers = NDArray[np.intp]


class Story:
    """Sentences are numbered from 0 through all the articles. A copy of an earlier article has none."""

    def __init__(self, documents: Sequence[Document], progress: Progress = unwatched) -> None:
        check_size(len(documents), sum(len(document.text) for document in documents))
        self.documents = tuple(documents)
        analyses: list[Analysis] = []
        notices: list[Notice] = []
        counts = []
        seen = set()
        for number, document in enumerate(documents):
            progress("analyzing", number, len(documents))
            analyses.append(analyze(document, progress))
            notices += document.notices + analyses[-1].notices
            if not document.text or document.id in seen:
                notices.append(Notice.of("duplicate_article" if document.text else "empty_article", name=document.name))
            counts.append(0 if document.id in seen else len(analyses[-1].sentences))
            seen.add(document.id)
        self.analyses = tuple(analyses)
        self.notices = tuple(notices)
        self._firsts = list(accumulate(counts, initial=0))
        self.articles: Numbers = np.repeat(np.arange(len(documents)), counts)
        self._article_list: list[int] = self.articles.tolist()
        if not len(self):
            raise KanameError("no_articles")

    def __len__(self) -> int:
        return self._firsts[-1]

    def sentences_of(self, article: int) -> range:
        return range(self._firsts[article], self._firsts[article + 1])

    def article(self, sentence: int) -> int:
        return self._article_list[sentence]

    def position(self, sentence: int) -> int:
        """The sentence's number within its article."""
        return sentence - self._firsts[self._article_list[sentence]]

    def analysis(self, sentence: int) -> Analysis:
        return self.analyses[self._article_list[sentence]]

    def language(self, sentence: int) -> Language:
        return self.analysis(sentence).language

    def span(self, sentence: int) -> Span:
        return self.analysis(sentence).sentences[self.position(sentence)]

    def text(self, sentence: int) -> str:
        return self.span(sentence).of(self.analysis(sentence).text)

    def nouns(self, sentence: int) -> tuple[str, ...]:
        return self.analysis(sentence).nouns[self.position(sentence)]

    def structure(self, sentence: int) -> Structure:
        return self.analysis(sentence).structure(self.position(sentence))

    @cached_property
    def counted(self) -> tuple[int, ...]:
        """The articles that have sentences."""
        return tuple(number for number in range(len(self.documents)) if self.sentences_of(number))

    @cached_property
    def has_words(self) -> bool:
        """Whether all of it is written with spaces, so that words can be counted."""
        return all(self.analyses[article].language.SPACE for article in self.counted)

    @cached_property
    def vocabulary(self) -> "Vocabulary":
        return Vocabulary(self)


class Vocabulary:
    """Every use of a noun, as two parallel arrays: the row that it stands in, and which word it is.

    The rows are the story's sentences, and after them a headline for each article.
    """

    def __init__(self, story: Story) -> None:
        fresh = count()
        numbering: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(fresh.__next__))
        sizes: list[int] = []
        words: list[int] = []

        def add(analysis: Analysis, rows: Sequence[tuple[str, ...]]) -> None:
            sizes.extend(map(len, rows))
            words.extend(map(numbering[analysis.language.CODE].__getitem__, chain.from_iterable(rows)))

        for article in story.counted:
            add(story.analyses[article], story.analyses[article].nouns)
        for analysis in story.analyses:
            add(analysis, [analysis.headline_nouns])
        self.rows: Numbers = np.repeat(np.arange(len(sizes)), sizes)
        self.words: Numbers = np.array(words, np.intp)
        self.row_articles: Numbers = np.concatenate([story.articles, np.arange(len(story.documents))])
        spelled = {number: (code, word) for code, known in numbering.items() for word, number in known.items()}
        # For each word, its language's code and its lemma.
        self.spellings = [spelled[number] for number in range(len(spelled))]
