"""What is found in one article. It is kept for as long as the article is."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from operator import itemgetter
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.progress import Progress, unwatched
from kaname.core.languages import language_of
from kaname.core.languages.parts import Language
from kaname.core.model.document import Document
from kaname.core.model.edits import Span

_Found = TypeVar("_Found")
SENTENCES_PER_CHECKPOINT = 200


def language_for(document: Document) -> Language:
    language = language_of(document.text)
    if language is None:
        raise KanameError("unsupported_script", name=document.name)
    return language


class Analysis:
    """Sentences and their words at once; anything else when a sentence is first asked for it."""

    def __init__(self, document: Document, progress: Progress) -> None:
        self.text = text = document.text
        self.language = language = language_for(document)
        self.sentences = tuple(language.sentences(text))
        words: list[int] = []
        self.word_starts = [0]
        for number, (start, end) in enumerate(self.sentences, 1):
            words += language.read(text[start:end])
            self.word_starts.append(len(words))
            if number % SENTENCES_PER_CHECKPOINT == 0:
                progress("analyzing", number, len(self.sentences))
        self.words = np.array(words, np.int32)
        self.headline_words = language.read(document.headline) if document.headline else []
        self.notices = (Notice.of("not_english", name=document.name),) * language.is_doubtful(text)
        self._found: dict[object, dict[int, Any]] = {}

    def sentences_at(self, span: Span) -> range:
        """Those that the span touches. An empty span belongs to the sentence that it is in or starts, or else ends."""
        spans = self.sentences
        first = bisect_right(spans, span.start, key=itemgetter(1))
        found = range(first, bisect_left(spans, max(span.end, span.start + 1), key=itemgetter(0)))
        is_at_an_end = not found and span.start == span.end and first and spans[first - 1].end == span.start
        return range(first - 1, first) if is_at_an_end else found

    def words_of(self, sentence: int) -> list[int]:
        return self.words[self.word_starts[sentence] : self.word_starts[sentence + 1]].tolist()  # type: ignore[no-any-return]

    def once(self, find: "Callable[[Analysis, int], _Found]", sentence: int) -> _Found:
        """What `find` makes of the sentence, worked out the first time only."""
        found: dict[int, _Found] = self._found.get(find) or self._found.setdefault(find, {})
        if sentence not in found:
            found[sentence] = find(self, sentence)
        return found[sentence]


_ANALYSES: WeakKeyDictionary[Document, Analysis] = WeakKeyDictionary()


def analyze(document: Document, progress: Progress = unwatched) -> Analysis:
    analysis = _ANALYSES.get(document)
    if analysis is None:
        analysis = _ANALYSES[document] = Analysis(document, progress)
    return analysis
