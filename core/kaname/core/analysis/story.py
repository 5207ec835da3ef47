"""The articles on one story, with their sentences numbered throughout."""

import datetime
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence, Set
from functools import cached_property
from itertools import accumulate
from typing import Any, TypeVar
from unicodedata import normalize

import numpy as np

from kaname.core.analysis.analysis import Analysis, analyze
from kaname.core.analysis.word_arrays import Flags, Numbers, WordArrays
from kaname.core.base.limits import check_size
from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.progress import Progress, unwatched
from kaname.core.languages.language import Language
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.timeline import countable, nearest
from kaname.core.languages.words import Role, Word, stems_of
from kaname.core.model.decisions import Place
from kaname.core.model.document import Document
from kaname.core.model.edits import Span

_Found = TypeVar("_Found")
_NOT_YET: Any = object()
_FORM = re.compile(r"[\s\"'‘’“”]")


def _nouns(analysis: Analysis, sentence: int) -> tuple[str, ...]:
    return analysis.language.nouns(analysis.words_of(sentence))


def _events(analysis: Analysis, sentence: int) -> tuple[tuple[str, str], ...]:
    return analysis.language.events(analysis.words_of(sentence))


def _days(story: "Story", sentence: int) -> set[datetime.date]:
    parsed, published = story.parsed(sentence), countable(story.documents[story.article(sentence)].date)
    if not published:
        return set()
    written = (each for each in parsed.dates if each.day and each.month)
    days = [nearest(published, each.month, each.day or 0) for each in written if each.year in (None, published.year)]
    return set(filter(None, [*days, *(each.day for each in parsed.relative_dates(published))]))


def _wordings(analysis: Analysis) -> set[str]:
    """Its sentences, whatever their spacing, width and quotation marks."""
    return {_FORM.sub("", normalize("NFKC", span.of(analysis.text))) for span in analysis.sentences}


