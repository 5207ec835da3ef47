"""What is selected, which every panel follows."""

from PySide6.QtCore import QObject, Signal

from kaname.core.model.decisions import OWN, Place
from kaname.core.model.document import Document
from kaname.core.model.edits import Span
from kaname.desktop.state.results import Results


class Selection(QObject):
    """A sentence is remembered by its place, since its number changes when an article is switched off."""

    changed = Signal()

    def __init__(self, results: Results) -> None:
        super().__init__(results)
        self.article: int | None = None
        self.sentence: int | None = None
        # The number of the editor's own sentence, which is in no article.
        self.own: int | None = None
        # Whether the editor is in it to type, so that no list should come forward.
        self.is_passing = False
        # Words in the article to show, such as those that a check is about.
        self.span: Span | None = None
        self.term: int | None = None
        self._results = results
        self._documents: tuple[Document, ...] = ()
        self._place: Place | None = None
        self._is_untouched = False
        results.summary_changed.connect(self._renumber)

    def follow(self, documents: tuple[Document, ...]) -> None:
        """The first new article is shown, or else the one that was, or else its neighbour."""
        known = {document.id for document in self._documents}
        shown = None if self.article is None else self._documents[self.article].id
        candidates = [number for number, document in enumerate(documents) if document.id not in known]
        candidates += [number for number, document in enumerate(documents) if document.id == shown]
        self.article = [*candidates, min(self.article or 0, len(documents) - 1)][0] if documents else None
        self._is_untouched, self._documents = known.isdisjoint(each.id for each in documents), documents
        self.sentence = self.own = self._place = self.span = self.term = None

    def _set(self, article: int | None, sentence: int | None, span: Span | None = None, own: int | None = None) -> None:
        if (article, sentence, span, own) != (self.article, self.sentence, self.span, self.own):
            ranking, self.own = self._results.ranking, own
            self.article, self.sentence, self.span, self._is_untouched = article, sentence, span, False
            self._place = ranking.story.place(sentence) if ranking and sentence is not None else None
            self.changed.emit()

    def select_article(self, article: int) -> None:
        if article != self.article:
            self._set(article, None)

    def select_sentence(self, sentence: int | None, *, keep_term: bool = False, is_passing: bool = False) -> None:
        own, sentence = (sentence, None) if sentence is not None and sentence < 0 else (None, sentence)
        self.is_passing = is_passing
        if ranking := self._results.ranking:
            had_term, self.term = self.term is not None, self.term if keep_term else None
            if had_term and not keep_term and sentence == self.sentence:
                self.changed.emit()
            self._set(self.article if sentence is None else ranking.story.article(sentence), sentence, own=own)
        self.is_passing = False

    def select_words(self, article: int, span: Span) -> None:
        ranking = self._results.ranking
        self._set(article, next(iter(ranking.story.sentences_at(article, span)), None) if ranking else None, span)

    def select_place(self, place: Place) -> None:
        if place.document == OWN:
            self.select_sentence(-place.start)
        elif place.document in (ids := [document.id for document in self._documents]):
            self.select_words(ids.index(place.document), place.span)

    def select_term(self, term: int | None) -> None:
        self.term = term
        self.changed.emit()

    def _renumber(self) -> None:
        ranking, summary = self._results.ranking, self._results.summary
        found = (
            ranking.story.sentences_at(self.article, self._place.span)
            if ranking and self._place and self.article is not None
            else []
        )
        self.sentence = next(iter(found), None)
        if not self._results.pictures:
            self.term = None
        # A new story opens on an article that has something highlighted.
        if self._is_untouched and summary and summary.sentences:
            self._is_untouched = False
            self.select_article(summary.sentences[0].document)
