"""What is found in one article's text."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from kaname.core.analysis.structure import Structure
from kaname.core.base.progress import Progress, unwatched
from kaname.core.languages import language_for
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.words import Word
from kaname.core.model.decisions import Place
from kaname.core.model.document import Document
from kaname.core.model.edits import Span

_Found = TypeVar("_Found")
SENTENCES_PER_CHECKPOINT = 200


class Analysis:
    """Sentences and their words at once; anything else when a sentence is first asked for it.

    One that is no prose, or is within a span that is `off`, has none of `words`, and so no weight in any method.
    """

    def __init__(self, document: Document, progress: Progress, off: Sequence[Span] = ()) -> None:
        self.text = text = document.text
        self.language = language = language_for(document)
        self.structure = Structure(document, language, off)
        self.sentences, silent = self.structure.sentences, self.structure.silent
        self.words: list[Word] = []
        self.word_starts = [0]
        for number in range(1, len(self.sentences) + 1):
            if number - 1 not in silent:
                self.words += self.tokenize(number - 1)
            self.word_starts.append(len(self.words))
            if number % SENTENCES_PER_CHECKPOINT == 0:
                progress("analyzing", number, len(self.sentences))
        self.is_in_a_doubtful_language = language.is_doubtful(text)
        self._found: dict[object, dict[int, Any]] = {}

    def sentences_at(self, span: Span) -> range:
        """Those that the span touches. An empty span belongs to the sentence that it is in or starts, or else ends."""
        spans = self.sentences
        first = bisect_right(spans, span.start, key=itemgetter(1))
        found = range(first, bisect_left(spans, max(span.end, span.start + 1), key=itemgetter(0)))
        is_at_an_end = not found and span.start == span.end and first and spans[first - 1].end == span.start
        return range(first - 1, first) if is_at_an_end else found

    def words_of(self, sentence: int) -> Sequence[Word]:
        return self.words[self.word_starts[sentence] : self.word_starts[sentence + 1]]

    def parse(self, sentence: int) -> ParsedSentence:
        return self.language.parse(self.text, self.structure.wording(sentence), self.words_of(sentence))

    def tokenize(self, sentence: int) -> Sequence[Word]:
        """Its words, even if they have no weight."""
        return self.language.tokenize(self.structure.wording(sentence).of(self.text))

    def once(self, find: "Callable[[Analysis, int], _Found]", sentence: int) -> _Found:
        """What `find` makes of the sentence, worked out the first time only."""
        found: dict[int, _Found] = self._found.get(find) or self._found.setdefault(find, {})
        if sentence not in found:
            found[sentence] = find(self, sentence)
        return found[sentence]


# It keeps nothing alive: a story only shares what another, still in use, has found in the same text.
_IN_USE: WeakValueDictionary[object, Analysis] = WeakValueDictionary()


def analyze(document: Document, progress: Progress = unwatched, off: Iterable[Place] = ()) -> Analysis:
    """`off` has the sections that are switched off, of any article."""
    spans = tuple(sorted(each.span for each in off if each.document == document.id))
    analysis = _IN_USE.get(key := (document.id, document.blocks, spans))
    if analysis is None:
        analysis = _IN_USE[key] = Analysis(document, progress, spans)
    return analysis