class Story:
    """Sentences are numbered from 0 through all the articles. A copy, or one that is switched off, has none.

    `off` and `background` are articles' ids. The background is what the reader has had already.
    `digest_date` is that of the digest that it is in, or the earliest date there is if that has none.
    """

    def __init__(
        self,
        documents: Sequence[Document],
        progress: Progress = unwatched,
        off: Set[str] = frozenset(),
        background: Set[str] = frozenset(),
        sections_off: Set[Place] = frozenset(),
        digest_date: datetime.date | None = None,
    ) -> None:
        check_size(len(documents), sum(len(document.text) for document in documents))
        self.documents, self.off, self.digest_date = tuple(documents), off, digest_date
        self.is_in_a_digest = digest_date is not None
        analyses: list[Analysis] = []
        notices: list[Notice] = []
        counts = []
        seen = set()
        for number, document in enumerate(documents):
            progress("analyzing", number, len(documents))
            analyses.append(analyze(document, progress, sections_off))
            if document.id in off:
                counts.append(0)
                continue
            notices += document.notices
            if analyses[-1].is_in_a_doubtful_language:
                notices.append(Notice.of("not_english", name=document.name))
            if analyses[-1].structure.has_no_prose:
                notices.append(Notice.of("no_prose", name=document.name))
            if not document.text or document.id in seen:
                notices.append(Notice.of("duplicate_article" if document.text else "empty_article", name=document.name))
            counts.append(0 if document.id in seen else len(analyses[-1].sentences))
            seen.add(document.id)
        self.analyses = tuple(analyses)
        self.notices = tuple(notices)
        self._firsts = list(accumulate(counts, initial=0))
        self.articles: Numbers = np.repeat(np.arange(len(documents)), counts)
        self._article_list: list[int] = self.articles.tolist()
        self.positions: Numbers = np.arange(len(self)) - np.repeat(self._firsts[:-1], counts)
        self._position_list: list[int] = self.positions.tolist()
        self._spans = [
            span for analysis, count in zip(analyses, counts, strict=True) for span in analysis.sentences[:count]
        ]
        self._parsed: dict[int, ParsedSentence] = {}
        self._found: dict[object, Any] = {}
        if not len(self):
            raise KanameError("all_switched_off" if any(each.id in off for each in documents) else "no_articles")
        if all(len(analyses[each].structure.silent) == counts[each] for each in self.counted):
            raise KanameError("all_sections_off")
        self.background = self._with_copies(background)

    def _with_copies(self, background: Set[str]) -> frozenset[str]:
        """A copy has no sentence of its own. A reprint with one figure changed is news, so likeness is not enough."""
        analyses = {self.documents[article].id: self.analyses[article] for article in self.counted}
        told = set[str]().union(*(_wordings(analyses[each]) for each in analyses.keys() & background))
        return frozenset(
            each for each, analysis in analyses.items() if each in background or (told and _wordings(analysis) <= told)
        )

    def __len__(self) -> int:
        return self._firsts[-1]

    def sentences_of(self, article: int) -> range:
        return range(self._firsts[article], self._firsts[article + 1])

    def article(self, sentence: int) -> int:
        return self._article_list[sentence]

    def position(self, sentence: int) -> int:
        """The sentence's number within its article."""
        return self._position_list[sentence]

    def analysis(self, sentence: int) -> Analysis:
        return self.analyses[self._article_list[sentence]]

    def language(self, sentence: int) -> Language:
        return self.analysis(sentence).language

    def span(self, sentence: int) -> Span:
        return self._spans[sentence]

    def place(self, sentence: int) -> Place:
        return Place(self.documents[self.article(sentence)].id, *self.span(sentence))

    def sentences_at(self, article: int, span: Span) -> list[int]:
        found = self.analyses[article].sentences_at(span)
        return list(self.sentences_of(article)[found.start : found.stop])

    def sentences_holding(self, article: int, places: Iterable[int]) -> list[int]:
        sentences, spans = self.sentences_of(article), self._spans
        found = (
            each
            for place in places
            if (each := bisect_left(spans, (place + 1,), sentences.start, sentences.stop) - 1) in sentences
            and place < spans[each].end
        )
        return list(filter(self.word_count, dict.fromkeys(found)))

    def word_count(self, sentence: int) -> int:
        starts, position = self.analysis(sentence).word_starts, self.position(sentence)
        return starts[position + 1] - starts[position]

    def text(self, sentence: int) -> str:
        start, end = self._spans[sentence]
        return self.documents[self._article_list[sentence]].text[start:end]

    def words(self, sentence: int) -> Sequence[Word]:
        return self.analysis(sentence).words_of(self.position(sentence)) or self.of_sentence(
            Analysis.tokenize, sentence
        )

    def stems(self, sentence: int, roles: Set[Role]) -> set[str]:
        return stems_of(self.words(sentence), roles)

    def days(self, sentence: int) -> set[datetime.date]:
        """Those that the sentence names, as far as they are sure."""
        return self.once(_days, sentence)

    def of_sentence(self, find: Callable[[Analysis, int], _Found], sentence: int) -> _Found:
        """What `find` makes of a sentence. It is kept with the article, for any story that has it."""
        return self.analyses[self._article_list[sentence]].once(find, self._position_list[sentence])

    def once(self, find: Callable[..., _Found], *arguments: object) -> _Found:
        """What `find` makes of this story and the arguments, worked out the first time only."""
        found: _Found = self._found.get((find, arguments), _NOT_YET)
        if found is _NOT_YET:
            found = self._found[find, arguments] = find(self, *arguments)
        return found

    def nouns(self, sentence: int) -> tuple[str, ...]:
        return self.of_sentence(_nouns, sentence)

    def events(self, sentence: int) -> tuple[tuple[str, str], ...]:
        return self.of_sentence(_events, sentence)

    def parsed(self, sentence: int) -> ParsedSentence:
        if sentence not in self._parsed:
            self._parsed[sentence] = self.of_sentence(Analysis.parse, sentence)
        return self._parsed[sentence]

    def prose_of(self, article: int) -> Sequence[int]:
        """Its sentences that have weight. If none has, all of them."""
        sentences, silent = self.sentences_of(article), self.analyses[article].structure.silent
        return (silent and [each for position, each in enumerate(sentences) if position not in silent]) or sentences

    def opening(self, sentence: int) -> int:
        """The first sentence of prose in its article."""
        return sentence - self.position(sentence) + self.analysis(sentence).structure.first

    @cached_property
    def has_weight(self) -> Flags:
        """For each sentence, whether it is prose, in a section that is not switched off."""
        return np.asarray(np.diff(self.word_arrays.starts[: len(self) + 1]) > 0)

    @cached_property
    def depths(self) -> Numbers:
        """How many sentences of prose come before each in its article."""
        before: Numbers = np.cumsum(self.has_weight) - self.has_weight
        return np.asarray(before - before[np.arange(len(self)) - self.positions])

    @cached_property
    def counted(self) -> tuple[int, ...]:
        """The articles that have sentences."""
        return tuple(number for number in range(len(self.documents)) if self.sentences_of(number))

    @cached_property
    def foreground(self) -> tuple[int, ...]:
        """The counted articles that are not background."""
        return tuple(article for article in self.counted if self.documents[article].id not in self.background)

    @property
    def is_a_brief(self) -> bool:
        """Whether it is a digest's story of one article."""
        return self.is_in_a_digest and len(self.counted) == 1

    @cached_property
    def background_sentences(self) -> frozenset[int]:
        articles = set(self.counted).difference(self.foreground)
        return frozenset(sentence for article in articles for sentence in self.sentences_of(article))

    @cached_property
    def has_words(self) -> bool:
        """Whether all of it is written with spaces, so that words can be counted."""
        return all(self.analyses[article].language.SPACE for article in self.counted)

    @cached_property
    def word_arrays(self) -> WordArrays:
        return WordArrays([self.analyses[article] for article in self.counted], self.headlines)

    @cached_property
    def headlines(self) -> Sequence[Sequence[Word]]:
        """The words of each article's headline."""
        articles = zip(self.documents, self.analyses, strict=True)
        return [analysis.language.tokenize(each.headline) if each.headline else () for each, analysis in articles]

    @cached_property
    def row_articles(self) -> Numbers:
        """The article of each sentence, and then of each headline."""
        return np.concatenate([self.articles, np.arange(len(self.documents))])
